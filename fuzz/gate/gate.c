#include "fuzz/gate/gate.h"

#include "fuzz/base/sides.h"
#include "fuzz/triage/findings.h"

bool gate_runs_target(const Gate *gate, const TargetInfo *target) {
    if (gate->subject)
        return cli_target_runs_on(target, gate->subject);
    return gate->reference || !target->needs_reference;
}

Finding *gate_file_input(const Gate *gate, const TargetInfo *target, GBytes *input, const GString *log,
                         double seconds) {
    gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_TIME_SPAN_SECOND);
    return findings_file(&(Suspect){gate->folder, target, gate->reference, input, log, deadline,
                                    .subject = gate->subject ? gate->subject->path : NULL},
                         &(gboolean){0});
}

void step_ends(json_t *entry, const char *state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_object_set_new(entry, "text", json_vsprintf(format, arguments));
    va_end(arguments);
    cli_json_set_text(entry, "state", state);
    const char *outcome = report_step_outcome(entry);
    cli_json_set_text(entry, "outcome", outcome);
    cli_json_set_text(entry, "reason",
                      g_str_equal(outcome, OUTCOME_NOT_CHECKED) ? report_step_reason(entry) : NULL);
}

void step_counts(json_t *entry, double passed, double failed, double not_checked) {
    json_object_update_new(entry, json_pack("{sI sI sI}", "passed", (json_int_t)passed, "failed",
                                            (json_int_t)failed, "not_checked", (json_int_t)not_checked));
}
