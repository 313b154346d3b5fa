/* The sanitizers' interface. Each function is NULL in a build that lacks its sanitizer. */
#pragma once

#include <stddef.h>

#define PY_WEAK __attribute__((weak))

PY_WEAK void __sanitizer_print_stack_trace(void);
PY_WEAK void __sanitizer_symbolize_pc(void *pc, const char *format, char *out, size_t size);
PY_WEAK void __asan_poison_memory_region(const volatile void *start, size_t size);
PY_WEAK void __asan_unpoison_memory_region(const volatile void *start, size_t size);
PY_WEAK void *__asan_get_report_address(void);
PY_WEAK void __msan_allocated_memory(const volatile void *start, size_t size);
PY_WEAK void __msan_poison(const volatile void *start, size_t size);
PY_WEAK void __msan_unpoison(const volatile void *start, size_t size);

/* Tells MSan that code it cannot see, such as GMP, has filled this memory. */
static inline void Py_MarkInitialized(const void *start, size_t size) {
    if (__msan_unpoison)
        __msan_unpoison(start, size);
}
