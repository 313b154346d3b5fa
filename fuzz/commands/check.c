/* py27fuzz check */
#include "fuzz/base/interrupt.h"
#include "fuzz/base/sides.h"
#include "fuzz/base/smoke_test.h"
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/campaign/time_slice.h"
#include "fuzz/gate/judge.h"
#include "fuzz/gate/old_build.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/symbols.h"
#include "oracle/files.h"
#include "reports/report.h"

#include <glib/gstdio.h>

#define CHECK_FOLDER "check"
#define CHECK_OUT DEFAULT_OUT_IN_CHECKOUT "/" CHECK_FOLDER

enum { ITEMS_PRINTED = 10 };

static char *base_option, *time_option = "5m", *folder_option, *skip_option = "", *accept_option = "";
static char *base_subject_option, *seeds_option;
static gboolean only_list;

static const GOptionEntry options[] = {
    {"base", 0, 0, G_OPTION_ARG_FILENAME, &base_option, "What the change is to be merged into", "COMMIT"},
    {"subject", 0, 0, G_OPTION_ARG_FILENAME, &cli_subject_option, "Check this build of your own interpreter",
     "NEW"},
    {"base-subject", 0, 0, G_OPTION_ARG_FILENAME, &base_subject_option, "The build that it is to replace",
     "OLD"},
    {"seeds", 0, 0, G_OPTION_ARG_FILENAME, &seeds_option,
     "With --subject, start from these programs, in place of the seeds that ship", "DIR"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_option, "How long to fuzz (default: 5m)", "2m"},
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &folder_option,
     "The folder for the reports (default: " DEFAULT_OUT "/" CHECK_FOLDER ", or " CHECK_OUT " in a checkout)",
     "DIR"},
    {"skip", 0, 0, G_OPTION_ARG_STRING, &skip_option, "Leave out these steps", "STEP,..."},
    {"accept", 0, 0, G_OPTION_ARG_STRING, &accept_option,
     "Let the changed lines of these functions or files, or these FILE:LINEs, go unrun", "NAME,..."},
    {"list", 0, 0, G_OPTION_ARG_NONE, &only_list, "Print the base and the runtime's changed files, and stop"},
    CLI_REFERENCE_OPTION,
    {0},
};

typedef struct {
    const char *name;
    Step *run;
    bool goes_on;       /* after it fails: a finding would matter more */
    bool is_no_verdict; /* when it passes: it runs nothing that could fail */
} StepInfo;

static const StepInfo py27_steps[] = {
    {"replay", step_replay},           {"programs", step_programs},
    {"library", step_library},         {"suite", step_suite},
    {"coverage", step_coverage, true}, {"lines", step_survey, .is_no_verdict = true},
    {"fuzzing", step_fuzzing},         {"unrun", step_unrun, .is_no_verdict = true},
};

static const StepInfo subject_steps[] = {{"replay", step_replay_subject}, {"fuzzing", step_fuzzing}};

static const StepInfo *steps;
static size_t step_count;

static json_t *plan_steps(void) {
    steps = cli_subject_option ? subject_steps : py27_steps;
    step_count = cli_subject_option ? G_N_ELEMENTS(subject_steps) : G_N_ELEMENTS(py27_steps);
    json_t *entries = json_array();
    for (size_t i = 0; i < step_count; i++) {
        json_array_append_new(entries, json_pack("{ss}", "name", steps[i].name));
        step_ends(json_array_get(entries, i), STEP_NOT_RUN, "the check ended before it");
    }
    g_auto(GStrv) skipped = g_strsplit(skip_option, ",", -1);
    for (char **name = skipped; *name; name++) {
        size_t i = 0;
        while (i < step_count && !g_str_equal(steps[i].name, g_strstrip(*name)))
            i++;
        if (i == step_count)
            cli_fail("there is no step '%s' to skip: see py27fuzz check --help", *name);
        step_ends(json_array_get(entries, i), STEP_SKIPPED, "it was skipped as asked");
    }
    return entries;
}

static json_t *base_json(const Change *change) {
    return json_pack("{ss so so}", "commit", change->commit, "subject", cli_json_text(change->subject, -1),
                     "choice", cli_json_text(change->choice, -1));
}

static void G_GNUC_PRINTF(1, 2) say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments), *safe = cli_escape(line, -1);
    va_end(arguments);
    fprintf(cli_json ? stderr : stdout, "%s\n", safe);
    fflush(stdout);
}

static CliStatus list_change(const Change *change) {
    json_auto_t *files = json_array();
    for (guint i = 0; i < change->files->len; i++) {
        say("    %s", (char *)change->files->pdata[i]);
        json_array_append_new(files, cli_json_text(change->files->pdata[i], -1));
    }
    if (cli_json)
        cli_print_json(json_pack("{so sO}", "base", base_json(change), "files", files));
    return CLI_CLEAN;
}

/* A build from before the change would pass, whatever the change is. */
static void require_builds(const Change *change) {
    static const char *const builds[] = {"replay", "msan-replay", "libfuzzer", "coverage"};
    coverage_require_tools();
    symbols_require_tool();
    for (size_t i = 0; i < G_N_ELEMENTS(builds); i++) {
        g_autofree char *program = target_program(target_catalog, builds[i]);
        for (guint j = 0; j < change->files->len; j++) {
            const char *file = change->files->pdata[j];
            g_autofree char *source = g_build_filename(change->root, file, NULL);
            GStatBuf made, edited;
            if (!g_str_has_prefix(file, "runtime/cli/") &&
                (g_str_has_suffix(file, ".c") || g_str_has_suffix(file, ".h")) &&
                g_stat(program, &made) == 0 && g_stat(source, &edited) == 0 &&
                edited.st_mtime > made.st_mtime)
                cli_fail("%s is newer than the targets: run make check, which builds them", file);
        }
    }
}

/* Of an earlier check, only the findings and the inputs that await triage stay. */
static char *claim_afresh(const char *folder) {
    static const char *const stale[] = {"summary.json",  "history.json", "conformance.json", "suite.json",
                                        "coverage.info", "coverage",     "corpus",           "seen",
                                        "work",          "stints",       "triage.json",      "verify.json"};
    if (store_is_campaign(folder) && !store_holds(folder, CHECK_FILE))
        cli_fail("%s holds a campaign, whose corpus would be lost: choose another folder with OUT or --out",
                 folder);
    bool is_again = store_is_campaign(folder);
    char *claimed = store_claim(folder);
    for (int i = 0; is_again && i < INSTANCE_COUNT; i++) {
        Instance instance = instance_at(i);
        time_slice_salvage(&(Campaign){.folder = claimed}, &instance);
    }
    for (size_t i = 0; is_again && i < G_N_ELEMENTS(stale); i++) {
        g_autofree char *path = g_build_filename(claimed, stale[i], NULL);
        if (g_remove(path) != 0)
            folder_remove(path);
    }
    return claimed;
}

/* The reports are written at each step, so however the check ends, they say how far it got. */
static void write_reports(const Gate *gate) {
    store_write_json(gate->folder, CHECK_FILE, gate->report);
    publish(gate->folder);
}

static void print_step(const json_t *entry) {
    g_autofree char *time = report_duration(number_at(entry, "seconds"));
    say("%-9s %-8s %6s  %s%s", text_at(entry, "name"), text_at(entry, "state"), time,
        *text_at(entry, "reason") ? OUTCOME_NOT_CHECKED ": " : "", text_at(entry, "text"));
    const json_t *items = json_object_get(entry, "items");
    for (size_t i = 0; i < MIN(json_array_size(items), ITEMS_PRINTED); i++) {
        const json_t *item = json_array_get(items, i);
        say("    %s: %s%s", text_at(item, "name"), text_at(item, "text"),
            flag_at(item, "fails") ? "" : " (" EXCUSE_BASE ")");
    }
}

/* `programs` is NULL for the seeds that ship. */
static void seed_corpora(const Gate *gate, const GPtrArray *programs) {
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        if (gate->subject && !gate_runs_target(gate, target))
            continue;
        g_autofree char *corpus = corpus_folder(gate->folder, target);
        if (!programs)
            corpus_seed(corpus, target);
        else if (target->input == INPUT_PROGRAM)
            corpus_add(corpus, target, programs);
    }
}

/* Returns whether none failed. */
static bool run_steps(Gate *gate) {
    bool passes = true;
    for (size_t i = 0; i < step_count; i++) {
        json_t *entry = json_array_get(json_object_get(gate->report, "steps"), i);
        gint64 started = g_get_monotonic_time();
        if (!g_str_equal(text_at(entry, "state"), STEP_SKIPPED)) {
            cli_note("step %zu of %zu: %s", i + 1, step_count, steps[i].name);
            steps[i].run(gate, entry);
        }
        json_object_set_new(entry, "seconds", json_real(seconds_since(started)));
        print_step(entry);
        write_reports(gate);
        bool failed = g_str_equal(text_at(entry, "state"), STEP_FAILED);
        if (failed && !steps[i].goes_on)
            return false;
        passes &= !failed;
    }
    return passes;
}

static void print_findings(const Gate *gate) {
    g_autoptr(GPtrArray) findings = findings_load(gate->folder);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (!finding_is(finding, STATUS_OPEN))
            continue;
        g_autofree char *headline = finding_headline(finding);

        say("%s", headline);
        if (finding->blame)
            say("    suspect: %s:%lld", finding->blame->file, finding->blame->line);
        if (finding_fails(finding))
            say("    %s", finding->command);
    }
}

/* Why a check in which nothing failed has not passed, or NULL. */
static char *find_gap(const Gate *gate) {
    if (cli_is_interrupted())
        return g_strdup("it was interrupted: run it again");
    g_autofree char *waiting = outcome_untriaged(gate->folder);
    if (waiting)
        return g_strdup("failing inputs await triage: run it again, with the step fuzzing");
    if (judge_left_unchecked(gate))
        return g_strdup("the base subject could not be checked on a finding: run its input by hand, and "
                        "dismiss it if it is old");
    for (size_t i = 0; i < step_count; i++) {
        const json_t *entry = json_array_get(json_object_get(gate->report, "steps"), i);
        if (!steps[i].is_no_verdict && g_str_equal(text_at(entry, "state"), STEP_PASSED))
            return NULL;
    }
    return g_strdup("no step checked anything: skip fewer, or supply what they lack");
}

static bool has_damage(const Gate *gate) {
    g_autoptr(GPtrArray) damaged = records_damaged(gate->folder);
    return damaged->len > 0;
}

static CliStatus conclude(Gate *gate, bool passes) {
    g_autofree char *reason = has_damage(gate) ? g_strdup("a finding in its folder cannot be read")
                              : passes         ? find_gap(gate)
                                               : NULL;
    const char *outcome = reason ? OUTCOME_NOT_CHECKED : passes ? OUTCOME_PASSED : OUTCOME_FAILED;
    if (!reason)
        cli_json_set_text(gate->report, "verdict", outcome);
    cli_json_set_text(gate->report, "outcome", outcome);
    cli_json_set_text(gate->report, "reason", reason);
    write_reports(gate);
    base_clear(&gate->base);
    folder_remove(gate->work);
    print_findings(gate);
    g_autofree char *verdict = report_verdict(gate->report);
    say("%s Summary: %s/summary.md", verdict, gate->folder);
    if (cli_json)
        cli_print_json(json_incref(gate->report));
    records_require_whole(gate->folder);
    return reason ? CLI_BROKEN : passes ? CLI_CLEAN : CLI_FOUND;
}

/* For the commands and the builds that the gate starts, here and at the base. */
static void set_environment(const Gate *gate) {
    g_autofree char *jobs = g_strdup_printf("%d", cli_jobs);
    g_setenv("JOBS", jobs, TRUE);
    g_unsetenv("MAKEFLAGS");
    g_unsetenv("MAKELEVEL");
    if (gate->reference)
        g_setenv("PYTHON27", gate->reference->path, TRUE);
}

static void require_sound_options(void) {
    if (!cli_subject_option != !base_subject_option)
        cli_fail("--subject and --base-subject go together: name the new build and the old one");
    if (cli_subject_option && (base_option || only_list || *accept_option))
        cli_fail("--base, --list and --accept are about py27's commits: leave them out with --subject");
    if (seeds_option && !cli_subject_option)
        cli_fail("--seeds is for a check of your own interpreter: add --subject and --base-subject");
}

static void read_change(Gate *gate) {
    AUTO_FREE char *root = shipped_path("runtime/core/../../ci/..");
    if (!root)
        cli_fail("check needs the source with its history: run make check in a git clone, or name your own "
                 "interpreter with --subject and --base-subject");
    const Change *change = &gate->change;
    gate->change = change_read(root, base_option);
    gate->accepted = g_strsplit_set(accept_option, ", ", -1);
    say("The base is %.12s (%s): %s", change->commit, change->choice, change->subject);
}

/* This and the next return the default folder. */
static char *prepare_py27(Gate *gate) {
    require_builds(&gate->change);
    if (!(gate->reference = cli_reference(false)))
        cli_note("there is no reference, so only recorded output is compared: set PYTHON27");
    g_autofree char *self = cli_shipped("py27fuzz");
    gate->base = (Base){&gate->change, g_path_get_dirname(self)};
    return g_build_filename(gate->change.root, CHECK_OUT, NULL);
}

static const Interpreter *probe_build(Interpreter *build, const char *option, const char *name,
                                      const Interpreter *reference) {
    g_autofree char *path = cli_find_program(name);
    Problem problem;
    if (!subject_probe(build, path, reference, &problem))
        cli_fail("%s: set %s to an implementation of Python 2.7", problem.text, option);
    if (!smoke_test(build, "print 1\n", NULL, &problem))
        cli_fail("%s cannot run 'print 1': %s: run py27fuzz doctor --subject", path, problem.text);
    return build;
}

static char *prepare_subjects(Gate *gate) {
    static Interpreter new, old;
    symbols_require_tool();
    gate->reference = cli_reference(true);
    gate->subject = probe_build(&new, "--subject", cli_subject_option, gate->reference);
    gate->base_subject = probe_build(&old, "--base-subject", base_subject_option, gate->reference);
    gate->old_build = old_build_new();
    say("The subject is %s (%s %s)", new.path, new.name, new.version);
    say("The base is %s (%s %s)", old.path, old.name, old.version);
    return g_build_filename(out_option, CHECK_FOLDER, NULL);
}

static json_t *new_report(const Gate *gate, json_t *planned) {
    return json_pack("{si ss ss ss so so so so sO}", "format", 1, "verdict", "unfinished", "outcome",
                     OUTCOME_NOT_CHECKED, "reason", "it did not finish", "base",
                     gate->subject ? json_null() : base_json(&gate->change), "subject",
                     cli_interpreter_json(gate->subject), "base_subject",
                     cli_interpreter_json(gate->base_subject), "reference",
                     cli_interpreter_json(gate->reference), "steps", planned);
}

static CliStatus run(char **arguments) {
    static Gate gate;
    require_sound_options();
    gate.seconds = cli_parse_seconds("--time", time_option);
    json_auto_t *planned = plan_steps();
    g_autoptr(GPtrArray) seeds =
        seeds_option ? cli_collect_files((char *[]){seeds_option, NULL}, NULL) : NULL;
    if (seeds)
        corpus_require_usable(seeds, target_named("diff"));
    if (!cli_subject_option)
        read_change(&gate);
    if (only_list)
        return list_change(&gate.change);
    g_autofree char *usual = cli_subject_option ? prepare_subjects(&gate) : prepare_py27(&gate);
    set_environment(&gate);

    gate.folder = claim_afresh(folder_option ?: usual);
    gate.work = g_build_filename(gate.folder, "work", NULL);
    gate.failing = g_ptr_array_new_with_free_func(g_free);
    gate.report = new_report(&gate, planned);
    write_reports(&gate);
    if (has_damage(&gate) || judge_earlier_findings(&gate))
        return conclude(&gate, false);
    seed_corpora(&gate, seeds);
    return conclude(&gate, run_steps(&gate));
}

CLI_COMMAND(
        .name = "check", .summary = "Gate a change: fail on what it breaks, and not on what its base has too",
        .details =
            "The change is the working tree, and `make check` builds it first. The steps are "
            "replay, programs,\n"
            "library, suite, coverage, lines and fuzzing. It writes summary.md, findings.sarif "
            "and junit.xml.\n\n"
            "With --subject and --base-subject, the change is a new build of your own interpreter, and no\n"
            "source is needed. The steps are replay and fuzzing. It fails on the crashes and differences\n"
            "that NEW has and OLD has not, and lists those that both have as old.",
        .options = options, .json = true, .jobs = true, .run = run);
