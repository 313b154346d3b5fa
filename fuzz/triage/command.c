/* py27fuzz triage */
#include "fuzz/campaign/store.h"
#include "fuzz/cli/parallel.h"
#include "fuzz/cli/sides.h"
#include "fuzz/triage/findings.h"

static char *target_name, *out = DEFAULT_CAMPAIGN_FOLDER;

static const GOptionEntry options[] = {
    {"target", 0, 0, G_OPTION_ARG_STRING, &target_name, "The target that the inputs are for", "NAME"},
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &out,
     "The folder for findings (default: " DEFAULT_CAMPAIGN_FOLDER ")", "DIR"},
    CLI_REFERENCE_OPTION,
    {0},
};

typedef struct {
    Suspect pattern;
    GPtrArray *paths;
    json_t **records; /* for each path */
    json_t *findings; /* by ID */
    guint passed;
} Triage;

static void work(void *context, guint item, int job) {
    Triage *triage = context;
    g_autoptr(GBytes) input = store_read(triage->paths->pdata[item]);
    if (!input)
        cli_fail("cannot read %s: check its permissions", (char *)triage->paths->pdata[item]);
    Suspect suspect = triage->pattern;
    suspect.input = input;
    triage->records[item] = findings_file(&suspect, &(gboolean){0});
}

static void report(void *context, guint item) {
    Triage *triage = context;
    json_t *record = triage->records[item];
    if (!record) {
        triage->passed++;
        return;
    }
    const char *id = json_string_value(json_object_get(record, "id"));
    g_autofree char *headline = finding_headline(record);
    if (!cli_json && !json_object_get(triage->findings, id))
        printf("%s\n", headline);
    json_object_set_new(triage->findings, id, record);
}

static CliStatus run(char **arguments) {
    if (!target_name)
        cli_fail("name the inputs' target with --target");
    const TargetInfo *target = target_named(target_name);
    g_autoptr(GPtrArray) paths = cli_collect_files(arguments, NULL);
    g_autofree json_t **records = g_new0(json_t *, paths->len);
    const Interpreter *reference = cli_reference(target->needs_reference);
    g_autofree char *folder = store_claim(out);
    Triage triage = {{folder, target, reference, .deadline = G_MAXINT64}, paths, records, json_object()};
    cli_run_batch(&(CliBatch){paths->len, &triage, work, report});
    size_t found = json_object_size(triage.findings);
    if (cli_json)
        cli_print_json(json_pack("{si si sO}", "inputs", paths->len, "passed", triage.passed, "findings",
                                 triage.findings));
    else
        printf("%u inputs: %u passed, and the rest make %zu findings\n", paths->len, triage.passed, found);
    json_decref(triage.findings);
    return found ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(.name = "triage", .arguments = "PATH...",
            .summary = "Reproduce, group and reduce inputs from anywhere", .options = options, .json = true,
            .jobs = true, .run = run);
