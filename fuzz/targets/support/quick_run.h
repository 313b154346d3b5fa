/* The checkpoint that quick runs share, and one such run from start to end. See fuzz/targets/quick.h. */
#pragma once

#include "fuzz/targets/target.h"

typedef struct {
    PyStop stop;
    bool needs_full_run;          /* whether it has an output to judge, but a batch cannot do that */
    void (*spell)(Bytes *source); /* NULL if there is nothing for a batch to compare */
    Span output;
} QuickResult;

/* Sets the checkpoint, unless there is one. The engine does not see that. */
void quick_prepare(const Target *target);
/* Runs the input, for which there must be a checkpoint. That is dropped if the run has changed it. */
QuickResult quick_run(Span input, const PyLimits *limits);
/* Drops the checkpoint, if there is one, so that a full run can follow. */
void quick_drop(void);
