#include "fuzz/base/spawn.h"
#include "fuzz/campaign/finding_options.h"
#include "fuzz/triage/commit.h"
#include "oracle/files.h"

#include <signal.h>

static char *good, *bad = "HEAD", *source = ".", *build;
static gboolean is_step;

static const GOptionEntry options[] = {
    {"good", 0, 0, G_OPTION_ARG_STRING, &good, "A commit without the fault", "COMMIT"},
    {"bad", 0, 0, G_OPTION_ARG_STRING, &bad, "A later commit with it (default: HEAD)", "COMMIT"},
    {"source", 0, 0, G_OPTION_ARG_FILENAME, &source, "The git repository (default: the one that you are in)",
     "DIR"},
    {"build", 0, 0, G_OPTION_ARG_FILENAME, &build,
     "A shell command that builds build/targets/TARGET-replay (default: make)", "COMMAND"},
    {"step", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &is_step,
     "Judge the current folder, for git bisect run"},
    OUT_OPTION,
    CLI_REFERENCE_OPTION,
    {0},
};

static char *tree;
static volatile sig_atomic_t interrupted;

static void remove_tree(void) {
    scratch_remove(tree);
}

/* The terminal interrupts the child too. This process stays, to remove the work tree. */
static void interrupt(int number) {
    interrupted = true;
}

/* Gives its output, or NULL if it fails. Only a step of the bisection has anything to say to the user. */
static char *run_git(const char *folder, const char *const *argv) {
    g_auto(Spawned) git =
        spawn_with(&(SpawnOptions){folder, .shows_errors = g_strv_contains(argv, "--step")}, argv);
    if (!git.started)
        cli_fail("cannot run git in %s: install the package git, and check --source", folder);
    if (interrupted)
        cli_fail("the bisection was interrupted");
    return git.succeeded ? g_strstrip(g_steal_pointer(&git.out)) : NULL;
}

#define GIT(folder, ...) run_git(folder, (const char *[]){"git", __VA_ARGS__, NULL})

static char *must(char *output, const char *what) {
    if (!output)
        cli_fail("git cannot %s in %s: set TMPDIR to a folder with room", what, tree);
    return output;
}

static char *resolve(const char *option, const char *name) {
    g_autofree char *revision = g_strconcat(name, "^{commit}", NULL);
    char *commit = GIT(source, "rev-parse", "--verify", "--end-of-options", revision);
    if (!commit)
        cli_fail("%s cannot be '%s': name a commit of the repository", option, name);
    return commit;
}

/* A clone that borrows the objects leaves no trace in the user's repository, however this ends. */
static void make_tree(const char *repository) {
    Problem problem;
    if (!(tree = scratch_make(&problem)))
        cli_fail("%s", problem.text);
    atexit(remove_tree);
    signal(SIGINT, interrupt);
    g_free(must(GIT(tree, "clone", "--shared", "--no-checkout", "--", repository, "."), "clone"));
}

/* git takes both ends on trust, and would then name an innocent commit. */
static void check_end(const Finding *finding, const char *commit, CommitVerdict expected) {
    g_free(must(GIT(tree, "checkout", "--force", "--detach", commit), "check out"));
    CommitVerdict verdict = commit_judge(out_option, finding, tree, build);
    if (verdict != expected)
        cli_fail("%s %s: name another commit with %s", expected == COMMIT_BAD ? bad : good,
                 verdict == COMMIT_UNKNOWN ? "cannot be judged"
                 : verdict == COMMIT_BAD   ? "has the fault already"
                                           : "does not have the fault",
                 expected == COMMIT_BAD ? "--bad" : "--good");
}

static void run_steps(const Finding *finding) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    const Interpreter *reference = record_testbed(finding).reference;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "bisect", "run", self, "bisect", "--step", finding->id, "--out",
                            out_option, NULL);
    if (reference)
        g_strv_builder_add_many(builder, "--reference", reference->path, NULL);
    if (build)
        g_strv_builder_add_many(builder, "--build", build, NULL);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    /* It fails if commits were skipped, and what is left tells that too. */
    g_free(run_git(tree, (const char *const *)argv));
}

static void print_suspects(void) {
    g_autofree char *text =
        must(GIT(tree, "log", "--format=%H %s", "refs/bisect/bad", "--not", "--glob=refs/bisect/good-*"),
             "list commits");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    if (!cli_json) {
        printf(lines[1] ? "some commits could not be judged; the first with the fault is one of:\n"
                        : "the first commit with the fault:\n");
        cli_print_lines("    ", text, -1);
        return;
    }
    json_t *commits = json_array();
    for (char **line = lines; *line; line++) {
        size_t size = strcspn(*line, " ");
        json_array_append_new(commits, json_pack("{so so}", "commit", cli_json_text(*line, (gssize)size),
                                                 "subject", cli_json_text(g_strstrip(*line + size), -1)));
    }
    cli_print_json(json_pack("{so}", "suspects", commits));
}

static CliStatus run(char **arguments) {
    g_autoptr(Finding) finding = triage_one_finding(arguments);
    g_bytes_unref(record_read_input(out_option, finding, "reduced"));
    out_option = g_canonicalize_filename(out_option, NULL);
    if (is_step) {
        g_autofree char *here = g_get_current_dir();
        exit(commit_judge(out_option, finding, here, build));
    }
    if (!good)
        cli_fail("name a commit without the fault, with --good");
    g_autofree char *repository = GIT(source, "rev-parse", "--absolute-git-dir");
    if (!repository)
        cli_fail(
            "bisect needs the source with its history: run it in a git clone, or name one with --source");
    g_autofree char *first = resolve("--good", good), *last = resolve("--bad", bad);
    g_autofree char *is_older = GIT(source, "merge-base", "--is-ancestor", first, last);
    if (!is_older || g_str_equal(first, last))
        cli_fail("%s is no ancestor of %s: name an older commit with --good", good, bad);
    make_tree(repository);
    check_end(finding, last, COMMIT_BAD);
    check_end(finding, first, COMMIT_GOOD);
    g_free(must(GIT(tree, "bisect", "start", last, first, "--"), "start to bisect"));
    run_steps(finding);
    print_suspects();
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "bisect", .arguments = "ID",
            .summary = "Name the commit that brought a finding's fault in",
            .details = "It builds each commit in a temporary clone, and leaves your repository alone.",
            .options = options, .json = true, .run = run);
