/* For the places where CPython ignores any failure. A lack of memory must not pass for an answer there. */
#pragma once

#include "runtime/core/errors.h"

/* Whether the run is stopped, or a MemoryError is raised. */
static inline bool PyErr_IsExhaustion(void) {
    return Py_IsStopped() || PyErr_ExceptionMatches(PyExc_MemoryError);
}

/* How often a MemoryError has come to where a program may catch it or go on without it: a handler, hasattr(),
 * or a place with no caller to raise to. Checked builds only. Any other that does not end the program has
 * been lost. */
extern long py_memory_errors_shown;

static inline void PyErr_NoteShown(const PyErrState *error) {
    if (PY_IS_CHECKED && error->type == PyExc_MemoryError)
        py_memory_errors_shown++;
}

/* Clears what is raised, in a place that has no way to fail, such as a finaliser or the writing of a warning.
 */
static inline void PyErr_Drop(void) {
    PyErr_NoteShown(&py_thread.raised);
    PyErr_Clear();
}

/* Clears what is raised, if anything. Returns -1 instead if that is exhaustion. */
static inline int PyErr_Ignore(void) {
    if (PyErr_Occurred() && PyErr_IsExhaustion())
        return -1;
    PyErr_Clear();
    return 0;
}
