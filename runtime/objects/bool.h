/* bool: the subclass of int that has two instances. */
#pragma once

#include "runtime/objects/int.h"

extern PyTypeObject PyBool_Type;
extern PyIntObject Py_FalseStruct, Py_TrueStruct;

#define Py_False ((PyObject *)&Py_FalseStruct)
#define Py_True ((PyObject *)&Py_TrueStruct)
#define PyBool_Check(op) (Py_TYPE(op) == &PyBool_Type)

static inline PyObject *PyBool_FromLong(long value) {
    return Py_NewRef(value ? Py_True : Py_False);
}

/* Turns a verdict, or -1 for failure, into a native function's result. */
static inline PyObject *PyBool_UnlessFailed(int verdict) {
    return verdict < 0 ? NULL : PyBool_FromLong(verdict);
}
