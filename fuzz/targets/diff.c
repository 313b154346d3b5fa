/* A program's output, exception and exit status equal the reference's. */
#include "fuzz/targets/target.h"

static void run(Span input) {
    target_judge(STAGE_RUN, input);
}

FUZZ_TARGET("diff", run);
