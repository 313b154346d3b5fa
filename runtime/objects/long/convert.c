/* Longs to and from C's integers and doubles. */
#include "runtime/objects/long/limbs.h"
#include "runtime/objects/number/common.h"

#include <float.h>
#include <string.h>

PyObject *PyLong_FromLimbs(PyLimbs value) {
    PyObject *self = PyLong_Allocate(value.size);
    if (!self)
        return NULL;
    memcpy(PyLong_LIMBS(self), value.limbs, (size_t)value.size * sizeof *value.limbs);
    return PyLong_Finish(self, value.negative);
}

PyObject *PyLong_FromLong(long value) {
    return PyLong_FromLimbs((PyLimbs){&(mp_limb_t){Py_Magnitude(value)}, value != 0, value < 0});
}

PyObject *PyLong_FromUnsignedLong(unsigned long value) {
    return PyLong_FromLimbs((PyLimbs){&value, value != 0});
}

PyObject *PyLong_FromInteger(PyObject *integer) {
    return PyLong_CheckExact(integer) ? Py_NewRef(integer) : PyLong_FromLimbs(PY_LIMBS_OF(integer));
}

PyObject *PyLong_FromDouble(double value) {
    if (isinf(value))
        return PyErr_Format(PyExc_OverflowError, "cannot convert float infinity to integer");
    if (isnan(value))
        return PyErr_Format(PyExc_ValueError, "cannot convert float NaN to integer");
    if (fabs(value) < 0x1p63)
        return PyLong_FromLong((long)value);
    int exponent;
    mp_limb_t mantissa = (mp_limb_t)ldexp(frexp(fabs(value), &exponent), DBL_MANT_DIG);
    return PyLimbs_ShiftLeft((PyLimbs){&mantissa, 1, value < 0}, exponent - DBL_MANT_DIG);
}

PyObject *PyLong_NarrowStealing(PyObject *integer) {
    long value;
    if (!integer || PyInt_CheckExact(integer) || !PyLong_FitsLong(integer, &value))
        return integer;
    Py_DECREF(integer);
    return PyInt_FromLong(value);
}

int PyLong_Sign(PyObject *integer) {
    PyLimbs value = PY_LIMBS_OF(integer);
    return value.negative ? -1 : value.size > 0;
}

Py_ssize_t PyLong_BitLength(PyObject *integer) {
    return PyLimbs_BitLength(PY_LIMBS_OF(integer));
}

unsigned long PyLong_LowBits(PyObject *integer) {
    PyLimbs value = PY_LIMBS_OF(integer);
    return value.size == 0 ? 0 : value.negative ? -value.limbs[0] : value.limbs[0];
}

bool PyLong_FitsLong(PyObject *integer, long *value) {
    PyLimbs view = PY_LIMBS_OF(integer);
    long low = (long)PyLong_LowBits(integer);
    bool fits = view.size <= 1 && (low < 0) == view.negative;
    *value = fits ? low : view.negative ? LONG_MIN : LONG_MAX;
    return fits;
}

static int require_integer(PyObject *op) {
    return PyInteger_Check(op) ? 0 : PyErr_Fail(PyExc_TypeError, "an integer is required");
}

Py_ssize_t PyLong_AsSsize_t(PyObject *op) {
    long value;
    if (require_integer(op) < 0)
        return -1;
    if (!PyLong_FitsLong(op, &value))
        return PyErr_Fail(PyExc_OverflowError, "long int too large to convert to int");
    return value;
}

unsigned long PyLong_AsUnsignedLong(PyObject *op) {
    if (require_integer(op) < 0)
        return ULONG_MAX;
    if (PyLong_Sign(op) < 0)
        return PyErr_Fail(PyExc_OverflowError, "can't convert negative value to unsigned long");
    if (PyLong_BitLength(op) > LIMB_BITS)
        return PyErr_Fail(PyExc_OverflowError, "long int too large to convert");
    return PyLong_LowBits(op);
}

/* The top bits of the magnitude, to be multiplied by 2**shift, and whether any bit below them is set. */
static unsigned long top_bits(PyObject *integer, Py_ssize_t *shift, bool *inexact) {
    enum { KEPT = LIMB_BITS - 1 };
    *shift = Py_MAX(PyLong_BitLength(integer) - KEPT, 0);
    *inexact = PyLimbs_AnyBelow(PY_LIMBS_OF(integer), *shift);
    return PyLong_Bits(integer, *shift, KEPT);
}

double PyLong_Frexp(PyObject *integer, Py_ssize_t *exponent) {
    bool inexact;
    unsigned long top = top_bits(integer, exponent, &inexact);
    int rest;
    double fraction = frexp((double)(top | inexact), &rest);
    *exponent += rest;
    return PyLong_Sign(integer) < 0 ? -fraction : fraction;
}

double PyLong_AsDouble(PyObject *integer) {
    long value;
    if (PyLong_FitsLong(integer, &value))
        return (double)value;
    Py_ssize_t exponent = PyLong_BitLength(integer);
    double fraction = exponent > DBL_MAX_EXP ? 0 : PyLong_Frexp(integer, &exponent);
    if (exponent > DBL_MAX_EXP)
        return PyErr_Fail(PyExc_OverflowError, "long int too large to convert to float");
    return ldexp(fraction, (int)exponent);
}

int PyLong_CompareDouble(PyObject *integer, double value) {
    int sign = PyLong_Sign(integer), other_sign = (value > 0) - (value < 0), exponent;
    if (sign != other_sign || sign == 0)
        return (sign > other_sign) - (sign < other_sign);
    if (isinf(value))
        return -sign;
    frexp(value, &exponent);
    if (PyLong_BitLength(integer) != exponent)
        return PyLong_BitLength(integer) < exponent ? -sign : sign;
    Py_ssize_t shift;
    bool inexact;
    unsigned long top = top_bits(integer, &shift, &inexact);
    double scaled = ldexp(fabs(value), -(int)shift);
    if (top != (unsigned long)scaled)
        return top < (unsigned long)scaled ? -sign : sign;
    return inexact ? sign : scaled > floor(scaled) ? -sign : 0;
}
