/* Lets a shared library that was built with ASan load into a process that has no ASan, such as a stock
 * Python.
 *
 * A real runtime in the executable comes first in the search order, and then none of this is used. Otherwise
 * the library gets an empty shadow, so it runs unchecked but for its own stack variables. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#pragma GCC visibility push(default)

/* Of x86-64 Linux. */
#define SHADOW ((void *)0x7fff8000) // NOLINT(performance-no-int-to-ptr)
#define SHADOW_SIZE ((size_t)1 << 44)

/* If another library has mapped it, this fails harmlessly. The linker is told to pull in this symbol. */
void __asan_init(void) {
    (void)mmap(SHADOW, SHADOW_SIZE, PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
}

/* The frames that longjmp skips would stay poisoned. */
void __asan_handle_no_return(void) {
    madvise(SHADOW, SHADOW_SIZE, MADV_DONTNEED);
}

int __asan_option_detect_stack_use_after_return;

static void report(void) {
    fputs("stack-buffer-overflow: run this under py27fuzz for a full report\n", stderr);
    abort();
}

static uintptr_t nothing(void) {
    return 0;
}

#define REPORT(name) void __asan_report_##name(void) __attribute__((alias("report")));
#define NOTHING(name) uintptr_t __asan_##name(void) __attribute__((alias("nothing")));
#define ACCESS(size) REPORT(load##size) REPORT(store##size) NOTHING(load##size) NOTHING(store##size)
#define FAKE_STACK(class) NOTHING(stack_malloc_##class) NOTHING(stack_free_##class)
#define SET_SHADOW(value)                                                                                    \
    void __asan_set_shadow_##value(void *shadow, size_t size) {                                              \
        memset(shadow, 0x##value, size);                                                                     \
    }

// clang-format off
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16) ACCESS(_n) NOTHING(loadN) NOTHING(storeN)
FAKE_STACK(0) FAKE_STACK(1) FAKE_STACK(2) FAKE_STACK(3) FAKE_STACK(4) FAKE_STACK(5) FAKE_STACK(6)
FAKE_STACK(7) FAKE_STACK(8) FAKE_STACK(9) FAKE_STACK(10)
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)
NOTHING(version_mismatch_check_v8) NOTHING(before_dynamic_init) NOTHING(after_dynamic_init)
NOTHING(register_globals) NOTHING(unregister_globals) NOTHING(register_elf_globals) NOTHING(unregister_elf_globals)
NOTHING(alloca_poison) NOTHING(allocas_unpoison) NOTHING(poison_stack_memory)

void __asan_unpoison_stack_memory(uintptr_t address, size_t size) {
    memset((char *)SHADOW + address / 8, 0, (size + 7) / 8);
}
// clang-format on

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return memcpy(to, from, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    return memmove(to, from, size);
}

void *__asan_memset(void *to, int value, size_t size) {
    return memset(to, value, size);
}
