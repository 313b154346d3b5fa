#include "fuzz/targets/module/shrink.h"

#include "fuzz/targets/support/subject.h"

enum { SHRINK_SECONDS = 2, LONGEST_CUT = 16 };

static bool still_crashes(Span program, uint64_t signature) {
    AUTO_OUTCOME outcome = {0};
    executor_ask(target_subject(), &(Request){ACTION_RUN, program}, &outcome);
    return outcome.end == END_CRASHED && subject_crash_signature(&outcome) == signature;
}

/* What follows that many lines. An `except` counts as part of the line before it. */
static Span skip_lines(Span rest, int count) {
    for (; count > 0; count--) {
        span_take_line(&rest);
        if (span_starts(rest, "except") || span_starts(rest, "    except"))
            span_take_line(&rest);
    }
    return rest;
}

void shrink_crash(Bytes *program, uint64_t signature) {
    double deadline = clock_now() + SHRINK_SECONDS;
    /* An earlier program may be what broke the worker. */
    if (!still_crashes(span_of(program), signature))
        return;
    for (int count = LONGEST_CUT; count > 0; count /= 2) {
        for (size_t start = 0; start < program->size && clock_now() < deadline;) {
            Span after = skip_lines(span_from(span_of(program), program->data + start), count);
            AUTO_BYTES shorter = {0};
            bytes_add(&shorter, (Span){program->data, start});
            bytes_add(&shorter, after);
            if (still_crashes(span_of(&shorter), signature))
                bytes_set(program, span_of(&shorter));
            else
                start = after.data - program->data;
        }
    }
}
