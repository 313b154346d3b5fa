#include "runtime/modules/_struct/format.h"

#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/str.h"

#include <string.h>

/* A walk along a format, standing at one run of equal fields. */
typedef struct {
    const char *next, *end;
    bool native, little_endian;
    char code;
    Py_ssize_t offset, size, repeat; /* a string or padding is one field of any size */
} Cursor;

static Cursor start(const char *format) {
    bool has_order = *format == '!' || *format == '@' || (*format >= '<' && *format <= '>');
    return (Cursor){format + has_order, format + strlen(format), !has_order || *format == '@',
                    *format != '>' && *format != '!'};
}

/* A native field is aligned to its size. 0 for a bad code. */
static int size_of(char code, bool native) {
    static const char sizes[128] = {
        ['x'] = 1, ['c'] = 1, ['s'] = 1, ['p'] = 1, ['b'] = 1, ['B'] = 1, ['?'] = 1, ['h'] = 2, ['H'] = 2,
        ['i'] = 4, ['I'] = 4, ['l'] = 4, ['L'] = 4, ['f'] = 4, ['q'] = 8, ['Q'] = 8, ['d'] = 8};
    if (native && (code == 'l' || code == 'L' || code == 'P'))
        return sizeof(long);
    return code > 0 ? sizes[(int)code] : 0;
}

static int too_long(void) {
    return PyStruct_Fail("total struct size too long");
}

/* Moves to the next run: 1, or 0 at the end, where `offset` is the total size. */
static inline __attribute__((always_inline)) int advance(Cursor *at) {
    at->offset += at->size * at->repeat;
    at->next = Py_SkipSpaces(at->next, at->end);
    at->repeat = Py_DigitValue(*at->next) >= 10;
    for (; Py_DigitValue(*at->next) < 10; at->next++) {
        if (__builtin_mul_overflow(at->repeat, 10, &at->repeat) ||
            __builtin_add_overflow(at->repeat, *at->next - '0', &at->repeat))
            return too_long();
    }
    if (at->next == at->end)
        return 0;
    at->code = *at->next++;
    if (!(at->size = size_of(at->code, at->native)))
        return PyStruct_Fail("bad char in struct format");
    Py_ssize_t padding = at->native ? -at->offset & (at->size - 1) : 0, total;
    if (__builtin_add_overflow(at->offset, padding, &at->offset) ||
        __builtin_mul_overflow(at->size, at->repeat, &total) ||
        __builtin_add_overflow(at->offset, total, &total))
        return too_long();
    if (at->code == 's' || at->code == 'p' || at->code == 'x') {
        at->size = at->repeat;
        at->repeat = 1;
    }
    return 1;
}

static Py_ssize_t values_in_run(const Cursor *at) {
    return at->code == 'x' ? 0 : at->repeat;
}

int PyStruct_Measure(const char *format, Py_ssize_t *size, Py_ssize_t *count) {
    enum { RECORD_SIZE = 24 };
    Cursor at = start(format);
    if (Py_Charge((at.end - at.next) / 4) < 0)
        return -1;
    int status;
    for (*count = 0; (status = advance(&at)) > 0;) {
        if (__builtin_add_overflow(*count, values_in_run(&at), count))
            return too_long();
    }
    /* CPython keeps a record for each value. */
    if (status == 0 && *count >= PY_LARGE_BLOCK / RECORD_SIZE && Py_FlagAndPerturb(PY_FLAG_MEMORY)) {
        PyErr_NoMemory();
        return -1;
    }
    *size = at.offset;
    return status;
}

/* Goes through __index__, or else with a warning through __int__. */
static PyObject *to_integer(PyObject *value) {
    if (PyInt_CheckExact(value))
        return Py_NewRef(value);
    if (PyIndex_Check(value)) {
        PyObject *index = PyNumber_Index(value);
        if (index || !PyErr_Catch(PyExc_TypeError))
            return index;
    }
    if (!PyNumber_SLOT(value, nb_int)) {
        PyStruct_Fail("cannot convert argument to integer");
        return NULL;
    }
    if (PyErr_Warn(PyExc_DeprecationWarning, 1, "integer argument expected, got %s",
                   PyFloat_Check(value)
                       ? "float"
                       : "non-integer (implicit conversion using __int__ is deprecated)") < 0)
        return NULL;
    /* The warning may have run code that changed the class. */
    unaryfunc to_int = PyNumber_SLOT(value, nb_int);
    Py_AUTO PyObject *integer = to_int ? to_int(value) : Py_NewRef(value);
    if (integer && !PyInteger_Check(integer))
        return PyErr_Format(PyExc_TypeError, "__int__ method returned non-integer");
    return take(integer);
}

static bool is_signed(char code) {
    return code >= 'a';
}

/* `mask` is the largest unsigned value of the field's size. */
static int refuse_range(const Cursor *at, unsigned long mask) {
    if (at->size == 1)
        return PyStruct_Fail(is_signed(at->code) ? "byte format requires -128 <= number <= 127"
                                                 : "ubyte format requires 0 <= number <= 255");
    if (at->size == 2 && at->little_endian)
        return PyStruct_Fail(is_signed(at->code) ? "short format requires SHRT_MIN <= number <= SHRT_MAX"
                                                 : "ushort format requires 0 <= number <= USHRT_MAX");
    return PyStruct_Fail("'%c' format requires %ld <= number <= %lu", at->code,
                         is_signed(at->code) ? (long)~(mask >> 1) : 0,
                         is_signed(at->code) ? mask >> 1 : mask);
}

static int pack_integer(const Cursor *at, PyObject *value, unsigned char *field) {
    Py_AUTO PyObject *integer = to_integer(value);
    unsigned long bits = 0, mask = ~0UL >> (64 - 8 * at->size);
    if (integer) {
        /* Which C type the value passes through decides the wording of an error. */
        bool through_long =
            at->code == 'P' ? PyLong_Sign(integer) < 0
                            : is_signed(at->code) || at->size == 1 || (at->size == 2 && at->little_endian);
        bits = through_long ? (unsigned long)PyLong_AsLong(integer) : PyLong_AsUnsignedLong(integer);
    }
    if (PyErr_Occurred()) {
        if (at->code != 'P' && PyErr_Catch(PyExc_OverflowError))
            PyStruct_Fail("integer out of range for '%c' format code", at->code);
        return -1;
    }
    if (bits + (is_signed(at->code) ? mask / 2 + 1 : 0) > mask)
        return refuse_range(at, mask);
    Py_StoreBits(field, bits, (int)at->size, at->little_endian);
    return 0;
}

static int pack_string(const Cursor *at, PyObject *value, unsigned char *field) {
    if (!PyString_Check(value))
        return PyStruct_Fail("argument for '%c' must be a string", at->code);
    bool counted = at->code == 'p' && at->size > 0;
    Py_ssize_t size = Py_MIN(Py_SIZE(value), at->size - counted);
    memmove(field + counted, PyString_AS_STRING(value), (size_t)size);
    if (counted)
        *field = (unsigned char)Py_MIN(size, UCHAR_MAX);
    return 0;
}

static int pack_real(const Cursor *at, PyObject *value, unsigned char *field) {
    double real = PyFloat_AsDouble(value);
    if (real == -1 && PyErr_Occurred())
        return PyErr_Ignore() == 0 ? PyStruct_Fail("required argument is not a float") : -1;
    /* A native float overflows to an infinity. */
    return PyFloat_Pack(at->native && at->code == 'f' ? (float)real : real, field, (int)at->size,
                        at->little_endian);
}

static int pack_field(const Cursor *at, PyObject *value, unsigned char *field) {
    switch (at->code) {
    case 'c':
        if (!PyString_Check(value) || Py_SIZE(value) != 1)
            return PyStruct_Fail("char format require string of length 1");
        return pack_string(at, value, field);
    case 's':
    case 'p':
        return pack_string(at, value, field);
    case '?': {
        int truth = PyObject_IsTrue(value);
        *field = truth > 0;
        return truth;
    }
    case 'f':
    case 'd':
        return pack_real(at, value, field);
    default:
        return pack_integer(at, value, field);
    }
}

int PyStruct_Pack(const char *format, PyObject *const *values, char *bytes) {
    for (Cursor at = start(format); advance(&at) > 0;) {
        for (Py_ssize_t i = 0; i < values_in_run(&at); i++) {
            if (pack_field(&at, *values++, (unsigned char *)bytes + at.offset + i * at.size) < 0)
                return -1;
        }
    }
    return 0;
}

static PyObject *unpack_integer(const Cursor *at, const unsigned char *field) {
    unsigned long bits = Py_LoadBits(field, (int)at->size, at->little_endian);
    unsigned long sign = 1UL << (8 * at->size - 1);
    return is_signed(at->code) ? PyInt_New((long)((bits ^ sign) - sign)) : PyInt_FromSize_t(bits);
}

static PyObject *unpack_field(const Cursor *at, const char *field) {
    const unsigned char *bytes = (const unsigned char *)field;
    switch (at->code) {
    case 'c':
    case 's':
        return PyString_FromStringAndSize(field, at->size);
    case 'p':
        if (at->size == 0)
            return PyErr_Format(PyExc_SystemError, "Negative size passed to PyString_FromStringAndSize");
        return PyString_FromStringAndSize(field + 1, Py_MIN(*bytes, at->size - 1));
    case '?':
        return PyBool_FromLong(*field);
    case 'f':
    case 'd': {
        double real = PyFloat_Unpack(bytes, (int)at->size, at->little_endian);
        return !at->native && PyFloat_CheckUnpacked(real, (int)at->size) < 0 ? NULL : PyFloat_New(real);
    }
    default:
        return unpack_integer(at, bytes);
    }
}

int PyStruct_Unpack(const char *format, const char *bytes, PyObject **values) {
    for (Cursor at = start(format); advance(&at) > 0;) {
        for (Py_ssize_t i = 0; i < values_in_run(&at); i++) {
            if (!(*values++ = unpack_field(&at, bytes + at.offset + i * at.size)))
                return -1;
        }
    }
    return 0;
}
