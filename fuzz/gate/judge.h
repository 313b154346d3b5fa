/* Tells a change's own findings from the rest. A finding that does not count against the change gets an
 * "excuse" in its record, and one that does gets a "blame" if a changed line can be tied to it. */
#pragma once

#include "fuzz/gate/gate.h"

#define EXCUSE_BASE "the base commit has it too"
#define EXCUSE_NOT_REPRODUCED "it does not fail again, so it cannot be tied to the change"

/* Judges each finding that has not been judged. Returns whether any counts against the change. No other
 * thread may be filing findings. */
bool judge_findings(Gate *gate);
/* The same, for those that an earlier check left in the folder: what fuzzing found once is not left to luck.
 */
bool judge_earlier_findings(Gate *gate);
/* Whether an open finding could be called neither new nor old. */
bool judge_left_unchecked(const Gate *gate);
/* Gives the verdict on one finding. `excuse` may be NULL. */
void judge_rule(const Gate *gate, const char *id, const char *excuse);
