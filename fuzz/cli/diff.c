#include "fuzz/cli/judging.h"
#include "fuzz/cli/parallel.h"

#include <stdio.h>

/* The first line of a program that is expected to differ. The reason follows. */
#define KNOWN_HEADING "# Known difference: "

static char *stage_name = "run", *time_limit = "10s";
static gboolean strict, recorded, verbose;

static const GOptionEntry options[] = {
    {"stage", 0, 0, G_OPTION_ARG_STRING, &stage_name, "How far to go (default: run)", "syntax|compile|run"},
    CLI_SUBJECT_OPTION,
    CLI_REFERENCE_OPTION,
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict,
     "Hold any subject to CPython's wording, order, timing and code"},
    {"recorded", 0, 0, G_OPTION_ARG_NONE, &recorded, "Compare with each NAME.expected, and use no reference"},
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_limit,
     "The limit for each run; py27's step budget grows with it", "10s"},
    {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose,
     "Also show differences that are known, tolerated or excused"},
    {0},
};

/* Beyond the oracle's verdicts. */
enum { RESULT_KNOWN = VERDICT_COUNT, RESULT_NO_LONGER_DIFFERS, RESULT_SKIPPED, RESULT_COUNT };

static const char *result_name(int result) {
    static const char *const names[] = {"known", "no_longer_differs", "skipped"};
    return result < VERDICT_COUNT ? verdict_name(result) : names[result - VERDICT_COUNT];
}

static bool is_finding(int result) {
    return result == VERDICT_DIFFERENT || result == VERDICT_REFERENCE_CRASH ||
           result == RESULT_NO_LONGER_DIFFERS;
}

typedef struct {
    int result;
    Difference difference;
    Blame blame;
    Bytes summary, evidence;
} Entry;

typedef struct {
    Stage stage;
    GPtrArray *programs;
    Oracle **oracles; /* one for each job */
    Entry *entries;
    int results[RESULT_COUNT], differences[DIFFERENCE_COUNT];
    json_t *details;
} Comparison;

static Stage parse_stage(void) {
    static const char *const names[] = {
        [STAGE_SYNTAX] = "syntax", [STAGE_COMPILE] = "compile", [STAGE_RUN] = "run"};
    for (Stage stage = STAGE_SYNTAX; stage <= STAGE_RUN; stage++)
        if (g_str_equal(stage_name, names[stage]))
            return stage;
    cli_fail("--stage cannot be '%s': give syntax, compile or run", stage_name);
}

/* Returns false if there is nothing to compare with. */
static bool judge(const Comparison *comparison, Oracle *oracle, const char *path, Span source,
                  Judgement *judgement) {
    if (!recorded) {
        g_autofree char *absolute = g_canonicalize_filename(path, NULL),
                        *folder = g_path_get_dirname(absolute);
        oracle_judge(oracle, comparison->stage, source, strchr(folder, ':') ? NULL : folder, judgement);
        return true;
    }
    g_autofree char *record_path = cli_record_path(path);
    if (!g_file_test(record_path, G_FILE_TEST_IS_REGULAR))
        return false;
    AUTO_BYTES record = cli_read_program(record_path);
    oracle_replay(oracle, source, span_of(&record), judgement);
    return true;
}

/* A known difference must go on differing, but it does not excuse a crash or a hang of ours. */
static void apply_known(Entry *entry, Span source, bool reference_crashed) {
    if (entry->result == VERDICT_MATCH) {
        entry->result = RESULT_NO_LONGER_DIFFERS;
        bytes_set(&entry->summary,
                  span_of_text("no longer differs: it is no known difference, so remove it"));
    } else if (entry->difference < DIFFERENCE_HANG && (entry->difference || reference_crashed)) {
        Span line = span_take_line(&source), reason = span_from(line, line.data + strlen(KNOWN_HEADING));
        reason.size -= line.data[line.size - 1] == '\n';
        entry->result = RESULT_KNOWN;
        bytes_set(&entry->summary, span_of_text("known: "));
        bytes_add_escaped(&entry->summary, reason);
    }
}

static void work(void *context, guint item, int job) {
    Comparison *comparison = context;
    const char *path = comparison->programs->pdata[item];
    Entry *entry = &comparison->entries[item];
    AUTO_BYTES source = cli_read_program(path);
    AUTO_JUDGEMENT judgement = {0};
    if (!judge(comparison, comparison->oracles[job], path, span_of(&source), &judgement)) {
        entry->result = RESULT_SKIPPED;
        return bytes_format(&entry->summary, "skipped: it has no recorded output");
    }
    if (judgement.verdict == VERDICT_BROKEN)
        cli_fail("%s", judgement.reason.data);
    *entry = (Entry){judgement.verdict, judgement.difference, judgement.blame};
    if (entry->result != VERDICT_MATCH) {
        judgement_summarise(&judgement, &entry->summary);
        judgement_explain(&judgement, &entry->evidence);
    }
    if (comparison->stage == STAGE_RUN && oracle_judges_py27(comparison->oracles[job]) &&
        span_starts(span_of(&source), KNOWN_HEADING))
        apply_known(entry, span_of(&source), judgement.reference.end == END_CRASHED);
}

static void show(const Comparison *comparison, const char *path, const Entry *entry) {
    if (cli_json) {
        json_array_append_new(comparison->details,
                              json_pack("{so ss ss ss ss ss}", "path", cli_json_text(path, -1), "verdict",
                                        result_name(entry->result), "class",
                                        difference_name(entry->difference), "blame", blame_name(entry->blame),
                                        "summary", span_of(&entry->summary).data, "diff",
                                        span_of(&entry->evidence).data));
        return;
    }
    g_autofree char *safe = cli_escape(path, -1);
    printf("%s: %s\n", safe, entry->summary.data);
    if (verbose || is_finding(entry->result))
        cli_print_lines("    ", span_of(&entry->evidence).data, -1);
    fflush(stdout);
}

static void report(void *context, guint item) {
    Comparison *comparison = context;
    Entry *entry = &comparison->entries[item];
    comparison->results[entry->result]++;
    comparison->differences[entry->difference] += entry->result == VERDICT_DIFFERENT;
    if (entry->result != VERDICT_MATCH)
        show(comparison, comparison->programs->pdata[item], entry);
    bytes_free(&entry->summary);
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
    for (int result = 0; result < RESULT_COUNT; result++)
        if (result != VERDICT_BROKEN)
            json_object_set_new(all, result_name(result), json_integer(comparison->results[result]));
    json_object_set_new(all, "classes", classes);
    json_object_set(all, "results", comparison->details);
    cli_print_json(all);
}

static void print_totals(const Comparison *comparison) {
    guint count = comparison->programs->len;
    printf("%u program%s: %d match", count, count == 1 ? "" : "s", comparison->results[VERDICT_MATCH]);
    for (int result = VERDICT_MATCH + 1; result < RESULT_COUNT; result++) {
        if (!comparison->results[result] && result != VERDICT_DIFFERENT)
            continue;
        g_autofree char *words = g_strdelimit(g_strdup(result_name(result)), "_", ' ');
        printf(", %d %s", comparison->results[result], words);
        const char *separator = " (";
        for (Difference difference = DIFFERENCE_CRASH; result == VERDICT_DIFFERENT && difference;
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

static OracleConfig configure(Stage stage) {
    double seconds = cli_parse_seconds("--time", time_limit);
    if (recorded && (stage != STAGE_RUN || cli_reference_option))
        cli_fail("--recorded compares runs, with no reference: leave out --stage and --reference");
    const Interpreter *reference = recorded ? NULL : cli_reference(stage != STAGE_RUN);
    if (!reference)
        cli_note("%s: comparing with recorded output only",
                 recorded ? "no live reference" : "found no CPython 2.7");
    recorded = !reference;
    OracleConfig config = cli_oracle_config(reference, cli_subject(reference), seconds);
    config.strict = strict;
    if (reference && !config.native)
        cli_note("py27-worker is missing, so judging is slow and addresses go unnoticed: run make");
    return config;
}

static CliStatus run(char **arguments) {
    Comparison comparison = {.stage = parse_stage()};
    g_autoptr(GPtrArray) programs = cli_collect_programs(arguments);
    OracleConfig config = configure(comparison.stage);
    g_autofree Entry *entries = g_new0(Entry, programs->len);
    g_autoptr(GPtrArray) oracles = g_ptr_array_new_with_free_func((GDestroyNotify)oracle_free);
    for (int job = 0; job < cli_jobs; job++)
        g_ptr_array_add(oracles, oracle_new(&config));
    json_auto_t *details = json_array();
    comparison =
        (Comparison){comparison.stage, programs, (Oracle **)oracles->pdata, entries, .details = details};
    cli_run_batch(&(CliBatch){programs->len, &comparison, work, report});
    if (comparison.results[RESULT_SKIPPED] == (int)programs->len)
        cli_fail("no program has recorded output, so nothing was compared: set PYTHON27 to a CPython 2.7");
    if (cli_json)
        print_json(&comparison, &config);
    else
        print_totals(&comparison);
    for (int result = 0; result < RESULT_COUNT; result++)
        if (is_finding(result) && comparison.results[result])
            return CLI_FOUND;
    return CLI_CLEAN;
}

CLI_COMMAND(
        .name = "diff", .arguments = "PATH...",
        .summary = "Judge Python programs, or folders of them, against CPython 2.7",
        .details =
            "Programs run confined. In a diff, - is the reference and + the subject. Another implementation\n"
            "is held only to what the language promises, unless --strict is given.",
        .options = options, .json = true, .jobs = true, .run = run);
