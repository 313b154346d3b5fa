/* Calling Python code: binding arguments to a new frame, and entering it. */
#pragma once

#include "runtime/objects/function.h"
#include "runtime/vm/program.h"

/* The arguments of a call as the stack holds them, all borrowed. */
typedef struct {
    PyObject *first; /* goes in front of the items, unless it is NULL */
    PyObject *const *items;
    Py_ssize_t count;
    PyObject *const *keywords; /* a name and a value for each */
    Py_ssize_t keyword_count;
} PyCallArgs;

/* Fills the variables of a new frame. `defaults` and `closure` may be NULL. */
int PyFrame_Bind(PyFrameObject *frame, const PyCallArgs *args, PyObject *defaults, PyObject *closure);

/* A frame for the function's code, ready to run. */
static inline __attribute__((always_inline)) PyFrameObject *PyFrame_ForCall(PyFunctionObject *function,
                                                                            PyCallArgs args) {
    PyFrameObject *frame = PyFrame_New((PyCodeObject *)function->func_code, function->func_globals, NULL);
    if (Py_UNLIKELY(!frame))
        return NULL;
    if (Py_LIKELY(args.count + !!args.first == PyFrame_LendProgram(frame)->plain_arity &&
                  !args.keyword_count)) {
        PyObject **slot = frame->f_localsplus;
        if (args.first)
            *slot++ = Py_NewRef(args.first);
#pragma nounroll
        for (Py_ssize_t i = 0; i < args.count; i++)
            slot[i] = Py_NewRef(args.items[i]);
        return frame;
    }
    /* A copy, so that the common case can keep the arguments in registers. */
    PyCallArgs copy = args;
    if (PyFrame_Bind(frame, &copy, function->func_defaults, function->func_closure) < 0)
        Py_CLEAR(frame);
    return frame;
}

/* The same for code that has no defaults or closure, and is given no arguments. */
PyFrameObject *PyFrame_ForCode(PyCodeObject *code, PyObject *globals, PyObject *locals);

/* Runs a frame until it ends or yields. With `throwing`, the raised exception strikes where it is resumed. */
PyObject *PyFrame_Run(PyFrameObject *frame, bool throwing);
/* Runs a new frame, or makes a generator of it if its code is one. NULL passes an exception on. */
PyObject *PyFrame_StartStealing(PyFrameObject *frame);

/* Makes it the running frame. The caller has checked the recursion limit. */
static inline void PyFrame_Enter(PyFrameObject *frame, PyFrameObject *back, PyObject **return_to) {
    frame->f_back = (PyFrameObject *)Py_XNewRef(back);
    frame->f_return = return_to;
    frame->f_stacktop = NULL;
    py_thread.frame = frame;
    py_thread.recursion_depth++;
}

/* Gives sys.exc_info() back the value that it had before the frame handled an exception. */
void PyFrame_RestoreHandled(PyFrameObject *frame);
