/* generator: a suspended frame, which each next() runs as far as its next yield. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    struct PyFrameObject *gi_frame; /* NULL once it has ended */
    PyObject *gi_code, *gi_weakreflist;
    int gi_running;
} PyGenObject;

extern PyTypeObject PyGen_Type;

#define PyGen_Check(op) (Py_TYPE(op) == &PyGen_Type)

/* Takes a frame that has not started, even on failure. */
PyObject *PyGen_NewStealing(struct PyFrameObject *frame);
/* Follows a run of its frame, which gave that result. Gives what was yielded, or NULL if it has ended. */
PyObject *PyGen_PauseStealing(PyGenObject *self, PyObject *result);
