#include "fuzz/triage/commit.h"

#include "fuzz/base/spawn.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/signature.h"

enum { FLAKY_RUNS = 20, REPLAY_SECONDS = 60, REPLAY_MEGABYTES = 6144 };

static bool builds(const char *tree, const char *command) {
    g_auto(Spawned) build = SPAWN(tree, "sh", "-c", command);
    if (build.succeeded)
        return true;
    g_autoptr(GMatchInfo) error = pattern_find("^.*error.*$|.+\\s*\\z", build.errors);
    g_autofree char *line = error ? g_strstrip(g_match_info_fetch(error, 0)) : g_strdup(command);
    cli_note("this commit does not build: %s", line);
    return false;
}

/* An old commit may not speak the replay server's protocol, so its program is run plainly. NULL if it passes.
 */
static char *failure_of(const Testbed *testbed, const char *program, const char *input) {
    g_auto(GStrv) settings = testbed_settings(testbed);
    Confinement how = {(const char *[]){program, input, NULL},
                       (const char *const *)settings,
                       .clean_environment = true,
                       .enter_scratch = true,
                       .megabytes = REPLAY_MEGABYTES,
                       .is_fuzzer = true};
    AUTO_CHILD child = {0};
    Problem problem;
    if (!child_start(&child, how, false, &problem))
        return g_strconcat(FINDING_MARK "no program: ", problem.text, NULL);
    if (child_listen_to_end(&child, clock_now() + REPLAY_SECONDS) == CHILD_TIMED_OUT)
        return g_strdup(FINDING_MARK KIND_HANG ": ");
    return child_stop(&child).status ? g_strdup(span_of(&child.received[CHILD_ERR]).data) : NULL;
}

/* Functions get other names over time, so where there is a stack it is enough that the kind is the same. */
static bool is_same(const Signature *found, const Signature *wanted) {
    return g_str_equal(found->key, wanted->key) ||
           (json_array_size(wanted->stacks) && g_str_equal(found->kind, wanted->kind));
}

CommitVerdict commit_judge(const char *folder, const Record *finding, const char *tree, const char *build) {
    Testbed testbed = record_testbed(finding);
    g_autofree char *goal = g_strdup_printf("build/targets/%s-%s", testbed.target->name,
                                            sanitizer_build(record_sanitizer(finding)));
    g_autofree char *make = g_strconcat("make BUILD=build ", goal, NULL),
                    *program = g_build_filename(tree, goal, NULL);
    if (!builds(tree, build ?: make))
        return COMMIT_UNKNOWN;
    g_autofree char *input = record_path(folder, finding, "reduced"), *log = NULL;
    for (int i = 0; !log && i < (flag_at(finding, "flaky") ? FLAKY_RUNS : 1); i++)
        log = failure_of(&testbed, program, input);
    if (!log)
        return COMMIT_GOOD;
    g_autoptr(GBytes) stored = record_read_input(folder, finding, "log");
    g_auto(Signature) found = signature_from_log(log),
                      wanted = signature_from_log(span_of_bytes(stored).data);
    if (is_same(&found, &wanted))
        return COMMIT_BAD;
    cli_note("at this commit the input fails in another way: %s", found.key);
    return COMMIT_UNKNOWN;
}
