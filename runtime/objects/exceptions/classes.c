/* The classes of exceptions.def, and the module `exceptions`. */
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions/layouts.h"
#include "runtime/objects/module.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <string.h>

#define PyRoot_ExceptionType PyBaseObject_Type

static PyMethodDef new_exception = {"__new__", exception_new, PY_KEYWORDS, "(*args: any) -> self"};

#define PY_EXCEPTION(name, base, layout, doc)                                                                \
    PY_TYPE(Py##name##_ExceptionType) = {                                                                    \
        PY_TYPE_HEAD,                                                                                        \
        .tp_name = "exceptions." #name,                                                                      \
        .tp_doc = doc,                                                                                       \
        .tp_base = &Py##base##_ExceptionType,                                                                \
        .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_BASE_EXC_SUBCLASS,                 \
        .tp_dealloc = PyObject_GenericDealloc,                                                               \
        .tp_traverse = PyObject_TraverseFields,                                                              \
        .tp_clear = PyObject_ClearFields,                                                                    \
        .tp_new = &new_exception,                                                                            \
        LAYOUT_##layout,                                                                                     \
    };                                                                                                       \
    PyObject *const PyExc_##name = (PyObject *)&Py##name##_ExceptionType;
#include "runtime/objects/exceptions.def"
#undef PY_EXCEPTION

#define PY_EXCEPTION(name, base, layout, doc) &Py##name##_ExceptionType,
static PyTypeObject *const types[] = {
#include "runtime/objects/exceptions.def"
};
#undef PY_EXCEPTION

/* Each class shows an __init__ in its own dict, even where it is the base's. */
PY_HOOK(PY_AT_START_NAMES, repeat_initializers) {
    for (int i = 0; i < Py_COUNT(types); i++) {
        if (!types[i]->tp_init)
            types[i]->tp_init = types[i]->tp_base->tp_init;
    }
}

int PyExceptions_AddTo(PyObject *module) {
    for (int i = 0; i < Py_COUNT(types); i++) {
        if (PyModule_AddType(module, types[i]) < 0)
            return -1;
    }
    return 0;
}

PY_MODULE(exceptions) = {"exceptions", "The built-in exception classes.", NULL, PyExceptions_AddTo};

bool PyExceptionClass_Check(PyObject *op) {
    return PyClass_Check(op) ||
           (PyType_Check(op) && PyType_HasFlag((PyTypeObject *)op, Py_TPFLAGS_BASE_EXC_SUBCLASS));
}

bool PyExceptionInstance_Check(PyObject *op) {
    return PyInstance_Check(op) || PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_BASE_EXC_SUBCLASS);
}

PyObject *PyExceptionInstance_LendClass(PyObject *instance) {
    if (PyInstance_Check(instance))
        return (PyObject *)((PyInstanceObject *)instance)->in_class;
    return (PyObject *)Py_TYPE(instance);
}

const char *PyExceptionClass_Name(PyObject *exception_class) {
    if (PyClass_Check(exception_class))
        return PyString_AS_STRING(((PyClassObject *)exception_class)->cl_name);
    return ((PyTypeObject *)exception_class)->tp_name;
}

PyObject *PyErr_NewException(const char *dotted_name, PyObject *base) {
    const char *dot = strrchr(dotted_name, '.');
    Py_AUTO PyObject *module = PyString_FromStringAndSize(dotted_name, dot - dotted_name);
    Py_AUTO PyObject *dict = module ? PyDict_New() : NULL;
    if (!dict || PyDict_SetItem(dict, PY_ID(__module__), module) < 0)
        return NULL;
    Py_AUTO PyObject *args = Py_BuildValue(PyTuple_Check(base) ? "sOO" : "s(O)O", dot + 1, base, dict);
    return args ? PyObject_CallTuple((PyObject *)&PyType_Type, args, NULL) : NULL;
}
