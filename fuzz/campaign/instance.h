/* An instance: one target under one engine. */
#pragma once

#include "fuzz/campaign/engine.h"

/* X(name). An engine has run for `seconds`, of which `start_seconds` went on starting it and on running the
 * inputs that it started from. Its failures took `triage_seconds` more, and pruning the corpus
 * `prune_seconds`. */
#define INSTANCE_TIMES(X) X(seconds) X(start_seconds) X(triage_seconds) X(prune_seconds)

typedef struct {
    const TargetInfo *target;
    const Engine *engine;

    /* These go on from earlier runs in the folder. */
    TargetCounters counters;
#define TIME_FIELD(name) double name;
    INSTANCE_TIMES(TIME_FIELD)
#undef TIME_FIELD
    guint edges;      /* the places that are set in `seen` */
    double last_gain; /* the campaign's seconds when `edges` last grew */
    guint8 *seen;     /* as in a CoverageMap, from finished time slices */

    double stability;  /* the lowest seen; 0 if unknown */
    double seed_speed; /* runs a second as its last time slice started, or 0. Mutants are much quicker. */
    int running;       /* how many jobs have it */
    gboolean tried, in_triage;
    gboolean seeds_pass;     /* whether its corpus has been replayed on this build already */
    gboolean must_run_seeds; /* whether an engine was killed before it had run them all */
    int has_crashed;         /* whether an engine has gone on after an input that died, in this run */
    double extra_share;      /* how many shares of the time it has beyond the one that all have */
    double charged;          /* its time in this run, where fruitless time costs more */
    int barren;              /* time slices since the last that gained */
    GByteArray *notes;       /* NULL, or what its time slices have put in COVERAGE_MAP_NOTES */
    int failures;            /* time slices in a row in which the engine could not start, or was killed */
} Instance;

enum { INSTANCE_COUNT = TARGET_COUNT * ENGINE_COUNT };

/* Each pair of a target and an engine in turn, with no figures. */
static inline Instance instance_at(int index) {
    return (Instance){&target_catalog[index / ENGINE_COUNT], engines[index % ENGINE_COUNT]};
}

static inline void instance_clear(Instance *instance) {
    g_clear_pointer(&instance->seen, g_free);
    g_clear_pointer(&instance->notes, g_byte_array_unref);
}

/* "TARGET-ENGINE" */
static inline char *instance_name(const Instance *instance) {
    return g_strconcat(instance->target->name, "-", instance->engine->name, NULL);
}

/* Runs a second, or a guess if it has hardly run. */
static inline double instance_speed(const Instance *instance) {
    const double guess = 150;
    return ((double)instance->counters.execs + guess) / (instance->seconds + 1);
}
