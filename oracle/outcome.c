#include "oracle/outcome.h"

#include <stdlib.h>
#include <string.h>

#define STDERR_HEADING "#--- stderr\n"
#define STATUS_HEADING "#--- status "

void outcome_free(Outcome *outcome) {
    bytes_free(&outcome->events);
    bytes_free(&outcome->note);
    bytes_free(&outcome->syntax);
    bytes_free(&outcome->code);
    bytes_free(&outcome->out);
    bytes_free(&outcome->err);
}

void outcome_copy(Outcome *copy, const Outcome *outcome) {
    copy->end = outcome->end;
    copy->status = outcome->status;
    copy->seconds = outcome->seconds;
    copy->flags = outcome->flags;
    bytes_set(&copy->events, span_of(&outcome->events));
    bytes_set(&copy->note, span_of(&outcome->note));
    bytes_set(&copy->syntax, span_of(&outcome->syntax));
    bytes_set(&copy->code, span_of(&outcome->code));
    bytes_set(&copy->out, span_of(&outcome->out));
    bytes_set(&copy->err, span_of(&outcome->err));
}

void outcome_clear(Outcome *outcome) {
    outcome_copy(outcome, &(Outcome){0});
}

bool outcome_mentions(const Outcome *outcome, const char *text) {
    return span_find(span_of(&outcome->out), text) || span_find(span_of(&outcome->err), text);
}

bool outcome_same_run(const Outcome *a, const Outcome *b) {
    return a->end == END_FINISHED && b->end == END_FINISHED && a->status == b->status &&
           span_equal(span_of(&a->out), span_of(&b->out)) && span_equal(span_of(&a->err), span_of(&b->err));
}

char *events_take(Span *rest, const char *kind) {
    size_t size = strlen(kind);
    for (Span line; (line = span_take_line(rest)).size;) {
        if (line.size > size + 1 && span_starts(line, kind) && line.data[size] == ' ')
            return must_have(strndup(line.data + size + 1, line.size - size - 2));
    }
    return NULL;
}

char *outcome_event(const Outcome *outcome, const char *kind) {
    Span events = span_of(&outcome->events);
    return events_take(&events, kind);
}

/* Whether the line is two spaces and the end of a line of the source, as a warning quotes it. */
static bool quotes_for_warning(Span line, Span source) {
    if (!span_starts(line, "  "))
        return false;
    const char *text = line.data + 2, *end = source.data + source.size;
    size_t size = line.size - 2 - (line.data[line.size - 1] == '\n');
    for (const char *at = source.data; (at = memmem(at, end - at, text, size)); at++) {
        if (at + size == end || at[size] == '\n' || at[size] == '\r')
            return true;
    }
    return false;
}

void outcome_hide_source(Outcome *outcome, Span source) {
    Bytes kept = {0};
    /* A warning's message may have several lines before the quotation. */
    bool after_frame = false, in_warning = false;
    for (Span rest = span_of(&outcome->err), line; (line = span_take_line(&rest)).size;) {
        bool is_frame = span_starts(line, "  File \"");
        bool is_quotation = !is_frame && (after_frame ? span_starts(line, "    ")
                                                      : in_warning && quotes_for_warning(line, source));
        if (!is_quotation)
            bytes_add(&kept, line);
        after_frame = span_starts(line, "  File \"" PROGRAM_NAME "\", line ") && span_find(line, ", in ");
        in_warning = (in_warning && !is_quotation && !is_frame) ||
                     (span_find(line, PROGRAM_NAME ":") && span_find(line, "Warning: "));
    }
    bytes_free(&outcome->err);
    outcome->err = kept;
}

bool outcome_record(const Outcome *outcome, Bytes *text) {
    bytes_set(text, span_of(&outcome->out));
    if (outcome->err.size) {
        bytes_add(text, span_of_text(STDERR_HEADING));
        bytes_add(text, span_of(&outcome->err));
    }
    if (outcome->status)
        bytes_format(text, STATUS_HEADING "%d\n", outcome->status);
    AUTO_OUTCOME read_back = {0};
    outcome_from_record(&read_back, span_of(text));
    return outcome_same_run(outcome, &read_back);
}

void outcome_from_record(Outcome *outcome, Span text) {
    outcome_clear(outcome);
    const char *status = span_find(text, STATUS_HEADING);
    if (status) {
        AUTO_BYTES number = {0};
        bytes_set(&number, span_from(text, status + strlen(STATUS_HEADING)));
        outcome->status = (int)strtol(number.data, NULL, 10);
        text = span_before(text, status);
    }
    const char *err = span_find(text, STDERR_HEADING);
    if (err) {
        bytes_set(&outcome->err, span_from(text, err + strlen(STDERR_HEADING)));
        text = span_before(text, err);
    }
    bytes_set(&outcome->out, text);
}
