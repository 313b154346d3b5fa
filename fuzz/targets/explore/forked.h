/* Runs programs on py27 in a fork of this process, which is replaced when it fails. */
#pragma once

#include "oracle/outcome.h"

/* Runs it in this process. The library would slow most programs, so it is given only in a second run. */
void run_on_py27(const Request *request, Outcome *outcome);

typedef struct {
    bool has_small_stack; /* on which recursion shows at a fraction of the depth */
    bool checks_borrows;  /* its faults do not end the run */
} ForkedOptions;

/* The outcome has the end, the standard output and, as `err`, the process's own log. The engine gets the
 * edges of a run that does not fail. */
void forked_run(const Request *request, ForkedOptions options, Outcome *outcome);

/* The chains of callers at the last run's first faults of the borrow check. */
typedef struct {
    int count;
    uint64_t chains[64];
} BorrowFaults;
const BorrowFaults *forked_borrow_faults(void);
