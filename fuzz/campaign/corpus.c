#include "fuzz/campaign/corpus.h"

#include "fuzz/base/store.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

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

/* `names` is NULL, or a set that gets the name of each input, new or not. */
static guint add_inputs(const char *corpus, const TargetInfo *target, const GPtrArray *paths,
                        Reader read_input, GHashTable *names) {
    g_autoptr(GPtrArray) present = store_list(corpus);
    guint size = present->len;
    for (guint i = 0; i < paths->len && (names || size < CORPUS_LIMIT); i++) {
        g_autoptr(GBytes) input = read_input(paths->pdata[i], target);
        g_autofree char *name = input ? corpus_name(input) : NULL;
        if (input && names)
            g_hash_table_add(names, g_strdup(name));
        if (!input || size >= CORPUS_LIMIT || store_holds(corpus, name))
            continue;
        store_write(corpus, name, input);
        if (++size == CORPUS_LIMIT)
            cli_note("%s is full, at %d inputs: shrink it with py27fuzz minimise", corpus, CORPUS_LIMIT);
    }
    return size;
}

guint corpus_add(const char *corpus, const TargetInfo *target, const GPtrArray *paths) {
    return add_inputs(corpus, target, paths, corpus_read, NULL);
}

guint corpus_take(const char *corpus, const TargetInfo *target, const GPtrArray *paths) {
    g_autoptr(GPtrArray) present = store_list(corpus), left = g_ptr_array_new();
    guint room = CORPUS_LIMIT - 1 - MIN(present->len, CORPUS_LIMIT - 1);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) input = i < room ? corpus_read(paths->pdata[i], target) : NULL;
        g_autofree char *name = input ? corpus_name(input) : NULL,
                        *path = g_build_filename(corpus, name, NULL);
        if (!input || g_rename(paths->pdata[i], path) != 0)
            g_ptr_array_add(left, paths->pdata[i]);
    }
    return corpus_add(corpus, target, left);
}

char *corpus_side_file(const char *corpus, const char *suffix) {
    g_autofree char *parent = g_path_get_dirname(corpus), *target = g_path_get_basename(corpus);
    return g_strdup_printf("%s/.%s.%s", parent, target, suffix);
}

GHashTable *corpus_seed_names(const char *corpus) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *path = corpus_side_file(corpus, "seeds"), *text = NULL;
    g_auto(GStrv) lines =
        g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? g_strchomp(text) : "", "\n", -1);
    for (char **line = lines; *line; line++)
        g_hash_table_add(names, g_strdup(*line));
    return names;
}

static void save_seed_names(const char *corpus, GHashTable *names) {
    g_autofree char **lines = (char **)g_hash_table_get_keys_as_array(names, NULL);
    g_autofree char *path = corpus_side_file(corpus, "seeds"), *parent = g_path_get_dirname(path);
    char *joined = g_strjoinv("\n", lines);
    g_autoptr(GBytes) content = g_bytes_new_take(joined, strlen(joined));
    store_write(parent, strrchr(path, '/') + 1, content);
}

void corpus_adopt(const char *corpus) {
    g_autofree char *path = corpus_side_file(corpus, "seeds");
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(GPtrArray) present = store_list(corpus);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < present->len; i++)
        g_hash_table_add(names, g_path_get_basename(present->pdata[i]));
    save_seed_names(corpus, names);
}

static guint add_seeds(const char *corpus, const TargetInfo *target, const GPtrArray *paths,
                       Reader read_input) {
    corpus_adopt(corpus);
    g_autoptr(GHashTable) names = corpus_seed_names(corpus);
    guint known = g_hash_table_size(names), size = add_inputs(corpus, target, paths, read_input, names);
    if (g_hash_table_size(names) > known)
        save_seed_names(corpus, names);
    return size;
}

guint corpus_add_seeds(const char *corpus, const TargetInfo *target, const GPtrArray *paths) {
    return add_seeds(corpus, target, paths, corpus_read);
}

static void collect_shipped(GPtrArray *paths, const char *part, const char *suffix) {
    g_autofree char *root = cli_shipped("corpus/conformance/..");
    g_autofree char *folder = g_build_filename(root, part, NULL);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        g_ptr_array_extend_and_steal(paths, cli_collect_files((char *[]){folder, NULL}, suffix));
}

/* The program with the word `each`, which has oom fail every place that it passes. Two kinds add more time
 * than places: a program that goes by its hash, which came from a campaign, and the long loops of every_*. */
static GBytes *read_with_each(const char *path, const TargetInfo *target) {
    g_autoptr(GBytes) program =
        g_regex_match_simple("/([0-9a-f]{12,}|every_)[^/]*$", path, 0, 0) ? NULL : corpus_read(path, target);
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
    add_seeds(corpus, target, paths, read_with_each);
}

guint corpus_seed(const char *corpus, const TargetInfo *target) {
    g_autofree char *regressions = g_build_filename("regressions", target->name, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    collect_shipped(paths, target->name, NULL);
    collect_shipped(paths, regressions, NULL);
    if (target->input != INPUT_OPERATIONS && !target_introspects(target) && !target_is_awkward(target))
        collect_shipped(paths, "conformance", ".py");
    if (g_str_equal(target->name, OOM_TARGET))
        derive_oom_seeds(corpus, target);
    return corpus_add_seeds(corpus, target, paths);
}

gboolean corpus_remove(const char *corpus, GBytes *input) {
    g_autofree char *name = corpus_name(input);
    g_autofree char *path = g_build_filename(corpus, name, NULL);
    return g_remove(path) == 0;
}

static goffset size_of(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_size : 0;
}

/* The smaller of two at random, since an input and its mutants cost by the byte. */
static guint choose_small(const GPtrArray *paths) {
    guint one = g_random_int_range(0, (gint32)paths->len), other = g_random_int_range(0, (gint32)paths->len);
    return size_of(paths->pdata[one]) <= size_of(paths->pdata[other]) ? one : other;
}

guint corpus_sample(const char *corpus, const char *destination, guint count) {
    g_autoptr(GPtrArray) paths = store_list(corpus);
    guint copied = 0;
    store_make_empty(destination);
    while (paths->len > 0 && copied < count) {
        g_autofree char *path = g_ptr_array_steal_index_fast(paths, choose_small(paths));
        g_autofree char *name = g_path_get_basename(path);
        g_autofree char *copy = g_build_filename(destination, name, NULL);
        /* An engine changes no seed, so a link will do. */
        gboolean is_linked = g_file_test(path, G_FILE_TEST_IS_REGULAR) && access(path, R_OK) == 0 &&
                             linkat(AT_FDCWD, path, AT_FDCWD, copy, AT_SYMLINK_FOLLOW) == 0;
        g_autoptr(GBytes) input = is_linked ? NULL : store_read(path);
        if (input)
            store_write(destination, name, input);
        copied += is_linked || input;
    }
    g_autoptr(GBytes) trivial = g_bytes_new_static("\n", 1);
    if (copied == 0)
        store_write(destination, "trivial", trivial);
    return copied;
}
