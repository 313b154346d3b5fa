/* Ops on variables: fast locals, cells, globals, and the names of modules and class bodies. */
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/namespace.h"
#include "runtime/vm/operands.h"

/* `arg` is the slot of a fast local or of an empty cell. */
PY_SLOW_HANDLER(unbound) {
    PyCodeObject *code = frame->f_code;
    Py_ssize_t cell = (Py_ssize_t)op->arg - code->co_nlocals, free = cell - Py_SIZE(code->co_cellvars);
    if (free >= 0)
        PyErr_Format(PyExc_NameError,
                     "free variable '%.200s' referenced before assignment in enclosing scope",
                     PyString_AS_STRING(PyTuple_ITEMS(code->co_freevars)[free]));
    else
        PyErr_Format(PyExc_UnboundLocalError, "local variable '%.200s' referenced before assignment",
                     PyString_AS_STRING(cell < 0 ? PyTuple_ITEMS(code->co_varnames)[op->arg]
                                                 : PyTuple_ITEMS(code->co_cellvars)[cell]));
    PY_FAIL();
}

PY_HANDLER(LOAD_FAST) {
    PyObject *value = frame->f_localsplus[op->arg];
    if (Py_UNLIKELY(!value))
        PY_GO(unbound);
    *sp++ = Py_NewRef(value);
    PY_NEXT();
}

__attribute__((noinline)) PY_HANDLER(load_one) {
    if (op->object)
        PY_GO(LOAD_CONST);
    PY_GO(LOAD_FAST);
}

PY_HANDLER(load_two) {
    PyObject *first = PyOp_LendLoaded(op, frame), *second = PyOp_LendLoaded(op + 1, frame);
    if (Py_UNLIKELY(!first) || Py_UNLIKELY(!second))
        PY_GO(load_one);
    *sp++ = Py_NewRef(first);
    *sp++ = Py_NewRef(second);
    PY_RUN(op + 2);
}

PY_HANDLER(STORE_FAST) {
    PY_STORE_FAST(*--sp);
}

PY_HANDLER(store_two) {
    PyObject **first = &frame->f_localsplus[op->arg];
    if (Py_UNLIKELY(!Py_XDecrefQuietly(*first)))
        PY_GO(STORE_FAST);
    *first = *--sp;
    op++;
    PY_STORE_FAST(*--sp);
}

PY_HANDLER(DELETE_FAST) {
    if (!frame->f_localsplus[op->arg])
        PY_GO(unbound);
    Py_CLEAR(frame->f_localsplus[op->arg]);
    PY_NEXT();
}

/* A cell is pushed just as any other slot's value is. */
PY_SAME_HANDLER(LOAD_CLOSURE, LOAD_FAST);

PY_HANDLER(LOAD_DEREF) {
    PyObject *value = PyCell_CONTENTS(frame->f_localsplus[op->arg]);
    if (Py_UNLIKELY(!value))
        PY_GO(unbound);
    *sp++ = Py_NewRef(value);
    PY_NEXT();
}

PY_HANDLER(STORE_DEREF) {
    Py_STEAL_INTO(PyCell_CONTENTS(frame->f_localsplus[op->arg]), *--sp);
    PY_NEXT();
}

/* A script has these builtins from the module site, which a run without the host has not imported. */
static int require_site_for(PyObject *name) {
    bool is_from_site = name == PY_ID(exit) || name == PY_ID(quit) || name == PY_ID(help) ||
                        name == PY_ID(copyright) || name == PY_ID(credits) || name == PY_ID(license);
    return is_from_site && py_config.library ? Py_RequireHost() : 0;
}

/* Running out of memory or of a budget is not to be mistaken for a missing name. */
PY_SLOW_HANDLER(undefined) {
    bool global = op->opcode == LOAD_GLOBAL || op->opcode == DELETE_GLOBAL;
    if (!PyErr_IsExhaustion() && require_site_for(op->object) == 0)
        PyErr_Format(PyExc_NameError, "%sname '%.200s' is not defined", global ? "global " : "",
                     PyString_AS_STRING(op->object));
    else if (!PyErr_Occurred())
        Py_StepsExhausted();
    PY_FAIL();
}

PY_SLOW_HANDLER(search_globals) {
    PyObject *value = PyNames_Lend(frame->f_globals, op->object, &op->hint);
    if (!value && !(value = PyNames_Lend(frame->f_builtins, op->object, &op->hint)))
        PY_GO(undefined);
    *sp++ = Py_NewRef(value);
    PY_NEXT();
}

PY_SLOW_HANDLER(load_builtin) {
    PyDictEntry *entry = PyDict_EntryAt(frame->f_builtins, op->hint, op->object);
    if (Py_UNLIKELY(!entry))
        PY_GO(search_globals);
    *sp = entry->me_value;
    if (Py_UNLIKELY(!PyNames_Lack(frame->f_globals, op->object)))
        PY_GO(search_globals);
    Py_INCREF(*sp++);
    PY_NEXT();
}

PY_HANDLER(LOAD_GLOBAL) {
    PyDictEntry *entry = PyDict_EntryAt(frame->f_globals, op->hint, op->object);
    if (!entry)
        PY_GO(load_builtin);
    *sp++ = Py_NewRef(entry->me_value);
    PY_NEXT();
}

PY_SLOW_HANDLER(store_in_dict) {
    PyObject *names = op->opcode == STORE_GLOBAL ? frame->f_globals : frame->f_locals;
    PY_CONSUME(1, PyNames_Set(names, op->object, sp[-1], &op->hint));
}

#define STORE_IN_DICT(names)                                                                                 \
    do {                                                                                                     \
        PyDictEntry *entry = PyDict_EntryAt(names, op->hint, op->object);                                    \
        if (!entry || !PyNames_MayHold(names, sp[-1]))                                                       \
            PY_GO(store_in_dict);                                                                            \
        PY_NEXT_RELEASING(Py_Exchange(&entry->me_value, *--sp));                                             \
    } while (0)

PY_HANDLER(STORE_GLOBAL) {
    STORE_IN_DICT(frame->f_globals);
}

PY_HANDLER(DELETE_GLOBAL) {
    if (PyDict_DelItem(frame->f_globals, op->object) < 0)
        PY_GO(undefined);
    PY_NEXT();
}

PY_SLOW_HANDLER(no_locals) {
    PyErr_Format(PyExc_SystemError, "bad bytecode: %s in a frame with no locals",
                 py_opcodes[op->opcode].name);
    PY_FAIL();
}

PY_SLOW_HANDLER(search_locals) {
    PyObject *locals = frame->f_locals, *value;
    if (Py_UNLIKELY(!locals))
        PY_GO(no_locals);
    if (PyDict_CheckExact(locals))
        value = Py_XNewRef(PyNames_Lend(locals, op->object, &op->hint));
    else if (!(value = PyObject_GetItem(locals, op->object)) && !PyErr_Catch(PyExc_KeyError))
        PY_FAIL();
    if (!value)
        PY_GO(search_globals);
    *sp++ = value;
    PY_NEXT();
}

/* At the top of a module the locals are the globals, and if no key can tell, once is enough to search them.
 */
PY_HANDLER(LOAD_NAME) {
    if (frame->f_locals == frame->f_globals && PyDict_CheckExact(frame->f_globals) &&
        !PyNames_IsGeneral(frame->f_globals))
        PY_GO(LOAD_GLOBAL);
    PY_GO(search_locals);
}

PY_SLOW_HANDLER(store_in_mapping) {
    if (!frame->f_locals)
        PY_GO(no_locals);
    PY_CONSUME(1, PyObject_SetItem(frame->f_locals, op->object, sp[-1]));
}

PY_HANDLER(STORE_NAME) {
    if (!frame->f_locals || !PyDict_CheckExact(frame->f_locals))
        PY_GO(store_in_mapping);
    STORE_IN_DICT(frame->f_locals);
}

PY_HANDLER(DELETE_NAME) {
    if (!frame->f_locals)
        PY_GO(no_locals);
    if (PyObject_SetItem(frame->f_locals, op->object, NULL) < 0)
        PY_GO(undefined);
    PY_NEXT();
}

PY_HANDLER(LOAD_LOCALS) {
    if (!frame->f_locals)
        PY_GO(no_locals);
    *sp++ = Py_NewRef(frame->f_locals);
    PY_NEXT();
}
