/* The special methods that stand for number slots and comparisons, for every type that maps one to the other:
 * classes, old-style instances and weak proxies. */
#pragma once

#include "runtime/core/budget.h"
#include "runtime/core/object.h"

/* X(Name, slot, stem): PyNumber_Name and nb_slot go with __stem__ and __rstem__, and PyNumber_InPlaceName and
 * nb_inplace_slot with __istem__. */
// clang-format off
#define PY_SPECIAL_OPERATORS(X)                                                                              \
    X(Add, add, add) X(Subtract, subtract, sub) X(Multiply, multiply, mul) X(Divide, divide, div)            \
    X(Remainder, remainder, mod) X(Lshift, lshift, lshift) X(Rshift, rshift, rshift) X(And, and, and)        \
    X(Xor, xor, xor) X(Or, or, or) X(FloorDivide, floor_divide, floordiv) X(TrueDivide, true_divide, truediv)

/* X(Name, slot, stem), likewise. */
#define PY_SPECIAL_UNARY_OPERATORS(X)                                                                        \
    X(Negative, negative, neg) X(Positive, positive, pos) X(Absolute, absolute, abs) X(Invert, invert, invert)
// clang-format on

static inline PyObject *Py_LendComparisonName(PyCompareOp op) {
    PyObject *names[] = {[Py_LT] = PY_ID(__lt__), [Py_LE] = PY_ID(__le__), [Py_EQ] = PY_ID(__eq__),
                         [Py_NE] = PY_ID(__ne__), [Py_GT] = PY_ID(__gt__), [Py_GE] = PY_ID(__ge__)};
    return names[op];
}

/* What a three-way comparison can give besides -1, 0 and 1. */
enum { PY_ORDER_FAILED = -2, PY_ORDER_UNKNOWN = 2 };

/* Turns the result of __coerce__, a pair, into that of nb_coerce. */
int Py_AcceptCoercion(PyObject *pair, PyObject **first, PyObject **second);
/* Turns the result of a special method, which it releases, into a status. */
static inline int Py_StatusStealing(PyObject *result) {
    Py_XDECREF(result);
    return result ? 0 : -1;
}
/* Whether the result is NotImplemented, which it then releases. */
static inline bool Py_DeclinedStealing(PyObject *result) {
    if (result == Py_NotImplemented)
        Py_DECREF(result);
    return result == Py_NotImplemented;
}
/* Turns the result of a special method, which it releases, into a truth value or -1. */
int Py_TruthStealing(PyObject *result);

/* For tp_dealloc: calls the __del__ that `find` binds, if it finds one, and returns whether that resurrected
 * the object. Weak references made meanwhile die with no callback. */
bool PyObject_RunDel(PyObject *self, unaryfunc find);
