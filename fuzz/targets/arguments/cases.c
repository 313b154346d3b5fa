#include "fuzz/targets/arguments/cases.h"

#include "fuzz/protocol/awkward.h"

#include <string.h>

static Span without_ends(Span text, size_t start, size_t end) {
    return text.size < start + end ? (Span){text.data, 0}
                                   : (Span){text.data + start, text.size - start - end};
}

bool cases_read(Cases *cases, Span program) {
    const char *start = span_find(program, AWKWARD_VALUES_START);
    if (!start)
        return false;
    *cases = (Cases){span_before(program, start)};
    Span rest = span_from(program, start + strlen(AWKWARD_VALUES_START)), line;
    while (span_starts(line = span_take_line(&rest), " ") && cases->value_count < MOST_VALUES)
        cases->values[cases->value_count++] = without_ends(line, AWKWARD_INDENT, strlen(",\n"));
    cases->header = span_before(program, rest.data);
    while (span_starts(rest, AWKWARD_LOOP) && cases->case_count < MOST_CASES) {
        Span loop = rest;
        do
            span_take_line(&rest);
        while (span_starts(rest, " "));
        cases->cases[cases->case_count++] = span_before(loop, rest.data);
    }
    return span_equal(line, span_of_text(AWKWARD_VALUES_END)) && cases->value_count && !rest.size;
}

Span cases_taker(const Cases *cases, int index) {
    Span loop = cases->cases[index];
    return without_ends(span_take_line(&loop), strlen(AWKWARD_LOOP), strlen("\n"));
}

void cases_write_loop(const Cases *cases, int index, Bytes *program) {
    bytes_set(program, cases->header);
    bytes_add(program, cases->cases[index]);
}

void cases_write_call(const Cases *cases, int index, int value, Bytes *program) {
    Span rest = cases->cases[index], text = cases->values[value];
    span_take_line(&rest); /* the loop's heading */
    span_take_line(&rest); /* and the separator */
    AUTO_BYTES body = {0};
    while (rest.size)
        bytes_add(&body, without_ends(span_take_line(&rest), AWKWARD_INDENT, 0));
    AUTO_FREE char *operand = format_text("(%.*s)", (int)text.size, text.data);
    bytes_replace(&body, AWKWARD_NAME, operand);
    bytes_set(program, cases->definitions);
    bytes_add(program, span_of(&body));
}

Span cases_take_output(Span *rest) {
    static const char separator[] = AWKWARD_SEPARATOR "\n";
    const char *start = span_find(*rest, separator);
    if (!start)
        return (Span){0};
    Span output = span_from(*rest, start + strlen(separator));
    *rest = span_from(output, span_find(output, separator) ?: output.data + output.size);
    return span_before(output, rest->data);
}
