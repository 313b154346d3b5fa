/* Makes any bytes safe to show as lines of text. */
#pragma once

#include "oracle/bytes.h"

/* As bytes_add_escaped, but newlines stay. */
static inline void bytes_add_escaped_lines(Bytes *bytes, Span more) {
    for (Span line; (line = span_take_line(&more)).size;) {
        bool ended = line.data[line.size - 1] == '\n';
        bytes_add_escaped(bytes, (Span){line.data, line.size - ended});
        bytes_add(bytes, (Span){"\n", ended});
    }
}
