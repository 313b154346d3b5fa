/* py27fuzz minimise */
#include "fuzz/base/store.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/engine.h"
#include "oracle/files.h"

#include <string.h>
#include <unistd.h>

static char *target_option, *into;

static const GOptionEntry options[] = {
    {"target", 0, 0, G_OPTION_ARG_STRING, &target_option, "The target that the inputs are for", "NAME"},
    {"into", 0, 0, G_OPTION_ARG_FILENAME, &into, "The corpus to add to, which may be new", "DIR"},
    {0},
};

static char *scratch;

static void remove_scratch(void) {
    scratch_remove(scratch);
}

/* Unlike a campaign's corpus, this takes any number of inputs. */
static void copy_inputs(const char *part, const GPtrArray *paths, const TargetInfo *target) {
    g_autofree char *folder = g_build_filename(scratch, part, NULL);
    store_make_empty(folder);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) input = corpus_read(paths->pdata[i], target);
        g_autofree char *name = input ? corpus_name(input) : NULL;
        if (input)
            store_write(folder, name, input);
    }
}

static GPtrArray *list_part(const char *part, const char *pattern) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    engine_collect(paths, scratch, part, pattern);
    return paths;
}

/* libFuzzer goes through the offered inputs from the smallest up, and keeps each that adds an edge or, in
 * this build, a boundary. */
static void merge(const TargetInfo *target) {
    /* It starts itself again through a shell, and quotes nothing. */
    g_autofree char *path = target_program(target, msan_engine.name);
    g_autofree char *program = g_strconcat(".", strrchr(path, '/'), NULL);
    g_autofree char *link = g_build_filename(scratch, program, NULL);
    if (symlink(path, link) != 0)
        cli_fail("cannot write %s (%m): set TMPDIR to a folder with room", link);
    g_autofree char *largest = g_strdup_printf("-max_len=%u", target->largest_input);
    g_autofree char *timeout = g_strdup_printf("-timeout=%d", INPUT_SECONDS);
    const char *argv[] = {"env",   program, "-merge=1", "-use_counters=0", "-detect_leaks=0",
                          largest, timeout, "kept",     "offered",         NULL};
    if (target_finishes(scratch, argv, NULL, NO_TIME_LIMIT))
        return;
    g_autoptr(GString) log = target_read_log(scratch);
    const char *last = strrchr(g_strchomp(log->str), '\n');
    cli_fail("libFuzzer could not merge (%s): run py27fuzz doctor", last ? last + 1 : log->str);
}

typedef struct {
    guint count;
    gsize bytes;
} Added;

static Added add_kept(const TargetInfo *target, const GPtrArray *before) {
    Added added = {0};
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < before->len; i++)
        g_hash_table_add(known, before->pdata[i]);
    g_autoptr(GPtrArray) kept = list_part("kept", "");
    for (guint i = 0; i < kept->len; i++) {
        g_autoptr(GBytes) input =
            g_hash_table_contains(known, kept->pdata[i]) ? NULL : corpus_read(kept->pdata[i], target);
        if (!input)
            continue;
        store_write(into, strrchr(kept->pdata[i], '/') + 1, input);
        added = (Added){added.count + 1, added.bytes + g_bytes_get_size(input)};
    }
    return added;
}

/* Such an input is left out of the corpus, so it is named, lest it be lost. */
static json_t *name_failures(const GPtrArray *paths, const TargetInfo *target) {
    g_autoptr(GPtrArray) artifacts = list_part(".", "^(crash|timeout|oom)-");
    g_autoptr(GHashTable) failed = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < artifacts->len; i++)
        g_hash_table_add(failed, strrchr(artifacts->pdata[i], '-') + 1);
    json_t *failures = json_array();
    for (guint i = 0; i < paths->len && artifacts->len; i++) {
        g_autoptr(GBytes) input = corpus_read(paths->pdata[i], target);
        g_autofree char *name = input ? corpus_name(input) : NULL;
        if (!name || !g_hash_table_contains(failed, name))
            continue;
        cli_note("%s fails: give it to py27fuzz triage", (char *)paths->pdata[i]);
        json_array_append_new(failures, cli_json_text(paths->pdata[i], -1));
    }
    return failures;
}

static CliStatus run(char **arguments) {
    if (!target_option || !into)
        cli_fail("name the inputs' target with --target, and the corpus to write with --into");
    const TargetInfo *target = target_named(target_option);
    g_autoptr(GPtrArray) paths = cli_collect_files(arguments, NULL);
    g_autoptr(GPtrArray) held =
        cli_collect_files((char *[]){g_file_test(into, G_FILE_TEST_EXISTS) ? into : NULL, NULL}, NULL);
    corpus_require_usable(paths, target);
    Problem problem;
    if (!(scratch = scratch_make(&problem)))
        cli_fail("%s", problem.text);
    atexit(remove_scratch);
    copy_inputs("kept", held, target);
    copy_inputs("offered", paths, target);
    g_autoptr(GPtrArray) before = list_part("kept", "");
    merge(target);

    Added added = add_kept(target, before);
    guint offered = paths->len;
    g_ptr_array_extend_and_steal(paths, g_steal_pointer(&held));
    json_auto_t *failures = name_failures(paths, target);
    if (cli_json)
        cli_print_json(json_pack("{si si sI sO}", "inputs", offered, "added", added.count, "bytes",
                                 (json_int_t)added.bytes, "failures", failures));
    else
        printf("Added %u of %u inputs, %zu bytes.\n", added.count, offered, added.bytes);
    return json_array_size(failures) ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(.name = "minimise", .arguments = "PATH...",
            .summary = "Merge inputs into a corpus, keeping only what adds coverage",
            .details = "It adds to --into the smallest inputs that reach edges or boundaries which it lacks, "
                       "and removes none.\n"
                       "To minimise a corpus, merge it into a new folder.",
            .options = options, .json = true, .run = run);
