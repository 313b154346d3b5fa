#include "fuzz/cluster/merge.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/pending.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/time_slice.h"
#include "fuzz/cluster/stints.h"

#include <glib/gstdio.h>

typedef struct {
    const char *from, *into;
    gboolean stays;
    Instance instance;
    guint unreadable, without_room; /* failing inputs that were dropped */
} Transfer;

/* An empty file in merged/ stands for each input that has been taken. */
static void take_failure(Transfer *transfer, const char *path, const GString *log) {
    g_autoptr(GBytes) input = store_read(path), nothing = g_bytes_new(NULL, 0);
    if (!input && g_file_test(path, G_FILE_TEST_EXISTS)) {
        store_name_damaged(path, "that failing input is dropped");
        transfer->unreadable++;
    }
    if (!input)
        return;
    g_autofree char *taken =
                        g_build_filename(transfer->into, "merged", transfer->instance.target->name, NULL),
                    *name = corpus_name(input);
    if (transfer->stays && store_holds(taken, name))
        return;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, (void *)path);
    if (!pending_add(transfer->into, &transfer->instance, paths, log))
        transfer->without_room++;
    else if (transfer->stays)
        store_write(taken, name, nothing);
}

static void take_pending(Transfer *transfer) {
    g_autoptr(GPtrArray) paths = pending_list(transfer->from, &transfer->instance);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) log = pending_log(paths->pdata[i]);
        take_failure(transfer, paths->pdata[i], log);
    }
}

static void take_inputs(const char *corpus, const TargetInfo *target, const GPtrArray *paths,
                        const char *from) {
    gboolean is_full = paths->len && corpus_add(corpus, target, paths) >= CORPUS_LIMIT;
    guint without_room = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GBytes) input = corpus_read(path, target);
        g_autofree char *name = input && is_full ? corpus_name(input) : NULL;
        without_room += name && !store_holds(corpus, name);
        GStatBuf status;
        if (input || g_stat(path, &status) != 0)
            continue;
        if (status.st_size > target->largest_input)
            cli_note("%s is dropped, since %s takes at most %u bytes", path, target->name,
                     target->largest_input);
        else
            store_name_damaged(path, "it is left out");
    }
    if (without_room)
        cli_note("%u inputs of %s are dropped, since %s is full", without_room, from, corpus);
}

static void take_slices(Transfer *transfer, const char *corpus) {
    g_autoptr(GPtrArray) folders = time_slice_folders(transfer->from, &transfer->instance);
    for (guint i = 0; i < folders->len; i++) {
        g_auto(Harvest) harvest = time_slice_harvest(&transfer->instance, folders->pdata[i]);
        for (guint j = 0; j < harvest.failures->len; j++)
            take_failure(transfer, harvest.failures->pdata[j], harvest.log);
        for (guint j = 0; j < harvest.suspects->len; j++)
            take_failure(transfer, harvest.suspects->pdata[j], NULL);
        take_inputs(corpus, transfer->instance.target, harvest.new_inputs, folders->pdata[i]);
    }
}

static guint take_failures(Transfer transfer, const char *corpus) {
    take_pending(&transfer);
    take_slices(&transfer, corpus);
    g_autofree char *name = instance_name(&transfer.instance);
    if (transfer.without_room)
        cli_note("%u failing inputs of %s are dropped, since %s/pending/%s is full: triage those with "
                 "py27fuzz run, and merge again",
                 transfer.without_room, transfer.from, transfer.into, name);
    return transfer.unreadable + transfer.without_room;
}

static gboolean names_instance(const char *name) {
    for (int i = 0; i < INSTANCE_COUNT; i++) {
        Instance instance = instance_at(i);
        g_autofree char *own = instance_name(&instance);
        if (g_str_equal(name, own))
            return TRUE;
    }
    return FALSE;
}

static gboolean names_target(const char *name) {
    return target_find(name) != NULL;
}

/* Returns how many inputs that part of the folder has under names which this version does not know. */
static guint drop_unknown(const char *from, const char *part, gboolean (*is_known)(const char *name)) {
    g_autofree char *parent = g_build_filename(from, part, NULL);
    g_autoptr(GPtrArray) folders = store_list(parent);
    guint count = 0;
    for (guint i = 0; i < folders->len; i++) {
        const char *folder = folders->pdata[i];
        g_autoptr(GPtrArray) paths = is_known(strrchr(folder, '/') + 1) ? NULL : store_list(folder);
        if (!paths || paths->len == 0)
            continue;
        cli_note("%u inputs in %s are dropped, since this py27fuzz has no such target or engine", paths->len,
                 folder);
        count += paths->len;
    }
    return count;
}

guint merge_inputs(const char *from, const char *into, gboolean stays) {
    /* A campaign that is running will triage its own failures. */
    gboolean is_running = stays && store_is_claimed(from);
    guint dropped = 0, left = is_running ? pending_count(from) + time_slice_count_failures(from) : 0;
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        g_autofree char *corpus = corpus_folder(into, target), *theirs = corpus_folder(from, target);
        g_autoptr(GPtrArray) paths = store_list(theirs);
        take_inputs(corpus, target, paths, theirs);
        for (int i = 0; i < ENGINE_COUNT && !is_running; i++)
            dropped += take_failures((Transfer){from, into, stays, {target, engines[i]}}, corpus);
    }
    drop_unknown(from, "corpus", names_target);
    if (left)
        cli_note("%u failing inputs are left to the campaign that runs in %s: merge again once it has "
                 "triaged them",
                 left, from);
    return is_running ? left : dropped + drop_unknown(from, "pending", names_instance);
}

void merge_totals(const char *folder, json_t *summary) {
    json_auto_t *stints = json_object();
    stints_load(stints, folder);
    stints_total(stints, folder, summary);
    stints_write_history(stints, folder);
    summary_save(folder, summary);
}
