/* The corpus in batches, each with the lines that it runs. A mutant is the same program as the original until
 * its line is run, so no other batch can catch it. */
#pragma once

#include "fuzz/score/sites.h"
#include "fuzz/score/tree.h"

typedef struct {
    const TargetInfo *target;
    GPtrArray *inputs; /* paths */
    char *coverage;    /* the path of its counts, in lcov's format */
} Batch;

static inline InputBatch batch_inputs(const Batch *batch) {
    return (InputBatch){batch->target, (char **)batch->inputs->pdata, batch->inputs->len};
}

/* The shipped corpus of those targets (or of all, for NULL), with no counts. */
GArray *reach_batches(const Tree *tree, char **targets);
/* The same, replayed in the tree's coverage build. */
GArray *reach_measure(const Tree *tree, char **targets);

typedef struct {
    const Batch *batch;
    gint64 runs; /* of the line; -1 if it is no statement, but a table or the like, which any batch may use */
    gint64 file_lines; /* how many lines of its file are run */
} Reach;

/* Each batch's Reach, the most promising first. */
GArray *reach_rank(const GArray *batches, const Site *site);
