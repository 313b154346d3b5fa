#include "oracle/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

void bytes_clear(Bytes *bytes) {
    bytes->size = 0;
    if (bytes->data)
        bytes->data[0] = '\0';
}

void bytes_add(Bytes *bytes, Span more) {
    if (bytes->size + more.size >= bytes->capacity) {
        bytes->capacity = 2 * bytes->size + more.size + 64;
        bytes->data = must_have(realloc(bytes->data, bytes->capacity));
    }
    if (more.size)
        memcpy(bytes->data + bytes->size, more.data, more.size);
    bytes->size += more.size;
    bytes->data[bytes->size] = '\0';
}

void bytes_set(Bytes *bytes, Span content) {
    bytes->size = 0;
    bytes_add(bytes, content);
}

void bytes_format(Bytes *bytes, const char *format, ...) {
    if (!strchr(format, '%'))
        return bytes_add(bytes, span_of_text(format));
    char brief[128];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(brief, sizeof brief, format, arguments);
    va_end(arguments);
    if (size >= 0 && size < (int)sizeof brief)
        return bytes_add(bytes, (Span){brief, size});
    va_start(arguments, format);
    AUTO_FREE char *text = NULL;
    size = vasprintf(&text, format, arguments);
    va_end(arguments);
    bytes_add(bytes, (Span){must_have(size < 0 ? NULL : text), size});
}

void bytes_add_escaped(Bytes *bytes, Span more) {
    for (size_t i = 0; i < more.size; i++) {
        unsigned char byte = more.data[i];
        if (byte >= ' ' && byte <= '~')
            bytes_add(bytes, (Span){more.data + i, 1});
        else
            bytes_format(bytes, "\\x%02x", byte);
    }
}

void bytes_replace(Bytes *bytes, const char *old, const char *new) {
    Bytes result = {0};
    Span rest = span_of(bytes);
    for (const char *found; (found = span_find(rest, old)); rest = span_from(rest, found + strlen(old))) {
        bytes_add(&result, span_before(rest, found));
        bytes_add(&result, span_of_text(new));
    }
    bytes_add(&result, rest);
    bytes_free(bytes);
    *bytes = result;
}

Span span_of(const Bytes *bytes) {
    return (Span){bytes->data ? bytes->data : "", bytes->size};
}

Span span_of_text(const char *text) {
    return (Span){text, strlen(text)};
}

bool span_equal(Span a, Span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool span_starts(Span span, const char *prefix) {
    Span start = span_of_text(prefix);
    return span.size >= start.size && span_equal((Span){span.data, start.size}, start);
}

const char *span_find(Span span, const char *text) {
    return span.size ? memmem(span.data, span.size, text, strlen(text)) : NULL;
}

Span span_take_line(Span *rest) {
    if (rest->size == 0)
        return *rest;
    const char *newline = memchr(rest->data, '\n', rest->size);
    Span line = newline ? span_before(*rest, newline + 1) : *rest;
    *rest = span_from(*rest, line.data + line.size);
    return line;
}

Span span_before(Span span, const char *place) {
    return (Span){span.data, place - span.data};
}

Span span_from(Span span, const char *place) {
    return (Span){place, span.data + span.size - place};
}

uint64_t span_hash(Span text) {
    uint64_t value = 14695981039346656037u;
    for (size_t i = 0; i < text.size; i++)
        value = (value ^ (unsigned char)text.data[i]) * 1099511628211u;
    return value ^ value >> 29;
}
