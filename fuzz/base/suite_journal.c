#include "fuzz/base/suite_journal.h"

#include "fuzz/base/cli.h"
#include "oracle/files.h"

#include <glib/gstdio.h>

extern const char oracle_suite_driver_py[];

enum { MAX_CRASHES = 20, MAX_TIME_OUTS = 2, LOG_TAIL = 12000 };

static void free_result(gpointer data) {
    TestResult *result = data;
    g_free(result->name);
    g_string_free(result->details, TRUE);
    g_free(result);
}

void journal_free(Journal *journal) {
    g_hash_table_unref(journal->by_name);
    g_ptr_array_unref(journal->results);
    g_free(journal);
}

static TestResult *result_named(Journal *journal, const char *name) {
    TestResult *result = g_hash_table_lookup(journal->by_name, name);
    if (!result) {
        result = g_new0(TestResult, 1);
        *result = (TestResult){.name = g_strdup(name), .details = g_string_new("")};
        g_ptr_array_add(journal->results, result);
        g_hash_table_insert(journal->by_name, result->name, result);
    }
    return result;
}

static Journal *parse(const char *text) {
    Journal *journal = g_new(Journal, 1);
    *journal =
        (Journal){g_ptr_array_new_with_free_func(free_result), g_hash_table_new(g_str_hash, g_str_equal)};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    TestResult *result = NULL;
    for (char **line = lines; *line; line++) {
        const char *space = strchr(*line, ' ');
        if (result && g_str_has_prefix(*line, "| ")) {
            g_string_append_printf(result->details, "%s\n", space + 1);
        } else if (space) {
            result = result_named(journal, space + 1);
            result->passed = g_str_has_prefix(*line, "pass ");
            result->crashed |= g_str_has_prefix(*line, "crash ");
        }
    }
    return journal;
}

static void write_file(const char *path, const char *text) {
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error))
        cli_fail("%s: set TMPDIR to a folder with room", error->message);
}

/* One process, in a scratch folder of its own. It adds to `text`, and leaves its standard error in `child`.
 */
static Ending run_driver(const SuiteJob *job, const Interpreter *interpreter, GString *text, Child *child) {
    Problem problem;
    char *scratch = scratch_make(&problem);
    if (!scratch)
        cli_fail("%s", problem.text);
    g_autofree char *driver = g_build_filename(scratch, "driver.py", NULL);
    g_autofree char *journal = g_build_filename(scratch, "journal", NULL);
    write_file(driver, oracle_suite_driver_py);
    write_file(journal, text->str);
    const char *arguments[] = {driver, job->reference->library, job->module, journal, job->word, NULL};
    if (!interpreter_start(interpreter, &(Launch){arguments, scratch}, child, &problem)) {
        scratch_remove(scratch);
        cli_fail("%s", problem.text);
    }
    child_listen_to_end(child, clock_now() + job->seconds);
    Ending ending = child_stop(child);
    g_autofree char *written = NULL;
    gsize size;
    if (g_file_test(journal, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(journal, &written, &size, NULL)) {
        for (gsize i = 0; i < size; i++)
            written[i] = written[i] ?: '?';
        g_string_assign(text, written);
    }
    scratch_remove(scratch);
    return ending;
}

/* The test that the journal's last line starts, or NULL. */
static char *unfinished_test(const GString *text) {
    const char *newline = text->len > 1 ? memrchr(text->str, '\n', text->len - 1) : NULL;
    const char *line = newline ? newline + 1 : text->str;
    return g_str_has_prefix(line, "start ") ? g_strchomp(g_strdup(line + strlen("start "))) : NULL;
}

static void add_crash(GString *text, const char *test, Ending ending, Span log) {
    AUTO_FREE char *words = ending_describe(ending);
    g_string_append_printf(text, "\ncrash %s\n| the interpreter %s\n", test, words);
    if (log.size > LOG_TAIL)
        log = span_from(log, log.data + log.size - LOG_TAIL);
    for (Span line; (line = span_take_line(&log)).size;) {
        g_autofree char *safe = cli_escape(line.data, line.size - (line.data[line.size - 1] == '\n'));
        g_string_append_printf(text, "| %s\n", safe);
    }
}

/* Returns whether no process crashed. */
static bool run_module(const SuiteJob *job, const Interpreter *interpreter, GString *text) {
    for (int crashes = 0, time_outs = 0; crashes < MAX_CRASHES && time_outs < MAX_TIME_OUTS; crashes++) {
        AUTO_CHILD child = {0};
        Ending ending = run_driver(job, interpreter, text, &child);
        g_autofree char *test = unfinished_test(text);
        if (!test && ending.cause == ENDED_BY_ITSELF && ending.status == 0)
            return crashes == 0;
        add_crash(text, test ? test : JOURNAL_MODULE, ending, span_of(&child.received[CHILD_ERR]));
        if (!test)
            break;
        time_outs += ending.cause == ENDED_BY_CALLER;
    }
    return false;
}

Journal *journal_of_subject(const SuiteJob *job, const Interpreter *subject) {
    g_autoptr(GString) text = g_string_new("");
    run_module(job, subject, text);
    return parse(text->str);
}

static long time_of_change(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

static char *cache_path(const SuiteJob *job) {
    const Interpreter *reference = job->reference;
    g_autofree char *source = g_strdup_printf("%s/test/%s.py", reference->library, job->module);
    g_autofree char *key =
        g_strdup_printf("%s\n%ld\n%s\n%ld\n%s\n%s", reference->path, time_of_change(reference->path), source,
                        time_of_change(source), job->word, oracle_suite_driver_py);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    return g_build_filename(g_get_user_cache_dir(), "py27fuzz", "suite", name, NULL);
}

Journal *journal_of_reference(const SuiteJob *job) {
    g_autofree char *path = cache_path(job), *folder = g_path_get_dirname(path), *cached = NULL;
    if (g_file_get_contents(path, &cached, NULL, NULL))
        return parse(cached);
    g_autoptr(GString) text = g_string_new("");
    bool may_cache = !is_installed_copy() || g_getenv("XDG_CACHE_HOME");
    /* A cache that cannot be written only costs time. */
    if (run_module(job, job->reference, text) && may_cache && g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents(path, text->str, text->len, NULL);
    return parse(text->str);
}
