#include "oracle/sanitizer_options.h"

#define OPTIONS(all, asan, ubsan, msan)                                                                      \
    { "ASAN_OPTIONS=" all asan, "UBSAN_OPTIONS=" all ubsan, "MSAN_OPTIONS=" all msan }

#define HALT ":halt_on_error=1:print_stacktrace=1"
#define MAY_FAIL ":allocator_may_return_null=1"
/* An allocation fails where the reference's does. */
#define LIMITED MAY_FAIL ":max_allocation_size_mb=2047"
/* CPython does not free everything at exit. Filling freed memory makes a use after free crash in code that
 * has no checks of its own. */
#define FOREIGN ":detect_leaks=0:max_free_fill_size=4096:quarantine_size_mb=64:verify_asan_link_order=0"
/* The quarantine outlasts what nearly every input allocates. A larger one misses the cache, and slows the
 * fork that the target does for each new reference. The stacks of allocations are left to the replay. */
#define ENGINE ":quarantine_size_mb=8:malloc_context_size=0"
#define REPLAY ":print_summary=0:handle_sigill=1"
/* Deep enough to reach from a free inside a callback to the native code that called it. */
#define DEEP ":malloc_context_size=64"

const char *const *sanitizer_options(SanitizerUse use) {
    static const char *const table[][SANITIZER_VARIABLES + 1] = {
        [SANITIZE_PY27] = OPTIONS("abort_on_error=1", LIMITED ":handle_abort=0", HALT, LIMITED),
        [SANITIZE_SUBJECT] = OPTIONS("abort_on_error=1:symbolize=0:handle_abort=1:handle_sigill=1",
                                     LIMITED FOREIGN DEEP, HALT, LIMITED),
        [SANITIZE_LIBFUZZER] = OPTIONS("", ENGINE, "", ""),
        [SANITIZE_FORKING] = OPTIONS("symbolize=0", ":quarantine_size_mb=16:malloc_context_size=0", "", ""),
        [SANITIZE_AFL] = {"ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:handle_abort=0" ENGINE,
                          "UBSAN_OPTIONS=abort_on_error=1:symbolize=0",
                          "MSAN_OPTIONS=abort_on_error=1:symbolize=0:exit_code=86"},
        [SANITIZE_REPLAY] = OPTIONS("symbolize=0" REPLAY, DEEP, "", ""),
        [SANITIZE_REPLAY_SYMBOLIZED] = OPTIONS("symbolize=1" REPLAY, DEEP, "", ""),
        /* LSan cannot work in a process that is traced. */
        [SANITIZE_DEBUGGER] = OPTIONS("abort_on_error=1", LIMITED FOREIGN, HALT, ""),
    };
    return table[use];
}
