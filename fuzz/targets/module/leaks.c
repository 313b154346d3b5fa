#include "fuzz/targets/module/leaks.h"

#include "fuzz/targets/module/values.h"
#include "fuzz/targets/target.h"

#include <string.h>

#define VERDICT_MARK "\nleaks: "

extern const char fuzz_targets_module_leaks_py[];

void leaks_check(Executor *subject, Span program) {
    AUTO_BYTES wrapper = {0};
    bytes_format(&wrapper, "%s\ncheck(", fuzz_targets_module_leaks_py);
    value_write_string(program, &wrapper);
    bytes_format(&wrapper, ")\n");
    AUTO_OUTCOME outcome = {0};
    executor_ask(subject, &(Request){ACTION_RUN, span_of(&wrapper), TARGET_BUDGET}, &outcome);
    const char *mark = span_find(span_of(&outcome.out), VERDICT_MARK);
    if (!mark)
        return target_note_check(CHECK_NOT_COMPARED, OBSTACLE_BUDGET, "the search for leaks did not finish");
    const char *verdict = mark + strlen(VERDICT_MARK);
    AUTO_BYTES cause = {0};
    bytes_add_escaped(&cause, (Span){verdict, strcspn(verdict, "\n")});
    if (span_starts(span_of(&cause), "by "))
        target_subject_finding(
            "leak", cause.data,
            "Each time that this call is repeated, it leaves a reference that no object holds.");
}
