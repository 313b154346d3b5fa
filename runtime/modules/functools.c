/* _functools: reduce and partial. */
#include "runtime/core/memory.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

typedef struct {
    PyObject_HEAD
    PyObject *function, *arguments, *keywords, *dict, *weakreflist;
} Partial;

static PyObject *partial_new(PyObject *type, const PyArg *args) {
    const PyArgs *call = &args[0].rest;
    if (call->count < 1)
        return PyErr_Format(PyExc_TypeError, "type 'partial' takes at least one argument");
    if (!PyCallable_Check(call->items[0]))
        return PyErr_Format(PyExc_TypeError, "the first argument must be callable");
    Py_AUTO PyObject *arguments = PyTuple_FromArray(call->items + 1, call->count - 1);
    Py_AUTO PyObject *keywords = !arguments ? NULL : call->kwargs ? PyDict_Copy(call->kwargs) : PyDict_New();
    Partial *self = keywords ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        *self = (Partial){self->ob_base, Py_NewRef(call->items[0]), take(arguments), take(keywords)};
    return (PyObject *)self;
}

/* The fields are held, since the call may replace them through __setstate__. */
static PyObject *partial_call(PyObject *op, const PyArgs *args) {
    Partial *self = (Partial *)op;
    Py_AUTO PyObject *function = Py_NewRef(self->function);
    Py_AUTO PyObject *stored = Py_NewRef(self->arguments);
    Py_AUTO PyObject *keywords = Py_XNewRef(args->kwargs);
    if (PyDict_Size(self->keywords) > 0) {
        Py_AUTO PyObject *defaults = Py_NewRef(self->keywords);
        Py_STEAL_INTO(keywords, PyDict_Copy(defaults));
        if (!keywords || (args->kwargs && PyDict_Merge(keywords, args->kwargs) < 0))
            return NULL;
    }
    Py_ssize_t count = Py_SIZE(stored) + args->count;
    PyObject *few[8];
    Py_AUTO_MEM PyObject **many = NULL;
    if (count > Py_COUNT(few) && !(many = PyMem_New(PyObject *, count)))
        return NULL;
    PyObject **items = many ? many : few;
    for (Py_ssize_t i = 0; i < count; i++)
        items[i] = i < Py_SIZE(stored) ? PyTuple_ITEMS(stored)[i] : args->items[i - Py_SIZE(stored)];
    return PyObject_Call(function, &(PyArgs){items, count, keywords});
}

static int partial_set_dict(PyObject *op, PyObject *value, void *closure) {
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "a partial object's dictionary may not be deleted");
    if (!PyDict_Check(value))
        return PyErr_Fail(PyExc_TypeError, "setting partial object's dictionary to a non-dict");
    Py_STEAL_INTO(((Partial *)op)->dict, Py_NewRef(value));
    return 0;
}

static PyObject *partial_reduce(PyObject *op, const PyArg *args) {
    Partial *self = (Partial *)op;
    return Py_BuildValue("O(O)(OOOO)", Py_TYPE(op), self->function, self->function, self->arguments,
                         self->keywords, self->dict ? self->dict : Py_None);
}

static bool is_dict_or_none(PyObject *op) {
    return op == Py_None || PyDict_Check(op);
}

static PyObject *partial_setstate(PyObject *op, const PyArg *args) {
    Partial *self = (Partial *)op;
    PyObject **state = PyTuple_Check(args[0].o) && Py_SIZE(args[0].o) == 4 ? PyTuple_ITEMS(args[0].o) : NULL;
    if (!state || !PyCallable_Check(state[0]) || !PyTuple_Check(state[1]) || !is_dict_or_none(state[2]) ||
        !is_dict_or_none(state[3]))
        return PyErr_Format(PyExc_TypeError, "invalid partial state");
    Py_AUTO PyObject *arguments = PySequence_Tuple(state[1]);
    if (!arguments)
        return NULL;
    PyObject *keywords = state[2] == Py_None           ? PyDict_New()
                         : PyDict_CheckExact(state[2]) ? Py_NewRef(state[2])
                                                       : PyDict_Copy(state[2]);
    if (!keywords)
        return NULL;
    Py_STEAL_INTO(self->function, Py_NewRef(state[0]));
    Py_STEAL_INTO(self->arguments, take(arguments));
    Py_STEAL_INTO(self->keywords, keywords);
    Py_STEAL_INTO(self->dict, state[3] == Py_None ? NULL : Py_NewRef(state[3]));
    Py_RETURN_NONE;
}

static PyMethodDef partial_methods[] = {
    {"__reduce__", partial_reduce, PY_FIXED, "() -> tuple"},
    {"__setstate__", partial_setstate, PY_FIXED, "(state: sequence) -> None"},
    {0},
};

static const PyMemberDef partial_members[] = {
    {"func", T_OBJECT, offsetof(Partial, function), READONLY},
    {"args", T_OBJECT, offsetof(Partial, arguments), READONLY},
    {"keywords", T_OBJECT, offsetof(Partial, keywords), READONLY},
    {0},
};

PY_TYPE(PyPartial_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "functools.partial",
    .tp_doc = "A function with some of its arguments given already.",
    .tp_basicsize = sizeof(Partial),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Partial, function), offsetof(Partial, arguments),
                           offsetof(Partial, keywords), offsetof(Partial, dict)),
    .tp_new = PY_NATIVE("partial", partial_new, PY_KEYWORDS, "(*arguments: callable) -> self"),
    .tp_call = partial_call,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_methods = partial_methods,
    .tp_members = partial_members,
    .tp_getset = (const PyGetSetDef[]){{"__dict__", PyObject_GenericGetDict, partial_set_dict}, {0}},
    .tp_dictoffset = offsetof(Partial, dict),
    .tp_weaklistoffset = offsetof(Partial, weakreflist),
};

static int populate(PyObject *module) {
    return PyModule_AddType(module, &PyPartial_Type);
}

static PyMethodDef functions[] = {
    {"reduce", PyBuiltin_Reduce, PY_UNPACK, "(function: callable, items: iterable, initial: any = _) -> any"},
    {0},
};

PY_MODULE(_functools) = {"_functools", "Tools that work on functions.", functions, populate};
