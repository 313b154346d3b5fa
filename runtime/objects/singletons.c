/* None, NotImplemented and Ellipsis. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

static PyObject *singleton_repr(PyObject *self) {
    return PyString_FromString(self == Py_None       ? "None"
                               : self == Py_Ellipsis ? "Ellipsis"
                                                     : "NotImplemented");
}

static void singleton_dealloc(PyObject *self) {
    Py_Fatal("over-release: the last reference to the %s went", Py_TYPE_NAME(self));
}

static long none_hash(PyObject *self) {
    return Py_HashPointer(self);
}

#define SINGLETON_SLOTS(name)                                                                                \
    PY_TYPE_HEAD, .tp_name = name, .tp_dealloc = singleton_dealloc, .tp_repr = singleton_repr

PY_TYPE(PyNone_Type) = {SINGLETON_SLOTS("NoneType"), .tp_hash = none_hash};
PY_TYPE(PyNotImplemented_Type) = {SINGLETON_SLOTS("NotImplementedType")};
PY_TYPE(PyEllipsis_Type) = {SINGLETON_SLOTS("ellipsis"), .tp_getattro = PyObject_GenericGetAttr};

PyObject Py_NoneStruct = {1, &PyNone_Type};
PyObject Py_NotImplementedStruct = {1, &PyNotImplemented_Type};
PyObject Py_EllipsisStruct = {1, &PyEllipsis_Type};
