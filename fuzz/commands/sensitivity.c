/* py27fuzz sensitivity */
#include "fuzz/base/judging.h"
#include "fuzz/base/parallel.h"
#include "fuzz/base/results.h"

#include <stdio.h>

enum { SECONDS = 10 };

static int seed = 1;
static gboolean strict, silent;

static const GOptionEntry options[] = {
    {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the line and the byte (default: 1)", "N"},
    {"silent", 0, 0, G_OPTION_ARG_NONE, &silent, "Drop all of the subject's output instead"},
    CLI_SUBJECT_OPTION,
    CLI_REFERENCE_OPTION,
    CLI_STRICT_OPTION(strict),
    {0},
};

/* Every run of one program is corrupted in the same place, as a real fault would be. */
typedef struct {
    guint32 line, byte, change;
    size_t lines; /* that the program printed at first; 0 until it has printed */
} Corruption;

static void corrupt(void *context, Outcome *outcome) {
    Corruption *corruption = context;
    AUTO_LINES lines = lines_split(span_of(&outcome->out));
    corruption->lines = corruption->lines ?: lines.count;
    if (silent)
        return bytes_clear(&outcome->out);
    if (lines.count == 0 || corruption->line % corruption->lines >= lines.count)
        return;
    static const char others[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    Span line = lines.at[corruption->line % corruption->lines];
    char *byte = (char *)line.data + corruption->byte % MAX(line.size - 1, 1);
    const char *other = &others[corruption->change % (sizeof others - 2)];
    *byte = other[*other == *byte];
}

typedef struct {
    Corruption corruption;
    Oracle *oracle;
} Job;

typedef struct {
    GPtrArray *programs;
    Job *jobs;
    Judgement *judgements; /* with no outcomes; the verdict is undecided if the program prints nothing */
    int counts[RESULT_COUNT];
    json_t *missed;
} Measurement;

static void work(void *context, guint item, int index) {
    Measurement *measurement = context;
    Job *job = &measurement->jobs[index];
    Judgement *judgement = &measurement->judgements[item];
    g_auto(UserScript) script = cli_read_script(measurement->programs->pdata[item]);
    g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){seed, item}, 2);
    job->corruption = (Corruption){0};
    job->corruption.line = g_rand_int(random);
    job->corruption.byte = g_rand_int(random);
    job->corruption.change = g_rand_int(random);
    oracle_judge(job->oracle, PHASE_RUN, &script.program, judgement);
    if (judgement->verdict == VERDICT_BROKEN)
        cli_fail("%s", judgement->reason.data);
    if (judgement->reference.end == END_FINISHED && !judgement->reference.out.size)
        judgement->verdict = VERDICT_UNDECIDED;
    outcome_free(&judgement->reference);
    outcome_free(&judgement->subject);
}

static void report(void *context, guint item) {
    Measurement *measurement = context;
    AUTO_JUDGEMENT judgement = measurement->judgements[item];
    if (judgement.verdict == VERDICT_UNDECIDED)
        return;
    Result result = judgement_result(&judgement);
    measurement->counts[result]++;
    if (result == RESULT_FAILED)
        return;
    AUTO_BYTES summary = {0};
    judgement_summarise(&judgement, &summary);
    const char *path = measurement->programs->pdata[item];
    json_array_append_new(measurement->missed,
                          json_pack("{so ss ss}", "path", cli_json_text(path, -1), "outcome",
                                    result_name(result), "summary", summary.data));
    g_autofree char *safe = cli_escape(path, -1);
    if (!cli_json)
        printf("%s: %s\n", safe, summary.data);
}

static CliStatus run(char **arguments) {
    g_autoptr(GPtrArray) programs = cli_collect_programs(arguments, NULL);
    const Interpreter *reference = cli_reference(true);
    OracleConfig config = cli_oracle_config(reference, cli_subject(reference), SECONDS);
    config.strict = strict;
    config.alter = corrupt;
    g_autofree Job *jobs = g_new0(Job, cli_jobs);
    for (Job *job = jobs; job < jobs + cli_jobs; job++) {
        config.alter_context = &job->corruption;
        job->oracle = oracle_new(&config);
    }
    g_autofree Judgement *judgements = g_new0(Judgement, programs->len);
    json_auto_t *missed = json_array();
    Measurement measurement = {programs, jobs, judgements, .missed = missed};
    cli_run_batch(&(CliBatch){programs->len, &measurement, work, report});
    for (Job *job = jobs; job < jobs + cli_jobs; job++)
        oracle_free(job->oracle);

    const int *counts = measurement.counts;
    int total = counts[RESULT_PASSED] + counts[RESULT_FAILED] + counts[RESULT_NOT_CHECKED];
    if (total == 0)
        cli_fail("none of the programs prints anything, so there is nothing to corrupt");
    if (cli_json)
        cli_print_json(json_pack("{si si si si sO}", "programs", total, "caught", counts[RESULT_FAILED],
                                 "passed", counts[RESULT_PASSED], "not_checked", counts[RESULT_NOT_CHECKED],
                                 "missed", missed));
    else
        printf("Caught %d of %d (%.1f%%); %d passed, and %d were not checked\n", counts[RESULT_FAILED], total,
               100.0 * counts[RESULT_FAILED] / total, counts[RESULT_PASSED], counts[RESULT_NOT_CHECKED]);
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "sensitivity", .arguments = "PATH...",
            .summary = "Measure how many corrupted lines of output the oracle catches",
            .details =
                "It judges each program as diff does, with one byte of one random line of the subject's\n"
                "standard output changed, and names the programs in which that is not reported.",
            .options = options, .json = true, .jobs = true, .run = run);
