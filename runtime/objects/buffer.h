/* buffer: a window on another object's bytes. It pins nothing: each use asks the base for its bytes again and
 * clips the window to them, so the base may be resized in between. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyBuffer_Type;

#define PyBuffer_Check(op) (Py_TYPE(op) == &PyBuffer_Type)

enum { Py_END_OF_BUFFER = -1 };

/* A read-only window. `size` may be Py_END_OF_BUFFER. */
PyObject *PyBuffer_FromObject(PyObject *base, Py_ssize_t offset, Py_ssize_t size);
