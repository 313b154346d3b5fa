/* For the places where CPython ignores any failure. A lack of memory must not pass for an answer there. */
#pragma once

#include "runtime/core/errors.h"

/* Clears what is raised, if anything. Returns -1 instead if that is a MemoryError, or the run is stopped. */
static inline int PyErr_Ignore(void) {
    if (PyErr_Occurred() && (Py_IsStopped() || PyErr_ExceptionMatches(PyExc_MemoryError)))
        return -1;
    PyErr_Clear();
    return 0;
}
