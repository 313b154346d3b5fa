/* super: looks attributes up in the part of an object's resolution order that follows a given class. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

typedef struct {
    PyObject_HEAD
    PyObject *receiver;           /* NULL if it is unbound */
    PyTypeObject *after;          /* NULL until __init__ has run */
    PyTypeObject *receiver_class; /* whose order is searched */
} Super;

static PyObject *lend_inherited(Super *self, PyObject *name) {
    PyObject *mro = self->receiver_class ? self->receiver_class->tp_mro : NULL;
    bool passed = false;
    for (Py_ssize_t i = 0; mro && i < Py_SIZE(mro); i++) {
        PyObject *cls = PyTuple_ITEMS(mro)[i];
        PyObject *value = passed ? PyNamespace_Lend(PyClass_LendAnyDict(cls), name) : NULL;
        if (value)
            return value;
        passed |= cls == (PyObject *)self->after;
    }
    return NULL;
}

static PyObject *super_getattro(PyObject *op, PyObject *name) {
    Super *self = (Super *)op;
    PyObject *inherited = lend_inherited(self, name);
    if (!inherited || PyString_Equal(name, PY_ID(__class__)))
        return PyObject_GenericGetAttr(op, name);
    Py_AUTO PyObject *receiver = Py_NewRef(self->receiver);
    Py_AUTO PyObject *cls = Py_NewRef(self->receiver_class);
    return PyPerturb_DocStealing(name == PY_ID(__doc__) && Py_KNOWN_VALUE(super_doc),
                                 PyDescr_Bind(inherited, receiver == cls ? NULL : receiver, cls));
}

/* The receiver is a subclass, an instance, or a proxy that claims to be one. */
static PyObject *class_to_search(PyTypeObject *after, PyObject *receiver) {
    if (PyType_Check(receiver) && PyType_IsSubtype((PyTypeObject *)receiver, after))
        return Py_NewRef(receiver);
    if (PyObject_TypeCheck(receiver, after))
        return Py_NewRef(Py_TYPE(receiver));
    Py_AUTO PyObject *claimed = PyObject_FindAttr(receiver, PY_ID(__class__));
    if (claimed && PyType_Check(claimed) && PyType_IsSubtype((PyTypeObject *)claimed, after))
        return take(claimed);
    if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_Exception))
        return NULL;
    return PyErr_Format(PyExc_TypeError, "super(type, obj): obj must be an instance or subtype of type");
}

static PyObject *set_target(PyObject *op, const PyArg *args) {
    Super *self = (Super *)op;
    PyObject *receiver = args[1].o == Py_None ? NULL : args[1].o;
    PyObject *cls = receiver ? class_to_search((PyTypeObject *)args[0].o, receiver) : NULL;
    if (receiver && !cls)
        return NULL;
    /* The old values go only once all three agree again. */
    Py_AUTO PyObject *old_after = Py_Exchange(&self->after, Py_NewRef(args[0].o));
    Py_AUTO PyObject *old_receiver = Py_Exchange(&self->receiver, Py_XNewRef(receiver));
    Py_STEAL_INTO(self->receiver_class, cls);
    Py_RETURN_NONE;
}

static PyObject *super_init(PyObject *self, const PyArg *args) {
    static PyMethodDef positional = {"super", set_target, PY_PARSE, "(type: type!, object: any = _)"};
    if (args[0].rest.kwargs)
        return PyErr_Format(PyExc_TypeError, "super does not take keyword arguments");
    PyObject *const *items = args[0].rest.items;
    if (args[0].rest.count == 2 && PyType_Check(items[0]))
        return set_target(self, (PyArg[]){{items[0]}, {items[1]}});
    return PyNative_Call(&positional, self, &args[0].rest);
}

static PyObject *super_get(PyObject *op, PyObject *instance, PyObject *owner) {
    Super *self = (Super *)op;
    if (!instance || instance == Py_None || self->receiver || !self->after)
        return Py_NewRef(op);
    Py_AUTO PyObject *type = Py_NewRef(Py_TYPE(op));
    Py_AUTO PyObject *after = Py_NewRef(self->after);
    return PyObject_Call(type, PY_ARGS(after, instance));
}

static PyObject *super_repr(PyObject *op) {
    Super *self = (Super *)op;
    const char *name = self->after ? self->after->tp_name : "NULL";
    if (!self->receiver_class)
        return PyString_FromFormat("<super: <class '%s'>, NULL>", name);
    return PyString_FromFormat("<super: <class '%s'>, <%s object>>", name, self->receiver_class->tp_name);
}

static const PyMemberDef super_members[] = {
    {"__thisclass__", T_OBJECT, offsetof(Super, after), READONLY},
    {"__self__", T_OBJECT, offsetof(Super, receiver), READONLY},
    {"__self_class__", T_OBJECT, offsetof(Super, receiver_class), READONLY},
    {0},
};

PY_TYPE(PySuper_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "super",
    .tp_doc = "super(type, object) has the object's attributes from the classes that follow the type.",
    .tp_basicsize = sizeof(Super),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Super, receiver), offsetof(Super, after),
                           offsetof(Super, receiver_class)),
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("super", super_init, PY_KEYWORDS, "(*type_and_object: class) -> None"),
    .tp_repr = super_repr,
    .tp_getattro = super_getattro,
    .tp_descr_get = super_get,
    .tp_members = super_members,
};
