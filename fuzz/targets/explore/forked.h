/* Runs programs on py27 in a fork of this process, which is replaced when it fails. */
#pragma once

#include "oracle/outcome.h"

/* The outcome has the end, the standard output and, as `err`, the process's own log. The engine gets the
 * edges of a run that does not fail. With a small stack, recursion shows at a fraction of the depth. */
void forked_run(const Request *request, bool has_small_stack, Outcome *outcome);
