#include "fuzz/campaign/finding_options.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/verdict.h"
#include "reports/report.h"

enum { NAME_WIDTH = 60 };

static char *corpus = "corpus", *name;

static const GOptionEntry options[] = {
    {"corpus", 0, 0, G_OPTION_ARG_FILENAME, &corpus, "The corpus of a source tree (default: corpus)", "DIR"},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, "The regression's file name (default: after its cause)",
     "NAME"},
    OUT_OPTION,
    CLI_REFERENCE_OPTION,
    {0},
};

static char *name_after(const Finding *finding, const TargetInfo *target) {
    g_autofree char *signature = g_strjoin(" ", finding->kind, finding->title, NULL);
    g_autofree char *lower = g_ascii_strdown(signature, MIN(strlen(signature), NAME_WIDTH));
    g_autofree char *words = g_strstrip(pattern_replace("[^a-z0-9]+", lower, " "));
    return g_strdup_printf("%s_%.4s%s", g_strdelimit(words, " ", '_'), finding->id,
                           target->input == INPUT_PROGRAM ? ".py" : "");
}

static void refuse_if_unfit(const Finding *finding) {
    const char *id = finding->id;
    if (finding_blames_reference(finding) || *finding->subject)
        cli_fail(
            "%s is no fault of py27, so it makes no regression test: report it with py27fuzz show --markdown",
            id);
    if (!g_file_test(corpus, G_FILE_TEST_IS_DIR))
        cli_fail("there is no folder %s: run this in a source tree, or name its corpus with --corpus",
                 corpus);
    if (name && (!pattern_is_in("\\A\\w[-\\w.]*\\z", name) || strstr(name, ".expected")))
        cli_fail("--name cannot be '%s': use letters, digits, '_', '-' and '.'", name);
}

static CliStatus run(char **arguments) {
    g_autoptr(Finding) finding = triage_one_finding(arguments);
    g_autoptr(GBytes) input = record_read_input(out_option, finding, "reduced");
    refuse_if_unfit(finding);
    Testbed testbed = record_testbed(finding);
    g_autofree char *file = name ? g_strdup(name) : name_after(finding, testbed.target);
    g_autofree char *folder = g_build_filename(corpus, "regressions", testbed.target->name, NULL);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autoptr(GBytes) present = store_read(path);
    if (present && !g_bytes_equal(present, input))
        cli_fail("%s holds another input: choose a name with --name", path);
    store_write(folder, file, input);
    Verification result = verify_finding(out_option, finding, &testbed);
    g_free(result.reason);
    if (cli_json)
        cli_print_json(
            json_pack("{so ss}", "path", cli_json_text(path, -1), "verdict", standing_name(result.standing)));
    else
        cli_print_lines("", path, -1);
    if (result.standing != STANDING_FIXED)
        cli_note("the finding is %s, so make test can fail until it is fixed",
                 standing_name(result.standing));
    return CLI_CLEAN;
}

CLI_COMMAND(.name = "promote", .arguments = "ID",
            .summary = "Keep a finding's reduced input as a regression test",
            .details = "It goes into corpus/regressions/TARGET/, which make test replays.",
            .options = options, .json = true, .run = run);
