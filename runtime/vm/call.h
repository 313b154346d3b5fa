/* Calling Python code: binding arguments to a new frame, and entering it. */
#pragma once

#include "runtime/core/pool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/function.h"
#include "runtime/objects/module.h"
#include "runtime/objects/tuple.h"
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
/* Its last step. */
int PyFrame_BindCells(PyFrameObject *frame, PyObject *closure);

/* A frame that has not started, with no argument bound. `locals` may be NULL. */
PyFrameObject *PyFrame_New(PyCodeObject *code, PyObject *globals, PyObject *locals);
/* A frame for the function's code, ready to run. */
PyFrameObject *PyFrame_ForAnyCall(PyFunctionObject *function, const PyCallArgs *args);
/* The same for code that has no defaults or closure, and is given no arguments. */
PyFrameObject *PyFrame_ForCode(PyCodeObject *code, PyObject *globals, PyObject *locals);

/* Sets all but the builtins, the variables below `unbound`, and what PyFrame_Suspend or PyFrame_Enter do. */
PY_INLINE void PyFrame_Init(PyFrameObject *self, PyCodeObject *code, const PyProgram *program,
                            PyObject *globals, PyObject *volatile *unbound) {
    PyObject **stack = self->f_localsplus + program->variable_count + 1;
    Py_SIZE(self) = program->slot_count;
    self->f_valuestack = stack;
    self->f_code = (PyCodeObject *)Py_NewRef(code);
    self->f_globals = Py_NewRef(globals);
    self->f_locals = self->f_trace = NULL;
    self->f_exc = (PyErrState){0};
    self->f_iblock = 0;
    /* In pairs, which the spare slots allow, and which keeps so short a loop from becoming a call. */
#pragma nounroll
    do {
        unbound[0] = unbound[1] = NULL;
    } while ((unbound += 2) < stack);
}

/* Leaves a new frame waiting to start. */
PY_INLINE void PyFrame_Suspend(PyFrameObject *self) {
    self->f_back = NULL;
    self->f_op = NULL;
    self->f_stacktop = self->f_valuestack;
}

/* Whether a frame with those globals plainly gets the builtins of `back`. */
PY_INLINE bool PyFrame_SharesBuiltins(const PyProgram *program, PyObject *globals,
                                      const PyFrameObject *back) {
    if (Py_LIKELY(back->f_globals == globals))
        return true;
    PyDictEntry *entry = PyDict_EntryAt(globals, program->builtins_hint, PY_ID(__builtins__));
    PyObject *named = entry ? entry->me_value : Py_None;
    return (Py_TYPE(named) == &PyModule_Type ? ((PyModuleObject *)named)->md_dict : named) ==
           back->f_builtins;
}

/* Whether that is so, and the pool has a frame for the program. */
PY_INLINE bool PyFrame_IsAtHand(const PyProgram *program, PyObject *globals, const PyFrameObject *back) {
    return PyFrame_SharesBuiltins(program, globals, back) &&
           PyPool_CanTake(program->pool, program->pool->size);
}

PY_INLINE PyObject **PyStack_Copy(PyObject **to, PyObject *const *from, PyObject *const *end) {
#pragma nounroll
    while (from < end)
        *to++ = Py_NewRef(*from++);
    return to;
}

/* For a frame that is at hand, and arguments that are exactly its parameters. Only a checked build can fail.
 * The caller goes on with PyFrame_Enter. */
PY_INLINE PyFrameObject *PyFrame_ForExactCall(PyCodeObject *code, const PyProgram *program, PyObject *globals,
                                              PyObject *const *items, PyObject *const *end,
                                              PyFrameObject *back) {
    PyFrameObject *self = PyPool_Take(program->pool, program->pool->size, &PyFrame_Type);
    if (PY_IS_CHECKED && !self)
        return NULL;
    self->f_builtins = Py_NewRef(back->f_builtins);
    PyFrame_Init(self, code, program, globals, PyStack_Copy(self->f_localsplus, items, end));
    return self;
}

/* PyFrame_ForAnyCall, with a shortcut for positional arguments and defaults. */
PY_INLINE PyFrameObject *PyFrame_ForCall(PyFunctionObject *function, PyCallArgs args) {
    PyCodeObject *code = (PyCodeObject *)function->func_code;
    PyProgram *program = code->co_private;
    PyObject *defaults = function->func_defaults;
    size_t missing = code->co_argcount - args.count - !!args.first;
    PyFrameObject *back = py_thread.frame;
    if (Py_UNLIKELY(!program || !program->is_plain || args.keyword_count || !back ||
                    (missing && (!defaults || missing > (size_t)Py_SIZE(defaults))) ||
                    !PyFrame_IsAtHand(program, function->func_globals, back))) {
        PyCallArgs copy = args; /* so that the common case can keep them in registers */
        return PyFrame_ForAnyCall(function, &copy);
    }
    PyFrameObject *self = PyPool_Take(program->pool, program->pool->size, &PyFrame_Type);
    if (PY_IS_CHECKED && !self)
        return NULL;
    self->f_builtins = Py_NewRef(back->f_builtins);
    PyObject **slot = self->f_localsplus;
    if (args.first)
        *slot++ = Py_NewRef(args.first);
    if (args.count)
        slot = PyStack_Copy(slot, args.items, args.items + args.count);
    if (missing) {
        PyObject **end = PyTuple_ITEMS(defaults) + Py_SIZE(defaults);
        slot = PyStack_Copy(slot, end - missing, end);
    }
    PyFrame_Init(self, code, program, function->func_globals, slot);
    PyFrame_Suspend(self);
    if (PyProgram_HasCells(program, code) && PyFrame_BindCells(self, function->func_closure) < 0)
        Py_CLEAR(self);
    return self;
}

/* Runs a frame until it ends or yields, and then releases it unless it is a generator's. With `throwing`, the
 * raised exception strikes where it is resumed. */
PyObject *PyFrame_Run(PyFrameObject *frame, bool throwing);
/* Runs a new frame, or makes a generator of it if its code is one. NULL passes an exception on. */
PyObject *PyFrame_StartStealing(PyFrameObject *frame);

/* Makes it the running frame. The caller has checked the recursion limit. */
PY_INLINE void PyFrame_Enter(PyFrameObject *frame, PyFrameObject *back, PyObject **result, PyHandler then) {
    frame->f_stacktop = NULL;
    frame->f_return = result;
    frame->f_then = then;
    frame->f_back = (PyFrameObject *)Py_XNewRef(back);
    py_thread.frame = frame;
    py_thread.recursion_depth++;
}

/* Its opposite. Gives the frame that runs next, to which f_back still refers. */
PY_INLINE PyFrameObject *PyFrame_StepOut(PyFrameObject *frame) {
    py_thread.recursion_depth--;
    return py_thread.frame = frame->f_back;
}

/* Gives sys.exc_info() back the value that it had before the frame handled an exception. */
void PyFrame_RestoreHandled(PyFrameObject *frame);
