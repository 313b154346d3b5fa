/* Arithmetic on any objects, and conversion to numbers. */
#pragma once

#include "runtime/core/object.h"

/* X(Name, slot, symbol): the binary operators that have an in-place form. Each gives PyNumber_Name and
 * PyNumber_InPlaceName. */
#define PY_BINARY_OPERATORS(X)                                                                               \
    X(Add, add, "+")                                                                                         \
    X(Subtract, subtract, "-")                                                                               \
    X(Multiply, multiply, "*")                                                                               \
    X(Divide, divide, "/")                                                                                   \
    X(FloorDivide, floor_divide, "//")                                                                       \
    X(TrueDivide, true_divide, "/")                                                                          \
    X(Remainder, remainder, "%")                                                                             \
    X(Lshift, lshift, "<<") X(Rshift, rshift, ">>") X(And, and, "&") X(Xor, xor, "^") X(Or, or, "|")

#define PY_DECLARE_OPERATOR(name, slot, symbol)                                                              \
    PyObject *PyNumber_##name(PyObject *left, PyObject *right);                                              \
    PyObject *PyNumber_InPlace##name(PyObject *left, PyObject *right);
PY_BINARY_OPERATORS(PY_DECLARE_OPERATOR)
#undef PY_DECLARE_OPERATOR

PyObject *PyNumber_Divmod(PyObject *left, PyObject *right);
/* `modulus` is None where there is none. */
PyObject *PyNumber_Power(PyObject *base, PyObject *exponent, PyObject *modulus);
PyObject *PyNumber_InPlacePower(PyObject *base, PyObject *exponent, PyObject *modulus);
PyObject *PyNumber_Negative(PyObject *op);
PyObject *PyNumber_Positive(PyObject *op);
PyObject *PyNumber_Absolute(PyObject *op);
PyObject *PyNumber_Invert(PyObject *op);

/* The contract of nb_coerce, trying both operands. */
int PyNumber_CoerceEx(PyObject **left, PyObject **right);

bool PyNumber_Check(PyObject *op);
/* int(op), long(op) and float(op). */
PyObject *PyNumber_Int(PyObject *op);
PyObject *PyNumber_Long(PyObject *op);
PyObject *PyNumber_Float(PyObject *op);
/* As bin() gives it for base 2, with "0o" for 8 and "0x" for 16. Goes through __index__. */
PyObject *PyNumber_ToBase(PyObject *op, int base);

/* An int or a long. */
#define PyInteger_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_INT_SUBCLASS | Py_TPFLAGS_LONG_SUBCLASS)
#define PyIndex_Check(op) (Py_TYPE(op)->tp_as_number && Py_TYPE(op)->tp_as_number->nb_index)
PyObject *PyNumber_Index(PyObject *op);
/* Goes through __index__. A value out of range raises `overflow`, or is clipped if that is NULL. */
Py_ssize_t PyNumber_AsSsize_t(PyObject *op, PyObject *overflow);
