/* For the places where CPython ignores any failure. A lack of memory must not pass for an answer there. */
#pragma once

#include "runtime/core/errors.h"

/* Whether the run is stopped, or a MemoryError is raised. */
static inline bool PyErr_IsExhaustion(void) {
    return Py_IsStopped() || PyErr_ExceptionMatches(PyExc_MemoryError);
}

/* Clears what is raised, if anything. Returns -1 instead if that is exhaustion. */
static inline int PyErr_Ignore(void) {
    if (PyErr_Occurred() && PyErr_IsExhaustion())
        return -1;
    PyErr_Clear();
    return 0;
}
