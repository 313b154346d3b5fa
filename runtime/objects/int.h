/* int: a C long. -5 to 256 are shared; the rest come from a pool of blocks. Overflow gives a long. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    long ob_ival;
} PyIntObject;

extern PyTypeObject PyInt_Type;

#define PyInt_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_INT_SUBCLASS)
#define PyInt_CheckExact(op) (Py_TYPE(op) == &PyInt_Type)
#define PyInt_AS_LONG(op) (((PyIntObject *)(op))->ob_ival)

/* Also for a Py_ssize_t. */
PyObject *PyInt_FromLong(long value);
/* Gives a long if the value needs one. */
PyObject *PyInt_FromSize_t(size_t value);
/* As int(text, base); may give a long. */
PyObject *PyInt_FromString(const char *text, Py_ssize_t size, int base);

/* These go through __int__. On failure they return -1 with an exception set. */
long PyInt_AsLong(PyObject *op);
Py_ssize_t PyInt_AsSsize_t(PyObject *op);
unsigned long PyInt_AsUnsignedLongMask(PyObject *op);

/* Turns a count, or -1 for failure, into a native function's result. */
static inline PyObject *PyInt_UnlessFailed(Py_ssize_t count) {
    return count < 0 ? NULL : PyInt_FromLong(count);
}
