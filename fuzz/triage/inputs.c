#include "fuzz/triage/inputs.h"

#include "fuzz/triage/archives.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/replay.h"
#include "oracle/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* What an engine saved is an input, whatever it holds. A copy may have other characters for AFL++'s colons.
 */
static const char named_as_input[] =
    "(\\.py|(^|/)(crash|leak|timeout|oom|slow-unit)-[0-9a-f]{40}|(^|/)id[^/\\w]*+_?(%3A)?\\d+[^/.]*)\\z";

typedef struct {
    GPtrArray *files;
    GHashTable *folders; /* the resolved paths of those that have been listed */
    int depth;           /* how many archives are open */
    ArchiveBudget budget;
    const char *archive; /* the name of the one that is being unpacked */
} Collection;

static char *scratch;

static void remove_scratch(void) {
    scratch_remove(scratch);
}

/* The path of a folder that does not exist yet. */
static char *place_for_archive(void) {
    static int count;
    Problem problem;
    if (!scratch) {
        if (!(scratch = scratch_make(&problem)))
            cli_fail("%s", problem.text);
        atexit(remove_scratch);
    }
    return g_strdup_printf("%s/%d", scratch, count++);
}

static void given_file_free(gpointer item) {
    GivenFile *file = item;
    g_free(file->name);
    g_free(file->path);
    g_free(file->problem);
    g_free(file);
}

/* Takes `problem`. */
static void add(Collection *collection, const char *name, const char *path, bool is_log, char *problem) {
    GivenFile file = {g_strdup(name), g_strdup(path), is_log, problem};
    g_ptr_array_add(collection->files, g_memdup2(&file, sizeof file));
}

static char *unreadable(void) {
    return g_strdup_printf("it cannot be read (%s): check the file and its permissions", g_strerror(errno));
}

/* Stops early once `*is_enough` is set. */
static char *read_log(const char *path, ReportHandler *handle, void *context, const bool *is_enough) {
    FILE *file = fopen(path, "re");
    if (!file)
        return unreadable();
    LogReader *reader = log_reader_new(handle, context);
    char block[BUFSIZ];
    for (size_t size; !*is_enough && (size = fread(block, 1, sizeof block, file)) > 0;)
        log_reader_feed(reader, block, size);
    char *problem = ferror(file) ? unreadable() : NULL;
    fclose(file);
    log_reader_finish(reader);
    return problem;
}

char *inputs_read_log(const char *path, ReportHandler *handle, void *context) {
    return read_log(path, handle, context, &(bool){false});
}

static void note_report(const char *report, void *is_log) {
    *(bool *)is_log = true;
}

static void add_plain_file(Collection *collection, const char *name, const char *path, goffset size) {
    bool is_log = false;
    char *problem =
        pattern_is_in(named_as_input, path) ? NULL : read_log(path, note_report, &is_log, &is_log);
    if (!problem && !is_log && pattern_is_in("\\.log\\z", path))
        problem = g_strdup(
            "it has no report of a sanitizer, valgrind, gdb or Python: if it is an input, rename it");
    else if (!problem && !is_log && size > LARGEST_INPUT)
        problem = g_strdup_printf("it is larger than the limit of %d MB for an input: cut it down",
                                  LARGEST_INPUT >> 20);
    add(collection, name, path, is_log, problem);
}

static void add_complaint(const char *member, const char *cause, void *context) {
    Collection *collection = context;
    g_autofree char *name = g_build_filename(collection->archive, member, NULL);
    add(collection, name, NULL, false, g_strdup(cause));
}

static void collect(Collection *collection, const char *name, const char *path);

/* Returns whether it is one. */
static bool add_archive(Collection *collection, const char *name, const char *path) {
    g_autofree char *folder = place_for_archive();
    guint before = collection->files->len;
    collection->budget = collection->depth ? collection->budget : ARCHIVE_BUDGET;
    collection->archive = name;
    if (!archive_unpack(path, folder, &collection->budget, add_complaint, collection))
        return false;
    collection->depth++;
    if (collection->depth > DEEPEST_ARCHIVE)
        add(collection, name, NULL, false,
            g_strdup_printf("it lies inside %d archives already: unpack it yourself", DEEPEST_ARCHIVE));
    else if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        collect(collection, name, folder);
    else if (collection->files->len == before)
        add(collection, name, NULL, false, g_strdup("the archive holds no file: pack the inputs again"));
    collection->depth--;
    return true;
}

/* AFL++'s own files, and what macOS adds to an archive. */
static bool is_clutter(const char *folder, const char *entry, bool is_afl_output) {
    if (is_afl_output)
        return !pattern_is_in("\\A(crashes|hangs)", entry);
    return pattern_is_in("\\A(__MACOSX|\\._.*|\\.DS_Store)\\z", entry) ||
           (g_str_equal(entry, "README.txt") && pattern_is_in("crashes[^/]*/*\\z", folder));
}

static void add_folder(Collection *collection, const char *name, const char *path) {
    if (!g_hash_table_add(collection->folders, realpath(path, NULL) ?: strdup(path)))
        return;
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    if (!listing)
        return add(collection, name, NULL, false, unreadable());
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *entry; (entry = g_dir_read_name(listing));)
        g_ptr_array_add(entries, g_strdup(entry));
    cli_sort_strings(entries);
    bool is_afl_output = g_ptr_array_find_with_equal_func(entries, "fuzzer_stats", g_str_equal, NULL);
    for (guint i = 0; i < entries->len; i++) {
        g_autofree char *its_name = g_build_filename(name, entries->pdata[i], NULL),
                        *its_path = g_build_filename(path, entries->pdata[i], NULL);
        if (!is_clutter(path, entries->pdata[i], is_afl_output))
            collect(collection, its_name, its_path);
    }
}

static void collect(Collection *collection, const char *name, const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
        add(collection, name, NULL, false, unreadable());
    else if (S_ISDIR(status.st_mode))
        add_folder(collection, name, path);
    else if (!S_ISREG(status.st_mode))
        add(collection, name, NULL, false, g_strdup("it is neither a file nor a folder: save it as a file"));
    else if (pattern_is_in(named_as_input, path) || !add_archive(collection, name, path))
        add_plain_file(collection, name, path, status.st_size);
}

GPtrArray *inputs_collect(char **paths) {
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    Collection collection = {g_ptr_array_new_with_free_func(given_file_free), folders};
    for (; *paths; paths++) {
        if (!g_file_test(*paths, G_FILE_TEST_EXISTS))
            cli_fail("%s is neither a file nor a folder: check the path", *paths);
        collect(&collection, *paths, *paths);
    }
    return collection.files;
}
