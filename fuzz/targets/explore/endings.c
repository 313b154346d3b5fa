#include "fuzz/targets/explore/endings.h"

#include "fuzz/targets/explore/explorer.h"
#include "fuzz/targets/support/subject.h"

/* Failures are told apart by many frames, since most start in a helper. */
enum { SIGNATURE_FRAMES = 9 };

bool has_stopped_for(const Outcome *outcome, PyStop reason) {
    return span_equal(span_of(&outcome->note), span_of_text(PyStop_Describe(reason)));
}

/* A failure with no stack, such as a leak, is known by its operation. */
uint64_t crash_signature(const Outcome *crash, Span input) {
    return span_find(span_of(&crash->err), "\n    #1 ") ? subject_frames_signature(crash, SIGNATURE_FRAMES)
                                                        : span_hash(explorer_operation_of(input));
}

void note_unfinished(const Outcome *outcome) {
    AUTO_FREE char *reason = format_text("%s %s", target_subject() ? "the subject" : "py27",
                                         outcome->end == END_FINISHED ? "cannot compile it, or run its trials"
                                                                      : span_of(&outcome->note).data);
    target_note_check(CHECK_NOT_RUN,
                      outcome->end == END_FINISHED     ? OBSTACLE_OTHER
                      : outcome->end == END_NEEDS_HOST ? OBSTACLE_HOST
                                                       : OBSTACLE_BUDGET,
                      reason);
}
