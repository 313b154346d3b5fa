/* classmethod and staticmethod. */
#include "runtime/core/errors.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/method.h"
#include "runtime/objects/type.h"

#define CALLABLE(self) (((PyDecoratorObject *)(self))->callable)

PyObject *PyStaticMethod_New(PyObject *callable) {
    PyObject *self = PyType_Alloc(&PyStaticMethod_Type, 0);
    if (self)
        CALLABLE(self) = Py_NewRef(callable);
    return self;
}

static PyObject *decorator_init(PyObject *self, const PyArg *args) {
    const char *name = PyObject_TypeCheck(self, &PyClassMethod_Type) ? "classmethod" : "staticmethod";
    const PyArgs *given = &args[0].rest;
    if (given->count != 1)
        return PyErr_Format(PyExc_TypeError, "%s expected 1 arguments, got %zd", name, given->count);
    if (given->kwargs)
        return PyErr_Format(PyExc_TypeError, "%s does not take keyword arguments", name);
    Py_STEAL_INTO(CALLABLE(self), Py_NewRef(given->items[0]));
    Py_RETURN_NONE;
}

static PyObject *classmethod_get(PyObject *self, PyObject *instance, PyObject *owner) {
    if (!CALLABLE(self))
        return PyErr_Format(PyExc_RuntimeError, "uninitialized classmethod object");
    PyObject *cls = owner ? owner : (PyObject *)Py_TYPE(instance);
    return PyMethod_New(CALLABLE(self), cls, (PyObject *)Py_TYPE(cls));
}

static PyObject *staticmethod_get(PyObject *self, PyObject *instance, PyObject *owner) {
    return CALLABLE(self) ? Py_NewRef(CALLABLE(self))
                          : PyErr_Format(PyExc_RuntimeError, "uninitialized staticmethod object");
}

static const PyMemberDef decorator_members[] = {
    {"__func__", T_OBJECT, offsetof(PyDecoratorObject, callable), READONLY},
    {0},
};

#define DECORATOR_SLOTS(name)                                                                                \
    PY_TYPE_HEAD,                                                                                            \
        .tp_name = #name, .tp_basicsize = sizeof(PyDecoratorObject),                                         \
        .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,                                                \
        .tp_fields = PY_FIELDS(offsetof(PyDecoratorObject, callable)), .tp_new = &PyType_GenericNew,         \
        .tp_init = PY_NATIVE(#name, decorator_init, PY_KEYWORDS, "(*function: callable) -> None"),           \
        .tp_getattro = PyObject_GenericGetAttr, .tp_descr_get = name##_get, .tp_members = decorator_members

PY_TYPE(PyClassMethod_Type) = {
    DECORATOR_SLOTS(classmethod),
    .tp_doc = "A method that gets the class, not the instance, as its first argument.",
};

PY_TYPE(PyStaticMethod_Type) = {
    DECORATOR_SLOTS(staticmethod),
    .tp_doc = "A function in a class that is never bound.",
};
