#include "fuzz/cluster/merge.h"

#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/slice.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/cli/store.h"
#include "fuzz/cluster/stints.h"

typedef struct {
    const char *from, *into;
    gboolean stays;
    Lane lane;
} Transfer;

/* An empty file in merged/ stands for each input that has been taken. */
static void take_failure(const Transfer *transfer, const char *path, const GString *log) {
    g_autoptr(GBytes) input = store_read(path), nothing = g_bytes_new(NULL, 0);
    if (!input && g_file_test(path, G_FILE_TEST_EXISTS))
        store_name_damaged(path, "it is left out");
    if (!input)
        return;
    g_autofree char *taken = g_build_filename(transfer->into, "merged", transfer->lane.target->name, NULL),
                    *name = corpus_name(input);
    if (transfer->stays && store_holds(taken, name))
        return;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, (void *)path);
    if (pending_add(transfer->into, &transfer->lane, paths, log) && transfer->stays)
        store_write(taken, name, nothing);
}

static void take_pending(const Transfer *transfer) {
    g_autoptr(GPtrArray) paths = pending_list(transfer->from, &transfer->lane);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) log = pending_log(paths->pdata[i]);
        take_failure(transfer, paths->pdata[i], log);
    }
}

static void take_slices(const Transfer *transfer, const char *corpus) {
    g_autoptr(GPtrArray) folders = slice_folders(transfer->from, &transfer->lane);
    for (guint i = 0; i < folders->len; i++) {
        g_auto(Harvest) harvest = slice_harvest(&transfer->lane, folders->pdata[i]);
        for (guint j = 0; j < harvest.failures->len; j++)
            take_failure(transfer, harvest.failures->pdata[j], harvest.log);
        for (guint j = 0; j < harvest.suspects->len; j++)
            take_failure(transfer, harvest.suspects->pdata[j], NULL);
        corpus_add(corpus, transfer->lane.target, harvest.gains);
    }
}

static void take_corpus(const char *from, const TargetInfo *target, const char *corpus) {
    g_autofree char *theirs = corpus_folder(from, target);
    g_autoptr(GPtrArray) paths = store_list(theirs);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) input = corpus_read(paths->pdata[i], target);
        if (!input && g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS))
            store_name_damaged(paths->pdata[i], "it is left out");
    }
    if (paths->len)
        corpus_add(corpus, target, paths);
}

void merge_inputs(const char *from, const char *into, gboolean stays) {
    /* A campaign that is running will triage its own failures. */
    gboolean is_running = stays && store_is_claimed(from);
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        g_autofree char *corpus = corpus_folder(into, target);
        take_corpus(from, target, corpus);
        for (int i = 0; i < ENGINE_COUNT && !is_running; i++) {
            Transfer transfer = {from, into, stays, {target, engines[i]}};
            take_pending(&transfer);
            take_slices(&transfer, corpus);
        }
    }
}

void merge_totals(const char *folder, json_t *summary) {
    json_auto_t *stints = json_object();
    stints_load(stints, folder);
    stints_total(stints, folder, summary);
    stints_write_history(stints, folder);
    summary_save(folder, summary);
}
