/* frame: one activation of a code object.
 *
 * Fast locals, cells, free variables and the value stack lie in one array after the header. A frame that ends
 * unseen is kept with its code object for the next call (program.h). */
#pragma once

#include "runtime/core/errors.h"

enum { PY_MAX_BLOCKS = 20 };

/* An entry of the block stack: a loop, or the body of a try or with statement. */
typedef struct {
    int b_type;    /* the opcode that set it up */
    int b_handler; /* an index into the decoded instructions */
    int b_level;   /* the depth of the value stack to unwind to */
} PyTryBlock;

typedef struct PyFrameObject {
    PyObject_VAR_HEAD
    struct PyFrameObject *f_back;
    struct PyCodeObject *f_code;
    PyObject *f_builtins, *f_globals; /* dicts */
    PyObject *f_locals;               /* any mapping, or NULL until a function's are asked for */
    PyObject *f_trace;
    PyErrState f_exc; /* the caller's sys.exc_info(), saved once this frame handles an exception */
    struct PyProgram *f_program;
    struct PyInstruction *f_instruction; /* the last one begun, or NULL */
    PyObject **f_valuestack;
    PyObject **f_stacktop; /* NULL while it runs, and once it has ended */
    int f_lineno;          /* up to date only while f_trace is set */
    int f_iblock;
    bool f_inlined; /* whether it returns straight into the instructions of f_back */
    /* For tracing: the byte offsets that the current line covers, and the last one traced. */
    int f_line_start, f_line_end, f_traced;
    PyTryBlock f_blockstack[PY_MAX_BLOCKS];
    PyObject *f_localsplus[];
} PyFrameObject;

extern PyTypeObject PyFrame_Type;

#define PyFrame_Check(op) (Py_TYPE(op) == &PyFrame_Type)

/* A frame that has not started, with no argument bound. `locals` may be NULL. */
PyFrameObject *PyFrame_New(struct PyCodeObject *code, PyObject *globals, PyObject *locals);

/* The source line that the frame is at. */
int PyFrame_GetLineNumber(PyFrameObject *frame);
/* f_lasti: the offset in co_code of the last instruction begun, or -1. */
int PyFrame_GetLastOffset(PyFrameObject *frame);

/* Copies fast locals and cells into f_locals, which it makes if need be. Keeps a raised exception unless it
 * fails. */
int PyFrame_FastToLocals(PyFrameObject *frame);
/* Copies them back. With `clear`, a name that f_locals lacks becomes unbound. Never raises. */
void PyFrame_LocalsToFast(PyFrameObject *frame, bool clear);
