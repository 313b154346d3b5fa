/* Python's arithmetic on C longs and doubles, and inline creation of ints and floats: what the number types
 * share with the VM's fast paths. */
#pragma once

#include "runtime/core/pool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"

#include <limits.h>
#include <math.h>

enum { PY_SMALL_INT_MIN = -5, PY_SMALL_INT_MAX = 256 };

extern PyObject *py_small_ints[PY_SMALL_INT_MAX - PY_SMALL_INT_MIN + 1];
extern PyPool py_int_pool, py_float_pool;

static inline bool PyInt_IsShared(long value) {
    return value >= PY_SMALL_INT_MIN && value <= PY_SMALL_INT_MAX;
}

static inline PyObject *PyInt_NewUnshared(long value) {
    PyObject *self = PyPool_Take(&py_int_pool, sizeof(PyIntObject), &PyInt_Type);
    if (Py_LIKELY(self))
        PyInt_AS_LONG(self) = value;
    return self;
}

/* PyInt_FromLong, inline. */
static inline PyObject *PyInt_New(long value) {
    return PyInt_IsShared(value) ? Py_NewRef(py_small_ints[value - PY_SMALL_INT_MIN])
                                 : PyInt_NewUnshared(value);
}

/* Py_XDECREF for the items of a container, which are often the last references to ints. */
static inline void Py_ReleaseItem(PyObject *item) {
    if (PY_IS_CHECKED || !item) {
        Py_XDECREF(item);
    } else if (Py_UNLIKELY(--Py_REFCNT(item) == 0)) {
        if (PyInt_CheckExact(item))
            PyPool_Put(&py_int_pool, item, true);
        else
            Py_Dealloc(item);
    }
}

/* PyFloat_FromDouble, inline. */
static inline PyObject *PyFloat_New(double value) {
    PyObject *self = PyPool_Take(&py_float_pool, sizeof(PyFloatObject), &PyFloat_Type);
    if (Py_LIKELY(self))
        PyFloat_AS_DOUBLE(self) = value;
    return self;
}

/* Whether the next two may be given these operands. */
static inline bool Py_CanDivide(long dividend, long divisor) {
    return divisor != 0 && (divisor != -1 || dividend != LONG_MIN);
}

static inline long Py_FloorDivide(long dividend, long divisor) {
    long quotient = dividend / divisor, remainder = dividend % divisor;
    return quotient - (remainder != 0 && (remainder ^ divisor) < 0);
}

static inline long Py_FloorModulo(long dividend, long divisor) {
    long remainder = dividend % divisor;
    return remainder != 0 && (remainder ^ divisor) < 0 ? remainder + divisor : remainder;
}

/* The divisor is not zero. The result has its sign. */
static inline double Py_FloatModulo(double dividend, double divisor) {
    double remainder = fmod(dividend, divisor);
    if (remainder == 0)
        return copysign(0, divisor);
    return (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

static inline unsigned long Py_Magnitude(long value) {
    return value < 0 ? -(unsigned long)value : (unsigned long)value;
}

/* Whether a double holds the value exactly, whatever its digits. */
static inline bool Py_FitsDouble(long value) {
    return Py_Magnitude(value) <= 1UL << 53;
}
