/* py27fuzz report */
#include "fuzz/campaign/options.h"
#include "fuzz/campaign/outcome.h"
#include "fuzz/campaign/publish.h"
#include "fuzz/cluster/cluster.h"

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static CliStatus run(char **arguments) {
    g_autofree char *folder = store_claim(existing_campaign(arguments));
    cluster_settle(folder);
    return outcome_with_check(folder, publish_and_conclude(folder));
}

CLI_COMMAND(
        .name = "report", .arguments = "[DIR]", .summary = "Write a campaign's report again",
        .details =
            "It writes index.html, findings.sarif and junit.xml. The page also shows these files, if the\n"
            "folder has them: conformance.json from diff --json, suite.json from suite --json, and\n"
            "score.json from score --json.",
        .options = options, .json = true, .run = run);
