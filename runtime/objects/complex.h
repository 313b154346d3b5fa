/* complex: two C doubles. Its arithmetic is spelt out, because C's own treats infinities differently. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    double real, imag;
} Py_complex;

typedef struct {
    PyObject_HEAD
    Py_complex cval;
} PyComplexObject;

extern PyTypeObject PyComplex_Type;

#define PyComplex_Check(op) PyObject_TypeCheck(op, &PyComplex_Type)
#define PyComplex_CheckExact(op) (Py_TYPE(op) == &PyComplex_Type)
#define PyComplex_VALUE(op) (((PyComplexObject *)(op))->cval)

PyObject *PyComplex_FromCComplex(Py_complex value);
PyObject *PyComplex_FromDoubles(double real, double imag);
/* Goes through __complex__, and then __float__. */
int PyComplex_Convert(PyObject *op, Py_complex *value);

/* Returns false if the divisor is zero. */
bool Py_ComplexDivide(Py_complex dividend, Py_complex divisor, Py_complex *quotient);
/* Returns false if finite parts give an infinite modulus. */
bool Py_ComplexModulus(Py_complex value, double *modulus);
