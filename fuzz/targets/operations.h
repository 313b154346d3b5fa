/* Reading an input as operations of one size, which the target states in fuzz/protocol/catalog.def.
 *
 * An engine's mutation then changes one operation and leaves the rest in step, and the reducer drops whole
 * operations. What the bytes mean is a stored format: a target may give a meaning to a spare code, but never
 * changes or moves one. So take a code modulo a fixed number, never modulo the length of a table. */
#pragma once

#include "oracle/bytes.h"

/* Takes the next operation off `rest`. NULL at the end: a last one that is cut short is ignored. */
static inline const uint8_t *operation_take(Span *rest, size_t size) {
    if (rest->size < size)
        return NULL;
    const char *bytes = rest->data;
    *rest = span_from(*rest, bytes + size);
    return (const uint8_t *)bytes;
}

/* An operation's first byte, modulo this, is its code. A spare code does nothing. */
enum { OPERATION_CODES = 64 };

static inline int operation_code(const uint8_t *operation) {
    return operation[0] % OPERATION_CODES;
}
