/* __format__ of the number types. The locale is always C's, so the type 'n' groups nothing. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/number_format.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/* The parts of a number's text, in order. Only the digits are grouped. */
typedef struct {
    bool negative;
    const char *prefix;
    const char *text; /* the digits, and then the rest */
    Py_ssize_t digits, size;
} Parts;

PY_INLINED static inline bool type_is_one_of(const PyFormatSpec *spec, const char *types) {
    return spec->type && strchr(types, (int)spec->type);
}

static void append_fill(PyBuilder *out, const PyFormatSpec *spec, Py_ssize_t count) {
    char *start = count > 0 ? PyBuilder_Extend(out, count) : NULL;
    if (start)
        memset(start, (int)spec->fill, (size_t)count);
}

/* Fills `width` columns from the right: digits, then zeros, with a comma in every fourth. */
static void append_grouped(PyBuilder *out, const Parts *parts, Py_ssize_t width) {
    char *start = PyBuilder_Extend(out, width);
    for (Py_ssize_t column = 1, left = parts->digits; start && column <= width; column++)
        start[width - column] = column % 4 == 0 ? ',' : left > 0 ? parts->text[--left] : '0';
}

static void append_number(PyBuilder *out, const Parts *parts, const PyFormatSpec *spec) {
    char sign = parts->negative ? '-' : spec->sign == '-' ? '\0' : (char)spec->sign;
    Py_ssize_t prefix_size = *parts->prefix ? (Py_ssize_t)strlen(parts->prefix) : 0;
    Py_ssize_t others = (sign != 0) + prefix_size + parts->size - parts->digits;
    Py_ssize_t width = parts->digits, before, after;
    bool grouped = spec->thousands && parts->digits > 0;
    if (grouped) {
        width += (width - 1) / 3;
        if (spec->fill == '0' && spec->align == '=')
            width = Py_MAX(width, Py_MIN(spec->width, PY_SSIZE_T_MAX / 2) - others);
        width += width % 4 == 0; /* a comma may not come first */
    }
    PyFormatSpec_Padding(spec, others + width, &before, &after);
    append_fill(out, spec, before);
    if (sign)
        PyBuilder_AppendChar(out, sign);
    PyBuilder_Append(out, parts->prefix, prefix_size);
    append_fill(out, spec, spec->align == '=' ? after : 0);
    Py_ssize_t done = grouped ? parts->digits : 0;
    if (grouped)
        append_grouped(out, parts, width);
    PyBuilder_Append(out, parts->text + done, parts->size - done);
    append_fill(out, spec, spec->align == '=' ? 0 : after);
}

static int format_character(PyBuilder *out, PyObject *self, const PyFormatSpec *spec) {
    if (spec->sign)
        return PyErr_Fail(PyExc_ValueError, "Sign not allowed with integer format specifier 'c'");
    long code = PyLong_AsLong(self);
    if (code < 0 || code > UCHAR_MAX)
        return PyErr_Occurred() ? -1 : PyErr_Fail(PyExc_OverflowError, "%%c arg not in range(0x100)");
    append_number(out, &(Parts){.prefix = "", .text = &(char){(char)code}, .size = 1}, spec);
    return 0;
}

static int format_integer(PyBuilder *out, PyObject *self, const PyFormatSpec *spec) {
    if (spec->precision >= 0)
        return PyErr_Fail(PyExc_ValueError, "Precision not allowed in integer format specifier");
    if (spec->type == 'c')
        return format_character(out, self, spec);
    int base = spec->type == 'b' ? 2 : spec->type == 'o' ? 8 : type_is_one_of(spec, "xX") ? 16 : 10;
    Py_AUTO PyObject *digits = PyLong_Digits(self, base);
    if (!digits)
        return -1;
    /* The str may be a shared one, so capitals are made in a copy. */
    Py_AUTO_BUILDER copy = {0};
    if (spec->type == 'X' && PyBuilder_Append(&copy, PyString_AS_STRING(digits), Py_SIZE(digits)) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < copy.size; i++)
        copy.data[i] -= copy.data[i] >= 'a' ? 'a' - 'A' : 0;
    char prefix[] = {spec->alternate && base != 10 ? '0' : '\0', (char)spec->type, '\0'};
    append_number(out,
                  &(Parts){PyLong_Sign(self) < 0, prefix, copy.data ?: PyString_AS_STRING(digits),
                           Py_SIZE(digits), Py_SIZE(digits)},
                  spec);
    return 0;
}

static int append_double(PyBuilder *out, double value, const PyFormatSpec *spec, unsigned style) {
    int precision = spec->precision >= 0 ? (int)spec->precision : spec->type ? 6 : PY_FLOAT_STR_DIGITS;
    bool percent = spec->type == '%';
    char code = percent ? 'f' : type_is_one_of(spec, "eEfFgG") ? (char)spec->type : 'g';
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendDouble(&text, fabs(percent ? value * 100 : value), code, precision, style);
    if (PyBuilder_AppendText(&text, percent ? "%" : "") < 0)
        return -1;
    Parts parts = {signbit(value) && !isnan(value), "", text.data, 0, text.size};
    while (parts.digits < text.size && Py_DigitValue(text.data[parts.digits]) < 10)
        parts.digits++;
    append_number(out, &parts, spec);
    return out->failed ? -1 : 0;
}

static int check_inexact(const PyFormatSpec *spec, const char *type_name) {
    if (spec->precision > INT_MAX)
        return PyErr_Fail(PyExc_ValueError, "precision too big");
    if (spec->alternate)
        return PyErr_Fail(PyExc_ValueError, "Alternate form (#) not allowed in %s format specifier",
                          type_name);
    return 0;
}

static int format_float(PyBuilder *out, PyObject *self, const PyFormatSpec *spec) {
    Py_AUTO PyObject *number = PyFloat_Check(self) ? Py_NewRef(self) : PyNumber_Float(self);
    if (!number || check_inexact(spec, "float") < 0)
        return -1;
    return append_double(out, PyFloat_AS_DOUBLE(number), spec, spec->type ? 0 : PY_FLOAT_DOT_ZERO);
}

static int format_complex(PyBuilder *out, PyObject *self, const PyFormatSpec *spec) {
    if (check_inexact(spec, "complex") < 0)
        return -1;
    if (spec->fill == '0' || spec->align == '=')
        return PyErr_Fail(PyExc_ValueError, "%s is not allowed in complex format specifier",
                          spec->fill == '0' ? "Zero padding" : "'=' alignment flag");
    Py_complex value = PyComplex_VALUE(self);
    bool has_real = spec->type || value.real != 0 || signbit(value.real), bracketed = has_real && !spec->type;
    PyFormatSpec part = *spec;
    part.width = -1;
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendText(&text, bracketed ? "(" : "");
    if (has_real && append_double(&text, value.real, &part, 0) < 0)
        return -1;
    if (has_real)
        part.sign = '+';
    if (append_double(&text, value.imag, &part, 0) < 0 ||
        PyBuilder_AppendText(&text, bracketed ? "j)" : "j") < 0)
        return -1;
    part = (PyFormatSpec){spec->fill, spec->align, .width = spec->width};
    append_number(out, &(Parts){.prefix = "", .text = text.data, .size = text.size}, &part);
    return 0;
}

PyObject *PyNumber_FormatMethod(PyObject *self, const PyArg *args) {
    PyObject *given = args[0].o;
    if (!PyBaseString_Check(given))
        return PyErr_Format(PyExc_TypeError, "__format__ requires str or unicode");
    Py_AUTO PyObject *text = PyString_Check(given) ? Py_NewRef(given) : PyObject_Str(given);
    if (!text || Py_SIZE(text) == 0)
        return text ? PyObject_Str(self) : NULL;
    bool is_integer = PyInteger_Check(self), is_complex = !is_integer && PyComplex_Check(self);
    PyFormatSpec spec = {.align = '>', .type = is_integer ? 'd' : 0};
    if (PyFormatSpec_Parse(text, &spec) < 0)
        return NULL;
    int (*format)(PyBuilder *, PyObject *, const PyFormatSpec *);
    if (is_integer && type_is_one_of(&spec, "bcdoxXn"))
        format = format_integer;
    else if (type_is_one_of(&spec, is_complex ? "eEfFgGn" : "eEfFgGn%") || (!spec.type && !is_integer))
        format = is_complex ? format_complex : format_float;
    else
        return PyFormatSpec_RefuseType(&spec, self);
    Py_AUTO_BUILDER out = {0};
    PyObject *result = format(&out, self, &spec) < 0 ? NULL : PyBuilder_Finish(&out);
    if (!result && spec.width > PY_SSIZE_T_MAX - (Py_ssize_t)sizeof(PyStringObject) &&
        PyErr_Catch(PyExc_MemoryError))
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    return result;
}
