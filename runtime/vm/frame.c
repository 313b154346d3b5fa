#include "runtime/vm/frame.h"

#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/core/pool.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/cell.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/readonly.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/vm/call.h"
#include "runtime/vm/import.h"
#include "runtime/vm/namespace.h"

enum { SLOT_STEP = 8, POOL_COUNT = 12, SPARE_FRAMES = 100 };

/* pools[n] holds frames of up to (n + 1) * SLOT_STEP slots. */
PY_POOLS(pools, POOL_COUNT);

PY_HOOK(PY_AT_START_SHARED, frame_start) {
    for (size_t i = 0; i < POOL_COUNT; i++)
        pools[i] = (PyPool){"frame", sizeof(PyFrameObject) + (i + 1) * SLOT_STEP * sizeof(PyObject *), true,
                            SPARE_FRAMES};
}

PyPool *PyFrame_PoolFor(Py_ssize_t slots) {
    return slots <= POOL_COUNT * SLOT_STEP ? &pools[(size_t)(slots - 1) / SLOT_STEP] : NULL;
}

/* Globals that name no builtins get only None. */
static PyObject *builtins_for(PyObject *globals, uint32_t *hint) {
    PyObject *builtins = PyNames_Lend(globals, PY_ID(__builtins__), hint);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyImport_LendBuiltins())
        return Py_NewRef(PyImport_LendBuiltins()); /* only CPython lets globals bring their own */
    if (builtins && !PyDict_Check(builtins))
        builtins = PyModule_Check(builtins) ? ((PyModuleObject *)builtins)->md_dict : NULL;
    if (builtins)
        return Py_NewRef(builtins);
    Py_AUTO PyObject *minimal = PyDict_New();
    return minimal && PyDict_SetItem(minimal, PY_ID(None), Py_None) == 0 ? take(minimal) : NULL;
}

/* Gives a new frame its builtins and its locals. On failure it releases the frame, and returns NULL. */
PY_OUTLINED static PyFrameObject *PyFrame_Furnish(PyFrameObject *self, PyObject *locals) {
    PyFrameObject *back = py_thread.frame;
    self->f_builtins = back && back->f_globals == self->f_globals
                           ? Py_NewRef(back->f_builtins)
                           : builtins_for(self->f_globals, &PyFrame_LendProgram(self)->builtins_hint);
    bool whole = self->f_builtins;
    if (!(self->f_code->co_flags & CO_NEWLOCALS))
        self->f_locals = Py_NewRef(locals ? locals : self->f_globals);
    else if (!(self->f_code->co_flags & CO_OPTIMIZED) && whole)
        whole = (self->f_locals = PyDict_New());
    if (!whole)
        Py_CLEAR(self);
    return self;
}

PY_INLINED PyFrameObject *PyFrame_New(PyCodeObject *code, PyObject *globals, PyObject *locals) {
    PyProgram *program = PyProgram_Lend(code);
    if (Py_UNLIKELY(!program))
        return NULL;
    PyFrameObject *self = Py_LIKELY(program->pool)
                              ? PyPool_Take(program->pool, program->pool->size, &PyFrame_Type)
                              : PyType_AllocRaw(&PyFrame_Type, program->slot_count);
    if (Py_UNLIKELY(!self))
        return NULL;
    PyFrame_Init(self, code, program, globals, self->f_localsplus);
    PyFrame_Suspend(self);
    PyFrameObject *back = py_thread.frame;
    if (Py_UNLIKELY(!back || !PyCode_IsFunction(code) || !PyFrame_SharesBuiltins(program, globals, back)))
        return PyFrame_Furnish(self, locals);
    self->f_builtins = Py_NewRef(back->f_builtins);
    return self;
}

/* The end of the slots that hold a reference or NULL. */
static inline PyObject **end_of_values(PyFrameObject *self) {
    return self->f_stacktop ? self->f_stacktop : self->f_valuestack;
}

static void frame_dealloc(PyObject *op) {
    PyFrameObject *self = (PyFrameObject *)op;
    for (PyObject **slot = self->f_localsplus, **end = end_of_values(self); slot < end; slot++)
        Py_XDECREF(*slot);
    Py_XDECREF(self->f_back);
    Py_XDECREF(self->f_builtins);
    Py_DECREF(self->f_globals);
    if (Py_UNLIKELY(PyFrame_HasExtras(self))) {
        Py_XDECREF(self->f_locals);
        Py_XDECREF(self->f_trace);
        PyErrState_Clear(&self->f_exc);
    }
    PyPool *pool = PyFrame_LendProgram(self)->pool;
    Py_DECREF(self->f_code);
    if (pool)
        PyPool_Put(pool, op, PyPool_CanPut(pool));
    else
        PyObject_Free(op);
}

static void frame_traverse(PyObject *op, visitproc visit, void *arg) {
    PyFrameObject *self = (PyFrameObject *)op;
    PyObject_TraverseFields(op, visit, arg);
    for (PyObject **slot = self->f_localsplus, **end = end_of_values(self); slot < end; slot++)
        Py_VISIT(*slot);
}

/* The frame counts as ended from the start, since its generator may be asked to close it meanwhile. */
static void frame_clear(PyObject *op) {
    PyFrameObject *self = (PyFrameObject *)op;
    PyObject **end = end_of_values(self);
    self->f_stacktop = NULL;
    PyErrState_Clear(&self->f_exc);
    Py_CLEAR(self->f_trace);
    for (PyObject **slot = self->f_localsplus; slot < end; slot++)
        Py_CLEAR(*slot);
}

static void frame_check(PyObject *op) {
    PyFrameObject *self = (PyFrameObject *)op;
    Py_ASSERT(PyDict_Check(self->f_globals) && PyDict_Check(self->f_builtins));
    Py_ASSERT(self->f_iblock >= 0 && self->f_iblock <= CO_MAXBLOCKS);
    Py_ASSERT(end_of_values(self) >= self->f_valuestack);
    Py_ASSERT(end_of_values(self) <= self->f_localsplus + Py_SIZE(self));
}

int PyFrame_GetLastOffset(PyFrameObject *frame) {
    return frame->f_op ? frame->f_op->offset : -1;
}

int PyFrame_GetLineNumber(PyFrameObject *frame) {
    if (frame->f_trace)
        return frame->f_lineno;
    return frame->f_op ? PyCode_Addr2Line(frame->f_code, frame->f_op->offset) : frame->f_code->co_firstlineno;
}

/* Where the variable in that slot keeps its value, and its name. NULL if f_locals is not to show it: the free
 * variables of a class body are not attributes of the class. */
static PyObject **find_variable(PyFrameObject *frame, Py_ssize_t index, PyObject **name) {
    PyCodeObject *code = frame->f_code;
    Py_ssize_t cell = index - code->co_nlocals, free = cell - Py_SIZE(code->co_cellvars);
    PyObject **slot = &frame->f_localsplus[index];
    *name = cell < 0   ? PyTuple_ITEMS(code->co_varnames)[index]
            : free < 0 ? PyTuple_ITEMS(code->co_cellvars)[cell]
                       : PyTuple_ITEMS(code->co_freevars)[free];
    if (cell < 0)
        return slot;
    return *slot && (free < 0 || code->co_flags & CO_OPTIMIZED) ? &PyCell_CONTENTS(*slot) : NULL;
}

/* The slot that is copied `nth`. That decides the order of locals(): the plain variables, the cells and the
 * free variables, each from last to first. */
static Py_ssize_t slot_in_copying_order(PyCodeObject *code, Py_ssize_t nth) {
    Py_ssize_t cells = code->co_nlocals, frees = cells + Py_SIZE(code->co_cellvars);
    Py_ssize_t start = nth < cells ? 0 : nth < frees ? cells : frees;
    Py_ssize_t end = nth < cells ? cells : nth < frees ? frees : frees + Py_SIZE(code->co_freevars);
    return end - 1 - (nth - start);
}

int PyFrame_FastToLocals(PyFrameObject *frame) {
    int count = PyFrame_LendProgram(frame)->variable_count;
    if (Py_Charge(count) < 0 || (!frame->f_locals && !(frame->f_locals = PyDict_New())))
        return -1;
    Py_AUTO_ERROR raised = PyErr_Fetch();
    for (int i = 0; i < count; i++) {
        PyObject *name, **variable = find_variable(frame, slot_in_copying_order(frame->f_code, i), &name);
        if (!variable ||
            (!*variable && PyDict_CheckExact(frame->f_locals) && !PyDict_LendQuietly(frame->f_locals, name)))
            continue;
        Py_AUTO PyObject *value = Py_XNewRef(*variable);
        if (PyObject_SetItem(frame->f_locals, name, value) < 0 && PyErr_Ignore() < 0)
            return -1;
    }
    PyErr_RestoreStealing(&raised);
    return 0;
}

void PyFrame_LocalsToFast(PyFrameObject *frame, bool clear) {
    if (!frame->f_locals)
        return;
    PyErrState raised = PyErr_Fetch();
    for (int i = 0; i < PyFrame_LendProgram(frame)->variable_count; i++) {
        PyObject *name, **variable = find_variable(frame, i, &name);
        if (!variable)
            continue;
        PyObject *value = PyObject_GetItem(frame->f_locals, name);
        PyErr_Drop();
        if (value || clear)
            Py_STEAL_INTO(*variable, value);
    }
    PyErr_RestoreStealing(&raised);
}

static PyObject *frame_get_locals(PyObject *op, void *closure) {
    PyFrameObject *self = (PyFrameObject *)op;
    return PyFrame_FastToLocals(self) < 0 ? NULL : Py_NewRef(self->f_locals);
}

static PyObject *frame_get_lasti(PyObject *self, void *closure) {
    return PyPerturb_ValueStealing(Py_FlagAndPerturb(PY_FLAG_BYTECODE),
                                   PyInt_FromLong(PyFrame_GetLastOffset((PyFrameObject *)self)));
}

static PyObject *frame_get_lineno(PyObject *self, void *closure) {
    return PyInt_FromLong(PyFrame_GetLineNumber((PyFrameObject *)self));
}

static int frame_set_lineno(PyObject *self, PyObject *value, void *closure) {
    return PyFrame_SetLineNumber((PyFrameObject *)self, value);
}

static PyObject *frame_get_restricted(PyObject *self, void *closure) {
    Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython crash, for a generator that is suspended */
    return Py_NewRef(Py_False);
}

/* The closure is the field's offset. */
static PyObject *frame_get_field(PyObject *self, void *closure) {
    PyObject *value = *(PyObject **)((char *)self + (size_t)closure);
    return Py_NewRef(value ? value : Py_None);
}

static int frame_set_field(PyObject *self, PyObject *value, void *closure) {
    Py_STEAL_INTO(*(PyObject **)((char *)self + (size_t)closure),
                  value == Py_None ? NULL : Py_XNewRef(value));
    return 0;
}

static int frame_set_trace(PyObject *self, PyObject *value, void *closure) {
    PyFrame_SetTrace((PyFrameObject *)self, value == Py_None ? NULL : value);
    return 0;
}

static PyObject *frame_sizeof(PyObject *self, const PyArg *args) {
    return PyInt_FromSize_t(sizeof(PyFrameObject) + Py_SIZE(self) * sizeof(PyObject *));
}

#define AT(field) offsetof(PyFrameObject, field)

static const PyMemberDef frame_members[] = {
    {"f_back", T_OBJECT, AT(f_back), READONLY},
    {"f_code", T_OBJECT, AT(f_code), READONLY},
    {"f_builtins", T_OBJECT, AT(f_builtins), READONLY},
    {"f_globals", T_OBJECT, AT(f_globals), READONLY},
    {0},
};

static const PyGetSetDef frame_getset[] = {
    {"f_lasti", frame_get_lasti, PyMember_Refuse},
    {"f_locals", frame_get_locals},
    {"f_lineno", frame_get_lineno, frame_set_lineno},
    {"f_trace", frame_get_field, frame_set_trace, (void *)AT(f_trace)},
    {"f_restricted", frame_get_restricted},
    {"f_exc_traceback", frame_get_field, frame_set_field, (void *)AT(f_exc.traceback)},
    {"f_exc_type", frame_get_field, frame_set_field, (void *)AT(f_exc.type)},
    {"f_exc_value", frame_get_field, frame_set_field, (void *)AT(f_exc.value)},
    {0},
};

static PyMethodDef frame_methods[] = {
    {"__sizeof__", frame_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {0},
};

PY_TYPE(PyFrame_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "frame",
    .tp_basicsize = sizeof(PyFrameObject),
    .tp_itemsize = sizeof(PyObject *),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(f_back), AT(f_code), AT(f_builtins), AT(f_globals), AT(f_locals), AT(f_trace),
                           AT(f_exc.type), AT(f_exc.value), AT(f_exc.traceback)),
    .tp_dealloc = frame_dealloc,
    .tp_traverse = frame_traverse,
    .tp_clear = frame_clear,
    .tp_check = frame_check,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_methods = frame_methods,
    .tp_members = frame_members,
    .tp_getset = frame_getset,
};
