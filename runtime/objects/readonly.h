/* The setter of a computed attribute that is a read-only member in CPython, and so refuses as one. */
#pragma once

#include "runtime/core/errors.h"

static inline int PyMember_Refuse(PyObject *self, PyObject *value, void *closure) {
    return PyErr_Fail(PyExc_TypeError, "readonly attribute");
}
