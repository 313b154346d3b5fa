/* What the end of a run says, for trials and plain programs alike. */
#pragma once

#include "fuzz/targets/target.h"

bool has_stopped_for(const Outcome *outcome, PyStop reason);
/* `input` is the scenario or the program that crashed. */
uint64_t crash_signature(const Outcome *crash, Span input);
/* Counts the input in hand as not checked. */
void note_unfinished(const Outcome *outcome);
