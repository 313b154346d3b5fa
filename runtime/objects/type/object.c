/* `object`, the root of all types. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/unicode.h"

#include <stdlib.h>

/* object.__new__ and object.__init__ each let arguments pass if only the other one is overridden. */
static int check_no_arguments(const PyArgs *args, bool overridden, bool other_overridden, const char *name) {
    if (args->count == 0 && !(args->kwargs && PyDict_Size(args->kwargs)))
        return 0;
    if (!other_overridden)
        return PyErr_Fail(PyExc_TypeError, "%s() takes no parameters", name);
    return overridden ? PyErr_Warn(PyExc_DeprecationWarning, 1, "%s() takes no parameters", name) : 0;
}

static PyObject *refuse_abstract(PyTypeObject *type) {
    Py_AUTO PyObject *methods = Py_XNewRef(PyNamespace_Lend(type->tp_dict, PY_ID(__abstractmethods__)));
    if (!methods)
        return PyErr_SetObject(PyExc_AttributeError, PY_ID(__abstractmethods__));
    Py_AUTO PyObject *names = PySequence_List(methods);
    if (!names || PyList_Sort(names, NULL, NULL, false) < 0)
        return NULL;
    Py_AUTO PyObject *joined = PyString_Join(PY_STR(", "), names);
    const char *text = joined ? PyString_LendBytes(joined, &(Py_ssize_t){0}) : NULL;
    return text
               ? PyErr_Format(PyExc_TypeError, "Can't instantiate abstract class %s with abstract methods %s",
                              type->tp_name, text)
               : NULL;
}

static PyObject *object_new(PyObject *self, const PyArg *args) {
    PyTypeObject *type = (PyTypeObject *)self;
    if (check_no_arguments(&args[0].rest, type->tp_new != &PyBaseObject_New,
                           type->tp_init != &PyBaseObject_Init, "object") < 0)
        return NULL;
    return PyType_HasFlag(type, Py_TPFLAGS_IS_ABSTRACT) ? refuse_abstract(type) : PyType_Alloc(type, 0);
}

static PyObject *object_init(PyObject *self, const PyArg *args) {
    PyTypeObject *type = Py_TYPE(self);
    /* In CPython, the types of these two inherit no __init__. */
    bool overridden = type->tp_init != &PyBaseObject_Init || self == Py_None || self == Py_NotImplemented;
    return Py_NoneUnlessFailed(
        check_no_arguments(&args[0].rest, overridden, type->tp_new != &PyBaseObject_New, "object.__init__"));
}

PyMethodDef PyBaseObject_New = {"object", object_new, PY_KEYWORDS, "(*args: any) -> object"};
PyMethodDef PyBaseObject_Init = {"object", object_init, PY_KEYWORDS, "(*args: any) -> None"};

static PyObject *object_repr(PyObject *self) {
    Py_AUTO PyObject *name = PyType_QualifiedName(Py_TYPE(self));
    return name ? PyString_FromFormat("<%s object at %p>", PyString_AS_STRING(name), Py_ShowAddress(self))
                : NULL;
}

static PyObject *object_str(PyObject *self) {
    return Py_TYPE(self)->tp_repr(self);
}

static long object_hash(PyObject *self) {
    return Py_HashPointer(self);
}

static PyObject *object_get_class(PyObject *self, void *closure) {
    return Py_NewRef(Py_TYPE(self));
}

static int object_set_class(PyObject *self, PyObject *value, void *closure) {
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "can't delete __class__ attribute");
    if (!PyType_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__class__ must be set to new-style class, not '%s' object",
                          Py_TYPE_NAME(value));
    PyTypeObject *type = (PyTypeObject *)value;
    if (!PyType_IsHeap(type) || !PyType_IsHeap(Py_TYPE(self)))
        return PyErr_Fail(PyExc_TypeError, "__class__ assignment: only for heap types");
    if (PyType_CheckSameLayout(type, Py_TYPE(self), "__class__") < 0)
        return -1;
    Py_STEAL_INTO(Py_TYPE(self), Py_NewRef(type));
    return 0;
}

static PyObject *object_subclasshook(PyObject *cls, const PyArg *args) {
    Py_RETURN_NOTIMPLEMENTED;
}

static PyObject *object_format(PyObject *self, const PyArg *args) {
    PyObject *spec = args[0].o;
    if (!PyBaseString_Check(spec))
        return PyErr_Format(PyExc_TypeError, "argument to __format__ must be unicode or str");
    Py_AUTO PyObject *text = PyUnicode_Check(spec) ? PyObject_Unicode(self) : PyObject_Str(self);
    if (!text || (Py_SIZE(spec) > 0 &&
                  PyErr_Warn(PyExc_PendingDeprecationWarning, 1,
                             "object.__format__ with a non-empty format string is deprecated") < 0))
        return NULL;
    return Py_CheckStack() < 0 ? NULL : PyObject_Format(text, spec);
}

static PyObject *object_sizeof(PyObject *self, const PyArg *args) {
    PyTypeObject *type = Py_TYPE(self);
    return PyInt_FromLong(type->tp_basicsize +
                          (type->tp_itemsize ? labs(Py_SIZE(self)) * type->tp_itemsize : 0));
}

static PyMethodDef object_methods[] = {
    {"__reduce_ex__", PyBaseObject_ReduceEx, PY_PARSE, "(protocol: int = 0) -> tuple"},
    {"__reduce__", PyBaseObject_Reduce, PY_PARSE, "(protocol: int = 0) -> tuple"},
    {"__subclasshook__", object_subclasshook, PY_PARSE | PY_CLASSMETHOD, "(*args: class) -> any"},
    {"__format__", object_format, PY_PARSE, "(spec: format) -> str"},
    {"__sizeof__", object_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {0},
};

static const PyGetSetDef object_getset[] = {{"__class__", object_get_class, object_set_class}, {0}};

PY_TYPE(PyBaseObject_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "object",
    .tp_doc = "The base of every new-style class.",
    .tp_basicsize = sizeof(PyObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = PyObject_Free,
    .tp_new = &PyBaseObject_New,
    .tp_init = &PyBaseObject_Init,
    .tp_repr = object_repr,
    .tp_str = object_str,
    .tp_hash = object_hash,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_methods = object_methods,
    .tp_getset = object_getset,
};
