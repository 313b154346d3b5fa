/* float: a C double, from a pool of blocks. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    double ob_fval;
} PyFloatObject;

extern PyTypeObject PyFloat_Type;

#define PyFloat_Check(op) PyObject_TypeCheck(op, &PyFloat_Type)
#define PyFloat_CheckExact(op) (Py_TYPE(op) == &PyFloat_Type)
#define PyFloat_AS_DOUBLE(op) (((PyFloatObject *)(op))->ob_fval)

PyObject *PyFloat_FromDouble(double value);
/* Goes through __float__. On failure it returns -1 with an exception set. */
double PyFloat_AsDouble(PyObject *op);
