/* The callbacks of -fsanitize-coverage=trace-pc,trace-cmp, which clang and gcc both have.
 *
 * Every executable or shared library that is linked with `py27fuzz config --ldflags` has a hidden copy of
 * these. So a module that dlopen loads needs nothing from its host, and an edge is named by its offset in the
 * module, whatever the load order. Without an executor they do nothing. */
#include "oracle/subject/feedback.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define CALLER ((uintptr_t)__builtin_return_address(0))

enum { LOGGED_PER_SITE = 8 };

static SubjectFeedback *feedback;
extern const char __ehdr_start[] __attribute__((visibility("hidden")));

/* The linker is told to pull in this symbol. */
__attribute__((constructor(101))) void py27fuzz_coverage(void) {
    int saved_errno = errno;
    char magic[sizeof FEEDBACK_MAGIC];
    if (pread(FEEDBACK_FD, magic, sizeof magic, 0) == sizeof magic &&
        memcmp(magic, FEEDBACK_MAGIC, sizeof magic) == 0) {
        void *map = mmap(NULL, sizeof *feedback, PROT_READ | PROT_WRITE, MAP_SHARED, FEEDBACK_FD, 0);
        feedback = map == MAP_FAILED ? NULL : map;
    }
    if (feedback)
        feedback->is_instrumented = true;
    errno = saved_errno;
}

/* Where this file lies in the module tells one module from another. */
static inline uint32_t site(uintptr_t address) {
    uintptr_t base = (uintptr_t)__ehdr_start;
    return ((address - base) ^ ((uintptr_t)py27fuzz_coverage - base) << 32) * 0x9e3779b97f4a7c15U >> 40;
}

void __sanitizer_cov_trace_pc(void) {
    if (!feedback)
        return;
    uint8_t *counter = &feedback->edges[site(CALLER) % FEEDBACK_EDGES];
    *counter += *counter != UINT8_MAX;
}

/* A full log is overwritten in turn, since the comparisons nearest to a program's last call matter most. */
static inline void log_comparison(uintptr_t caller, const void *a, const void *b, size_t size) {
    uint8_t *logged = &feedback->logged[site(caller) % sizeof feedback->logged];
    if (*logged >= LOGGED_PER_SITE)
        return;
    ++*logged;
    ComparisonLog *log = &feedback->comparisons;
    uint32_t index = (log->count < COMPARISONS_KEPT ? log->count++ : feedback->overflow++) % COMPARISONS_KEPT;
    log->entries[index].size = size;
    for (size_t i = 0; i < size; i++) {
        log->entries[index].a[i] = ((const uint8_t *)a)[i];
        log->entries[index].b[i] = ((const uint8_t *)b)[i];
    }
}

#define COMPARISON(name, type)                                                                               \
    void __sanitizer_cov_trace_##name(type a, type b) {                                                      \
        if (feedback && a != b)                                                                              \
            log_comparison(CALLER, &a, &b, sizeof a);                                                        \
    }
#define COMPARISONS(size, type) COMPARISON(cmp##size, type) COMPARISON(const_cmp##size, type)
COMPARISONS(1, uint8_t)
COMPARISONS(2, uint16_t)
COMPARISONS(4, uint32_t)
COMPARISONS(8, uint64_t)

/* gcc calls these too. */
void __sanitizer_cov_trace_cmpf(float a, float b) {
}
void __sanitizer_cov_trace_cmpd(double a, double b) {
}

/* `cases` holds their number, their width in bits, then each value. */
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t *cases) {
    if (!feedback || feedback->logged[site(CALLER) % sizeof feedback->logged] >= LOGGED_PER_SITE)
        return;
    static uint32_t turn;
    if (cases[0] && cases[1] <= 64)
        log_comparison(CALLER, &value, &cases[2 + turn++ % cases[0]], cases[1] / 8);
}

/* The linker sends this module's calls of memcmp, strncmp and strcmp here. gcc's ASan has no hooks for them.
 */
int __real_memcmp(const void *a, const void *b, size_t size);
int __real_strncmp(const char *a, const char *b, size_t size);
int __real_strcmp(const char *a, const char *b);

int __wrap_memcmp(const void *a, const void *b, size_t size) {
    int order = __real_memcmp(a, b, size);
    if (feedback && order)
        log_comparison(CALLER, a, b, size < OPERAND_BYTES ? size : OPERAND_BYTES);
    return order;
}

static void log_strings(uintptr_t caller, const char *a, const char *b, size_t limit) {
    char copies[2][OPERAND_BYTES] = {0};
    size_t longest = 0;
    for (int side = 0; side < 2; side++) {
        const volatile char *text = side ? b : a;
        size_t size = 0;
        for (; size < limit && size < OPERAND_BYTES && text[size]; size++)
            copies[side][size] = text[size];
        longest = size > longest ? size : longest;
    }
    log_comparison(caller, copies[0], copies[1], longest);
}

int __wrap_strncmp(const char *a, const char *b, size_t size) {
    int order = __real_strncmp(a, b, size);
    if (feedback && order)
        log_strings(CALLER, a, b, size);
    return order;
}

int __wrap_strcmp(const char *a, const char *b) {
    int order = __real_strcmp(a, b);
    if (feedback && order)
        log_strings(CALLER, a, b, OPERAND_BYTES);
    return order;
}
