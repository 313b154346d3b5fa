/* Parses a format specification. */
#include "runtime/core/errors.h"
#include "runtime/objects/number_format.h"
#include "runtime/objects/ucd.h"

#include <string.h>

typedef struct {
    PyObject *text;
    Py_ssize_t at;
} Reader;

/* 0 beyond the end. */
static uint32_t peek(const Reader *reader, Py_ssize_t ahead) {
    PyObject *text = reader->text;
    Py_ssize_t at = reader->at + ahead;
    if (at >= Py_SIZE(text))
        return 0;
    return PyUnicode_Check(text) ? PyUnicode_AS_UNICODE(text)[at]
                                 : (unsigned char)PyString_AS_STRING(text)[at];
}

PY_INLINED static inline bool is_one_of(uint32_t c, const char *choices) {
    return c > 0 && c < 128 && strchr(choices, (int)c);
}

/* Steps over the next character if it is one of these, and returns it; else 0. */
PY_INLINED static inline char accept(Reader *reader, const char *choices) {
    uint32_t c = peek(reader, 0);
    if (!is_one_of(c, choices))
        return 0;
    reader->at++;
    return (char)c;
}

static int next_digit(const Reader *reader) {
    uint32_t c = peek(reader, 0);
    if (c < 128)
        return c >= '0' && c <= '9' ? (int)c - '0' : -1;
    return PyUnicode_Check(reader->text) ? PyUCD_Record(c)->decimal : -1;
}

/* Gives -1 where there is no digit. */
PY_INLINED static inline int read_number(Reader *reader, Py_ssize_t *number) {
    *number = -1;
    for (int digit; (digit = next_digit(reader)) >= 0; reader->at++) {
        if (__builtin_mul_overflow(Py_MAX(*number, 0), 10, number) ||
            __builtin_add_overflow(*number, digit, number))
            return PyErr_Fail(PyExc_ValueError, "Too many decimal digits in format string");
    }
    return 0;
}

/* Whether an error message shows the type as an escape, which it does only for a unicode. */
static bool needs_escape(uint32_t type, PyObject *source) {
    return PyUnicode_Check(source) && (type <= ' ' || type >= 128);
}

int PyFormatSpec_Parse(PyObject *text, PyFormatSpec *spec) {
    static const char alignments[] = "<>^=";
    if (Py_Charge(Py_SIZE(text) / 8) < 0)
        return -1;
    Reader reader = {text};
    bool has_fill = is_one_of(peek(&reader, 1), alignments);
    spec->fill = has_fill ? peek(&reader, 0) : ' ';
    reader.at += has_fill;
    char align = accept(&reader, alignments);
    spec->sign = accept(&reader, "+- ");
    spec->alternate = accept(&reader, "#");
    if (!has_fill && accept(&reader, "0")) {
        spec->fill = '0';
        spec->align = '=';
    }
    if (align)
        spec->align = align;
    if (read_number(&reader, &spec->width) < 0)
        return -1;
    spec->thousands = accept(&reader, ",");
    spec->precision = -1;
    bool has_point = accept(&reader, ".");
    if (has_point && read_number(&reader, &spec->precision) < 0)
        return -1;
    if (has_point && spec->precision < 0)
        return PyErr_Fail(PyExc_ValueError, "Format specifier missing precision");
    if (Py_SIZE(text) - reader.at > 1)
        return PyErr_Fail(PyExc_ValueError, "Invalid conversion specification");
    if (reader.at < Py_SIZE(text))
        spec->type = peek(&reader, 0);
    if (!spec->thousands || !spec->type || is_one_of(spec->type, "deEfFgG%"))
        return 0;
    return PyErr_Fail(PyExc_ValueError,
                      needs_escape(spec->type, text) ? "Cannot specify ',' with '\\x%x'."
                                                     : "Cannot specify ',' with '%c'.",
                      spec->type);
}

void PyFormatSpec_Padding(const PyFormatSpec *spec, Py_ssize_t length, Py_ssize_t *before,
                          Py_ssize_t *after) {
    Py_ssize_t total = spec->width > length ? spec->width - length : 0;
    *before = spec->align == '>' ? total : spec->align == '^' ? total / 2 : 0;
    *after = total - *before;
}

void *PyFormatSpec_RefuseType(const PyFormatSpec *spec, PyObject *op) {
    return PyErr_Format(PyExc_ValueError,
                        needs_escape(spec->type, op)
                            ? "Unknown format code '\\x%x' for object of type '%.200s'"
                            : "Unknown format code '%c' for object of type '%.200s'",
                        spec->type, Py_TYPE_NAME(op));
}
