/* A campaign: jobs that run slices of each target under each engine, until the time is up.
 *
 * Every pair of target and engine gets a first slice. After that the time goes mostly to the pairs whose last
 * slice added to the corpus. */
#pragma once

#include "fuzz/campaign/engine.h"

/* One target under one engine. */
typedef struct {
    const TargetInfo *target;
    const Engine *engine;
    TargetCounters counters; /* of finished slices, those of earlier runs in this folder included */
    double seconds;
    guint64 edges;
    double stability; /* the lowest seen; 0 if unknown */
    double turns;     /* how much time it has had in this run, where fruitless time weighs more */
    gboolean fruitful;
} Lane;

typedef struct {
    Lane *lane; /* NULL between slices */
    gint64 started;
    const volatile TargetCounters *counters;
} Job;

typedef struct {
    char *folder;
    const Interpreter *reference; /* may be NULL */
    GArray *lanes;                /* of Lane, those of one target together */
    Job *jobs;
    int job_count;
    gint64 started, deadline; /* as g_get_monotonic_time() counts */
    json_t *earlier;          /* the summary that the folder held, or NULL */
    GMutex lock;              /* over the lanes and the jobs */
} Campaign;

/* Returns when the time is up, or soon after SIGINT or SIGTERM. */
void campaign_run(Campaign *campaign);

typedef struct {
    TargetCounters counters;
    double seconds;
} Effort;

/* A lane's totals with its running slices. Hold the lock. */
Effort campaign_effort(const Campaign *campaign, const Lane *lane);
void counters_add(TargetCounters *total, const volatile TargetCounters *more);
