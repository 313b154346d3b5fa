#include "fuzz/campaign/corpus.h"

#include "fuzz/campaign/store.h"

#include <glib/gstdio.h>

char *corpus_folder(const char *campaign, const TargetInfo *target) {
    return g_build_filename(campaign, "corpus", target->name, NULL);
}

guint corpus_add(const char *campaign, const TargetInfo *target, const GPtrArray *paths) {
    g_autofree char *folder = corpus_folder(campaign, target);
    guint added = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) input = store_read(paths->pdata[i]);
        if (!input || g_bytes_get_size(input) == 0 || g_bytes_get_size(input) > target->largest_input)
            continue;
        g_autofree char *name = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, input);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            store_write(folder, name, input);
            added++;
        }
    }
    return added;
}

static void add_shipped(const char *campaign, const TargetInfo *target, const char *part,
                        const char *suffix) {
    g_autofree char *root = cli_shipped("corpus/conformance/..");
    g_autofree char *folder = g_build_filename(root, part, NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return;
    g_autoptr(GPtrArray) paths = cli_collect_files((char *[]){folder, NULL}, suffix);
    corpus_add(campaign, target, paths);
}

void corpus_seed(const char *campaign, const TargetInfo *target) {
    g_autofree char *regressions = g_build_filename("regressions", target->name, NULL);
    add_shipped(campaign, target, target->name, NULL);
    add_shipped(campaign, target, regressions, NULL);
    if (target->input != INPUT_OPERATIONS)
        add_shipped(campaign, target, "conformance", ".py");
}

void corpus_remove(const char *campaign, const TargetInfo *target, GBytes *input) {
    g_autofree char *folder = corpus_folder(campaign, target);
    g_autofree char *name = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, input);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_remove(path);
}

guint corpus_size(const char *campaign, const TargetInfo *target) {
    g_autofree char *folder = corpus_folder(campaign, target);
    g_autoptr(GPtrArray) paths = store_list(folder);
    return paths->len;
}
