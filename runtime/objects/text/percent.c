/* The % operator of str and unicode. A str that meets a unicode value hands the rest of its work to unicode.
 */
#include "runtime/objects/text/percent.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/native.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

#include <limits.h>

/* The result of a step that found a unicode value while making a str. */
enum { NEEDS_UNICODE = 1 };

typedef struct {
    Text format;
    Py_ssize_t at;
    PyObject *mapping;       /* the right operand, if keys may be looked up in it */
    PyObject *keyed;         /* owned: what the last key gave, which then is the only value */
    PyObject *const *values; /* those not yet used */
    Py_ssize_t values_left;
    PyBuilder out;
} Percent;

static void percent_release(Percent *percent) {
    Py_XDECREF(percent->keyed);
    PyBuilder_Discard(&percent->out);
}

static PyObject *lend_next_value(Percent *percent) {
    if (percent->values_left == 0)
        return PyErr_Format(PyExc_TypeError, "not enough arguments for format string");
    percent->values_left--;
    return *percent->values++;
}

/* 0 at the end. */
static Py_UNICODE peek(const Percent *percent) {
    return percent->at < percent->format.size ? text_at(percent->format, percent->at) : 0;
}

static bool accept(Percent *percent, char c) {
    bool found = peek(percent) == (Py_UNICODE)c;
    percent->at += found;
    return found;
}

static int read_key(Percent *percent) {
    if (!percent->mapping)
        return PyErr_Fail(PyExc_TypeError, "format requires a mapping");
    Py_ssize_t start = percent->at;
    for (Py_ssize_t depth = 1; depth > 0; percent->at++) {
        if (percent->at == percent->format.size)
            return PyErr_Fail(PyExc_ValueError, "incomplete format key");
        depth += (peek(percent) == '(') - (peek(percent) == ')');
    }
    Py_AUTO PyObject *key = text_to_object(text_range(percent->format, start, percent->at - 1));
    Py_CLEAR(percent->keyed);
    if (!key || !(percent->keyed = PyObject_GetItem(percent->mapping, key)))
        return -1;
    percent->values = &percent->keyed;
    percent->values_left = 1;
    return 0;
}

/* Digits, or a star for the next value. Nothing at all gives 0. */
static int read_count(Percent *percent, const char *name, Py_ssize_t limit, Py_ssize_t *count) {
    if (accept(percent, '*')) {
        PyObject *value = lend_next_value(percent);
        if (!value || !PyInt_Check(value))
            return value ? PyErr_Fail(PyExc_TypeError, "* wants int") : -1;
        *count = PyInt_AS_LONG(value);
        if (*count > limit || *count < -limit - 1)
            return PyErr_Fail(PyExc_OverflowError, "Python int too large to convert to C int");
        return 0;
    }
    *count = 0;
    for (Py_UNICODE digit; (digit = peek(percent) - '0') < 10; percent->at++) {
        if (*count > (limit - digit) / 10)
            return PyErr_Fail(PyExc_ValueError, "%s too big", name);
        *count = *count * 10 + digit;
    }
    return 0;
}

static void read_flags(Percent *percent, Directive *directive) {
    for (;; percent->at++) {
        switch (peek(percent)) {
        case '-':
            directive->left = true;
            break;
        case '#':
            directive->alternate = true;
            break;
        case '0':
            directive->zeros = true;
            break;
        case '+':
            directive->sign = '+';
            break;
        case ' ':
            directive->sign = directive->sign ? directive->sign : ' ';
            break;
        default:
            return;
        }
    }
}

static int read_directive(Percent *percent, Directive *directive) {
    *directive = (Directive){.kind = percent->format.kind, .precision = -1};
    if (peek(percent) < 'a') {
        if (accept(percent, '(') && read_key(percent) < 0)
            return -1;
        read_flags(percent, directive);
        if (read_count(percent, "width", PY_SSIZE_T_MAX, &directive->width) < 0)
            return -1;
        /* The most negative width has no opposite, and pads nothing. */
        if (directive->width < 0 && directive->width != PY_SSIZE_T_MIN) {
            directive->left = true;
            directive->width = -directive->width;
        }
        directive->width = Py_MAX(directive->width, 0);
    }
    if (accept(percent, '.')) {
        if (read_count(percent, "prec", INT_MAX, &directive->precision) < 0)
            return -1;
        directive->precision = Py_MAX(directive->precision, 0);
    }
    Py_UNICODE c = peek(percent);
    percent->at += c == 'h' || c == 'l' || c == 'L';
    if (percent->at == percent->format.size)
        return PyErr_Fail(PyExc_ValueError, "incomplete format");
    directive->code = text_at(percent->format, percent->at++);
    return 0;
}

static int put_padded(PyBuilder *out, const Directive *directive, Text text) {
    Py_ssize_t margin = directive->width - text.size;
    if (margin > 0 && !directive->left)
        text_append_fill(out, directive->kind, ' ', margin);
    int status = text_append(out, directive->kind, text);
    return margin > 0 && directive->left ? text_append_fill(out, directive->kind, ' ', margin) : status;
}

static int put_text(PyBuilder *out, const Directive *directive, PyObject *value) {
    bool wide = directive->kind == TEXT_UNICODE;
    if (!wide && directive->code == 's' && PyUnicode_Check(value))
        return NEEDS_UNICODE;
    Py_AUTO PyObject *shown = directive->code == 'r' ? PyObject_Repr(value)
                              : wide                 ? PyObject_Unicode(value)
                                                     : PyObject_Text(value);
    if (shown && wide && !PyUnicode_Check(shown))
        Py_STEAL_INTO(shown, PyUnicode_FromObject(shown));
    if (!shown)
        return -1;
    if (!wide && PyUnicode_Check(shown))
        return NEEDS_UNICODE;
    Text text = text_of(shown);
    if (directive->precision >= 0 && directive->precision < text.size)
        text.size = directive->precision;
    return put_padded(out, directive, text);
}

/* These two give the character that "%c" makes of a value, or -1. */
static long narrow_character(PyObject *value) {
    PyArg byte;
    if (!PyString_Check(value))
        return PyNative_Convert("byte", value, &byte) < 0 ? -1 : byte.i;
    if (Py_SIZE(value) != 1)
        return PyErr_Fail(PyExc_TypeError, "%%c requires int or char");
    return text_at(text_of(value), 0);
}

static long wide_character(PyObject *value) {
    if (PyBaseString_Check(value) && Py_SIZE(value) == 1) {
        Py_AUTO PyObject *decoded = PyUnicode_FromObject(value);
        return decoded ? (long)PyUnicode_AS_UNICODE(decoded)[0] : -1;
    }
    long ordinal = PyBaseString_Check(value) ? -1 : PyInt_AsLong(value);
    if (ordinal == -1 && (PyBaseString_Check(value) || PyErr_Occurred()))
        return PyErr_Ignore() == 0 ? PyErr_Fail(PyExc_TypeError, "%%c requires int or char") : -1;
    if (ordinal < 0 || ordinal > PY_UNICODE_MAX)
        return PyErr_Fail(PyExc_OverflowError, "%%c arg not in range(0x110000) (wide Python build)");
    return ordinal;
}

static int put_character(PyBuilder *out, const Directive *directive, PyObject *value) {
    if (directive->kind == TEXT_STR && PyUnicode_Check(value))
        return NEEDS_UNICODE;
    long c = directive->kind == TEXT_STR ? narrow_character(value) : wide_character(value);
    Text text = {(char *)&(Py_UNICODE){0}, 1, directive->kind};
    text_put(text, 0, (Py_UNICODE)c);
    return c < 0 ? -1 : put_padded(out, directive, text);
}

static int put_directive(Percent *percent) {
    Directive directive;
    if (Py_Charge(1) < 0 || read_directive(percent, &directive) < 0)
        return -1;
    Py_UNICODE code = directive.code;
    if (code == '%')
        return put_padded(&percent->out, &directive, (Text){"%", 1, TEXT_STR});
    PyObject *value = lend_next_value(percent);
    if (!value)
        return -1;
    if (code == 's' || code == 'r')
        return put_text(&percent->out, &directive, value);
    if (code == 'c')
        return put_character(&percent->out, &directive, value);
    if (code == 'd' || code == 'i' || code == 'u' || code == 'o' || code == 'x' || code == 'X')
        return percent_put_integer(&percent->out, &directive, value);
    if ((code >= 'e' && code <= 'g') || (code >= 'E' && code <= 'G'))
        return percent_put_float(&percent->out, &directive, value);
    bool narrow = directive.kind == TEXT_STR;
    /* CPython shows a byte as signed, unless it follows the digits of a width or precision. */
    bool follows_count =
        text_at(percent->format, percent->at - 2) - '0' < 10 && (directive.width || directive.precision >= 0);
    return PyErr_Fail(PyExc_ValueError, "unsupported format character '%c' (0x%x) at index %zd",
                      narrow || (code >= 31 && code <= '~') ? code : '?',
                      narrow && !follows_count ? (Py_UNICODE)(signed char)code : code, percent->at - 1);
}

/* Formats again from the directive at `start`, when `used` values of a tuple had been taken. */
static PyObject *continue_as_unicode(Percent *percent, Py_ssize_t start, PyObject *args, Py_ssize_t used) {
    Py_AUTO PyObject *rest =
        PyTuple_Check(args) ? PyTuple_GetSlice(args, used, Py_SIZE(args)) : Py_NewRef(args);
    Py_AUTO PyObject *format =
        rest ? text_to_object(text_range(percent->format, start, percent->format.size)) : NULL;
    Py_AUTO PyObject *tail = format ? PyUnicode_Format(format, rest) : NULL;
    Py_AUTO PyObject *head = tail ? PyBuilder_Finish(&percent->out) : NULL;
    return head ? PyUnicode_Concat(head, tail) : NULL;
}

static PyObject *apply(Text format, PyObject *args) {
    __attribute__((cleanup(percent_release))) Percent percent = {format, .values = &args, .values_left = 1};
    PyMappingMethods *suite = Py_TYPE(args)->tp_as_mapping;
    if (PyTuple_Check(args)) {
        percent.values = PyTuple_ITEMS(args);
        percent.values_left = Py_SIZE(args);
    } else if (suite && suite->mp_subscript && !PyBaseString_Check(args)) {
        percent.mapping = args;
    }
    if (text_charge(format.size) < 0)
        return NULL;
    while (percent.at < format.size) {
        Py_ssize_t start = text_find_char(format, '%', percent.at), values_left = percent.values_left;
        if (start != percent.at &&
            text_append(&percent.out, format.kind,
                        text_range(format, percent.at, start < 0 ? format.size : start)) < 0)
            return NULL;
        if (start < 0)
            break;
        percent.at = start + 1;
        int status = put_directive(&percent);
        if (status == NEEDS_UNICODE)
            return continue_as_unicode(&percent, start, args,
                                       PyTuple_Check(args) ? Py_SIZE(args) - values_left : 0);
        if (status < 0)
            return NULL;
    }
    if (percent.values_left > 0 && !percent.mapping)
        return PyErr_Format(PyExc_TypeError, "not all arguments converted during string formatting");
    return text_finish(&percent.out, format.kind);
}

PyObject *PyString_Format(PyObject *format, PyObject *args) {
    return apply(text_of_str(format), args);
}

PyObject *PyUnicode_Format(PyObject *format, PyObject *args) {
    Py_AUTO PyObject *decoded = PyUnicode_FromObject(format);
    return decoded ? apply(text_of(decoded), args) : NULL;
}
