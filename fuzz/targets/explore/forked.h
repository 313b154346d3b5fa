/* Runs programs on py27 in a fork of this process, which is replaced when it fails. */
#pragma once

#include "oracle/outcome.h"

typedef struct {
    bool has_small_stack; /* on which recursion shows at a fraction of the depth */
    bool checks_borrows;
} ForkedOptions;

/* The outcome has the end, the standard output and, as `err`, the process's own log. The engine gets the
 * edges of a run that does not fail. */
void forked_run(const Request *request, ForkedOptions options, Outcome *outcome);
