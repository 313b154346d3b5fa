/* Has the reference compare the outputs of quick runs, many at a time, while the engine goes on.
 *
 * An input counts as not sampled until its answer has come. One whose output differs is only a suspect, since
 * a batch is a rough imitation of running a program. */
#pragma once

#include "fuzz/targets/support/quick_run.h"

/* `is_new` is what was given to batch_add. */
typedef void (*SuspectHandler)(Span input, bool is_new);

/* Whether the reference has used less than its share of the time. */
bool batch_has_time(void);
/* A new input becomes a suspect if the batch is lost. */
void batch_add(Span input, const QuickResult *result, bool is_new);
/* Call it between runs, with the seconds that they have taken so far. If a batch is due, it takes the answer
 * to the last one, and sends the next. */
void batch_exchange(const QuickRun *quick, double seconds, SuspectHandler suspect);

/* Adds the bytes as a Python literal. */
void batch_add_literal(Bytes *source, Span text);
