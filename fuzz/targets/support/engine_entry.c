/* The entry points that libFuzzer and AFL++'s driver call. */
#include "fuzz/targets/target.h"
#include "runtime/core/feedback.h"
#include "runtime/core/sanitizer.h"

enum { FEEDBACK_SIZE = 1 << 15 };

static const Target *target;

/* libFuzzer reads this section as coverage. */
static uint8_t extra_counters[FEEDBACK_SIZE] __attribute__((section("__libfuzzer_extra_counters")));

/* AFL++ gives out places in its map to any guards that it is shown before it starts. */
extern uint8_t *__afl_area_ptr PY_WEAK;
void __sanitizer_cov_trace_pc_guard_init(uint32_t *start, uint32_t *stop);
static uint32_t guards[FEEDBACK_SIZE];

/* After the module constructors that show it the edges, and before its fork server. */
__attribute__((constructor(101))) static void claim_afl_places(void) {
    if (&__afl_area_ptr)
        __sanitizer_cov_trace_pc_guard_init(guards, guards + FEEDBACK_SIZE);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    target = target_choose((*argv)[0]);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    py_feedback =
        (PyFeedbackMap){&__afl_area_ptr ? __afl_area_ptr + guards[0] : extra_counters, FEEDBACK_SIZE};
    target_run(target, (Span){(const char *)data, size});
    return 0;
}
