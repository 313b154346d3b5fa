#include "fuzz/score/reach.h"

#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/coverage.h"

#include <string.h>

/* Returns the path of the counts. */
static char *measure(const Tree *tree, const Batch *batch, guint number) {
    g_autofree char *program = tree_program(tree, batch->target, "coverage");
    g_autoptr(GString) failure = tree_replay(tree, batch_inputs(batch), program, NULL);
    if (failure)
        cli_fail("the corpus of %s fails with no mutant: see why with py27fuzz run %s", batch->target->name,
                 batch->target->name);
    g_autofree char *name = g_strdup_printf("%u.info", number);
    return coverage_export(&(CoverageExport){tree->folder, program}, name);
}

GArray *reach_batches(const Tree *tree, char **targets) {
    GArray *batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        if (targets && !g_strv_contains((const char *const *)targets, target->name))
            continue;
        g_autofree char *corpus = corpus_folder(tree->folder, target);
        corpus_seed(corpus, target);
        g_autoptr(GPtrArray) paths = store_list(corpus);
        while (paths->len > 0) {
            Batch batch = {target, g_ptr_array_new()};
            while (paths->len > 0 && batch.inputs->len < BATCH_INPUTS)
                g_ptr_array_add(batch.inputs, g_ptr_array_steal_index_fast(paths, 0));
            g_array_append_val(batches, batch);
        }
    }
    return batches;
}

GArray *reach_measure(const Tree *tree, char **targets) {
    GArray *batches = reach_batches(tree, targets);
    for (guint i = 0; i < batches->len; i++) {
        Batch *batch = &g_array_index(batches, Batch, i);
        batch->coverage = measure(tree, batch, i);
    }
    return batches;
}

/* The number after `label`, or -1. */
static gint64 number_after(const char *record, const char *label) {
    const char *found = strstr(record, label);
    return found ? g_ascii_strtoll(found + strlen(label), NULL, 10) : -1;
}

static Reach reach_of(const Batch *batch, const Site *site) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(batch->coverage, &text, NULL, NULL))
        cli_fail("%s is gone: leave the temporary folder alone while score runs", batch->coverage);
    g_autofree char *heading = g_strconcat(site->file, "\n", NULL);
    g_autofree char *line = g_strdup_printf("\nDA:%d,", site_line(site));
    char *record = strstr(text, heading);
    if (!record)
        return (Reach){batch, -1};
    *strstr(record, "end_of_record") = '\0';
    return (Reach){batch, number_after(record, line), number_after(record, "\nLH:")};
}

static int most_promising_first(const void *left, const void *right) {
    const Reach *a = left, *b = right;
    gint64 lead = b->runs != a->runs ? b->runs - a->runs : b->file_lines - a->file_lines;
    return (lead > 0) - (lead < 0);
}

GArray *reach_rank(const GArray *batches, const Site *site) {
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(Reach));
    for (guint i = 0; i < batches->len; i++) {
        Reach reach = reach_of(&g_array_index(batches, Batch, i), site);
        g_array_append_val(ranking, reach);
    }
    g_array_sort(ranking, most_promising_first);
    return ranking;
}
