#include "fuzz/targets/explore/parts.h"

#define PART_MARK "\n# part\n"

static const char *second_mark(Span parts) {
    return span_find(span_from(parts, parts.data + 1), PART_MARK);
}

Parts parts_of(Span program) {
    const char *first = span_find(program, PART_MARK);
    if (!first || !second_mark(span_from(program, first)))
        return (Parts){program};
    return (Parts){span_before(program, first), span_from(program, first)};
}

bool parts_take(Parts *parts, Bytes *program) {
    if (!parts->rest.size)
        return false;
    const char *next = second_mark(parts->rest) ?: parts->rest.data + parts->rest.size;
    bytes_set(program, parts->definitions);
    bytes_add(program, span_before(parts->rest, next));
    bytes_format(program, "\n");
    parts->rest = span_from(parts->rest, next);
    return true;
}
