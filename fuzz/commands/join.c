#include "fuzz/campaign/finding_options.h"

static const GOptionEntry options[] = {OUT_OPTION, {0}};

static CliStatus run(char **arguments) {
    if (!arguments[1])
        cli_fail("join needs two findings or more: name the one to keep, and then the others");
    triage_claim_folder();
    g_autoptr(Record) findings = triage_whole_findings(arguments);
    Record *kept = json_array_get(findings, 0);
    for (size_t i = 1; i < json_array_size(findings); i++) {
        if (json_equal(json_array_get(findings, i), kept))
            cli_fail("%s cannot be merged into itself: name it once", text_at(kept, "id"));
    }
    for (size_t i = 1; i < json_array_size(findings); i++) {
        Record *other = json_array_get(findings, i);
        if (record_is(other, STATUS_OPEN) && record_is(kept, STATUS_FIXED)) {
            record_decide(kept, STATUS_OPEN);
            record_save(out_option, kept);
        }
        record_decide(other, STATUS_MERGED);
        record_set_text(other, "merged_into", text_at(kept, "id"));
        record_save(out_option, other);
    }
    return triage_conclude(findings);
}

CLI_COMMAND(.name = "join", .arguments = "ID OTHER...",
            .summary = "Merge findings that have one cause into the first",
            .details = "Later inputs of the others count towards the first too. py27fuzz split undoes this.",
            .options = options, .json = true, .run = run);
