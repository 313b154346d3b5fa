#include "fuzz/campaign/finding_options.h"

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static CliStatus run(char **arguments) {
    if (!arguments[1])
        cli_fail("join needs two findings or more: name the one to keep, and then the others");
    triage_claim_folder();
    g_autoptr(GPtrArray) findings = triage_whole_findings(arguments);
    Finding *kept = findings->pdata[0];
    for (size_t i = 1; i < findings->len; i++) {
        if (g_str_equal(((Finding *)findings->pdata[i])->id, kept->id))
            cli_fail("%s cannot be merged into itself: name it once", kept->id);
    }
    for (size_t i = 1; i < findings->len; i++) {
        Finding *other = findings->pdata[i];
        if (finding_is(other, STATUS_OPEN) && finding_is(kept, STATUS_FIXED)) {
            finding_decide(kept, STATUS_OPEN);
            record_save(out_option, kept);
        }
        finding_decide(other, STATUS_MERGED);
        set_text(&other->merged_into, kept->id);
        record_save(out_option, other);
    }
    return triage_conclude(findings);
}

CLI_COMMAND(.name = "join", .arguments = "ID OTHER...",
            .summary = "Merge findings that have one cause into the first",
            .details = "Later inputs of the others count towards the first too. py27fuzz split undoes this.",
            .options = options, .json = true, .run = run);
