/* Feedback for bounds that are off by one, which no edge tells from right ones: for each comparison of
 * integers in the runtime, whether its operands have been equal, and whether they have differed by one,
 * either way. It costs a call for each comparison, so only the MSan build has it. The linker puts these
 * functions in place of libFuzzer's own. */
#include "runtime/core/feedback.h"

#define UNCHECKED __attribute__((no_sanitize("memory")))

/* `excess` is the difference plus one. */
UNCHECKED static inline void note(void *site, uint64_t excess) {
    if (excess <= 2 && py_feedback.counters)
        py_feedback
            .counters[((((uintptr_t)site * 0x9E3779B97F4A7C15U) >> 40) + excess) & (py_feedback.size - 1)] =
            1;
}

#define HOOK(name, type)                                                                                     \
    UNCHECKED void __wrap___sanitizer_cov_trace_##name(type left, type right) {                              \
        note(__builtin_return_address(0), (type)(left - right + 1));                                         \
    }
#define HOOKS(size, type) HOOK(cmp##size, type) HOOK(const_cmp##size, type)

HOOKS(1, uint8_t)
HOOKS(2, uint16_t)
HOOKS(4, uint32_t)
HOOKS(8, uint64_t)

/* Each case is an edge already. */
void __wrap___sanitizer_cov_trace_switch(uint64_t value, uint64_t *cases) {
}
