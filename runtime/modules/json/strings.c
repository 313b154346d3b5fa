/* JSON's strings, in and out. */
#include "runtime/codecs/native.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/json/json.h"
#include "runtime/objects/text/escape.h"
#include "runtime/objects/text/text.h"
#include "runtime/vm/import.h"
#include "runtime/vm/trace.h"

/* The letter of each short escape, and what it stands for. A slash is written as it is. */
static const char letters[] = "\"\\bfnrt/", meanings[] = "\"\\\b\f\n\r\t/";

int PyJson_RequireText(PyObject *text) {
    return PyBaseString_Check(text)
               ? 0
               : PyErr_Fail(PyExc_TypeError, "first argument must be a string, not %.80s",
                            Py_TYPE_NAME(text));
}

void *PyJson_Refuse(const PyJsonCursor *cursor, Py_ssize_t index, const char *complaint) {
    Py_AUTO PyObject *module = PyString_FromString("json.decoder");
    if (!module || PyImport_Incidentally(module) < 0)
        return NULL;
    Text text = text_of(cursor->text);
    if (py_tracing.active || !(PyString_CheckExact(cursor->text) || PyUnicode_CheckExact(cursor->text)))
        Py_KNOWN_DIFFERENCE(json_error_helper);
    /* An index of -1 counts the lines as a slice would. */
    Py_ssize_t line = 1, line_start = 0, end = index < 0 ? text.size - 1 : index;
    for (Py_ssize_t i = 0; i < end; i++) {
        if (text_at(text, i) == '\n') {
            line++;
            line_start = i + 1;
        }
    }
    return text_charge(end) < 0 ? NULL
                                : PyErr_Format(PyExc_ValueError, "%s: line %zd column %zd (char %zd)",
                                               complaint, line, index - line_start + 1, index);
}

/* The four digits after the `u` at that index, or -1. Something must follow them. */
static long read_unit(Text text, Py_ssize_t index) {
    long unit = index + 5 < text.size ? 0 : -1;
    for (int i = 1; unit >= 0 && i <= 4; i++) {
        Py_UNICODE c = text_at(text, index + i);
        int digit = c < 0x80 ? text_hex_digit(c) : -1;
        unit = digit < 0 ? -1 : unit << 4 | digit;
    }
    return unit;
}

/* From just after the backslash. */
static int read_escape(PyJsonCursor *cursor, PyBuilder *chars) {
    Text text = text_of(cursor->text);
    Py_UNICODE letter = text_at(text, cursor->at);
    const char *known = letter && letter < 0x80 ? strchr(letters, (int)letter) : NULL;
    long c = known ? meanings[known - letters] : letter == 'u' ? read_unit(text, cursor->at) : -1;
    if (c < 0) {
        PyJson_Refuse(cursor, cursor->at - (letter != 'u'),
                      letter == 'u' ? "Invalid \\uXXXX escape" : "Invalid \\escape");
        return -1;
    }
    Py_ssize_t at = cursor->at += known ? 1 : 5;
    long low = Py_IsHighSurrogate(c) ? read_unit(text, at + 1) : -1;
    if (Py_IsLowSurrogate(low) && text_at(text, at) == '\\' && text_at(text, at + 1) == 'u') {
        c = Py_JoinSurrogates(c, low);
        cursor->at += 6;
    }
    return PyUnicodeBuilder_AppendChar(chars, c);
}

static PyObject *decode(Text run, const char *encoding) {
    if (TEXT_IS_WIDE(run) || run.size == 0)
        return PyUnicode_FromUnicode((Py_UNICODE *)run.data, run.size);
    return strcmp(encoding, "utf-8") == 0 ? PyUnicode_DecodeUTF8(run.data, run.size, NULL)
                                          : PyUnicode_Decode(run.data, run.size, encoding, NULL);
}

PyObject *PyJson_ReadString(PyJsonCursor *cursor, const char *encoding, bool strict) {
    static const char unterminated[] = "Unterminated string starting at";
    Text text = text_of(cursor->text);
    if (cursor->at < 0 || cursor->at >= text.size)
        return PyErr_Format(PyExc_ValueError, "end is out of bounds");
    Py_ssize_t quote = cursor->at - 1;
    Py_AUTO_BUILDER chars = {0};
    for (;;) {
        Py_ssize_t end = cursor->at;
        Py_UNICODE c;
        for (; end < text.size && (c = text_at(text, end)) != '"' && c != '\\'; end++) {
            if (c < ' ' && strict)
                return PyJson_Refuse(cursor, end, "Invalid control character at");
        }
        if (end == text.size)
            return PyJson_Refuse(cursor, quote, unterminated);
        Py_AUTO PyObject *run = decode(text_range(text, cursor->at, end), encoding);
        cursor->at = end + 1;
        if (!run || (c == '"' && chars.size == 0 && PyUnicode_CheckExact(run)))
            return take(run);
        if (text_append(&chars, TEXT_UNICODE, text_of(run)) < 0)
            return NULL;
        if (c == '"')
            return PyUnicodeBuilder_Finish(&chars);
        if (cursor->at == text.size)
            return PyJson_Refuse(cursor, quote, unterminated);
        if (read_escape(cursor, &chars) < 0)
            return NULL;
    }
}

TEXT_SPECIALIZED char *write_escape(char *out, Text text, Py_ssize_t at) {
    Py_UNICODE c = text_at(text, at);
    for (int i = 0; c < 0x80 && meanings[i]; i++) {
        if (c == (Py_UNICODE)meanings[i])
            return text_write_escape(out, letters[i], 0, 0);
    }
    Py_UNICODE units[2];
    for (int i = 0, count = Py_SplitSurrogates(c, units); i < count; i++)
        out = text_write_escape(out, 'u', units[i], 4);
    return out;
}

static PyObject *quote(Text text) {
    if (!TEXT_IS_WIDE(text) && text_bits_used(text_of_bytes(text.data, text.size)) >= 0x80) {
        Py_AUTO PyObject *decoded = PyUnicode_DecodeUTF8(text.data, text.size, NULL);
        return decoded ? quote(text_of(decoded)) : NULL;
    }
    PyBuilder quoted = {0};
    PyBuilder_AppendChar(&quoted, '"');
    text_append_escaped(&quoted, text, (TextEscapes){' ', '~', '\\', '"', write_escape});
    PyBuilder_AppendChar(&quoted, '"');
    return PyBuilder_Finish(&quoted);
}

PyObject *PyJson_Quote(PyObject *self, const PyArg *args) {
    return PyJson_RequireText(args[0].o) < 0 ? NULL : quote(text_of(args[0].o));
}
