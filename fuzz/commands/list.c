#include "fuzz/campaign/finding_options.h"
#include "fuzz/campaign/outcome.h"
#include "reports/report.h"

static gboolean all;

static const GOptionEntry options[] = {
    {"all", 0, 0, G_OPTION_ARG_NONE, &all, "Also those that are fixed or dismissed"},
    OUT_OPTION,
    {0},
};

static void print_group(const GPtrArray *findings, bool of_reference) {
    size_t printed = 0;
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (finding_blames_reference(finding) != of_reference)
            continue;
        if (of_reference && !printed++)
            printf("Against the reference:\n");
        g_autofree char *headline = finding_headline(finding);
        printf("%s  [%lld]\n", headline, finding->inputs.count);
    }
}

static CliStatus run(char **arguments) {
    existing_campaign((char *[]){NULL});
    g_autoptr(GPtrArray) findings = findings_load_with_damaged(out_option), shown = finding_array();
    size_t open = 0;
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        open += finding_is(finding, STATUS_OPEN) && finding_fails(finding);
        if (all || finding_is(finding, STATUS_OPEN) || finding_is(finding, STATUS_DAMAGED))
            g_ptr_array_add(shown, schema_ref(finding));
    }
    if (cli_json) {
        cli_print_json(findings_json(shown));
    } else {
        print_group(shown, false);
        print_group(shown, true);
        size_t left_out = findings->len - shown->len;
        printf(left_out ? "open findings: %zu; --all shows %zu more\n" : "open findings: %zu\n", open,
               left_out);
    }
    records_require_whole(out_option);
    g_autofree char *waiting = open || store_is_claimed(out_option) ? NULL : outcome_untriaged(out_option);
    if (waiting)
        cli_fail("%s", waiting);
    return open ? CLI_FOUND : CLI_CLEAN;
}

CLI_COMMAND(.name = "list", .summary = "List the findings, the most severe first",
            .details =
                "A line has the ID, severity, target and cause, and in brackets how many inputs showed it.",
            .options = options, .json = true, .run = run);
