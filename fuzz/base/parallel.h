/* Spreads numbered items over cli_jobs threads, and hands their results back in order. */
#pragma once

#include "fuzz/base/cli.h"

typedef struct {
    guint count;
    void *context;
    /* Runs in several threads at once. `job` is below cli_jobs, and no two threads have the same. */
    void (*work)(void *context, guint item, int job);
    /* Runs once for each item after its work, in order, and never twice at once. May be NULL. */
    void (*report)(void *context, guint item);
} CliBatch;

void cli_run_batch(const CliBatch *batch);
