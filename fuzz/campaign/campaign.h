/* A campaign: jobs that run time slices of each target under each engine, until the time is up.
 *
 * Each job is a thread that asks the schedule for a turn, runs the time slice, and triages what failed in it.
 * The main thread saves the summary and shows it. Whatever outlasts a time slice is in the folder, so a
 * campaign that is killed loses only its last seconds of counting. */
#pragma once

#include "fuzz/campaign/instance.h"

typedef struct {
    char *folder;
    const char *cluster;          /* for one task among many, the folder of the whole campaign; else NULL */
    const Interpreter *reference; /* may be NULL */
    const Interpreter *subject;   /* NULL for py27 */
    gboolean mutator, measures_coverage;
    int jobs;
    gint64 started, end; /* of the whole command, as g_get_monotonic_time() counts */
    double earlier_seconds;
    gboolean halts_at_finding; /* whether to end at the first that fails it */
    gboolean leaves_triage;    /* failing inputs stay in pending/, for the caller */
    int halted;                /* atomic */

    GMutex lock;       /* over all below */
    GArray *instances; /* of Instance */
    guint corpus_sizes[TARGET_COUNT];
    guint pruned_sizes[TARGET_COUNT]; /* what the last pruning in this run left, or 0 */
    json_t *summary;
    char *error; /* why it cannot go on, or NULL */
} Campaign;

#define CAMPAIGN_LOCK(campaign)                                                                              \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(campaign)->lock)

/* How often a long campaign writes its report. */
enum { PUBLISH_SECONDS = 300 };

/* Returns when the time for fuzzing is up, or soon after SIGINT, SIGTERM or SIGHUP, or an error. */
void campaign_run(Campaign *campaign);
/* Ends the campaign in order, with an error that names the fix. The first one is kept. Takes the lock. */
void campaign_abandon(Campaign *campaign, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The folder that holds the corpus, and what the instances have seen. The tasks of a cluster share it. */
static inline const char *campaign_commons(const Campaign *campaign) {
    return campaign->cluster ?: campaign->folder;
}

static inline double seconds_since(gint64 time) {
    return (double)(g_get_monotonic_time() - time) / G_TIME_SPAN_SECOND;
}

/* How long all runs in the folder have taken. */
static inline double campaign_seconds(const Campaign *campaign) {
    return campaign->earlier_seconds + seconds_since(campaign->started);
}
