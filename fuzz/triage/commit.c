#include "fuzz/triage/commit.h"

#include "fuzz/base/spawn.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"
#include "fuzz/triage/verdict.h"
#include "oracle/files.h"

enum { FLAKY_RUNS = 20, REPLAY_SECONDS = 60 };

static bool builds(const char *tree, const char *command) {
    g_auto(Spawned) build = SPAWN(tree, "sh", "-c", command);
    if (build.succeeded)
        return true;
    g_autoptr(GMatchInfo) error = pattern_find("^.*error.*$|.+\\s*\\z", build.errors);
    g_autofree char *line = error ? g_strstrip(g_match_info_fetch(error, 0)) : g_strdup(command);
    cli_note("this commit does not build: %s", line);
    return false;
}

typedef struct {
    char *failure;   /* its log, or NULL */
    char *unchecked; /* why a run that did not fail proves nothing, or NULL */
} PlainRun;

static void plain_run_clear(PlainRun *run) {
    g_clear_pointer(&run->failure, g_free);
    g_clear_pointer(&run->unchecked, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlainRun, plain_run_clear)

static char *why_unchecked(const Finding *finding, const char *log) {
    g_autoptr(GMatchInfo) match = pattern_find("^" UNCHECKED_MARK ".*?reduced: (.*)$", log);
    g_autofree char *reason = match ? g_match_info_fetch(match, 1) : NULL;
    bool is_enough = reason && g_str_has_suffix(reason, ENDED_MARK) && !verdict_needs_comparison(finding);
    return is_enough ? NULL : g_steal_pointer(&reason);
}

/* An old commit may not speak the replay server's protocol, so its program is run plainly. */
static PlainRun run_plainly(const Finding *finding, const Testbed *testbed, const char *program,
                            const char *input) {
    g_auto(GStrv) settings = testbed_settings(testbed);
    Problem problem;
    char *folder = scratch_make(&problem);
    if (!folder)
        cli_fail("%s", problem.text);
    Confined process;
    target_start(&process, &(TargetLaunch){(const char *[]){program, input, NULL}, folder, testbed->reference,
                                           (const char *const *)settings});
    Ending ending = confined_finish(&process, REPLAY_SECONDS);
    g_autoptr(GString) log = target_read_log(folder);
    scratch_remove(folder);
    if (ending.cause == ENDED_BY_CALLER)
        return (PlainRun){g_strdup(FINDING_MARK KIND_HANG ": ")};
    g_autofree char *text = g_string_free(replay_log_of((Span){log->str, log->len}), FALSE);
    return ending.status ? (PlainRun){g_steal_pointer(&text)}
                         : (PlainRun){.unchecked = why_unchecked(finding, text)};
}

static void run_until_failure(PlainRun *run, const Finding *finding, const Testbed *testbed,
                              const char *program, const char *input) {
    for (int i = 0; !run->failure && i < (finding->flaky ? FLAKY_RUNS : 1); i++) {
        plain_run_clear(run);
        *run = run_plainly(finding, testbed, program, input);
    }
}

/* Functions get other names over time, so where there is a stack it is enough that the kind is the same. */
static bool is_same(const Signature *found, const Signature *wanted) {
    return g_str_equal(found->key, wanted->key) ||
           (wanted->stacks->len && g_str_equal(found->kind, wanted->kind));
}

CommitVerdict commit_judge(const char *folder, const Finding *finding, const char *tree, const char *build) {
    Testbed testbed = record_testbed(finding);
    g_autofree char *goal = g_strdup_printf("build/targets/%s-%s", testbed.target->name,
                                            sanitizer_build(record_sanitizer(finding)));
    g_autofree char *make = g_strconcat("make BUILD=build ", goal, NULL),
                    *program = g_build_filename(tree, goal, NULL);
    if (!builds(tree, build ?: make))
        return COMMIT_UNKNOWN;
    if (!g_file_test(program, G_FILE_TEST_IS_EXECUTABLE)) {
        cli_note("the build of this commit does not make %s", goal);
        return COMMIT_UNKNOWN;
    }
    g_autofree char *input = record_path(folder, finding, "reduced");
    g_auto(PlainRun) run = {0};
    run_until_failure(&run, finding, &testbed, program, input);
    /* Only a program that needs the host, or more than a target's budget, needs these, and they are slow to
     * build. */
    if (run.unchecked && !build && builds(tree, "make BUILD=build build/py27 build/py27-worker"))
        run_until_failure(&run, finding, &testbed, program, input);
    if (run.unchecked) {
        cli_note("at this commit the input is not checked: %s", run.unchecked);
        return COMMIT_UNKNOWN;
    }
    if (!run.failure)
        return COMMIT_GOOD;
    g_autoptr(GBytes) stored = record_read_input(folder, finding, "log");
    g_auto(Signature) found = signature_from_log(run.failure),
                      wanted = signature_from_log(span_of_bytes(stored).data);
    if (is_same(&found, &wanted))
        return COMMIT_BAD;
    cli_note("at this commit the input fails in another way: %s", found.key);
    return COMMIT_UNKNOWN;
}
