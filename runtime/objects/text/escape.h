/* Turning text into bytes where most characters stand for themselves: literals, escapes, JSON and UTF-8. */
#pragma once

#include "runtime/objects/text/block.h"

enum { TEXT_LONGEST_ESCAPE = 12, TEXT_NO_CHAR = -1 };

/* Give it as a constant, so that each use gets a loop of its own. */
typedef struct {
    unsigned char low, high; /* the range of the plain characters, each of which is its own byte */
    int except, and_except;  /* two in it that are not plain, or TEXT_NO_CHAR */
    /* Writes at most TEXT_LONGEST_ESCAPE bytes for any other character, and returns where they end. */
    char *(*write)(char *out, Text text, Py_ssize_t at);
} TextEscapes;

TEXT_SPECIALIZED unsigned text_block_plain(Text text, Py_ssize_t at, TextEscapes escapes) {
    unsigned plain = text_block_within(text, at, escapes.low, escapes.high);
    plain &= escapes.except == TEXT_NO_CHAR ? ~0U : ~text_block_equal(text, at, escapes.except);
    return plain &
           (escapes.and_except == TEXT_NO_CHAR ? ~0U : ~text_block_equal(text, at, escapes.and_except));
}

/* Each run of plain characters is copied as a whole block, so another one must follow this in the text. */
TEXT_SPECIALIZED char *text_escape_block(char *out, Text text, Py_ssize_t at, unsigned plain,
                                         TextEscapes escapes) {
    Py_ssize_t run = at;
    for (unsigned stops = ~plain;; stops &= stops - 1) {
        Py_ssize_t stop = at + __builtin_ctz(stops);
        if (stop > run)
            text_block_copy(text_of_bytes(out, TEXT_BLOCK), 0, text, run);
        out += stop - run;
        if (stop == at + TEXT_BLOCK)
            return out;
        out = escapes.write(out, text, stop);
        run = stop + 1;
    }
}

TEXT_SPECIALIZED char *text_escape_each(char *out, Text text, Py_ssize_t at, Py_ssize_t end,
                                        TextEscapes escapes) {
    for (; at < end; at++) {
        Py_UNICODE c = text_at(text, at);
        if (Py_LIKELY(c >= escapes.low && c <= escapes.high && (int)c != escapes.except &&
                      (int)c != escapes.and_except))
            *out++ = (char)c;
        else
            out = escapes.write(out, text, at);
    }
    return out;
}

TEXT_SPECIALIZED char *text_escape_range(Text text, Py_ssize_t at, Py_ssize_t end, char *out,
                                         TextEscapes escapes) {
    while (at < end) {
        bool is_inside = at + 2L * TEXT_BLOCK <= text.size;
        unsigned plain = is_inside ? text_block_plain(text, at, escapes) : 0;
        unsigned stops = ~plain & TEXT_WHOLE_BLOCK, later_stops = stops & (stops - 1);
        Py_ssize_t next = Py_MIN(at + TEXT_BLOCK, end);
        if ((later_stops & (later_stops - 1)) == 0) { /* with more than two, one by one is quicker */
            out = text_escape_block(out, text, at, plain, escapes);
        } else if (is_inside && !plain) {
            for (; at < next; at++)
                out = escapes.write(out, text, at);
        } else { /* and the next blocks are likely to be mixed too */
            next = Py_MIN(at + 8L * TEXT_BLOCK, end);
            out = text_escape_each(out, text, at, next, escapes);
        }
        at = next;
    }
    return out;
}

TEXT_SPECIALIZED int text_append_escaped(PyBuilder *builder, Text text, TextEscapes escapes) {
    enum { AT_ONCE = 16 * TEXT_BLOCK };
    char room[AT_ONCE * TEXT_LONGEST_ESCAPE + TEXT_BLOCK];
    if (text.size > AT_ONCE && PyBuilder_Extend(builder, text.size))
        builder->size -= text.size; /* it was only to make room at once */
    for (Py_ssize_t at = 0; at < text.size && !builder->failed; at += AT_ONCE) {
        char *end =
            TEXT_BY_WIDTH(text_escape_range, text, at, Py_MIN(at + AT_ONCE, text.size), room, escapes);
        PyBuilder_Append(builder, room, end - room);
    }
    return builder->failed ? -1 : 0;
}

/* Writes a backslash, the letter, and an even number of hexadecimal digits. */
TEXT_SPECIALIZED char *text_write_escape(char *out, char letter, Py_UNICODE c, int digits) {
    *out++ = '\\';
    *out++ = letter;
    for (; digits > 0; digits -= 2, out += 2)
        memcpy(out, text_hex_pairs[c >> 4 * (digits - 2) & 0xff], 2);
    return out;
}

/* Writes \xhh, \uhhhh or \Uhhhhhhhh, whichever is the shortest that fits. */
TEXT_SPECIALIZED char *text_write_shortest_escape(char *out, Py_UNICODE c) {
    return c < 0x100     ? text_write_escape(out, 'x', c, 2)
           : c < 0x10000 ? text_write_escape(out, 'u', c, 4)
                         : text_write_escape(out, 'U', c, 8);
}
