#include "fuzz/campaign/prune.h"

#include "fuzz/base/interrupt.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/time_slice.h"
#include "fuzz/protocol/coverage_map.h"
#include "oracle/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* A corpus is due at this size, once it has grown by so much since it was last pruned. Pruning runs every
 * input twice, so it comes as late as leaves room for what a time slice adds. */
enum { DUE_SIZE = CORPUS_LIMIT * 5 / 6, DUE_GROWTH = CORPUS_LIMIT / 12 };
enum { BATCH_SIZE = 400, BATCH_SECONDS = 120 };

typedef struct {
    char *path;
    gboolean is_seed;
    gint64 time;
} Entry;

static void entry_clear(Entry *entry) {
    g_free(entry->path);
}

static int compare_entries(gconstpointer left, gconstpointer right) {
    const Entry *a = left, *b = right;
    return b->is_seed - a->is_seed ?: (b->time > a->time) - (b->time < a->time);
}

/* A file that is not named by its hash was put there by the user. */
static GArray *list_in_order(const char *corpus) {
    g_autoptr(GPtrArray) paths = store_list(corpus);
    g_autoptr(GHashTable) seeds = corpus_seed_names(corpus);
    g_autoptr(GRegex) hash = g_regex_new("^[0-9a-f]{40}$", G_REGEX_RAW, 0, NULL);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, (GDestroyNotify)entry_clear);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i], *name = strrchr(path, '/') + 1;
        GStatBuf status;
        if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        gboolean is_seed = g_hash_table_contains(seeds, name) || !g_regex_match(hash, name, 0, NULL);
        g_array_append_val(entries, ((Entry){g_strdup(path), is_seed, status.st_mtime}));
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

/* One build of the target, with a coverage map that starts empty. */
typedef struct {
    const Campaign *campaign;
    const TargetInfo *target;
    const Engine *engine;
    char *folder;
    guint8 *seen;
} Judge;

static void judge_clear(Judge *judge) {
    folder_remove(judge->folder);
    g_free(judge->folder);
    g_free(judge->seen);
}

static void add_judge(GArray *judges, const Campaign *campaign, const TargetInfo *target,
                      const Engine *engine) {
    g_autofree char *name = g_strdup_printf("targets/%s-%s", target->name, engine->name);
    AUTO_FREE char *program = shipped_path(name);
    if (!program)
        return;
    char *folder = g_strdup_printf("%s/work/pruning-%s-%s", campaign->folder, target->name, engine->name);
    g_array_append_val(judges, ((Judge){campaign, target, engine, folder, g_malloc0(COVERAGE_MAP_PLACES)}));
}

/* Adds the names of the inputs that have new coverage. Returns whether all ran, and none failed. */
static gboolean replay(const Judge *judge, const Entry *batch, guint count, GHashTable *needed) {
    g_autofree char *program = target_program(judge->target, judge->engine->name);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new(), environment = g_strv_builder_new();
    g_strv_builder_add_many(words, program, "-detect_leaks=0", NULL);
    for (guint i = 0; i < count; i++)
        g_strv_builder_add(words, batch[i].path);
    g_strv_builder_addv(environment, (const char **)sanitizer_options(SANITIZE_LIBFUZZER));
    time_slice_add_settings(environment, judge->campaign, judge->folder);
    g_auto(GStrv) argv = g_strv_builder_end(words), settings = g_strv_builder_end(environment);
    g_autoptr(GMappedFile) shared = time_slice_share_map(judge->folder, judge->target, judge->seen, 0, 0);
    const CoverageMap *coverage_map = (void *)g_mapped_file_get_contents(shared);
    gboolean has_finished = target_finishes(judge->folder, (const char *const *)argv,
                                            (const char *const *)settings, BATCH_SECONDS);

    g_autofree char *folder = g_build_filename(judge->folder, COVERAGE_MAP_NEW_INPUTS, NULL);
    g_autoptr(GPtrArray) paths = store_list(folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) input = store_read(paths->pdata[i]);
        has_finished &= input != NULL;
        if (input)
            g_hash_table_add(needed, corpus_name(input));
    }
    memcpy(judge->seen, coverage_map->seen, COVERAGE_MAP_PLACES);
    return has_finished && coverage_map->has_edges && !coverage_map->crashes;
}

/* Returns how many inputs it has removed. */
static guint prune_batch(const GArray *judges, const Entry *batch, guint count) {
    g_autoptr(GHashTable) needed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Judge *first = &g_array_index(judges, Judge, 0);
    for (const Judge *judge = first; judge < first + judges->len; judge++) {
        if (!replay(judge, batch, count, needed))
            return 0;
    }
    guint removed = 0;
    for (const Entry *entry = batch; entry < batch + count; entry++) {
        g_autoptr(GBytes) input = entry->is_seed ? NULL : corpus_read(entry->path, first->target);
        g_autofree char *name = input ? corpus_name(input) : NULL;
        removed += name && !g_hash_table_contains(needed, name) && g_remove(entry->path) == 0;
    }
    return removed;
}

static void prune(Campaign *campaign, Instance *instance, const char *corpus, gint64 deadline) {
    const TargetInfo *target = instance->target;
    g_autoptr(GArray) entries = list_in_order(corpus), judges = g_array_new(FALSE, FALSE, sizeof(Judge));
    g_array_set_clear_func(judges, (GDestroyNotify)judge_clear);
    add_judge(judges, campaign, target, &libfuzzer_engine);
    if (judges->len && !campaign->subject)
        add_judge(judges, campaign, target, &msan_engine);
    guint removed = 0;
    gboolean is_worth_it =
        entries->len >= DUE_SIZE && !g_array_index(entries, Entry, entries->len - DUE_GROWTH).is_seed;
    for (guint done = 0; judges->len && is_worth_it && done < entries->len && seconds_since(deadline) < 0 &&
                         !cli_is_interrupted();
         done += BATCH_SIZE) {
        gint64 start = g_get_monotonic_time();
        guint count =
            prune_batch(judges, &g_array_index(entries, Entry, done), MIN(entries->len - done, BATCH_SIZE));
        removed += count;
        CAMPAIGN_LOCK(campaign);
        campaign->corpus_sizes[target_index(target)] -=
            MIN(count, campaign->corpus_sizes[target_index(target)]);
        instance->prune_seconds += seconds_since(start);
    }
    g_autofree char *news =
        g_strdup_printf("removed %u of the %u inputs of %s, which add no coverage to the rest", removed,
                        entries->len, target->name);
    if (removed)
        progress_note(news);
    CAMPAIGN_LOCK(campaign);
    campaign->pruned_sizes[target_index(target)] = entries->len - removed;
}

static gboolean is_due(Campaign *campaign, const TargetInfo *target) {
    CAMPAIGN_LOCK(campaign);
    int index = target_index(target);
    /* A check works on a corpus of its own choice. */
    return !campaign->halts_at_finding && !target_is_systematic(target) &&
           campaign->corpus_sizes[index] >= MAX(DUE_SIZE, campaign->pruned_sizes[index] + DUE_GROWTH);
}

void prune_if_due(Campaign *campaign, Instance *instance, gint64 deadline) {
    if (!is_due(campaign, instance->target))
        return;
    /* Two jobs or tasks at once could each remove what the other relies on. */
    g_autofree char *corpus = corpus_folder(campaign_commons(campaign), instance->target),
                    *lock_path = corpus_side_file(corpus, "lock");
    int lock = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        return;
    if (fcntl(lock, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0)
        prune(campaign, instance, corpus, (g_get_monotonic_time() + deadline) / 2);
    close(lock);
}
