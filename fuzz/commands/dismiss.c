#include "fuzz/campaign/finding_options.h"

static char *reason;
static gboolean undo;

static const GOptionEntry options[] = {
    {"reason", 0, 0, G_OPTION_ARG_STRING, &reason, "Why, for whoever reads the finding later", "TEXT"},
    {"undo", 0, 0, G_OPTION_ARG_NONE, &undo, "Open the findings again"},
    OUT_OPTION,
    {0},
};

static CliStatus run(char **arguments) {
    triage_claim_folder();
    g_autoptr(GPtrArray) findings = triage_whole_findings(arguments);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        finding_decide(finding, undo ? STATUS_OPEN : STATUS_DISMISSED);
        set_text(&finding->note, undo ? NULL : reason);
        record_save(out_option, finding);
    }
    return triage_conclude(findings);
}

CLI_COMMAND(.name = "dismiss", .arguments = "ID...",
            .summary = "Set findings aside, so that they fail no campaign",
            .details = "Later inputs with the same cause are still counted.", .options = options,
            .json = true, .run = run);
