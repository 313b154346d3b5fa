#include "fuzz/campaign/finding_options.h"

void triage_claim_folder(void) {
    existing_campaign((char *[]){NULL});
    out_option = store_claim(out_option);
}

Testbed triage_testbed(const Finding *finding) {
    if (cli_subject_option && !*finding->subject)
        cli_fail(
            "%s is a finding of py27: leave out --subject, or give its input to py27fuzz triage --subject",
            finding->id);
    return record_testbed(finding);
}

Finding *triage_one_finding(char **arguments) {
    if (arguments[1])
        cli_fail("%s takes one finding's ID: leave out '%s'", g_get_prgname(), arguments[1]);
    existing_campaign((char *[]){NULL});
    return record_named(out_option, arguments[0]);
}

void triage_print_finding(const Finding *finding) {
    g_autofree char *headline = finding_headline(finding);
    if (!cli_json)
        printf("%s\n", headline);
}

GPtrArray *triage_whole_findings(char **arguments) {
    GPtrArray *findings = finding_array();
    for (; *arguments; arguments++) {
        Finding *finding = record_named(out_option, *arguments);
        if (finding_is(finding, STATUS_MERGED) || finding_is(finding, STATUS_SPLIT))
            cli_fail("%s is %s: name a finding that py27fuzz list shows", *arguments,
                     finding_status_name(finding));
        g_ptr_array_add(findings, finding);
    }
    return findings;
}

CliStatus triage_conclude(const GPtrArray *findings) {
    publish(out_option);
    for (size_t i = 0; i < findings->len; i++)
        triage_print_finding(findings->pdata[i]);
    if (cli_json)
        cli_print_json(findings_json(findings));
    records_require_whole(out_option);
    return CLI_CLEAN;
}

void triage_publish_results(const char *name, const int counts[RESULT_COUNT], json_t *results) {
    json_auto_t *file = json_pack("{si sO}", "format", 1, "results", results);
    cli_add_results(file, counts);
    store_write_json(out_option, name, file);
    publish(out_option);
}
