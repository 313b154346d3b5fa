/* The numeric directives of the % operator. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/text/percent.h"

#include <ctype.h>

/* CPython refuses more for an int, though not for a long. */
enum { INT_PRECISION_LIMIT = 116 };

typedef struct {
    bool negative;
    const char *digits;
    Py_ssize_t size;
    Py_ssize_t least; /* zeros make up this many digits */
} Numeral;

static int put_numeral(PyBuilder *out, const Directive *directive, const Numeral *numeral) {
    TextKind kind = directive->kind;
    char head[3] = {numeral->negative ? '-' : directive->sign};
    Py_ssize_t head_size = head[0] != 0, zeros = Py_MAX(numeral->least - numeral->size, 0);
    if (directive->alternate && (directive->code == 'x' || directive->code == 'X')) {
        head[head_size++] = '0';
        head[head_size++] = (char)directive->code;
    }
    Py_ssize_t margin = Py_MAX(directive->width - head_size - zeros - numeral->size, 0);
    if (!directive->left && directive->zeros)
        zeros += margin;
    else if (!directive->left && margin)
        text_append_fill(out, kind, ' ', margin);
    if (head_size)
        text_append(out, kind, (Text){head, head_size, TEXT_STR});
    if (zeros)
        text_append_fill(out, kind, '0', zeros);
    int status = text_append(out, kind, (Text){(char *)numeral->digits, numeral->size, TEXT_STR});
    return directive->left ? text_append_fill(out, kind, ' ', margin) : status;
}

static int put_int(PyBuilder *out, const Directive *directive, long value) {
    if (directive->precision > INT_PRECISION_LIMIT)
        return PyErr_Fail(PyExc_OverflowError, "formatted integer is too long (precision too large?)");
    char buffer[24], *end = buffer + sizeof buffer, *start = end;
    Py_UNICODE code = directive->code;
    const char *alphabet = code == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    unsigned long rest = value < 0 ? -(unsigned long)value : (unsigned long)value;
    for (int bits = code == 'o'                  ? 3
                    : code == 'x' || code == 'X' ? 4
                                                 : 0;
         rest; rest = bits ? rest >> bits : rest / 10)
        *--start = alphabet[bits ? rest & ((1U << bits) - 1) : rest % 10];
    if ((code == 'o' && directive->alternate) || (value == 0 && directive->precision < 0))
        *--start = '0';
    return put_numeral(out, directive, &(Numeral){value < 0, start, end - start, directive->precision});
}

/* Finds the digits in what str(), oct() or hex() made of a long, which a subclass may have made up. */
static bool parse_long(const Directive *directive, int base, Numeral *numeral) {
    const char *at = numeral->digits;
    Py_ssize_t size = numeral->size;
    size -= size > 0 && at[size - 1] == 'L';
    numeral->negative = size > 0 && *at == '-';
    at += numeral->negative;
    size -= numeral->negative;
    if (size < (base == 16 ? 3 : 1) || (base != 10 && at[0] != '0') || (base == 16 && at[1] != 'x'))
        return false;
    Py_ssize_t prefix = base == 16 ? 2 : base == 8 && size > 1 && !directive->alternate;
    numeral->digits = at + prefix;
    numeral->size = size - prefix;
    return true;
}

static int put_long(PyBuilder *out, const Directive *directive, PyObject *value) {
    Py_UNICODE code = directive->code == 'i' ? 'd' : directive->code;
    int base = code == 'o' ? 8 : code == 'x' || code == 'X' ? 16 : 10;
    PyTypeObject *type = Py_TYPE(value);
    unaryfunc show = base == 10  ? type->tp_str
                     : base == 8 ? type->tp_as_number->nb_oct
                                 : type->tp_as_number->nb_hex;
    /* A custom mro() may have left `long` out. */
    if (!show) {
        Py_KNOWN_DIFFERENCE(percent_custom_mro);
        return PyErr_Fail(PyExc_TypeError, "%%%c format: a number is required, not %.200s", code,
                          type->tp_name);
    }
    Py_AUTO PyObject *shown = show(value);
    Numeral numeral = {.least = directive->precision};
    if (!shown || !(numeral.digits = PyString_LendBytes(shown, &numeral.size)))
        return -1;
    if (!parse_long(directive, base, &numeral))
        return PyErr_Fail(PyExc_ValueError, "%%%c format: invalid result of __%s__ (type=%.200s)", code,
                          base == 10  ? "str"
                          : base == 8 ? "oct"
                                      : "hex",
                          Py_TYPE_NAME(value));
    Py_AUTO_BUILDER capitals = {0};
    if (code == 'X') {
        if (!PyBuilder_Extend(&capitals, numeral.size))
            return -1;
        for (Py_ssize_t i = 0; i < numeral.size; i++)
            capitals.data[i] = (char)toupper((unsigned char)numeral.digits[i]);
        numeral.digits = capitals.data;
    }
    return put_numeral(out, directive, &numeral);
}

int percent_put_integer(PyBuilder *out, const Directive *directive, PyObject *value) {
    Py_AUTO PyObject *integer = PyInt_CheckExact(value) || (PyInteger_Check(value) && PyNumber_Check(value))
                                    ? Py_NewRef(value)
                                    : NULL;
    if (!integer && PyNumber_Check(value) && !(integer = PyNumber_Int(value)) && PyErr_Ignore() == 0)
        integer = PyNumber_Long(value);
    if (integer)
        return PyInt_Check(integer) ? put_int(out, directive, PyInt_AS_LONG(integer))
                                    : put_long(out, directive, integer);
    if (PyErr_Ignore() == 0)
        PyErr_Format(PyExc_TypeError, "%%%c format: a number is required, not %.200s",
                     directive->code == 'i' ? 'd' : directive->code, Py_TYPE_NAME(value));
    return -1;
}

int percent_put_float(PyBuilder *out, const Directive *directive, PyObject *value) {
    double number = PyFloat_AsDouble(value);
    if (number == -1 && PyErr_Occurred()) {
        if (directive->kind == TEXT_STR && PyErr_Ignore() == 0)
            PyErr_Format(PyExc_TypeError, "float argument required, not %.200s", Py_TYPE_NAME(value));
        return -1;
    }
    Py_AUTO_BUILDER text = {0};
    if (PyBuilder_AppendDouble(&text, number, (char)directive->code,
                               directive->precision < 0 ? 6 : (int)directive->precision,
                               directive->alternate ? PY_FLOAT_ALTERNATE : 0) < 0)
        return -1;
    bool negative = text.data[0] == '-';
    return put_numeral(out, directive, &(Numeral){negative, text.data + negative, text.size - negative});
}
