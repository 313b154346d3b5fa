/* The findings of a campaign's folder: filing a failing input under its cause, and reading them all. */
#pragma once

#include "fuzz/triage/records.h"

typedef struct {
    const char *folder; /* the campaign's */
    const TargetInfo *target;
    const Interpreter *reference; /* may be NULL */
    GBytes *input;                /* NULL if there is only a log; `target` may then be NULL too */
    /* What the engine printed when the input failed there, if it did. An input that then passes on replay is
     * a flaky finding. */
    const GString *engine_log;
    /* For repeating and reducing, as g_get_monotonic_time() counts. What it cuts short is made up for when
     * the finding is next seen. */
    gint64 deadline;
    const char *subject; /* NULL for py27, or the path of another implementation */
    /* Some causes are named by the reduced input. Where there is no time to reduce one, it is filed under a
     * stopgap title. With this set, that is done only if the folder would otherwise pass for clean, and never
     * after an interrupt: the input is left unfiled, and this says so. */
    gboolean *is_put_off;
    gboolean is_for_task; /* of a cluster: its folder is never the last word, so it may pass for clean */
    const char *script;   /* NULL, or the resolved path of the user's script that the input is */
    InputCheck *check;    /* NULL, or gets how far an input that is no finding was checked */
    const SubjectOptions *options; /* NULL for those of this process */
} Suspect;

/* Replays the input, and files it under its cause. Returns its finding, or NULL if it is none.
 * `*is_new` says whether it is the first with that cause. Safe to call from several threads. */
Finding *findings_file(const Suspect *suspect, gboolean *is_new);
/* An array of findings, the most severe first. A merged finding counts towards the one that it is merged
 * into, and a split one has given way to its parts. A damaged one is left out: see records_require_whole().
 */
GPtrArray *findings_load(const char *folder);
/* The same for a list or a report, after a placeholder for each damaged one (see records_damaged). */
GPtrArray *findings_load_with_damaged(const char *folder);
/* "ID  severity  target  kind: title", safe for a terminal. */
char *finding_headline(const Finding *finding);
