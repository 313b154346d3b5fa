#include "runtime/objects/method.h"

#include "runtime/core/ignore.h"
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/function.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/weakref.h"

#define AS_METHOD(op) ((PyMethodObject *)(op))

PY_POOL(pool) = {"instancemethod", sizeof(PyMethodObject), .gc = true, .keep = 256};

PyObject *PyMethod_New(PyObject *function, PyObject *instance, PyObject *cls) {
    PyMethodObject *self = PyPool_Alloc(&pool, &PyMethod_Type);
    if (!self)
        return NULL;
    self->im_func = Py_NewRef(function);
    self->im_self = Py_XNewRef(instance);
    self->im_class = Py_XNewRef(cls);
    self->im_weakreflist = NULL;
    PyGC_Track(self);
    return (PyObject *)self;
}

static PyObject *method_new(PyObject *type, const PyArg *args) {
    PyObject *instance = args[1].o == Py_None ? NULL : args[1].o;
    if (!PyCallable_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "first argument must be callable");
    if (!instance && !args[2].o)
        return PyErr_Format(PyExc_TypeError, "unbound methods must have non-NULL im_class");
    return PyMethod_New(args[0].o, instance, args[2].o);
}

static void method_dealloc(PyObject *op) {
    PyMethodObject *self = AS_METHOD(op);
    if (self->im_weakreflist)
        PyObject_ClearWeakRefs(op);
    Py_DECREF(self->im_func);
    Py_XDECREF(self->im_self);
    Py_XDECREF(self->im_class);
    PyPool_Free(&pool, op);
}

/* A method cannot change, so every cycle through it has another member that gives way. */
static void method_clear(PyObject *self) {
}

PyCallableName PyCallable_Name(PyObject *callable) {
    bool method = PyMethod_Check(callable);
    while (PyMethod_Check(callable))
        callable = ((PyMethodObject *)callable)->im_func;
    PyCallableName name = {Py_TYPE_NAME(callable), " object"};
    if (PyFunction_Check(callable))
        name = (PyCallableName){PyString_AS_STRING(((PyFunctionObject *)callable)->func_name), "()"};
    else if (PyCFunction_Check(callable))
        name = (PyCallableName){((PyCFunctionObject *)callable)->m_ml->ml_name, "()"};
    else if (PyClass_Check(callable))
        name = (PyCallableName){PyString_AS_STRING(PyClass_NAME(callable)), " constructor"};
    else if (PyInstance_Check(callable))
        name = (PyCallableName){PyString_AS_STRING(PyClass_NAME(PyInstance_CLASS(callable))), " instance"};
    return (PyCallableName){name.name, method ? "()" : name.kind};
}

/* The object's __name__, or "?" if it has none that is a str. */
static PyObject *name_of(PyObject *op) {
    Py_AUTO PyObject *name = op ? PyObject_FindAttr(op, PY_ID(__name__)) : NULL;
    if (PyErr_Occurred())
        return NULL;
    return Py_NewRef(name && PyString_Check(name) ? name : PY_STR("?"));
}

/* The same for a message, which only a lack of memory may spoil. */
static PyObject *name_in_message(PyObject *op) {
    PyObject *name = name_of(op);
    if (name || PyErr_ExceptionMatches(PyExc_MemoryError))
        return name;
    PyErr_Clear();
    return Py_NewRef(PY_STR("?"));
}

static PyObject *class_name_of(PyObject *instance) {
    Py_AUTO PyObject *cls = PyObject_GetAttr(instance, PY_ID(__class__));
    if (PyErr_Ignore() < 0)
        return NULL;
    if (!cls)
        cls = Py_NewRef(Py_TYPE(instance));
    return name_in_message(cls);
}

static PyObject *wrong_instance(PyMethodObject *self, PyObject *given) {
    Py_AUTO PyObject *wanted = name_in_message(self->im_class);
    Py_AUTO PyObject *got = !wanted ? NULL : given ? class_name_of(given) : Py_NewRef(PY_ID(nothing));
    if (!got)
        return NULL;
    PyCallableName callee = PyCallable_Name(self->im_func);
    return PyErr_Format(
        PyExc_TypeError,
        "unbound method %s%s must be called with %.255s instance as first argument (got %.255s%s instead)",
        callee.name, callee.kind, PyString_AS_STRING(wanted), PyString_AS_STRING(got),
        given ? " instance" : "");
}

static PyObject *method_call(PyObject *op, const PyArgs *args) {
    PyMethodObject *self = AS_METHOD(op);
    if (!self->im_self) {
        PyObject *first = args->count ? args->items[0] : NULL;
        int fits = first && self->im_class ? PyObject_IsInstance(first, self->im_class) : first != NULL;
        if (fits <= 0)
            return fits < 0 ? NULL : wrong_instance(self, first);
    }
    if (PyFunction_Check(self->im_func))
        return PyFunction_Call(self->im_func, self->im_self, args);
    return self->im_self ? PyObject_CallPrepending(self->im_func, self->im_self, args)
                         : PyObject_Call(self->im_func, args);
}

/* A bound method stays as it is, and so does an unbound one that is found in a class unrelated to its own. */
static PyObject *method_bind(PyObject *op, PyObject *instance, PyObject *owner) {
    PyMethodObject *self = AS_METHOD(op);
    /* Held, because __subclasscheck__ may give the instance another class. */
    Py_AUTO PyObject *held = Py_XNewRef(owner);
    int binds = self->im_self ? 0 : self->im_class && owner ? PyObject_IsSubclass(owner, self->im_class) : 1;
    if (binds <= 0)
        return binds < 0 ? NULL : Py_NewRef(op);
    return PyMethod_New(self->im_func, instance, owner);
}

static PyObject *method_getattr(PyObject *self, PyObject *name) {
    PyObject *own = PyType_LendAttribute(&PyMethod_Type, name);
    if (own)
        return PyDescr_Bind(own, self, &PyMethod_Type);
    return Py_CheckStack() < 0 ? NULL : PyObject_GetAttr(AS_METHOD(self)->im_func, name);
}

static PyObject *method_get_doc(PyObject *self, void *closure) {
    return Py_CheckStack() < 0 ? NULL : PyObject_GetAttr(AS_METHOD(self)->im_func, PY_ID(__doc__));
}

static int method_compare(PyObject *self, PyObject *other) {
    int order = PyObject_Compare(AS_METHOD(self)->im_func, AS_METHOD(other)->im_func);
    PyObject *left = AS_METHOD(self)->im_self, *right = AS_METHOD(other)->im_self;
    if (order || PyErr_Occurred())
        return order;
    return left && right ? PyObject_Compare(left, right) : !!left - !!right;
}

static long method_hash(PyObject *op) {
    PyMethodObject *self = AS_METHOD(op);
    long of_self = Py_CheckStack() < 0 ? -1 : PyObject_Hash(self->im_self ? self->im_self : Py_None);
    long of_function = of_self == -1 ? -1 : PyObject_Hash(self->im_func);
    if (of_function == -1)
        return -1;
    return (of_self ^ of_function) == -1 ? -2 : of_self ^ of_function;
}

static PyObject *method_repr(PyObject *op) {
    PyMethodObject *self = AS_METHOD(op);
    Py_AUTO PyObject *function = name_of(self->im_func);
    Py_AUTO PyObject *cls = function ? name_of(self->im_class) : NULL;
    if (!cls)
        return NULL;
    if (!self->im_self)
        return PyString_FromFormat("<unbound method %s.%s>", PyString_AS_STRING(cls),
                                   PyString_AS_STRING(function));
    Py_AUTO PyObject *instance = PyObject_Repr(self->im_self);
    return instance ? PyString_FromFormat("<bound method %s.%s of %s>", PyString_AS_STRING(cls),
                                          PyString_AS_STRING(function), PyString_AS_STRING(instance))
                    : NULL;
}

#define AT(field) offsetof(PyMethodObject, field)

static const PyMemberDef method_members[] = {
    {"im_class", T_OBJECT, AT(im_class), READONLY}, {"im_func", T_OBJECT, AT(im_func), READONLY},
    {"__func__", T_OBJECT, AT(im_func), READONLY},  {"im_self", T_OBJECT, AT(im_self), READONLY},
    {"__self__", T_OBJECT, AT(im_self), READONLY},  {0},
};

static const PyGetSetDef method_getset[] = {{"__doc__", method_get_doc}, {0}};

PY_TYPE(PyMethod_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "instancemethod",
    .tp_doc = "A callable that is bound to an instance, or tied to a class.",
    .tp_basicsize = sizeof(PyMethodObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(AT(im_func), AT(im_self), AT(im_class)),
    .tp_dealloc = method_dealloc,
    .tp_clear = method_clear,
    .tp_new = PY_NATIVE("instancemethod", method_new, PY_UNPACK | PY_REFUSES_KEYWORDS | PY_BARE_NAME,
                        "(function: callable, instance: any, cls: class = _) -> instancemethod"),
    .tp_repr = method_repr,
    .tp_hash = method_hash,
    .tp_compare = method_compare,
    .tp_call = method_call,
    .tp_getattro = method_getattr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_descr_get = method_bind,
    .tp_members = method_members,
    .tp_getset = method_getset,
    .tp_weaklistoffset = AT(im_weakreflist),
};
