#include "fuzz/campaign/progress.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/triage/findings.h"

#include <unistd.h>

enum { PLAIN_SECONDS = 20 };

static GMutex screen;
static int lines_drawn; /* of the table that the cursor is below */

static void erase_table(void) {
    if (lines_drawn)
        fprintf(stderr, "\033[%dA\033[J", lines_drawn);
    lines_drawn = 0;
}

void progress_announce(const json_t *finding) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&screen);
    g_autofree char *headline = finding_headline(finding);
    erase_table();
    fprintf(stderr, "new finding %s\n", headline);
}

static GString *table(Campaign *campaign) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&campaign->lock);
    int left = (int)MAX((campaign->deadline - g_get_monotonic_time()) / G_TIME_SPAN_SECOND, 0);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%-10s %-10s %11s %8s %6s %7s %7s   %d:%02d left\n", "target", "engine", "runs",
                    "runs/s", "valid", "edges", "corpus", left / 60, left % 60);
    for (guint i = 0; i < campaign->lanes->len; i++) {
        const Lane *lane = &g_array_index(campaign->lanes, Lane, i);
        Effort effort = campaign_effort(campaign, lane);
        double runs = (double)effort.counters.execs;
        g_string_append_printf(text, "%-10s %-10s %11.0f %8.0f %5.0f%% %7" G_GUINT64_FORMAT " %7u%s\n",
                               lane->target->name, lane->engine->name, runs, runs / MAX(effort.seconds, 1),
                               100 * (double)effort.counters.valid / MAX(runs, 1), lane->edges,
                               corpus_size(campaign->folder, lane->target),
                               effort.seconds > lane->seconds ? "   running" : "");
    }
    return text;
}

void progress_show(Campaign *campaign, gboolean last) {
    static gint64 shown;
    gboolean terminal = isatty(STDERR_FILENO);
    gint64 now = g_get_monotonic_time();
    if (!last && now - MAX(shown, campaign->started) < (terminal ? 1 : PLAIN_SECONDS) * G_TIME_SPAN_SECOND)
        return;
    shown = now;
    g_autoptr(GString) text = table(campaign);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&screen);
    erase_table();
    fputs(text->str, stderr);
    lines_drawn = terminal && !last ? (int)campaign->lanes->len + 1 : 0;
}
