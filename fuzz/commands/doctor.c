/* py27fuzz doctor */
#include "fuzz/base/launch.h"
#include "fuzz/base/sides.h"
#include "fuzz/base/smoke_test.h"
#include "fuzz/base/store.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/engine.h"
#include "fuzz/triage/symbols.h"
#include "oracle/files.h"
#include "reports/fields.h"

#include <string.h>

enum { PROBE_SECONDS = 60, STARTS = 10 };

static const GOptionEntry options[] = {CLI_REFERENCE_OPTION, CLI_SUBJECT_OPTION, {0}};

typedef struct {
    json_t *checks;
    char *scratch; /* NULL unless programs can be confined */
} Examination;

/* The words of a check that fails name the fix. */
G_GNUC_PRINTF(4, 5)
static gboolean conclude(Examination *examination, const char *name, gboolean ok, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(examination->checks, json_pack("{ss sb so}", "name", name, "ok", ok, "detail",
                                                         cli_json_text(words, -1)));
    return ok;
}

/* A hundred runs, with the command line and the mutator of a campaign. */
static char *try_afl(const char *folder) {
    const TargetInfo *target = target_named("parser");
    g_autofree char *program = target_program(target, afl_engine.name),
                    *dictionary = target_dictionary(target);
    g_autofree char *seeds = g_build_filename(folder, ENGINE_SEEDS, NULL);
    g_autoptr(GBytes) seed = g_bytes_new_static("x = 1\n", strlen("x = 1\n"));
    store_make_empty(seeds);
    store_write(seeds, "seed", seed);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new(), environment = g_strv_builder_new();
    afl_engine.command(&(EngineSetting){target, program, dictionary, .mutator = TRUE, .most_runs = 100},
                       words, environment);
    g_auto(GStrv) argv = g_strv_builder_end(words), settings = g_strv_builder_end(environment);
    g_autofree char *queue = g_build_filename(folder, "out/default/queue", NULL);
    if (target_finishes(folder, (const char *const *)argv, (const char *const *)settings, PROBE_SECONDS) &&
        g_file_test(queue, G_FILE_TEST_IS_DIR))
        return NULL;
    g_autoptr(GString) log = target_read_log(folder);
    return tool_describe_failure(TOOL_AFL, strstr(log->str, "PROGRAM ABORT") ?: log->str);
}

/* Each does a little of its real work. */
static void check_tools(Examination *examination, gboolean targets_run) {
    gboolean has_input = TRUE; /* a tool of coverage reads what the one before it wrote */
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        g_autofree char *path = tool_find(tool);
        gboolean is_tried = tool == TOOL_SYMBOLIZER || (targets_run && has_input);
        g_autofree char *complaint = !path       ? tool_describe_absence(tool)
                                     : !is_tried ? g_strdup("not tried: fix the faults above first")
                                     : tool == TOOL_SYMBOLIZER ? symbols_try_tool()
                                     : tool == TOOL_AFL        ? try_afl(examination->scratch)
                                                        : coverage_try_tool(tool, examination->scratch);
        conclude(examination, tool_name(tool), !complaint, "%s", complaint ?: path);
        has_input &= tool < TOOL_PROFDATA || !complaint;
    }
}

static gboolean check_build(Examination *examination) {
    static const char *const builds[] = {"libfuzzer", "afl", "msan", "replay", "msan-replay", "coverage"};
    for (int i = 0; i < TARGET_COUNT; i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(builds); j++) {
            g_autofree char *name = g_strdup_printf("targets/%s-%s", target_catalog[i].name, builds[j]);
            AUTO_FREE char *path = shipped_path(name);
            if (!path)
                return conclude(examination, "targets", FALSE,
                                "%s is missing: run make, or install py27fuzz again", name);
        }
    }
    return conclude(examination, "targets", TRUE, "all %d are built", TARGET_COUNT);
}

/* A confined shell tries to write in its scratch folder, and then beside it. */
static void check_confinement(Examination *examination) {
    Problem problem;
    char *scratch = scratch_make(&problem);
    g_autofree char *inner = scratch ? g_build_filename(scratch, "inner", NULL) : NULL;
    const char *argv[] = {"sh", "-c", "(: >inside) && ! (: >../outside)", NULL};
    Confined process;
    if (scratch)
        g_mkdir_with_parents(inner, 0700);
    gboolean started =
        scratch &&
        confined_start(&process, &(Confinement){argv, .scratch = inner, .enter_scratch = true}, &problem);
    gboolean holds = started && confined_finish(&process, PROBE_SECONDS).status == 0;
    conclude(examination, "confinement", holds, "%s",
             holds     ? "a program writes to its scratch folder, and not outside"
             : started ? "a program is not held to its scratch folder: use Linux 5.13 or later, with Landlock"
                       : problem.text);
    if (holds)
        examination->scratch = scratch;
    else
        scratch_remove(scratch);
}

/* Returns NULL if there is none. */
static const Interpreter *check_reference(Examination *examination) {
    static Interpreter reference;
    Problem problem;
    if (reference_find(&reference, cli_reference_option, &problem) != REFERENCE_FOUND) {
        conclude(examination, "reference", FALSE, "%s", problem.text);
        return NULL;
    }
    AUTO_FREE char *caveat = reference_caveat(&reference);
    conclude(examination, "reference", TRUE, "%s, %s", reference.path,
             caveat ?: "CPython " SPECIFIED_VERSION);
    return &reference;
}

static const char *how_crashes_are_seen(const Interpreter *subject) {
    if (*subject->launcher)
        return "by ASan's allocator, which is put under its libpython; its loads and stores are not checked";
    if (subject->is_sanitized)
        return subject->profile == &cpython_profile
                   ? "by its own sanitizer; configure it --without-pymalloc, or small objects go unchecked"
                   : "by its own sanitizer";
    return "by signals alone, and UBSan if it has that: for ASan, build it with the flags of py27fuzz config";
}

static void check_subject(Examination *examination, const Interpreter *reference) {
    static Interpreter subject;
    g_autofree char *path = cli_find_program(cli_subject_option);
    Problem problem;
    bool has_coverage;
    if (!subject_probe(&subject, path, reference, &problem) ||
        !smoke_test(&subject, "print 1\n", &has_coverage, &problem)) {
        conclude(examination, "subject", FALSE, "it cannot run 'print 1' in the sandbox: %s", problem.text);
        return;
    }
    conclude(examination, "subject", TRUE, "%s, %s %s", subject.path, subject.name, subject.version);
    conclude(examination, "subject crashes", TRUE, "seen %s", how_crashes_are_seen(&subject));
    conclude(examination, "subject edges", TRUE, "%s",
             has_coverage
                 ? "its own guide the search"
                 : "py27's guide the search, or those of a module built with the flags of py27fuzz config");
    conclude(examination, "subject leaks", TRUE, "%s",
             smoke_test(&subject, "import sys; sys.getrefcount(0)\n", NULL, &problem)
                 ? "found by its reference counts"
                 : "not checked, since it has no sys.getrefcount");
}

/* "unknown" if this user may not read it. */
static char *kernel_setting(const char *path) {
    char *value = NULL;
    return g_file_get_contents(path, &value, NULL, NULL) ? g_strchomp(value) : g_strdup("unknown");
}

static void check_core_pattern(Examination *examination) {
    g_autofree char *pattern = kernel_setting("/proc/sys/kernel/core_pattern");
    conclude(examination, "core_pattern", TRUE, "%s: %s", pattern,
             *pattern == '|'
                 ? "crashes go to a helper, which slows them; run tells AFL++ to bear with that, and "
                   "'sysctl kernel.core_pattern=core' would end it"
                 : "run turns core files off for its own processes");
}

/* Too much entropy kills a sanitizer of clang 14 at some starts, unless confinement may fix its addresses. */
static gboolean check_aslr(Examination *examination) {
    g_autofree char *bits = kernel_setting("/proc/sys/vm/mmap_rnd_bits");
    int started = 0;
    for (int i = 0; i < STARTS; i++) {
        g_autofree char *program = target_program(target_catalog, i % 2 ? "msan-replay" : "replay");
        started += target_finishes(examination->scratch, (const char *[]){program, "/dev/null", NULL}, NULL,
                                   PROBE_SECONDS);
    }
    return conclude(examination, "ASLR entropy", started == STARTS,
                    "%s bits: a sanitized target started %d times in %d%s", bits, started, STARTS,
                    started == STARTS
                        ? ""
                        : "; let the container call personality(), or run 'sysctl vm.mmap_rnd_bits=28'");
}

/* libFuzzer names the functions that it reaches through the sanitizer, as a crash's report would. */
static void check_symboliser(Examination *examination) {
    g_autofree char *program = target_program(target_catalog, "libfuzzer");
    target_finishes(examination->scratch,
                    (const char *[]){program, "-seed=1", "-runs=100", "-detect_leaks=0", NULL}, NULL,
                    PROBE_SECONDS);
    g_autoptr(GString) log = target_read_log(examination->scratch);
    gboolean named = g_regex_match_simple("NEW_FUNC.* in \\w+ .*\\.[ch]:\\d+", log->str, G_REGEX_RAW, 0);
    if (named)
        conclude(examination, "symboliser", TRUE, "a sanitizer names functions and lines");
    else
        conclude(examination, "symboliser", FALSE,
                 "a sanitizer cannot name lines: install the package %s, or set ASAN_SYMBOLIZER_PATH to "
                 "llvm-symbolizer",
                 tool_package(TOOL_SYMBOLIZER));
}

static CliStatus run(char **arguments) {
    json_auto_t *checks = json_array();
    Examination examination = {checks};
    gboolean built = check_build(&examination);
    check_confinement(&examination);
    const Interpreter *reference = check_reference(&examination);
    if (cli_subject_option && examination.scratch)
        check_subject(&examination, reference);
    check_core_pattern(&examination);
    gboolean targets_run = built && examination.scratch && check_aslr(&examination);
    if (targets_run)
        check_symboliser(&examination);
    check_tools(&examination, targets_run);
    scratch_remove(examination.scratch);

    gboolean sound = TRUE;
    size_t index;
    const json_t *check;
    json_array_foreach(checks, index, check) {
        g_autofree char *detail = cli_escape(text_at(check, "detail"), -1);
        sound &= flag_at(check, "ok");
        if (!cli_json)
            printf("%-4s  %-15s  %s\n", flag_at(check, "ok") ? "ok" : "FAIL", text_at(check, "name"), detail);
    }
    if (cli_json)
        cli_print_json(json_pack("{sb sO}", "ok", sound, "checks", checks));
    return sound ? CLI_CLEAN : CLI_BROKEN;
}

CLI_COMMAND(.name = "doctor", .summary = "Check this machine's set-up, and give the fix for each fault",
            .options = options, .json = true, .run = run);
