/* frame: one activation of a code object.
 *
 * Fast locals, cells, free variables, a slot that stays NULL and the value stack lie in one array after the
 * header. Frames come from pools, and the collector tracks only those that are suspended or outlive their
 * call.
 */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/objects/code.h"

/* An entry of the block stack: a loop, or the body of a try or with statement. */
typedef struct {
    int b_type;    /* the opcode that set it up */
    int b_handler; /* an index into the ops of the program */
    int b_level;   /* the depth of the value stack to unwind to */
} PyTryBlock;

typedef struct PyOp PyOp;
typedef struct PyFrameObject PyFrameObject;

/* Runs from `op` on, with `sp` just above the top of the stack, and gives the result of the frame. */
typedef PyObject *(*PyHandler)(PyOp *op, PyObject **sp, PyFrameObject *frame);

struct PyFrameObject {
    PyObject_VAR_HEAD
    PyFrameObject *f_back;
    PyCodeObject *f_code;
    PyObject *f_builtins, *f_globals; /* dicts */
    PyObject *f_locals;               /* any mapping, or NULL until a function's are asked for */
    PyObject *f_trace;
    PyErrState f_exc;      /* the caller's sys.exc_info(), saved once this frame handles an exception */
    PyObject **f_stacktop; /* NULL while it runs, and once it has ended */
    PyObject **f_valuestack;
    PyOp *f_op; /* the last one begun, or NULL */
    /* Where its result goes, and what runs next: with that place as `sp`, and f_back as `frame`. */
    PyObject **f_return;
    PyHandler f_then;
    int f_lineno; /* up to date only while f_trace is set */
    int f_iblock;
    /* For tracing: the byte offsets that the current line covers, and the last one traced. */
    int f_line_start, f_line_end, f_traced;
    PyTryBlock f_blockstack[CO_MAXBLOCKS];
    PyObject *f_localsplus[];
};

extern PyTypeObject PyFrame_Type;

#define PyFrame_Check(op) (Py_TYPE(op) == &PyFrame_Type)

/* The pool for frames with that many slots, or NULL. */
struct PyPool *PyFrame_PoolFor(Py_ssize_t slots);

/* Whether it refers to more than every frame does. */
static inline bool PyFrame_HasExtras(const PyFrameObject *self) {
    return (uintptr_t)self->f_locals | (uintptr_t)self->f_trace | (uintptr_t)self->f_exc.type |
           (uintptr_t)self->f_exc.value | (uintptr_t)self->f_exc.traceback;
}

/* Releases the values from `level` up to `top`, topmost first, and returns `level`. Some may be NULL. */
static inline PyObject **PyStack_Cut(PyObject **top, PyObject **level) {
    while (top > level)
        Py_XDECREF(*--top);
    return top;
}

/* Sets f_trace; NULL clears it. */
void PyFrame_SetTrace(PyFrameObject *frame, PyObject *function);
/* Assigns f_lineno, as a debugger does to jump. */
int PyFrame_SetLineNumber(PyFrameObject *frame, PyObject *value);
/* The source line that the frame is at. */
int PyFrame_GetLineNumber(PyFrameObject *frame);
/* f_lasti: the offset in co_code of the last instruction begun, or -1. */
int PyFrame_GetLastOffset(PyFrameObject *frame);

/* Copies fast locals and cells into f_locals, which it makes if need be. Keeps a raised exception unless it
 * fails. */
int PyFrame_FastToLocals(PyFrameObject *frame);
/* Copies them back. With `clear`, a name that f_locals lacks becomes unbound. Never raises. */
void PyFrame_LocalsToFast(PyFrameObject *frame, bool clear);
