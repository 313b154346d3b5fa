#include "fuzz/campaign/corpus.h"

#include "fuzz/base/store.h"
#include "fuzz/protocol/awkward.h"

#include <glib/gstdio.h>

char *corpus_folder(const char *campaign, const TargetInfo *target) {
    return g_build_filename(campaign, "corpus", target->name, NULL);
}

char *corpus_name(GBytes *input) {
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, input);
}

static gboolean is_usable(const char *path, const TargetInfo *target) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_size > 0 && status.st_size <= target->largest_input;
}

GBytes *corpus_read(const char *path, const TargetInfo *target) {
    return is_usable(path, target) ? store_read(path) : NULL;
}

void corpus_require_usable(const GPtrArray *paths, const TargetInfo *target) {
    guint usable = 0;
    for (guint i = 0; i < paths->len; i++)
        usable += is_usable(paths->pdata[i], target);
    if (usable == 0)
        cli_fail("there is no input of 1 to %u bytes, which is what %s takes: name some",
                 target->largest_input, target->name);
    if (usable < paths->len)
        cli_note("%u of %u inputs are left out, since %s takes 1 to %u bytes", paths->len - usable,
                 paths->len, target->name, target->largest_input);
}

/* Gives the input that a file stands for, or NULL. */
typedef GBytes *(*Reader)(const char *path, const TargetInfo *target);

static guint add_inputs(const char *corpus, const TargetInfo *target, const GPtrArray *paths,
                        Reader read_input) {
    g_autoptr(GPtrArray) present = store_list(corpus);
    guint size = present->len;
    for (guint i = 0; i < paths->len && size < CORPUS_LIMIT; i++) {
        g_autoptr(GBytes) input = read_input(paths->pdata[i], target);
        g_autofree char *name = input ? corpus_name(input) : NULL;
        if (!input || store_holds(corpus, name))
            continue;
        store_write(corpus, name, input);
        if (++size == CORPUS_LIMIT)
            cli_note("%s is full, at %d inputs: shrink it with py27fuzz minimise", corpus, CORPUS_LIMIT);
    }
    return size;
}

guint corpus_add(const char *corpus, const TargetInfo *target, const GPtrArray *paths) {
    return add_inputs(corpus, target, paths, corpus_read);
}

static void collect_shipped(GPtrArray *paths, const char *part, const char *suffix) {
    g_autofree char *root = cli_shipped("corpus/conformance/..");
    g_autofree char *folder = g_build_filename(root, part, NULL);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        g_ptr_array_extend_and_steal(paths, cli_collect_files((char *[]){folder, NULL}, suffix));
}

/* The program with the word `each`, which has oom fail every place that it passes. A program that goes by its
 * hash came from a campaign, and adds more time than places. */
static GBytes *read_with_each(const char *path, const TargetInfo *target) {
    g_autoptr(GBytes) program =
        g_regex_match_simple("/[0-9a-f]{12,}[^/]*$", path, 0, 0) ? NULL : corpus_read(path, target);
    if (!program)
        return NULL;
    GString *text = g_string_new_len(g_bytes_get_data(program, NULL), (gssize)g_bytes_get_size(program));
    if (!g_string_replace(text, MODES_MARK, MODES_MARK " each", 1))
        g_string_append(text, "\n" MODES_MARK " each\n");
    g_autoptr(GBytes) input = g_string_free_to_bytes(text);
    return g_bytes_get_size(input) <= target->largest_input ? g_steal_pointer(&input) : NULL;
}

static void derive_oom_seeds(const char *corpus, const TargetInfo *target) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    collect_shipped(paths, "diff", ".py");
    collect_shipped(paths, "regressions/diff", ".py");
    collect_shipped(paths, "conformance", ".py");
    add_inputs(corpus, target, paths, read_with_each);
}

guint corpus_seed(const char *corpus, const TargetInfo *target) {
    g_autofree char *regressions = g_build_filename("regressions", target->name, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    collect_shipped(paths, target->name, NULL);
    collect_shipped(paths, regressions, NULL);
    if (target->input != INPUT_OPERATIONS && !target_introspects(target) &&
        !g_str_equal(target->name, AWKWARD_TARGET))
        collect_shipped(paths, "conformance", ".py");
    if (g_str_equal(target->name, "oom"))
        derive_oom_seeds(corpus, target);
    return corpus_add(corpus, target, paths);
}

gboolean corpus_remove(const char *corpus, GBytes *input) {
    g_autofree char *name = corpus_name(input);
    g_autofree char *path = g_build_filename(corpus, name, NULL);
    return g_remove(path) == 0;
}

guint corpus_sample(const char *corpus, const char *destination, guint count) {
    g_autoptr(GPtrArray) paths = store_list(corpus);
    guint copied = 0;
    while (paths->len > 0 && copied < count) {
        g_autofree char *path =
            g_ptr_array_steal_index_fast(paths, (guint)g_random_int_range(0, (gint32)paths->len));
        g_autofree char *name = g_path_get_basename(path);
        g_autoptr(GBytes) input = store_read(path);
        if (input)
            store_write(destination, name, input);
        copied += input != NULL;
    }
    g_autoptr(GBytes) trivial = g_bytes_new_static("\n", 1);
    if (copied == 0)
        store_write(destination, "trivial", trivial);
    return copied;
}
