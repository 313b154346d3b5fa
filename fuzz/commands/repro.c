#include "fuzz/campaign/finding_options.h"
#include "fuzz/triage/debugger.h"
#include "fuzz/triage/verdict.h"
#include "oracle/judgement.h"

#include <stdio.h>

static gboolean under_gdb, original;

static const GOptionEntry options[] = {
    {"gdb", 0, 0, G_OPTION_ARG_NONE, &under_gdb, "Run it under gdb, which stops at the failure"},
    {"original", 0, 0, G_OPTION_ARG_NONE, &original,
     "Run the input as it was found, and not the reduced one"},
    OUT_OPTION,
    CLI_REFERENCE_OPTION,
    OTHER_BUILD_OPTION,
    {0},
};

static CliStatus run(char **arguments) {
    g_autoptr(Finding) finding = triage_one_finding(arguments);
    const char *name = original ? "input" : "reduced";
    g_autoptr(GBytes) input = record_read_input(out_option, finding, name);
    Testbed testbed = triage_testbed(finding);
    if (!original)
        testbed = record_reduced_testbed(finding, &testbed);
    if (under_gdb) {
        debugger_run(&testbed, record_sanitizer(finding), span_of_bytes(input));
        return CLI_CLEAN;
    }
    g_auto(Diagnosis) diagnosis = verdict_replay(finding, &testbed, span_of_bytes(input));
    diagnosis_add_history(&testbed, &diagnosis, span_of_bytes(input));
    bool failed = diagnosis.replay.failed, same = verdict_is_same(out_option, finding, &diagnosis);
    const char *log = failed ? diagnosis.replay.log->str : "";
    const InputCheck *check = &diagnosis.replay.reply.check;
    /* A crash is gone once the program runs to its end. */
    CheckState enough = diagnosis.method.is_standalone ? CHECK_NOT_COMPARED : CHECK_PARTIAL;
    Result result = failed ? RESULT_FAILED : check->state > enough ? RESULT_NOT_CHECKED : RESULT_PASSED;
    if (cli_json) {
        cli_print_json(json_pack("{sb sb ss so}", "fails", failed, "same_cause", same, "outcome",
                                 result_name(result), "log", cli_json_text(log, -1)));
    } else if (result != RESULT_NOT_CHECKED) {
        cli_print_lines("", log, -1);
        cli_print_lines(same     ? "reproduced: "
                        : failed ? "it fails in another way: "
                                 : "",
                        failed ? diagnosis.signature.key : "it passes", -1);
    }
    if (result == RESULT_NOT_CHECKED)
        cli_fail("it was not checked: %s", check->reason);
    return failed ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(.name = "repro", .arguments = "ID", .summary = "Run a finding's input again, or under gdb",
            .details = "For a finding of another interpreter, gdb runs that interpreter with the program.",
            .options = options, .json = true, .run = run);
