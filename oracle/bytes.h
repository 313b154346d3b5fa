/* Runs of bytes, which may hold anything: Bytes owns and grows, a Span only looks. Zero is empty for both. */
#pragma once

#include "oracle/problem.h"

typedef struct {
    const char *data;
    size_t size;
} Span;

typedef struct {
    char *data; /* NULL, or followed by a NUL */
    size_t size, capacity;
} Bytes;

#define AUTO_BYTES __attribute__((cleanup(bytes_free))) Bytes
void bytes_free(Bytes *bytes);
void bytes_clear(Bytes *bytes);
void bytes_add(Bytes *bytes, Span more);
/* For Bytes that hold an array: adds the bytes of a variable. */
#define BYTES_PUSH(bytes, variable) bytes_add(bytes, (Span){(const char *)&(variable), sizeof(variable)})
void bytes_set(Bytes *bytes, Span content);
void bytes_format(Bytes *bytes, const char *format, ...) PY_PRINTF(2, 3);
/* Adds `more` with \xNN in place of whatever is not printable ASCII. */
void bytes_add_escaped(Bytes *bytes, Span more);
void bytes_replace(Bytes *bytes, const char *old, const char *new);

Span span_of(const Bytes *bytes);
Span span_of_text(const char *text);
bool span_equal(Span a, Span b);
uint64_t span_hash(Span text);
bool span_starts(Span span, const char *prefix);
/* Where `text` first stands in the span, or NULL. */
const char *span_find(Span span, const char *text);
/* Takes the first line off `rest`, with its newline if it has one. The line is empty only at the end. */
Span span_take_line(Span *rest);
/* The span before, and from, a place inside it. */
Span span_before(Span span, const char *place);
Span span_from(Span span, const char *place);
