/* Reports a difference from the reference, or a crash of the reference, under a cause that other inputs with
 * the same fault share. */
#pragma once

#include "oracle/oracle.h"

/* Whether a report also prints both outputs, as fuzz/protocol/replay.h has it. */
extern bool difference_prints_outputs;
/* Whether it saves the runs that find the cause. */
extern bool difference_skips_blame;

/* `source` is what was judged up to that phase, and no run is in progress. Or it is NULL, and nothing is run
 * to find the cause. */
void difference_report(const Judgement *judgement, Phase phase, const Span *source);
