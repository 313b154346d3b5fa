/* long: a sign and a magnitude of 64-bit limbs, least significant first, which GMP's mpn layer works on.
 *
 * ob_size counts the limbs and is negative for a negative value. The top limb is never zero, so zero has
 * none. Work that grows faster than its result is charged before it starts.
 *
 * Wherever a parameter is called `integer`, it takes an int or a long (or an instance of a subclass) and
 * runs no Python code. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_VAR_HEAD
    unsigned long ob_digit[];
} PyLongObject;

extern PyTypeObject PyLong_Type;

#define PyLong_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_LONG_SUBCLASS)
#define PyLong_CheckExact(op) (Py_TYPE(op) == &PyLong_Type)

PyObject *PyLong_FromLong(long value);
PyObject *PyLong_FromUnsignedLong(unsigned long value);
/* Truncates. An infinity is an OverflowError and a NaN a ValueError. */
PyObject *PyLong_FromDouble(double value);
/* As long(text, base): spaces, a sign, a prefix and a last "L" are allowed. Base 0 goes by the prefix. */
PyObject *PyLong_FromString(const char *text, Py_ssize_t size, int base);
/* Two's complement if `is_signed`. */
PyObject *PyLong_FromByteArray(const unsigned char *bytes, size_t size, bool little_endian, bool is_signed);
/* An exact long of the same value. */
PyObject *PyLong_FromInteger(PyObject *integer);
/* Replaces a long by an int if its value fits. NULL passes an exception on. */
PyObject *PyLong_NarrowStealing(PyObject *integer);

/* Whether the value fits; if it does not, *value is clipped. Never raises. */
bool PyLong_FitsLong(PyObject *integer, long *value);
/* On failure these return -1 with an exception set. The first goes through __int__, and the others refuse
 * what is no int or long. */
long PyLong_AsLong(PyObject *op);
Py_ssize_t PyLong_AsSsize_t(PyObject *op);
unsigned long PyLong_AsUnsignedLong(PyObject *op);
/* The low 64 bits in two's complement. */
unsigned long PyLong_LowBits(PyObject *integer);
/* Correctly rounded. -1 with OverflowError if it is too large. */
double PyLong_AsDouble(PyObject *integer);
/* As frexp(), for a value of any size. */
double PyLong_Frexp(PyObject *integer, Py_ssize_t *exponent);
/* OverflowError if it does not fit. */
int PyLong_AsByteArray(PyObject *integer, unsigned char *bytes, size_t size, bool little_endian,
                       bool is_signed);

/* -1, 0 or 1. */
int PyLong_Sign(PyObject *integer);
/* Of the magnitude. */
Py_ssize_t PyLong_BitLength(PyObject *integer);
/* `count` bits of the magnitude, fewer than 64, from bit `start` up. Zeros lie beyond the top. */
unsigned long PyLong_Bits(PyObject *integer, Py_ssize_t start, int count);
/* -1, 0 or 1, exactly. `value` is no NaN. */
int PyLong_CompareDouble(PyObject *integer, double value);

/* A str of the magnitude's digits alone, in lower case, in a base from 2 to 36. */
PyObject *PyLong_Digits(PyObject *integer, int base);
/* A str of the sign, the prefix, the digits and the suffix. */
PyObject *PyLong_Format(PyObject *integer, int base, const char *prefix, const char *suffix);

/* sys.long_info. */
PyObject *PyLong_GetInfo(void);
