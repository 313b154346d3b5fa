/* py27fuzz status */
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/progress.h"
#include "fuzz/campaign/summary.h"
#include "fuzz/cluster/cluster.h"
#include "reports/fields.h"

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static CliStatus run(char **arguments) {
    const char *folder = existing_campaign(arguments);
    /* In this order, so that a campaign that ends in between is not taken for a killed one. */
    gboolean claimed = store_is_claimed(folder);
    json_auto_t *summary = summary_load(folder);
    if (!claimed && g_str_equal(text_at(summary, "state"), STATE_RUNNING))
        json_object_update_new(summary, json_pack("{ss sf}", "state", STATE_KILLED, "seconds_left", 0.0));
    g_ptr_array_unref(outcome_settle(folder, summary, g_str_equal(text_at(summary, "state"), STATE_RUNNING)));
    if (!cli_json && *text_at(summary, "state")) {
        g_autoptr(GString) table = progress_table(summary);
        g_autofree char *state = cli_escape(text_at(summary, "state"), -1);
        printf("State: %s\n", state);
        cluster_print_job(folder, claimed);
        fputs(table->str, stdout);
    }
    progress_conclude(folder, summary);
    return outcome_with_check(folder, outcome_status(folder, summary));
}

CLI_COMMAND(.name = "status", .arguments = "[DIR]", .summary = "Show a running or finished campaign",
            .options = options, .json = true, .run = run);
