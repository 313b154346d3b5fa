/* BaseException, and the classes that add little to it. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/exceptions/layouts.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#define AS_EXCEPTION(op) ((PyBaseExceptionObject *)(op))

/* Owned, since showing an argument can replace them all. The collector may have cleared the field. */
static PyObject *arguments_of(PyObject *self) {
    return Py_NewRef(AS_EXCEPTION(self)->args ? AS_EXCEPTION(self)->args : PyTuple_LendEmpty());
}

PyObject *exception_new(PyObject *type, const PyArg *args) {
    PyBaseExceptionObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (self) {
        self->args = PyTuple_New(0);
        self->message = Py_NewRef(PY_STR(""));
    }
    return (PyObject *)self;
}

int exception_store_args(PyObject *self, const PyArgs *args) {
    if (args->kwargs)
        return PyErr_Fail(PyExc_TypeError, "%s does not take keyword arguments", Py_TYPE_NAME(self));
    PyObject *tuple = PyTuple_FromArray(args->items, args->count);
    if (!tuple)
        return -1;
    Py_STEAL_INTO(AS_EXCEPTION(self)->args, tuple);
    if (args->count == 1)
        Py_STEAL_INTO(AS_EXCEPTION(self)->message, Py_NewRef(args->items[0]));
    return 0;
}

PyObject *exception_init(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(exception_store_args(self, &args[0].rest));
}

static PyObject *show_arguments(PyObject *self, unaryfunc show) {
    Py_AUTO PyObject *args = arguments_of(self);
    return show(Py_SIZE(args) == 0 ? PY_STR("") : Py_SIZE(args) == 1 ? PyTuple_ITEMS(args)[0] : args);
}

PyObject *exception_str(PyObject *self) {
    return show_arguments(self, PyObject_Str);
}

static PyObject *exception_unicode(PyObject *self, const PyArg *args) {
    if (Py_TYPE(self)->tp_str == exception_str)
        return show_arguments(self, PyObject_Unicode);
    Py_AUTO PyObject *text = Py_TYPE(self)->tp_str(self);
    return text ? PyObject_Unicode(text) : NULL;
}

PyObject *exception_repr(PyObject *self) {
    Py_AUTO PyObject *args = arguments_of(self);
    Py_AUTO PyObject *text = PyObject_Repr(args);
    return text ? PyString_FromFormat("%s%s", PyType_ShortName(Py_TYPE(self)), PyString_AS_STRING(text))
                : NULL;
}

PyObject *exception_reduce_with(PyObject *self, PyObject *args) {
    PyObject *dict = AS_EXCEPTION(self)->dict;
    return Py_BuildValue(dict ? "OOO" : "OO", Py_TYPE(self), args, dict);
}

static PyObject *exception_reduce(PyObject *self, const PyArg *unused) {
    Py_AUTO PyObject *args = arguments_of(self);
    return exception_reduce_with(self, args);
}

static PyObject *exception_setstate(PyObject *self, const PyArg *args) {
    PyObject *state = args[0].o, *key, *value;
    if (state != Py_None && !PyDict_Check(state))
        return PyErr_Format(PyExc_TypeError, "state is not a dictionary");
    for (Py_ssize_t position = 0; state != Py_None && PyDict_LendNext(state, &position, &key, &value);) {
        Py_AUTO PyObject *name = Py_NewRef(key);
        Py_AUTO PyObject *kept = Py_NewRef(value);
        if (PyObject_SetAttr(self, name, kept) < 0)
            return NULL;
    }
    Py_RETURN_NONE;
}

PyMethodDef exception_methods[] = {
    {"__reduce__", exception_reduce, PY_FIXED, "() -> tuple"},
    {"__setstate__", exception_setstate, PY_FIXED, "(state: mapping) -> None"},
    {"__unicode__", exception_unicode, PY_FIXED, "() -> unicode"},
    {0},
};

static PyObject *exception_item(PyObject *self, Py_ssize_t index) {
    Py_AUTO PyObject *args = arguments_of(self);
    return PySequence_GetItem(args, index);
}

static PyObject *exception_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    Py_AUTO PyObject *args = arguments_of(self);
    return PySequence_GetSlice(args, low, high);
}

PySequenceMethods exception_as_sequence = {.sq_item = exception_item, .sq_slice = exception_slice};

static int set_dict(PyObject *self, PyObject *value, void *closure) {
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "__dict__ may not be deleted");
    if (!PyDict_Check(value))
        return PyErr_Fail(PyExc_TypeError, "__dict__ must be a dictionary");
    Py_STEAL_INTO(AS_EXCEPTION(self)->dict, Py_NewRef(value));
    return 0;
}

static PyObject *get_args(PyObject *self, void *closure) {
    return arguments_of(self);
}

static int set_args(PyObject *self, PyObject *value, void *closure) {
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "args may not be deleted");
    PyObject *tuple = PySequence_Tuple(value);
    if (!tuple)
        return -1;
    Py_STEAL_INTO(AS_EXCEPTION(self)->args, tuple);
    return 0;
}

/* A message that the program set lives in the dict, and reading that one is not deprecated. */
static PyObject *get_message(PyObject *self, void *closure) {
    Py_AUTO PyObject *dict = Py_XNewRef(AS_EXCEPTION(self)->dict);
    PyObject *own = dict ? PyDict_LendQuietly(dict, PY_ID(message)) : NULL;
    if (own)
        return Py_NewRef(own);
    Py_AUTO PyObject *message = Py_XNewRef(AS_EXCEPTION(self)->message);
    if (!message)
        return PyErr_Format(PyExc_AttributeError, "message attribute was deleted");
    if (PyErr_Warn(PyExc_DeprecationWarning, 1,
                   "BaseException.message has been deprecated as of Python 2.6") < 0)
        return NULL;
    return take(message);
}

static int set_message(PyObject *self, PyObject *value, void *closure) {
    Py_AUTO PyObject *dict =
        value ? PyObject_GenericGetDict(self, NULL) : Py_XNewRef(AS_EXCEPTION(self)->dict);
    if (value)
        return dict ? PyDict_SetItem(dict, PY_ID(message), value) : -1;
    if (dict && PyDict_LendQuietly(dict, PY_ID(message)) && PyDict_DelItem(dict, PY_ID(message)) < 0)
        return -1;
    Py_CLEAR(AS_EXCEPTION(self)->message);
    return 0;
}

const PyGetSetDef exception_getset[] = {
    {"__dict__", PyObject_GenericGetDict, set_dict},
    {"args", get_args, set_args},
    {"message", get_message, set_message},
    {0},
};

PyObject *key_error_str(PyObject *self) {
    Py_AUTO PyObject *args = arguments_of(self);
    return Py_SIZE(args) == 1 ? PyObject_Repr(PyTuple_ITEMS(args)[0]) : exception_str(self);
}

PyObject *system_exit_init(PyObject *self, const PyArg *args) {
    const PyArgs *given = &args[0].rest;
    if (exception_store_args(self, given) < 0)
        return NULL;
    if (given->count > 0)
        Py_STEAL_INTO(((PySystemExitObject *)self)->code,
                      given->count == 1 ? Py_NewRef(given->items[0]) : arguments_of(self));
    Py_RETURN_NONE;
}

const PyMemberDef system_exit_members[] = {{"code", T_OBJECT, offsetof(PySystemExitObject, code)}, {0}};
