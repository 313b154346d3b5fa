#include "fuzz/base/judging.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/results.h"

#include <stdio.h>

/* The first line of a program that is expected to differ. The reason follows. */
#define KNOWN_HEADING "# Known difference: "

static char *stage_name = "run", *time_limit = "10s";
static gboolean strict, recorded, verbose;

static const GOptionEntry options[] = {
    {"stage", 0, 0, G_OPTION_ARG_STRING, &stage_name, "How far to go (default: run)", "syntax|compile|run"},
    CLI_SUBJECT_OPTION,
    CLI_REFERENCE_OPTION,
    CLI_STRICT_OPTION(strict),
    {"recorded", 0, 0, G_OPTION_ARG_NONE, &recorded, "Compare with each NAME.expected, and use no reference"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit,
     "The limit for each run; py27's step budget grows with it", "10s"},
    {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose,
     "Also show differences that are known, tolerated or inconclusive"},
    {0},
};

/* A program's label is the oracle's verdict, or one of these. */
enum { LABEL_KNOWN = VERDICT_COUNT, LABEL_NO_LONGER_DIFFERS, LABEL_SKIPPED, LABEL_COUNT };

static const char *label_name(int label) {
    static const char *const names[] = {"known", "no_longer_differs", "skipped"};
    return label < VERDICT_COUNT ? verdict_name(label) : names[label - VERDICT_COUNT];
}

typedef struct {
    int label;
    Result result;
    Difference difference;
    Blame blame;
    const char *stage;
    Bytes summary, reason, evidence;
} Entry;

typedef struct {
    Phase phase;
    GPtrArray *programs;
    Oracle **oracles; /* one for each job */
    Entry *entries;
    int results[RESULT_COUNT], labels[LABEL_COUNT], differences[DIFFERENCE_COUNT];
    json_t *details, *passed_over;
    char *first_reason; /* why a program was not checked */
} Comparison;

static Phase parse_phase(void) {
    static const char *const names[] = {
        [PHASE_SYNTAX] = "syntax", [PHASE_COMPILE] = "compile", [PHASE_RUN] = "run"};
    for (Phase phase = PHASE_SYNTAX; phase <= PHASE_RUN; phase++)
        if (g_str_equal(stage_name, names[phase]))
            return phase;
    cli_fail("--stage cannot be '%s': give syntax, compile or run", stage_name);
}

/* Returns false if there is nothing to compare with. */
static bool judge(const Comparison *comparison, Oracle *oracle, const char *path, const Program *program,
                  Judgement *judgement) {
    if (!recorded) {
        oracle_judge(oracle, comparison->phase, program, judgement);
        return true;
    }
    g_autofree char *record_path = cli_record_path(path);
    if (!g_file_test(record_path, G_FILE_TEST_IS_REGULAR))
        return false;
    AUTO_BYTES record = cli_read_file(record_path);
    oracle_replay(oracle, program, span_of(&record), judgement);
    return true;
}

/* A known difference must go on differing, but it does not cover a crash or a hang of ours. */
static void apply_known(Entry *entry, Span source, bool reference_crashed) {
    if (entry->label == VERDICT_MATCH) {
        entry->label = LABEL_NO_LONGER_DIFFERS;
        entry->result = RESULT_FAILED;
        bytes_set(&entry->summary,
                  span_of_text("no longer differs: it is no known difference, so remove it"));
    } else if (entry->difference < DIFFERENCE_HANG && (entry->difference || reference_crashed)) {
        Span line = span_take_line(&source), reason = span_from(line, line.data + strlen(KNOWN_HEADING));
        reason.size -= line.data[line.size - 1] == '\n';
        entry->label = LABEL_KNOWN;
        entry->result = RESULT_PASSED;
        bytes_set(&entry->summary,
                  span_of_text(reference_crashed ? "known (the reference crashes): " : "known: "));
        bytes_add_escaped(&entry->summary, reason);
    }
}

static void work(void *context, guint item, int job) {
    Comparison *comparison = context;
    const char *path = comparison->programs->pdata[item];
    Entry *entry = &comparison->entries[item];
    g_auto(UserScript) script = cli_read_script(path);
    AUTO_JUDGEMENT judgement = {0};
    if (!judge(comparison, comparison->oracles[job], path, &script.program, &judgement)) {
        *entry = (Entry){LABEL_SKIPPED, RESULT_NOT_CHECKED};
        bytes_format(&entry->reason, "it has no recorded output");
        return bytes_format(&entry->summary, "skipped: %s", entry->reason.data);
    }
    if (judgement.verdict == VERDICT_BROKEN)
        cli_fail("%s", judgement.reason.data);
    *entry = (Entry){judgement.verdict, judgement_result(&judgement), judgement.difference, judgement.blame,
                     judgement.stage};
    if (entry->label != VERDICT_MATCH) {
        bytes_add_escaped(&entry->reason, span_of(&judgement.reason));
        judgement_summarise(&judgement, &entry->summary);
        judgement_explain(&judgement, &entry->evidence);
    }
    if (comparison->phase == PHASE_RUN && oracle_judges_py27(comparison->oracles[job]) &&
        span_starts(script.program.source, KNOWN_HEADING))
        apply_known(entry, script.program.source, judgement.reference.end == END_CRASHED);
}

static void show(const Comparison *comparison, const char *path, const Entry *entry) {
    if (cli_json) {
        json_array_append_new(
            comparison->details,
            json_pack("{so ss ss ss ss ss ss? ss ss}", "path", cli_json_text(path, -1), "outcome",
                      result_name(entry->result), "verdict", label_name(entry->label), "reason",
                      span_of(&entry->reason).data, "class", difference_name(entry->difference), "blame",
                      blame_name(entry->blame), "stage", entry->stage, "summary",
                      span_of(&entry->summary).data, "diff", span_of(&entry->evidence).data));
        return;
    }
    g_autofree char *safe = cli_escape(path, -1);
    printf("%s: %s\n", safe, entry->summary.data);
    if (verbose || entry->result == RESULT_FAILED)
        cli_print_lines("    ", span_of(&entry->evidence).data, -1);
    fflush(stdout);
}

static void report(void *context, guint item) {
    Comparison *comparison = context;
    Entry *entry = &comparison->entries[item];
    comparison->results[entry->result]++;
    comparison->labels[entry->label]++;
    comparison->differences[entry->difference] += entry->label == VERDICT_DIFFERENT;
    if (entry->result == RESULT_NOT_CHECKED && !comparison->first_reason)
        comparison->first_reason = g_strdup(entry->reason.data);
    if (entry->label != VERDICT_MATCH)
        show(comparison, comparison->programs->pdata[item], entry);
    bytes_free(&entry->summary);
    bytes_free(&entry->reason);
    bytes_free(&entry->evidence);
}

static void print_json(const Comparison *comparison, const OracleConfig *config) {
    json_t *classes = json_object();
    for (Difference difference = DIFFERENCE_CRASH; difference > DIFFERENCE_NONE; difference--)
        json_object_set_new(classes, difference_name(difference),
                            json_integer(comparison->differences[difference]));
    json_t *all = json_pack("{si ss so so si}", "format", 1, "stage", stage_name, "reference",
                            cli_interpreter_json(config->reference), "subject",
                            cli_interpreter_json(config->subject), "programs", comparison->programs->len);
    cli_add_results(all, comparison->results);
    for (int label = 0; label < LABEL_COUNT; label++)
        if (label != VERDICT_BROKEN)
            json_object_set_new(all, label_name(label), json_integer(comparison->labels[label]));
    json_object_set_new(all, "classes", classes);
    json_object_set(all, "results", comparison->details);
    json_object_set(all, "passed_over", comparison->passed_over);
    cli_print_json(all);
}

static void print_totals(const Comparison *comparison) {
    guint count = comparison->programs->len;
    cli_print_results(comparison->results);
    printf("%u program%s: %d match", count, count == 1 ? "" : "s", comparison->labels[VERDICT_MATCH]);
    for (int label = VERDICT_MATCH + 1; label < LABEL_COUNT; label++) {
        if (!comparison->labels[label] && label != VERDICT_DIFFERENT)
            continue;
        g_autofree char *words = g_strdelimit(g_strdup(label_name(label)), "_", ' ');
        printf(", %d %s", comparison->labels[label], words);
        const char *separator = " (";
        for (Difference difference = DIFFERENCE_CRASH; label == VERDICT_DIFFERENT && difference;
             difference--) {
            if (comparison->differences[difference]) {
                printf("%s%d %s", separator, comparison->differences[difference],
                       difference_name(difference));
                separator = ", ";
            }
        }
        printf("%s", *separator == ',' ? ")" : "");
    }
    puts(recorded ? "; compared with recorded output, not with a live reference" : "");
}

static OracleConfig configure(Phase phase) {
    double seconds = cli_parse_seconds("--time", time_limit);
    if (recorded && (phase != PHASE_RUN || cli_reference_option))
        cli_fail("--recorded compares runs, with no reference: leave out --stage and --reference");
    const Interpreter *reference = recorded ? NULL : cli_reference(phase != PHASE_RUN);
    if (!reference)
        cli_note("%s: comparing with recorded output only",
                 recorded ? "no live reference" : "found no CPython 2.7");
    recorded = !reference;
    /* py27 borrows its library even when the reference does not run. */
    static Interpreter lender;
    bool can_borrow = !reference && reference_find(&lender, NULL, &(Problem){0}) == REFERENCE_FOUND;
    OracleConfig config =
        cli_oracle_config(reference, cli_subject(can_borrow ? &lender : reference), seconds);
    config.strict = strict;
    if (reference && !config.native)
        cli_note("py27-worker is missing, so judging is slow and little can be suppressed: run make");
    return config;
}

static CliStatus run(char **arguments) {
    json_auto_t *details = json_array(), *passed_over = json_array();
    Comparison comparison = {parse_phase(), .details = details, .passed_over = passed_over};
    g_autoptr(GPtrArray) programs = comparison.programs = cli_collect_programs(arguments, passed_over);
    OracleConfig config = configure(comparison.phase);
    g_autofree Entry *entries = g_new0(Entry, programs->len);
    comparison.entries = entries;
    g_autoptr(GPtrArray) oracles = g_ptr_array_new_with_free_func((GDestroyNotify)oracle_free);
    for (int job = 0; job < cli_jobs; job++)
        g_ptr_array_add(oracles, oracle_new(&config));
    comparison.oracles = (Oracle **)oracles->pdata;
    cli_run_batch(&(CliBatch){programs->len, &comparison, work, report});
    if (comparison.labels[LABEL_SKIPPED] == (int)programs->len)
        cli_fail("no program has recorded output, so nothing was compared: set PYTHON27 to a CPython 2.7");
    if (cli_json)
        print_json(&comparison, &config);
    else
        print_totals(&comparison);
    g_autofree char *reason = comparison.first_reason;
    return cli_status_of(comparison.results, comparison.results[RESULT_FAILED] > 0, reason);
}

CLI_COMMAND(
        .name = "diff", .arguments = "PATH...",
        .summary = "Judge Python programs, or folders of them, against CPython 2.7",
        .details =
            "Programs run confined. In a diff, - is the reference and + the subject. Another implementation\n"
            "is held only to what the language promises, unless --strict is given.",
        .options = options, .json = true, .jobs = true, .run = run);
