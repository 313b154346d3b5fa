#include "runtime/modules/collections/collections.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

typedef struct {
    PyDictObject dict;
    PyObject *factory; /* NULL or None for none */
} DefaultDict;

#define FACTORY(op) (((DefaultDict *)(op))->factory)

static PyObject *factory_of(PyObject *self) {
    return Py_NewRef(FACTORY(self) ? FACTORY(self) : Py_None);
}

static PyObject *defaultdict_init(PyObject *self, const PyArg *args) {
    PyArgs call = args[0].rest;
    PyObject *factory = NULL;
    if (call.count > 0) {
        factory = *call.items++;
        call.count--;
    }
    if (factory && factory != Py_None && !PyCallable_Check(factory))
        return PyErr_Format(PyExc_TypeError, "first argument must be callable or None");
    Py_AUTO PyObject *old = Py_Exchange(&FACTORY(self), Py_XNewRef(factory));
    return PyNative_Call(PyDict_Type.tp_init, self, &call);
}

static void defaultdict_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(FACTORY(self));
    PyDict_Type.tp_traverse(self, visit, arg);
}

static void defaultdict_clear(PyObject *self) {
    Py_CLEAR(FACTORY(self));
    PyDict_Clear(self);
}

static void defaultdict_dealloc(PyObject *self) {
    Py_CLEAR(FACTORY(self));
    PyDict_Type.tp_dealloc(self);
}

/* The factory may be a method of this very dict. */
static PyObject *factory_repr(PyObject *factory) {
    int shown = Py_ReprEnter(factory);
    if (shown)
        return shown < 0 ? NULL : PyString_FromString("...");
    PyObject *text = PyObject_Repr(factory);
    Py_ReprLeave(factory);
    return text;
}

static PyObject *defaultdict_repr(PyObject *self) {
    Py_AUTO PyObject *items = PyDict_Type.tp_repr(self);
    Py_AUTO PyObject *factory = factory_of(self);
    Py_AUTO PyObject *shown = items ? factory_repr(factory) : NULL;
    return shown ? PyString_FromFormat("defaultdict(%s, %s)", PyString_AS_STRING(shown),
                                       PyString_AS_STRING(items))
                 : NULL;
}

static PyObject *defaultdict_missing(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *factory = factory_of(self);
    if (factory == Py_None)
        return PyErr_SetKeyError(args[0].o);
    Py_AUTO PyObject *value = PyObject_Call(factory, PY_NO_ARGS);
    return value && PyObject_SetItem(self, args[0].o, value) == 0 ? take(value) : NULL;
}

static PyObject *defaultdict_copy(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *factory = factory_of(self);
    Py_AUTO PyObject *type = Py_NewRef(Py_TYPE(self));
    return PyObject_Call(type, PY_ARGS(factory, self));
}

static PyObject *defaultdict_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *factory = factory_of(self);
    Py_AUTO PyObject *arguments = Py_BuildValue(factory == Py_None ? "()" : "(O)", factory);
    Py_AUTO PyObject *items = arguments ? PyObject_CallMethod(self, PY_ID(iteritems), PY_NO_ARGS) : NULL;
    return items ? Py_BuildValue("OOOOO", Py_TYPE(self), arguments, Py_None, Py_None, items) : NULL;
}

static PyMethodDef defaultdict_methods[] = {
    {"__missing__", defaultdict_missing, PY_FIXED, "(key: any) -> any"},
    {"copy", defaultdict_copy, PY_FIXED, "() -> self"},
    {"__copy__", defaultdict_copy, PY_FIXED, "() -> self"},
    {"__reduce__", defaultdict_reduce, PY_FIXED, "() -> tuple"},
    {0},
};

PY_TYPE(PyDefaultDict_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "collections.defaultdict",
    .tp_doc = "A dict that calls a factory for the value of a missing key.",
    .tp_basicsize = sizeof(DefaultDict),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DICT_SUBCLASS,
    .tp_base = &PyDict_Type,
    .tp_dealloc = defaultdict_dealloc,
    .tp_traverse = defaultdict_traverse,
    .tp_clear = defaultdict_clear,
    .tp_init = PY_NATIVE("defaultdict", defaultdict_init, PY_KEYWORDS, "(*arguments: callable) -> None"),
    .tp_repr = defaultdict_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = defaultdict_methods,
    .tp_members = (const PyMemberDef[]){{"default_factory", T_OBJECT, offsetof(DefaultDict, factory)}, {0}},
};
