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
/* float(op) for a str, a unicode or a character buffer. See float_text.h for more. */
PyObject *PyFloat_FromString(PyObject *op);

/* Equal to the hash of an equal int or long. */
long Py_HashDouble(double value);

/* IEEE 754 in 4 or 8 bytes. A finite value too large for 4 is an OverflowError. */
int PyFloat_Pack(double value, unsigned char *bytes, int size, bool little_endian);
double PyFloat_Unpack(const unsigned char *bytes, int size, bool little_endian);

/* sys.float_info. */
PyObject *PyFloat_GetInfo(void);
