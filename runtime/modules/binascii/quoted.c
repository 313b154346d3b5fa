/* Quoted-printable (RFC 1521), and its form for headers, where "_" stands for a space (RFC 1522). */
#include "runtime/modules/binascii/binascii.h"
#include "runtime/objects/text/text.h"

enum { LINE_LIMIT = 76, END = -1 };

BINASCII(a2b_qp) {
    const char *data = args[0].data;
    Py_ssize_t size = args[0].size;
    PyBuilder text = {0};
    char *out = text_charge(size) < 0 ? NULL : PyBuilder_Extend(&text, size);
    if (!out)
        return NULL;
    char underscore = args[1].i ? ' ' : '_';
    for (Py_ssize_t at = 0; at < size;) {
        char c = data[at++];
        int byte = c == '=' ? text_hex_byte(data + at, size - at) : -1;
        if (c != '=') {
            *out++ = c == '_' ? underscore : c;
        } else if (byte >= 0) {
            *out++ = (char)byte;
            at += 2;
        } else if (at == size || data[at] == '\n' || data[at] == '\r') {
            const char *line_end = memchr(data + at, '\n', size - at);
            at = line_end ? line_end + 1 - data : size;
        } else {
            *out++ = '=';
            at += data[at] == '=';
        }
    }
    PyBuilder_EndAt(&text, out);
    return PyBuilder_Finish(&text);
}

typedef struct {
    bool quote_blanks, is_text, is_header;
    const char *line_end;
    int column;
    PyBuilder out;
} Quoter;

static bool is_blank(int c) {
    return c == ' ' || c == '\t';
}

static bool needs_quoting(const Quoter *quoter, int c, int next) {
    if (c == '\r' || c == '\n')
        return !quoter->is_text;
    if (is_blank(c))
        return quoter->quote_blanks || next == END;
    if (c == '.') /* alone on a line, it would end a mail */
        return quoter->column == 0 && (next == END || next == '\n' || next == '\r' || next == '\0');
    return c < ' ' || c > '~' || c == '=' || (c == '_' && quoter->is_header);
}

static void put_quoted(Quoter *quoter, int c) {
    static const char digits[] = "0123456789ABCDEF";
    PyBuilder_Append(&quoter->out, (char[]){'=', digits[c >> 4], digits[c & 15]}, 3);
}

/* Mail may strip a blank from the end of a line, so that one is quoted after all. */
static void end_line(Quoter *quoter) {
    PyBuilder *out = &quoter->out;
    if (out->size > 0 && is_blank(out->data[out->size - 1]))
        put_quoted(quoter, out->data[--out->size]);
    PyBuilder_AppendText(out, quoter->line_end);
    quoter->column = 0;
}

static void put_byte(Quoter *quoter, int c, int next) {
    bool quoted = needs_quoting(quoter, c, next);
    int width = quoted ? 3 : 1;
    if (quoter->column + width >= LINE_LIMIT && (quoted || (next != END && next != '\n'))) {
        PyBuilder_AppendChar(&quoter->out, '=');
        end_line(quoter);
    }
    quoter->column += width;
    if (quoted)
        put_quoted(quoter, c);
    else
        PyBuilder_AppendChar(&quoter->out, quoter->is_header && c == ' ' ? '_' : (char)c);
}

BINASCII(b2a_qp) {
    const unsigned char *data = (unsigned char *)args[0].data;
    Py_ssize_t size = args[0].size;
    if (text_charge(size) < 0)
        return NULL;
    /* All lines end as the first one does. */
    const unsigned char *first_end = size ? memchr(data, '\n', size) : NULL;
    Quoter quoter = {args[1].i, args[2].i, args[3].i,
                     first_end && first_end > data && first_end[-1] == '\r' ? "\r\n" : "\n"};
    for (Py_ssize_t at = 0; at < size; at++) {
        int c = data[at], next = at + 1 < size ? data[at + 1] : END;
        if (quoter.is_text && c == '\n')
            end_line(&quoter);
        else if (!quoter.is_text || c != '\r' || next != '\n')
            put_byte(&quoter, c, next);
    }
    return PyBuilder_Finish(&quoter.out);
}
