/* The binary form of a double: rounding to it, its hash, hexadecimal text, exact ratios and IEEE 754 bytes.
 */
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/float/internal.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"

#include <float.h>
#include <string.h>

double Py_RoundToDouble(uint64_t mantissa, bool inexact, long exponent) {
    if (mantissa == 0)
        return 0;
    long bits = 64 - __builtin_clzl(mantissa);
    if (bits + exponent > DBL_MAX_EXP)
        return INFINITY;
    long dropped = Py_MAX(bits, DBL_MIN_EXP - exponent) - DBL_MANT_DIG;
    if (dropped > bits)
        return 0;
    if (dropped <= 0)
        return ldexp((double)mantissa, (int)exponent);
    uint64_t half = 1UL << (dropped - 1), kept = mantissa >> (dropped - 1) >> 1;
    kept += mantissa & half && (inexact || mantissa & (half - 1) || kept % 2);
    return ldexp((double)kept, (int)(exponent + dropped));
}

/* The constants decide the order of dicts and sets, so they are CPython's. */
long Py_HashDouble(double value) {
    if (!isfinite(value))
        return isnan(value) ? 0 : value > 0 ? 314159 : -271828;
    int exponent;
    long hash;
    if (fabs(value) >= 0x1p63) {
        /* A long hashes modulo 2**64 - 1, where shifting is rotating. */
        uint64_t mantissa = (uint64_t)ldexp(frexp(fabs(value), &exponent), DBL_MANT_DIG);
        mantissa = __builtin_rotateleft64(mantissa, (uint64_t)exponent - DBL_MANT_DIG);
        hash = (long)(value < 0 ? -mantissa : mantissa);
    } else if (value == (double)(long)value) {
        hash = (long)value;
    } else {
        double scaled = frexp(value, &exponent) * 0x1p31;
        long high = (long)scaled;
        hash = high + (long)((scaled - (double)high) * 0x1p31) + exponent * 0x8000L;
    }
    return hash == -1 ? -2 : hash;
}

PyObject *PyFloat_Hex(PyObject *self, const PyArg *args) {
    double value = PyFloat_AS_DOUBLE(self);
    const char *sign = signbit(value) ? "-" : "";
    if (!isfinite(value))
        return PyFloat_Format(value, 'r', 0, 0);
    if (value == 0)
        return PyString_FromFormat("%s0x0.0p+0", sign);
    return PyString_FromFormat("%s%.13a", sign, fabs(value));
}

/* Returns where it stopped, or NULL if there is no digit. */
static const char *scan_hex(const char *at, const char *end, double *magnitude) {
    if (end - at >= 2 && at[0] == '0' && (at[1] | 0x20) == 'x')
        at += 2;
    uint64_t mantissa = 0;
    long exponent = 0, written;
    bool after_point = false, inexact = false;
    const char *start = at;
    for (; at < end && (Py_DigitValue(*at) < 16 || (*at == '.' && !after_point)); at++) {
        if (*at == '.') {
            after_point = true;
        } else if (mantissa >> 60) {
            inexact |= *at != '0';
            exponent += after_point ? 0 : 4;
        } else {
            mantissa = mantissa << 4 | (uint64_t)Py_DigitValue(*at);
            exponent -= after_point ? 4 : 0;
        }
    }
    if (at - start == after_point)
        return NULL;
    const char *stop = PyFloat_ScanExponent(at, end, 'p', &written);
    *magnitude = Py_RoundToDouble(mantissa, inexact, exponent + written);
    /* Halfway to the least float, CPython takes the point for an odd digit, and rounds up. */
    if (*magnitude == 0 && *start == '.' && start[1] == '8' && written == DBL_MIN_EXP - DBL_MANT_DIG)
        Py_KNOWN_DIFFERENCE(fromhex_least_half);
    return stop == at && at < end && (*at | 0x20) == 'p' ? NULL : stop;
}

PyObject *PyFloat_FromHex(PyObject *type, const PyArg *args) {
    Py_ssize_t size;
    const char *at = PyString_LendBytes(args[0].o, &size);
    if (!at || Py_Charge(size / 8) < 0)
        return NULL;
    const char *end = at + size;
    at = Py_SkipSpaces(at, end);
    bool negative = at < end && *at == '-';
    at += negative || (at < end && *at == '+');
    double magnitude;
    const char *stop = PyFloat_ScanSpecial(at, end, &magnitude);
    if (stop == at && (stop = scan_hex(at, end, &magnitude)) && isinf(magnitude))
        return PyErr_Format(PyExc_OverflowError, "hexadecimal value too large to represent as a float");
    if (!stop || Py_SkipSpaces(stop, end) != end)
        return PyErr_Format(PyExc_ValueError, "invalid hexadecimal floating-point string");
    Py_AUTO PyObject *value = PyFloat_FromDouble(negative && !isnan(magnitude) ? -magnitude : magnitude);
    return value ? PyObject_Call(type, PY_ARGS(value)) : NULL;
}

PyObject *PyFloat_AsIntegerRatio(PyObject *self, const PyArg *args) {
    double value = PyFloat_AS_DOUBLE(self);
    if (!isfinite(value))
        return PyErr_Format(isnan(value) ? PyExc_ValueError : PyExc_OverflowError,
                            "Cannot pass %s to float.as_integer_ratio.", isnan(value) ? "NaN" : "infinity");
    int exponent, shift = 0;
    if (value != floor(value)) {
        long mantissa = (long)ldexp(frexp(value, &exponent), DBL_MANT_DIG);
        shift = DBL_MANT_DIG - exponent - __builtin_ctzl((unsigned long)mantissa);
    }
    Py_AUTO PyObject *numerator = PyLong_NarrowStealing(PyLong_FromDouble(ldexp(value, shift)));
    Py_AUTO PyObject *count = numerator ? PyInt_FromLong(shift) : NULL;
    Py_AUTO PyObject *one = count ? PyInt_FromLong(1) : NULL;
    return one ? Py_BuildValue("ON", numerator, PyNumber_Lshift(one, count)) : NULL;
}

int PyFloat_Pack(double value, unsigned char *bytes, int size, bool little_endian) {
    union {
        float narrow;
        double wide;
        uint64_t bits;
    } image = {.wide = value};
    /* The sign of a NaN depends on the compiler that built CPython. */
    if (isnan(value) && Py_KNOWN_VALUE(nan_packed))
        image.wide = value = -value;
    if (size == sizeof(float) && isinf(image.narrow = (float)value) && !isinf(value))
        return PyErr_Fail(PyExc_OverflowError, "float too large to pack with f format");
    Py_StoreBits(bytes, image.bits, size, little_endian);
    return 0;
}

double PyFloat_Unpack(const unsigned char *bytes, int size, bool little_endian) {
    union {
        float narrow;
        double wide;
        uint64_t bits;
    } image = {.bits = Py_LoadBits(bytes, size, little_endian)};
    return size == sizeof(float) ? image.narrow : image.wide;
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the unions above, and the format's name");
static const char native_format[] = "IEEE, little-endian";

/* What __setformat__ has disowned: [0] for float and [1] for double. */
static bool format_unknown[2];

PY_HOOK(PY_AT_RESET, restore_formats) {
    format_unknown[0] = format_unknown[1] = false;
}

int PyFloat_CheckUnpacked(double value, int size) {
    if (isfinite(value) || !format_unknown[size == sizeof(double)])
        return 0;
    return PyErr_Fail(PyExc_ValueError, "can't unpack IEEE 754 special value on non-IEEE platform");
}

static bool *find_format(const char *method, const char *name) {
    if (strcmp(name, "double") != 0 && strcmp(name, "float") != 0)
        return PyErr_Format(PyExc_ValueError, "%s() argument 1 must be 'double' or 'float'", method);
    return &format_unknown[*name == 'd'];
}

PyObject *PyFloat_GetFormat(PyObject *type, const PyArg *args) {
    if (!PyString_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "__getformat__() argument must be string, not %.500s",
                            Py_TYPE_NAME(args[0].o));
    bool *unknown = find_format("__getformat__", PyString_AS_STRING(args[0].o));
    return unknown ? PyString_FromString(*unknown ? "unknown" : native_format) : NULL;
}

PyObject *PyFloat_SetFormat(PyObject *type, const PyArg *args) {
    bool *unknown = find_format("__setformat__", args[0].data);
    const char *format = args[1].data;
    if (!unknown)
        return NULL;
    if (strcmp(format, "IEEE, big-endian") == 0)
        return PyErr_Format(PyExc_ValueError,
                            "can only set %s format to 'unknown' or the detected platform value",
                            args[0].data);
    if (strcmp(format, "unknown") != 0 && strcmp(format, native_format) != 0)
        return PyErr_Format(PyExc_ValueError, "__setformat__() argument 2 must be 'unknown', "
                                              "'IEEE, little-endian' or 'IEEE, big-endian'");
    *unknown = *format == 'u';
    Py_RETURN_NONE;
}
