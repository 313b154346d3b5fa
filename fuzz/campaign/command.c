/* py27fuzz run */
#include "fuzz/campaign/corpus.h"
#include "fuzz/campaign/coverage.h"
#include "fuzz/campaign/store.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/cli/sides.h"
#include "fuzz/triage/findings.h"
#include "reports/report.h"

static char *time_option = "90s", *engine_option, *out = DEFAULT_CAMPAIGN_FOLDER;
static gboolean measure = TRUE;

static const GOptionEntry options[] = {
    {"time", 0, 0, G_OPTION_ARG_STRING, &time_option,
     "How long to fuzz, for all targets together (default: 90s)", "20m"},
    {"engine", 0, 0, G_OPTION_ARG_STRING, &engine_option, "Use only this engine", "libfuzzer|afl"},
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &out,
     "The campaign's folder, new or to resume (default: " DEFAULT_CAMPAIGN_FOLDER ")", "DIR"},
    {"no-coverage", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &measure,
     "Do not measure line and branch coverage"},
    CLI_REFERENCE_OPTION,
    {0},
};

static const Engine *const engines[] = {&libfuzzer_engine, &afl_engine};

static void add_lanes(GArray *lanes, const TargetInfo *target) {
    guint before = lanes->len;
    for (size_t i = 0; i < G_N_ELEMENTS(engines); i++) {
        if (engine_option && !g_str_equal(engine_option, engines[i]->name))
            continue;
        if (engines[i]->tool)
            require_tool(engines[i]->tool, engines[i]->package);
        g_free(target_program(target, engines[i]->name));
        g_array_append_val(lanes, ((Lane){target, engines[i]}));
    }
    if (lanes->len == before)
        cli_fail("there is no engine '%s': choose libfuzzer or afl", engine_option);
}

static GArray *choose_lanes(char **names, const Interpreter *reference) {
    GArray *lanes = g_array_new(FALSE, TRUE, sizeof(Lane));
    for (const TargetInfo *target = target_catalog; target < target_catalog + TARGET_COUNT; target++) {
        if (*names && !g_strv_contains((const char *const *)names, target->name))
            continue;
        if (target->needs_reference && !reference)
            cli_note("the target %s is left out, since it needs a reference", target->name);
        else
            add_lanes(lanes, target);
    }
    return lanes;
}

static void print_outcome(const char *folder, const json_t *summary) {
    size_t index;
    const json_t *finding, *findings = json_object_get(summary, "findings");
    json_array_foreach(findings, index, finding) {
        g_autofree char *headline = finding_headline(finding);
        printf("%s\n", headline);
    }
    g_autofree char *outcome = report_outcome(summary);
    g_autofree char *shown = cli_escape(folder, -1);
    printf("%s\nReport: %s/index.html\n", outcome, shown);
}

static CliStatus run(char **arguments) {
    double seconds = cli_parse_seconds("--time", time_option);
    gboolean needs_reference = FALSE;
    for (char **name = arguments; *name; name++)
        needs_reference |= target_named(*name)->needs_reference;
    Campaign campaign = {.reference = cli_reference(needs_reference), .job_count = cli_jobs};
    g_autoptr(GArray) lanes = campaign.lanes = choose_lanes(arguments, campaign.reference);
    require_tool("llvm-symbolizer", "llvm");
    if (measure)
        coverage_require_tools();
    if (!campaign.reference)
        cli_note("there is no reference, so nothing is compared with CPython: set PYTHON27");
    g_autofree char *folder = campaign.folder = store_claim(out);
    campaign.jobs = g_new0(Job, cli_jobs);
    summary_resume(&campaign);
    for (guint i = 0; i < lanes->len; i++)
        corpus_seed(folder, g_array_index(lanes, Lane, i).target);
    campaign.started = g_get_monotonic_time();
    campaign.deadline = campaign.started + (gint64)(seconds * G_TIME_SPAN_SECOND);
    campaign_run(&campaign);

    json_t *summary = summary_make(&campaign);
    json_object_del(summary, "coverage");
    if (measure)
        json_object_set_new(summary, "coverage", coverage_measure(folder));
    store_write_json(folder, "summary.json", summary);
    g_autoptr(GBytes) page = report_overview(summary);
    store_write(folder, "index.html", page);
    if (cli_json)
        cli_print_json(json_incref(summary));
    else
        print_outcome(folder, summary);
    return json_array_size(json_object_get(summary, "findings")) ? CLI_FOUND : CLI_CLEAN;
}

#define TARGET(name, input, operation_size, largest, needs_reference, summary) "\n  " #name ": " summary
static const char details[] =
    "By default it runs every target, under both engines, on every core. The targets:"
#include "fuzz/catalog.def"
    ;

CLI_COMMAND(.name = "run", .arguments = "[TARGET...]", .summary = "Run a fuzzing campaign",
            .details = details, .options = options, .json = true, .jobs = true, .run = run);
