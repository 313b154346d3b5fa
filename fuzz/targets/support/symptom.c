#include "fuzz/targets/support/symptom.h"

#include "fuzz/protocol/replay.h"

#include <stdio.h>

enum { VALUE_WIDTH = 24, LEAD_BYTES = 6 };

/* What one side did where the two first differ. */
typedef struct {
    Span line;      /* without its newline */
    Span exception; /* its type, or empty */
} Side;

static Side side_of(const Outcome *outcome, Place place, bool is_subject) {
    Span line = place_line(place, outcome, is_subject);
    line.size -= line.size && line.data[line.size - 1] == '\n';
    if (outcome->syntax.size)
        return (Side){line, exception_in_line(span_of(&outcome->syntax))};
    Span uncaught = place.part == PART_OUT && line.size ? (Span){0} : uncaught_exception(outcome);
    return (Side){line, uncaught.size ? uncaught : exception_in_line(line)};
}

static void add_result(Bytes *text, Side side) {
    bytes_add_escaped(text, side.exception.size ? side.exception : span_of_text("no exception"));
}

static void add_value(Bytes *text, Span line, size_t start) {
    bytes_format(text, "%s", start ? "..." : line.size ? "" : "nothing");
    bytes_add_escaped(text, (Span){line.data + start, Py_MIN(line.size - start, VALUE_WIDTH)});
    bytes_format(text, "%s", line.size - start > VALUE_WIDTH ? "..." : "");
}

/* Long lines are shown from just before they part. */
static void print_values(Span theirs, Span ours) {
    size_t same = 0;
    while (same < theirs.size && same < ours.size && theirs.data[same] == ours.data[same])
        same++;
    size_t start = same > VALUE_WIDTH - LEAD_BYTES ? same - LEAD_BYTES : 0;
    AUTO_BYTES text = {0};
    add_value(&text, theirs, start);
    bytes_format(&text, ", not ");
    add_value(&text, ours, start);
    fprintf(stderr, VALUES_MARK "%s\n", text.data);
}

void symptom_print(const Judgement *judgement) {
    if (judgement->verdict != VERDICT_DIFFERENT || judgement->difference >= DIFFERENCE_HANG ||
        judgement->difference == DIFFERENCE_CODE)
        return;
    const Outcome *reference = &judgement->reference, *subject = &judgement->subject;
    Place place = judgement->suppressed ? judgement->place
                                        : place_of_mismatch(reference, subject, (Mismatch){PART_OUT}, false);
    Side theirs = side_of(reference, place, false), ours = side_of(subject, place, true);
    AUTO_BYTES text = {0};
    bool is_same_type = span_equal(theirs.exception, ours.exception);
    if (!is_same_type) {
        add_result(&text, theirs);
        bytes_format(&text, ", not ");
        add_result(&text, ours);
    } else if (theirs.exception.size) {
        bytes_format(&text, "another message with ");
        add_result(&text, theirs);
    } else {
        bytes_format(&text, "another %s", place.part == PART_STATUS ? "exit status" : "value");
    }
    fprintf(stderr, SYMPTOM_MARK "%s\n", text.data);
    if (is_same_type && !theirs.exception.size && place.part != PART_STATUS)
        print_values(theirs.line, ours.line);
}
