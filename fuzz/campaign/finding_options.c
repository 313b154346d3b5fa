#include "fuzz/campaign/finding_options.h"

void triage_claim_folder(void) {
    existing_campaign((char *[]){NULL});
    out_option = store_claim(out_option);
}

Testbed triage_testbed(const Record *finding) {
    if (cli_subject_option && !*text_at(finding, "subject"))
        cli_fail(
            "%s is a finding of py27: leave out --subject, or give its input to py27fuzz triage --subject",
            text_at(finding, "id"));
    return record_testbed(finding);
}

Record *triage_one_finding(char **arguments) {
    if (arguments[1])
        cli_fail("%s takes one finding's ID: leave out '%s'", g_get_prgname(), arguments[1]);
    existing_campaign((char *[]){NULL});
    return record_named(out_option, arguments[0]);
}

void triage_print_finding(const Record *finding) {
    g_autofree char *headline = finding_headline(finding);
    if (!cli_json)
        printf("%s\n", headline);
}

json_t *triage_whole_findings(char **arguments) {
    json_t *findings = json_array();
    for (; *arguments; arguments++) {
        Record *finding = record_named(out_option, *arguments);
        if (record_is(finding, STATUS_MERGED) || record_is(finding, STATUS_SPLIT))
            cli_fail("%s is %s: name a finding that py27fuzz list shows", *arguments,
                     text_at(finding, "status"));
        json_array_append_new(findings, finding);
    }
    return findings;
}

CliStatus triage_conclude(json_t *findings) {
    publish(out_option);
    for (size_t i = 0; i < json_array_size(findings); i++)
        triage_print_finding(json_array_get(findings, i));
    if (cli_json)
        cli_print_json(json_incref(findings));
    records_require_whole(out_option);
    return CLI_CLEAN;
}

void triage_publish_results(const char *name, const int counts[RESULT_COUNT], json_t *results) {
    json_auto_t *file = json_pack("{si sO}", "format", 1, "results", results);
    cli_add_results(file, counts);
    store_write_json(out_option, name, file);
    publish(out_option);
}
