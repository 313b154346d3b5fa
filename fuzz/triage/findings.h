/* The findings of a campaign's folder: findings/ID/ with finding.json, input, reduced and log. */
#pragma once

#include "fuzz/triage/replay.h"

typedef struct {
    const char *folder; /* the campaign's */
    const TargetInfo *target;
    const Interpreter *reference; /* may be NULL */
    GBytes *input;
    /* What the engine printed when the input failed there, if it did. An input that then passes on replay is
     * a flaky finding. */
    const GString *engine_log;
    gint64 deadline; /* for reducing, as g_get_monotonic_time() counts */
    const char *subject, *build;
} Suspect;

/* Replays the input, and files it under its cause. Returns the finding's record, or NULL if it is none.
 * `*is_new` says whether it is the first with that cause. Safe to call from several threads. */
json_t *findings_file(const Suspect *suspect, gboolean *is_new);
/* An array of all records, by ID. A damaged one is named on standard error and left out. */
json_t *findings_load(const char *folder);
gboolean finding_fails(const json_t *finding);
/* "ID  target  kind: title", safe for a terminal. */
char *finding_headline(const json_t *finding);
