/* Calling Python code: binding arguments to a new frame, and entering it. */
#pragma once

#include "runtime/core/pool.h"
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

/* Gives a new frame its builtins and its locals. On failure it releases the frame, and returns NULL. */
PyFrameObject *PyFrame_Furnish(PyFrameObject *self, PyObject *locals);

/* A frame that has not started, with no argument bound. `locals` may be NULL. */
static inline __attribute__((always_inline)) PyFrameObject *PyFrame_New(PyCodeObject *code, PyObject *globals,
                                                                        PyObject *locals) {
    PyProgram *program = PyProgram_Lend(code);
    if (Py_UNLIKELY(!program))
        return NULL;
    PyFrameObject *self = Py_LIKELY(program->pool) ? PyPool_Alloc(program->pool, &PyFrame_Type)
                                                   : PyType_AllocRaw(&PyFrame_Type, program->slot_count);
    if (Py_UNLIKELY(!self))
        return NULL;
    Py_SIZE(self) = program->slot_count;
    self->f_back = NULL;
    self->f_code = (PyCodeObject *)Py_NewRef(code);
    self->f_globals = Py_NewRef(globals);
    self->f_locals = self->f_trace = NULL;
    self->f_exc = (PyErrState){0};
    self->f_op = NULL;
    self->f_iblock = 0;
    PyObject **stack = self->f_stacktop = self->f_valuestack = self->f_localsplus + program->variable_count;
    /* In pairs, which the spare slots allow, and which keeps so short a loop from becoming a call. */
#pragma nounroll
    for (PyObject *volatile *slot = self->f_localsplus; slot < stack; slot += 2)
        slot[0] = slot[1] = NULL;

    enum { OF_FUNCTION = CO_OPTIMIZED | CO_NEWLOCALS };
    PyFrameObject *back = py_thread.frame;
    if (Py_UNLIKELY(!back || back->f_globals != globals || (code->co_flags & OF_FUNCTION) != OF_FUNCTION))
        return PyFrame_Furnish(self, locals);
    self->f_builtins = Py_NewRef(back->f_builtins);
    return self;
}

/* A frame for the function's code, ready to run. */
static inline __attribute__((always_inline)) PyFrameObject *PyFrame_ForCall(PyFunctionObject *function,
                                                                            PyCallArgs args) {
    PyFrameObject *frame = PyFrame_New((PyCodeObject *)function->func_code, function->func_globals, NULL);
    if (Py_UNLIKELY(!frame))
        return NULL;
    if (Py_LIKELY(args.count + !!args.first == frame->f_code->co_argcount && !args.keyword_count &&
                  PyFrame_LendProgram(frame)->is_plain)) {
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
