/* The inside of long: a view of any integer as limbs, the making of results, and the number slots.
 *
 * Sanitizers cannot see into GMP, so each result is allocated at the size that GMP's manual asks for and is
 * then trimmed. GMP aborts if it cannot get scratch memory, so large work is first checked against that. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/core/memory.h"
#include "runtime/core/sanitizer.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"

#include <gmp.h>

enum { LIMB_BITS = 64 };
_Static_assert(GMP_NUMB_BITS == LIMB_BITS && sizeof(mp_limb_t) == sizeof(long), "a limb is an unsigned long");

#define PyLong_LIMBS(op) (((PyLongObject *)(op))->ob_digit)

typedef struct {
    const mp_limb_t *limbs;
    Py_ssize_t size;
    bool negative;
} PyLimbs;

/* An int's one limb is kept in `spare`. */
static inline PyLimbs PyLimbs_View(PyObject *integer, mp_limb_t *spare) {
    if (PyInt_Check(integer)) {
        *spare = Py_Magnitude(PyInt_AS_LONG(integer));
        return (PyLimbs){spare, *spare != 0, PyInt_AS_LONG(integer) < 0};
    }
    return (PyLimbs){PyLong_LIMBS(integer), (Py_ssize_t)Py_Magnitude(Py_SIZE(integer)), Py_SIZE(integer) < 0};
}

/* Valid until the end of the enclosing block, if the integer lives so long. */
#define PY_LIMBS_OF(integer) PyLimbs_View(integer, &(mp_limb_t){0})

/* Opens a binary slot: declares the operands' views `a` and `b`. */
#define PY_LONG_OPERANDS(left, right)                                                                        \
    if (!PyInteger_Check(left) || !PyInteger_Check(right))                                                   \
        Py_RETURN_NOTIMPLEMENTED;                                                                            \
    PyLimbs a = PY_LIMBS_OF(left), b = PY_LIMBS_OF(right)

static inline Py_ssize_t PyLimbs_BitLength(PyLimbs value) {
    return value.size ? value.size * LIMB_BITS - __builtin_clzl(value.limbs[value.size - 1]) : 0;
}

/* How many of these limbs, which GMP may have written, are left without the zeros at the top. */
static inline Py_ssize_t PyLimbs_Trim(const mp_limb_t *limbs, Py_ssize_t size) {
    Py_MarkInitialized(limbs, (size_t)size * sizeof *limbs);
    while (size > 0 && limbs[size - 1] == 0)
        size--;
    return size;
}

/* A long of `size` limbs for the caller to fill and then finish. */
static inline PyObject *PyLong_Allocate(Py_ssize_t size) {
    return PyType_AllocRaw(&PyLong_Type, size);
}

/* Trims it and gives it its sign. Returns the same reference. */
static inline PyObject *PyLong_Finish(PyObject *self, bool negative) {
    Py_ssize_t size = PyLimbs_Trim(PyLong_LIMBS(self), Py_SIZE(self));
    Py_SIZE(self) = negative ? -size : size;
    return self;
}

PyObject *PyLong_FromLimbs(PyLimbs value);
/* Of the magnitudes: -1, 0 or 1. */
int PyLimbs_Compare(PyLimbs a, PyLimbs b);
/* Whether any of the lowest `count` bits of the magnitude is set. */
bool PyLimbs_AnyBelow(PyLimbs value, Py_ssize_t count);
/* Call before work that multiplies or divides magnitudes of these sizes. It is charged as the schoolbook
 * methods would be, because the reference has to finish it too. */
int PyLimbs_ChargeProduct(Py_ssize_t first_size, Py_ssize_t second_size);
/* Writes a.size + b.size limbs, for a.size >= b.size > 0. Returns the trimmed size. */
Py_ssize_t PyLimbs_Multiply(mp_limb_t *product, PyLimbs a, PyLimbs b);

PyObject *PyLimbs_Add(PyLimbs a, PyLimbs b);
PyObject *PyLimbs_ShiftLeft(PyLimbs value, Py_ssize_t count);
/* Rounds toward minus infinity. `quotient` may be NULL. */
int PyLimbs_Divide(PyLimbs a, PyLimbs b, PyObject **quotient, PyObject **remainder);

PyObject *PyLong_Add(PyObject *left, PyObject *right);
PyObject *PyLong_Subtract(PyObject *left, PyObject *right);
PyObject *PyLong_Multiply(PyObject *left, PyObject *right);
PyObject *PyLong_FloorDivide(PyObject *left, PyObject *right);
PyObject *PyLong_Remainder(PyObject *left, PyObject *right);
PyObject *PyLong_Divmod(PyObject *left, PyObject *right);
PyObject *PyLong_TrueDivide(PyObject *left, PyObject *right);
PyObject *PyLong_Power(PyObject *base, PyObject *exponent, PyObject *modulus);
PyObject *PyLong_Lshift(PyObject *left, PyObject *right);
PyObject *PyLong_Rshift(PyObject *left, PyObject *right);
PyObject *PyLong_And(PyObject *left, PyObject *right);
PyObject *PyLong_Xor(PyObject *left, PyObject *right);
PyObject *PyLong_Or(PyObject *left, PyObject *right);
