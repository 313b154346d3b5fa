#include "fuzz/campaign/pending.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/triage/findings.h"

#include <glib/gstdio.h>

enum { MOST_PENDING = 1000, MOST_FINDINGS = 1000, GRACE_SECONDS = 3, FINISH_SECONDS = 30 };

static char *instance_folder(const char *campaign, const Instance *instance) {
    g_autofree char *name = instance_name(instance);
    return g_build_filename(campaign, "pending", name, NULL);
}

/* Hidden, so that it is not taken for an input. */
static char *log_name(const char *input_name) {
    return g_strconcat(".", input_name, ".log", NULL);
}

gboolean pending_add(const char *campaign, const Instance *instance, const GPtrArray *paths,
                     const GString *log) {
    g_autofree char *folder = instance_folder(campaign, instance);
    g_autoptr(GPtrArray) waiting = store_list(folder);
    g_autoptr(GBytes) log_bytes = log ? g_bytes_new_static(log->str, log->len) : NULL;
    guint taken = 0;
    for (guint i = 0; i < paths->len && waiting->len + i < MOST_PENDING; i++) {
        g_autoptr(GBytes) input = store_read(paths->pdata[i]);
        if (!input)
            continue;
        g_autofree char *name = corpus_name(input), *hidden = log_name(name);
        if (log)
            store_write(folder, hidden, log_bytes);
        store_write(folder, name, input);
        taken++;
    }
    return taken == paths->len;
}

static void record(Campaign *campaign, const Instance *instance, const Finding *finding, GBytes *input) {
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), instance->target);
    CAMPAIGN_LOCK(campaign);
    campaign->corpus_sizes[target_index(instance->target)] -= corpus_remove(corpus, input);
    summary_put_finding(campaign->summary, finding);
    if (campaign->halts_at_finding && finding_fails(finding))
        g_atomic_int_set(&campaign->halted, TRUE);
}

static char *log_path_of(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path),
                    *hidden = log_name(name);
    return g_build_filename(folder, hidden, NULL);
}

GPtrArray *pending_list(const char *campaign, const Instance *instance) {
    g_autofree char *folder = instance_folder(campaign, instance);
    return store_list(folder);
}

GString *pending_log(const char *path) {
    g_autofree char *log_path = log_path_of(path);
    g_autoptr(GBytes) log = store_read(log_path);
    return log ? g_string_new_len(g_bytes_get_data(log, NULL), (gssize)g_bytes_get_size(log)) : NULL;
}

void pending_remove(const char *path) {
    g_autofree char *log_path = log_path_of(path);
    g_remove(path);
    g_remove(log_path);
}

static void charge_triage(Campaign *campaign, const Instance *instance, gint64 start) {
    CAMPAIGN_LOCK(campaign);
    for (guint i = 0; campaign->instances && i < campaign->instances->len; i++) {
        Instance *own = &g_array_index(campaign->instances, Instance, i);
        if (own->target == instance->target && own->engine == instance->engine)
            own->triage_seconds += seconds_since(start);
    }
}

static void file_input(Campaign *campaign, const Instance *instance, const char *path, gint64 deadline) {
    g_autoptr(GBytes) input = store_read(path);
    if (!input) {
        store_name_damaged(path, "it cannot be triaged: restore it, or remove it");
        return;
    }
    g_autoptr(GString) log = pending_log(path);
    gboolean is_new = FALSE, is_put_off = FALSE;
    Suspect suspect = {campaign->folder,
                       instance->target,
                       campaign->reference,
                       input,
                       log,
                       deadline,
                       .subject = campaign->subject ? campaign->subject->path : NULL,
                       .is_put_off = &is_put_off,
                       .is_for_task = campaign->cluster != NULL};
    gint64 start = g_get_monotonic_time();
    g_autoptr(Finding) finding = findings_file(&suspect, &is_new);
    charge_triage(campaign, instance, start);
    if (is_put_off)
        return;
    if (finding)
        record(campaign, instance, finding, input);
    if (is_new) {
        g_autofree char *headline = finding_headline(finding),
                        *news = g_strconcat("new finding ", headline, NULL);
        progress_note(news);
    }
    pending_remove(path);
}

static gboolean has_room(Campaign *campaign) {
    CAMPAIGN_LOCK(campaign);
    return json_array_size(json_object_get(campaign->summary, "findings")) < MOST_FINDINGS;
}

void pending_triage(Campaign *campaign, Instance *instance, gint64 deadline) {
    if (!g_atomic_int_compare_and_exchange(&instance->in_triage, FALSE, TRUE))
        return;
    gint64 grace = g_get_monotonic_time() + GRACE_SECONDS * G_TIME_SPAN_SECOND;
    g_autoptr(GPtrArray) paths = pending_list(campaign->folder, instance);
    for (guint i = 0; i < paths->len && has_room(campaign); i++) {
        gint64 end = cli_is_interrupted() ? grace : MAX(deadline, grace);
        if (i > 0 && g_get_monotonic_time() > end)
            break;
        file_input(campaign, instance, paths->pdata[i], end);
    }
    g_atomic_int_set(&instance->in_triage, FALSE);
}

void pending_finish(Campaign *campaign) {
    gint64 deadline = g_get_monotonic_time() + FINISH_SECONDS * G_TIME_SPAN_SECOND;
    for (int i = 0; i < INSTANCE_COUNT; i++) {
        Instance instance = instance_at(i);
        if (instance.target->needs_reference && !campaign->reference)
            continue;
        g_autoptr(GPtrArray) paths = pending_list(campaign->folder, &instance);
        for (guint j = 0; j < paths->len; j++) {
            if (cli_is_interrupted() || campaign->error || summary_has_failure(campaign->summary) ||
                !has_room(campaign) || seconds_since(deadline) > 0)
                return;
            file_input(campaign, &instance, paths->pdata[j], deadline);
        }
    }
}

guint pending_count(const char *campaign) {
    g_autofree char *parent = g_build_filename(campaign, "pending", NULL);
    g_autoptr(GPtrArray) folders = store_list(parent);
    guint count = 0;
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(GPtrArray) paths = store_list(folders->pdata[i]);
        count += paths->len;
    }
    return count;
}
