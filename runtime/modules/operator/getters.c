#include "runtime/modules/operator/getters.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/native.h"
#include "runtime/objects/result_tuple.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

#include <string.h>

typedef struct {
    PyObject_HEAD
    PyObject *arguments, *keywords; /* of the constructor; only a methodcaller has keywords */
} Getter;

static PyObject *getter_new(PyObject *type, const PyArg *args) {
    const PyArgs *call = &args[0].rest;
    if (call->count == 0 && type == (PyObject *)&PyMethodCaller_Type)
        return PyErr_Format(PyExc_TypeError, "methodcaller needs at least one argument, the method name");
    if (call->count == 0)
        return PyErr_Format(PyExc_TypeError, "%s expected 1 arguments, got 0",
                            PyType_ShortName((PyTypeObject *)type));
    Py_AUTO Getter *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (!self || !(self->arguments = PyTuple_FromArray(call->items, call->count)))
        return NULL;
    return call->kwargs && !(self->keywords = PyDict_Copy(call->kwargs)) ? NULL : (PyObject *)take(self);
}

static PyObject *lend_subject(PyObject *self, const PyArgs *args) {
    if (args->kwargs && PyDict_Size(args->kwargs) > 0)
        return PyErr_Format(PyExc_TypeError, "%s does not take keyword arguments",
                            PyType_ShortName(Py_TYPE(self)));
    if (args->count != 1)
        return PyErr_Format(PyExc_TypeError, "%s expected 1 arguments, got %zd",
                            PyType_ShortName(Py_TYPE(self)), args->count);
    return args->items[0];
}

/* One key gives its value, and several a tuple of them. */
static inline PyObject *fetch_each(PyObject *self, const PyArgs *args, binaryfunc fetch) {
    PyObject *subject = lend_subject(self, args), *keys = ((Getter *)self)->arguments;
    if (!subject || Py_SIZE(keys) == 1)
        return subject ? fetch(subject, PyTuple_ITEMS(keys)[0]) : NULL;
    Py_AUTO PyObject *values = PyIter_BlankTuple(Py_SIZE(keys));
    for (Py_ssize_t i = 0; values && i < Py_SIZE(keys); i++) {
        PyObject *value = fetch(subject, PyTuple_ITEMS(keys)[i]);
        if (!value)
            return NULL;
        PyIter_SetResultStealing(values, i, value);
    }
    return take(values);
}

static PyObject *fetch_dotted(PyObject *subject, PyObject *path) {
    if (!PyBaseString_Check(path))
        return PyErr_Format(PyExc_TypeError, "attribute name must be a string");
    Py_ssize_t size;
    const char *name = PyString_LendBytes(path, &size);
    if (!name || Py_Charge(size / 16) < 0)
        return NULL;
    if (PyString_CheckExact(path) && strchrnul(name, '.') == name + size)
        return PyObject_GetAttr(subject, path);
    PyObject *value = Py_NewRef(subject);
    for (const char *end; value; name = end + 1) {
        end = strchrnul(name, '.');
        Py_AUTO PyObject *part = PyString_FromStringAndSize(name, end - name);
        Py_STEAL_INTO(value, part ? PyObject_GetAttr(value, part) : NULL);
        if (!*end)
            break;
    }
    return value;
}

static PyObject *attrgetter_call(PyObject *self, const PyArgs *args) {
    return fetch_each(self, args, fetch_dotted);
}

static PyObject *itemgetter_call(PyObject *self, const PyArgs *args) {
    return fetch_each(self, args, PyObject_GetItem);
}

static PyObject *methodcaller_call(PyObject *op, const PyArgs *args) {
    Getter *self = (Getter *)op;
    PyObject *subject = lend_subject(op, args), **stored = PyTuple_ITEMS(self->arguments);
    Py_AUTO PyObject *method = subject ? PyObject_GetAttr(subject, stored[0]) : NULL;
    return method ? PyObject_Call(method, &(PyArgs){stored + 1, Py_SIZE(self->arguments) - 1, self->keywords})
                  : NULL;
}

#define GETTER_SLOTS(name, style, parameters, doc)                                                           \
    PY_TYPE_HEAD, .tp_name = "operator." #name, .tp_doc = doc, .tp_basicsize = sizeof(Getter),               \
                  .tp_flags = Py_TPFLAGS_HAVE_GC,                                                            \
                  .tp_fields = PY_FIELDS(offsetof(Getter, arguments), offsetof(Getter, keywords)),           \
                  .tp_new = PY_NATIVE(#name, getter_new, style, parameters " -> self"),                      \
                  .tp_call = name##_call, .tp_getattro = PyObject_GenericGetAttr

PY_TYPE(PyAttrGetter_Type) = {GETTER_SLOTS(attrgetter, PY_UNPACK | PY_REFUSES_KEYWORDS, "(*names: name)",
                                           "Fetches attributes, whose names may be dotted.")};
PY_TYPE(PyItemGetter_Type) = {
    GETTER_SLOTS(itemgetter, PY_UNPACK | PY_REFUSES_KEYWORDS, "(*keys: integer)", "Fetches items.")};
PY_TYPE(PyMethodCaller_Type) = {
    GETTER_SLOTS(methodcaller, PY_KEYWORDS, "(*arguments: name)", "Calls a method with fixed arguments.")};
