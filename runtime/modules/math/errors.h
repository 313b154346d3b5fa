/* How math and cmath fail. A failure is told from the arguments and the result, and never from errno. */
#pragma once

#include "runtime/core/errors.h"

static inline void *PyMath_DomainError(void) {
    return PyErr_Format(PyExc_ValueError, "math domain error");
}

static inline void *PyMath_RangeError(void) {
    return PyErr_Format(PyExc_OverflowError, "math range error");
}

/* Adds pi and e. */
int PyMath_AddConstants(PyObject *module);
