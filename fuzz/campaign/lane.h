/* A lane: one target under one engine. */
#pragma once

#include "fuzz/campaign/engine.h"

typedef struct {
    const TargetInfo *target;
    const Engine *engine;

    /* These go on from earlier runs in the folder. */
    TargetCounters counters;
    double seconds;
    guint edges;      /* the places that are set in `seen` */
    double last_gain; /* the campaign's seconds when `edges` last grew */
    guint8 *seen;     /* as in a Gauge, from finished slices */

    double stability; /* the lowest seen; 0 if unknown */
    int running;      /* how many jobs have it */
    gboolean tried, in_triage;
    gboolean seeds_pass; /* whether its corpus has been replayed on this build already */
    gboolean owes_seeds; /* whether an engine was killed before it had run them all */
    int has_died;        /* whether an engine has gone on after an input that died, in this run */
    double charged;      /* its time in this run, where fruitless time costs more */
    int barren;          /* slices since the last that gained */
    int failures;        /* slices in a row in which the engine could not start, or was killed */
} Lane;

enum { LANE_COUNT = TARGET_COUNT * ENGINE_COUNT };

/* Each pair of a target and an engine in turn, with no figures. */
static inline Lane lane_at(int index) {
    return (Lane){&target_catalog[index / ENGINE_COUNT], engines[index % ENGINE_COUNT]};
}

/* "TARGET-ENGINE" */
static inline char *lane_name(const Lane *lane) {
    return g_strconcat(lane->target->name, "-", lane->engine->name, NULL);
}

/* Runs a second, or a guess if it has hardly run. */
static inline double lane_speed(const Lane *lane) {
    const double guess = 150;
    return ((double)lane->counters.execs + guess) / (lane->seconds + 1);
}
