/* py27fuzz suite: holds the subject to each test of Lib/test that the reference passes. */
#include "fuzz/base/parallel.h"
#include "fuzz/base/sides.h"
#include "fuzz/base/suite_journal.h"

#include <stdio.h>

extern const char oracle_suite_core_txt[], oracle_suite_library_txt[], oracle_suite_expected_failures_txt[];

static gboolean verbose;
static char *word = "", *time_limit = "5m", *expected_path;

static const GOptionEntry options[] = {
    CLI_SUBJECT_OPTION,
    CLI_REFERENCE_OPTION,
    {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose, "Show each failure's traceback or crash report"},
    {"test", 'k', 0, G_OPTION_ARG_STRING, &word, "Run only the tests whose name contains this", "WORD"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit, "The limit for each module", "5m"},
    {"expected", 0, 0, G_OPTION_ARG_FILENAME, &expected_path,
     "Expected failures, as lines of MODULE TEST REASON (default: py27's own)", "FILE"},
    {0},
};

typedef struct {
    int tests; /* that the reference passes */
    int passed, expected, failed, unexpected_passes, crashes;
} Tally;

typedef struct {
    Journal *reference, *subject;
} ModuleRun;

typedef struct {
    const Interpreter *reference, *subject;
    double seconds;
    GPtrArray *modules;
    ModuleRun *runs;
    GHashTable *expected; /* from "MODULE TEST" to the reason */
    Tally total;
    json_t *report;
} Suite;

static void add_modules(Suite *suite, const char *names) {
    g_auto(GStrv) words = g_strsplit_set(names, " \n", -1);
    for (char **name = words; *name; name++) {
        if (!**name)
            continue;
        char *module = g_strconcat(g_str_has_prefix(*name, "test_") ? "" : "test_", *name, NULL);
        g_autofree char *source = g_strdup_printf("%s/test/%s.py", suite->reference->library, module);
        if (strchr(module, '/') || !g_file_test(source, G_FILE_TEST_IS_REGULAR))
            cli_fail("there is no %s: name a module of Lib/test, core or library", source);
        g_ptr_array_add(suite->modules, module);
    }
}

static void choose_modules(Suite *suite, char **arguments) {
    g_autofree char *landmark = g_strdup_printf("%s/test/test_grammar.py", suite->reference->library);
    if (!g_file_test(landmark, G_FILE_TEST_EXISTS))
        cli_fail("the reference %s has no test suite: set PYTHON27 to one that has Lib/test, such as "
                 "pyenv's " SPECIFIED_VERSION,
                 suite->reference->path);
    for (char **name = *arguments ? arguments : (char *[]){"core", "library", NULL}; *name; name++)
        add_modules(suite, g_str_equal(*name, "core")      ? oracle_suite_core_txt
                           : g_str_equal(*name, "library") ? oracle_suite_library_txt
                                                           : *name);
}

/* Only a checked build of py27 counts references. */
static bool is_checked_build(const Suite *suite) {
    const char *arguments[] = {"-S", "-c", "import _internals; _internals.totals()", NULL};
    AUTO_CHILD child = {0};
    Problem problem;
    if (!interpreter_start(suite->subject, &(Launch){arguments}, &child, &problem))
        cli_fail("%s", problem.text);
    child_listen_to_end(&child, clock_now() + suite->seconds);
    Ending ending = child_stop(&child);
    return ending.cause == ENDED_BY_ITSELF && ending.status == 0;
}

static void read_expected(Suite *suite) {
    g_autofree char *given = NULL;
    g_autoptr(GError) error = NULL;
    if (expected_path && !g_file_get_contents(expected_path, &given, NULL, &error))
        cli_fail("%s: check --expected", error->message);
    const char *own = suite->subject->profile == &py27_profile ? oracle_suite_expected_failures_txt : "";
    g_auto(GStrv) lines = g_strsplit(given ? given : own, "\n", -1);
    bool checked = suite->subject->profile == &py27_profile && is_checked_build(suite);
    for (char **line = lines; *line; line++) {
        if (!*g_strstrip(*line) || **line == '#')
            continue;
        g_auto(GStrv) fields = g_strsplit(*line, " ", 3);
        if (g_strv_length(fields) < 3)
            cli_fail("the expected failure '%s' has no reason: write MODULE TEST REASON", *line);
        if (checked || !g_str_has_prefix(fields[2], "in checked builds"))
            g_hash_table_insert(suite->expected, g_strjoin(" ", fields[0], fields[1], NULL),
                                g_strdup(fields[2]));
    }
}

static void run_module(void *context, guint item, int thread) {
    Suite *suite = context;
    SuiteJob job = {suite->reference, suite->modules->pdata[item], word, suite->seconds};
    suite->runs[item].reference = journal_of_reference(&job);
    suite->runs[item].subject = journal_of_subject(&job, suite->subject);
}

static void add_remark(json_t *remarks, const char *result, const char *test, const char *details) {
    json_array_append_new(remarks, json_pack("{so ss so}", "test", cli_json_text(test, -1), "result", result,
                                             "details", cli_json_text(details, -1)));
}

/* CPython's tests mark those that only it has to pass, and skip them elsewhere. py27 is held to them too. */
static const char *exemption(const Suite *suite, const TestResult *ours) {
    bool exempt = !suite->subject->profile->uses_cpython_library && ours && !ours->passed &&
                  g_str_has_prefix(ours->details->str, "skipped: implementation detail");
    return exempt ? "it tests a detail of CPython" : NULL;
}

/* Tallies the tests that the reference passes. Returns how many of them the subject never reached. */
static int compare_tests(const Suite *suite, const char *module, const ModuleRun *run, Tally *tally,
                         json_t *remarks) {
    int unreached = 0;
    for (guint i = 0; i < run->reference->results->len; i++) {
        const TestResult *theirs = run->reference->results->pdata[i];
        if (!theirs->passed)
            continue;
        const TestResult *ours = g_hash_table_lookup(run->subject->by_name, theirs->name);
        g_autofree char *key = g_strjoin(" ", module, theirs->name, NULL);
        const char *reason = g_hash_table_lookup(suite->expected, key) ?: exemption(suite, ours);
        tally->tests++;
        if (ours && ours->passed) {
            tally->passed++;
            tally->unexpected_passes += reason != NULL;
            if (reason)
                add_remark(remarks, "unexpected pass", theirs->name,
                           "take it off the list of expected failures");
        } else if (reason) {
            tally->expected++;
            add_remark(remarks, "expected failure", theirs->name, reason);
        } else {
            tally->failed++;
            unreached += !ours;
            if (!ours || !ours->crashed)
                add_remark(remarks, ours ? "failure" : "not run", theirs->name,
                           ours ? ours->details->str : "");
        }
    }
    return unreached;
}

/* A crash is a fault in any test, even one that the reference fails. Other failures outside the reference's
 * tests are shown when they may be why tests were not reached. */
static void add_other_faults(const ModuleRun *run, bool tests_unreached, Tally *tally, json_t *remarks) {
    for (guint i = 0; i < run->subject->results->len; i++) {
        const TestResult *ours = run->subject->results->pdata[i];
        tally->crashes += ours->crashed;
        if (ours->crashed ||
            (tests_unreached && !ours->passed && !g_hash_table_contains(run->reference->by_name, ours->name)))
            add_remark(remarks, ours->crashed ? "crash" : "failure", ours->name, ours->details->str);
    }
}

static void print_remarks(const json_t *remarks) {
    enum { MAX_NOT_RUN = 3 };
    int not_run = 0;
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const char *test, *result, *details;
        json_unpack(json_array_get(remarks, i), "{ss ss ss}", "test", &test, "result", &result, "details",
                    &details);
        if (g_str_equal(result, "expected failure") ||
            (g_str_equal(result, "not run") && ++not_run > MAX_NOT_RUN))
            continue;
        g_autofree char *line = g_strdup_printf("%s: %s", result, test);
        cli_print_lines("    ", line, -1);
        if (verbose)
            cli_print_lines("        ", details, -1);
    }
    if (not_run > MAX_NOT_RUN)
        printf("    not run: %d more\n", not_run - MAX_NOT_RUN);
}

static json_t *tally_json(const Tally *tally) {
    return json_pack("{si si si si si si}", "tests", tally->tests, "passed", tally->passed,
                     "expected_failures", tally->expected, "failed", tally->failed, "unexpected_passes",
                     tally->unexpected_passes, "crashes", tally->crashes);
}

static void report_module(void *context, guint item) {
    Suite *suite = context;
    const char *module = suite->modules->pdata[item];
    ModuleRun *run = &suite->runs[item];
    Tally tally = {0};
    json_t *remarks = json_array();
    int unreached = compare_tests(suite, module, run, &tally, remarks);
    add_other_faults(run, unreached > 0, &tally, remarks);
    if (!cli_json) {
        printf("%-28s %4d of %4d%s\n", module, tally.passed, tally.tests,
               tally.tests ? "" : "  (the reference passes none)");
        print_remarks(remarks);
        fflush(stdout);
    }
    json_t *entry = tally_json(&tally);
    json_object_set_new(entry, "remarks", remarks);
    json_object_set_new(suite->report, module, entry);
    Tally *total = &suite->total;
    *total = (Tally){total->tests + tally.tests,
                     total->passed + tally.passed,
                     total->expected + tally.expected,
                     total->failed + tally.failed,
                     total->unexpected_passes + tally.unexpected_passes,
                     total->crashes + tally.crashes};
    journal_free(run->reference);
    journal_free(run->subject);
}

static void print_total(const Suite *suite) {
    const Tally *total = &suite->total;
    if (cli_json) {
        json_t *result = tally_json(total);
        json_object_update_new(
            result, json_pack("{so so sO}", "subject", cli_interpreter_json(suite->subject), "reference",
                              cli_interpreter_json(suite->reference), "modules", suite->report));
        cli_print_json(result);
    } else {
        printf("passed %d of the %d tests that the reference passes (%.1f%%); expected failures %d, new "
               "failures %d, "
               "unexpected passes %d, crashes %d\n",
               total->passed, total->tests, total->tests ? 100.0 * total->passed / total->tests : 0,
               total->expected, total->failed, total->unexpected_passes, total->crashes);
    }
}

static CliStatus run(char **arguments) {
    g_autoptr(GPtrArray) modules = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) expected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    json_auto_t *report = json_object();
    Suite suite = {.seconds = cli_parse_seconds("--time", time_limit),
                   .modules = modules,
                   .expected = expected,
                   .report = report};
    suite.reference = cli_reference(true);
    choose_modules(&suite, arguments);
    suite.subject = cli_subject(suite.reference);
    read_expected(&suite);
    g_autofree ModuleRun *runs = g_new0(ModuleRun, modules->len);
    suite.runs = runs;
    cli_run_batch(&(CliBatch){modules->len, &suite, run_module, report_module});
    print_total(&suite);
    if (suite.total.failed || suite.total.unexpected_passes || suite.total.crashes)
        return CLI_FOUND;
    if (suite.total.tests == 0)
        cli_fail("the reference passes none of these tests, so nothing was compared: choose others");
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "suite", .arguments = "[MODULE | core | library]...",
            .summary = "Run the reference's own regression tests on py27",
            .details =
                "Each module of Lib/test runs confined, in a process of its own, and is compared test by "
                "test with\n"
                "what the reference passes. core and library are lists of modules, and the default. A new\n"
                "failure, an unexpected pass, a crash, a leak or a sanitizer's report gives status 1.",
            .options = options, .json = true, .jobs = true, .run = run);
