/* traceback: one link for each frame that an exception has passed, outermost first. */
#pragma once

#include "runtime/core/object.h"

typedef struct PyTracebackObject {
    PyObject_HEAD
    struct PyTracebackObject *tb_next;
    struct PyFrameObject *tb_frame;
    int tb_lasti, tb_lineno;
} PyTracebackObject;

extern PyTypeObject PyTraceBack_Type;

#define PyTraceBack_Check(op) (Py_TYPE(op) == &PyTraceBack_Type)

/* Links the frame in front of the raised exception's traceback. On failure, MemoryError replaces it. */
void PyTraceBack_Here(struct PyFrameObject *frame);
/* Writes "Traceback (most recent call last):" and the entries that sys.tracebacklimit allows. */
int PyTraceBack_Print(PyObject *traceback, PyObject *file);
/* Writes that line of a source file, looked for along sys.path too, behind `indent` spaces. Writes nothing
 * if there is no such line or no host. */
int Py_DisplaySourceLine(PyObject *file, const char *filename, int line, int indent);
