#pragma once

#include "runtime/core/errors.h"

/* The setter of an attribute that is computed here, but is a read-only member in CPython, and refuses as one.
 */
static inline int PyMember_Refuse(PyObject *self, PyObject *value, void *closure) {
    return PyErr_Fail(PyExc_TypeError, "readonly attribute");
}
