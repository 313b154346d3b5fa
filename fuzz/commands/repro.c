#include "fuzz/campaign/finding_options.h"
#include "fuzz/triage/diagnosis.h"
#include "oracle/judgement.h"

#include <stdio.h>

enum { DEBUGGER_MEGABYTES = 8192 };

static gboolean under_gdb, original;

static const GOptionEntry options[] = {
    {"gdb", 0, 0, G_OPTION_ARG_NONE, &under_gdb, "Run it under gdb, which stops at the failure"},
    {"original", 0, 0, G_OPTION_ARG_NONE, &original,
     "Run the input as it was found, and not the reduced one"},
    OUT_OPTION,
    CLI_REFERENCE_OPTION,
    {0},
};

/* The debugger is confined together with the target. It cannot set the terminal's modes, so it edits no
 * lines. */
static void debug(const Testbed *testbed, Sanitizer sanitizer, const char *path) {
    g_autofree char *gdb = g_find_program_in_path("gdb");
    if (!gdb)
        cli_fail("there is no gdb on PATH: install the package gdb");
    g_autofree char *program = target_program(testbed->target, sanitizer_build(sanitizer));
    g_auto(GStrv) settings = replay_settings(testbed);
    /* LSan cannot work in a process that is traced. */
    settings = g_environ_setenv(settings, "ASAN_OPTIONS", "abort_on_error=1:detect_leaks=0", TRUE);
    settings = g_environ_setenv(settings, "UBSAN_OPTIONS", "abort_on_error=1", TRUE);
    settings = g_environ_setenv(settings, "MSAN_OPTIONS", "abort_on_error=1", TRUE);
    g_autofree char *sources = cli_shipped("runtime/core/../..");
    const char *argv[] = {gdb,           "--quiet",
                          "--directory", sources,
                          "-iex",        "set debuginfod enabled off",
                          "-ex",         "set editing off",
                          "-ex",         "run",
                          "--args",      program,
                          path,          NULL};
    Confinement how = {argv,          (const char *const *)settings,   .fds = {0, 1, 2},
                       .fd_count = 3, .megabytes = DEBUGGER_MEGABYTES, .is_fuzzer = true};
    Confined process;
    Problem problem;
    if (!confined_start(&process, &how, &problem))
        cli_fail("%s", problem.text);
    confined_finish(&process, -1);
}

static CliStatus run(char **arguments) {
    g_autoptr(Record) finding = triage_one_finding(arguments);
    const char *name = original ? "input" : "reduced";
    g_autoptr(GBytes) input = record_read_input(out_option, finding, name);
    Testbed testbed = record_testbed(finding);
    if (under_gdb) {
        g_autofree char *path = record_path(out_option, finding, name),
                        *absolute = g_canonicalize_filename(path, NULL);
        debug(&testbed, record_sanitizer(finding), absolute);
        return CLI_CLEAN;
    }
    g_auto(Diagnosis) diagnosis = diagnose(&testbed, span_of_bytes(input));
    diagnosis_add_history(&testbed, &diagnosis, span_of_bytes(input));
    bool failed = diagnosis.replay.failed, same = diagnosis_has_key(&diagnosis, text_at(finding, "key"));
    const char *log = failed ? diagnosis.replay.log->str : "";
    const InputCheck *check = &diagnosis.replay.reply.check;
    Result result = failed                         ? RESULT_FAILED
                    : check->state > CHECK_PARTIAL ? RESULT_NOT_CHECKED
                                                   : RESULT_PASSED;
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
            .options = options, .json = true, .run = run);
