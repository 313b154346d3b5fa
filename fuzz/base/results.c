#include "fuzz/base/results.h"

#include <stdio.h>

void cli_add_results(json_t *object, const int counts[RESULT_COUNT]) {
    json_object_update_new(object,
                           json_pack("{si si si}", "passed", counts[RESULT_PASSED], "failed",
                                     counts[RESULT_FAILED], "not_checked", counts[RESULT_NOT_CHECKED]));
}

void cli_print_results(const int counts[RESULT_COUNT]) {
    printf("%d passed, %d failed, %d not checked\n", counts[RESULT_PASSED], counts[RESULT_FAILED],
           counts[RESULT_NOT_CHECKED]);
}

CliStatus cli_status_of(const int counts[RESULT_COUNT], bool has_findings, const char *reason) {
    if (counts[RESULT_PASSED] || counts[RESULT_FAILED])
        return has_findings ? CLI_FOUND : CLI_CLEAN;
    cli_note("nothing was checked%s%s", reason ? ": " : "", reason ?: "");
    return CLI_BROKEN;
}
