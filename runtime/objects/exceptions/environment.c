/* EnvironmentError */
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions/layouts.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

PyObject *environment_error_init(PyObject *op, const PyArg *args) {
    PyEnvironmentErrorObject *self = (PyEnvironmentErrorObject *)op;
    PyArgs given = args[0].rest;
    bool has_filename = given.count == 3;
    given.count -= has_filename;
    if (exception_store_args(op, &given) < 0)
        return NULL;
    if (given.count == 2) {
        Py_STEAL_INTO(self->myerrno, Py_NewRef(given.items[0]));
        Py_STEAL_INTO(self->strerror, Py_NewRef(given.items[1]));
    }
    if (has_filename)
        Py_STEAL_INTO(self->filename, Py_NewRef(given.items[2]));
    Py_RETURN_NONE;
}

static PyObject *or_none(PyObject *field) {
    return field ? field : Py_None;
}

PyObject *environment_error_str(PyObject *op) {
    PyEnvironmentErrorObject *self = (PyEnvironmentErrorObject *)op;
    if (!self->filename && !(self->myerrno && self->strerror))
        return exception_str(op);
    PyObject *format = self->filename ? PY_STR("[Errno %s] %s: %r") : PY_STR("[Errno %s] %s");
    Py_AUTO PyObject *values = Py_BuildValue(self->filename ? "OOO" : "OO", or_none(self->myerrno),
                                             or_none(self->strerror), self->filename);
    return values ? PyString_Format(format, values) : NULL;
}

/* The file name is not among `args`, so it is put back. */
static PyObject *environment_error_reduce(PyObject *op, const PyArg *unused) {
    PyEnvironmentErrorObject *self = (PyEnvironmentErrorObject *)op;
    PyObject *args = self->base.args ? self->base.args : PyTuple_LendEmpty();
    Py_AUTO PyObject *whole = Py_SIZE(args) == 2 && self->filename
                                  ? PyTuple_Of(PyTuple_ITEMS(args)[0], PyTuple_ITEMS(args)[1], self->filename)
                                  : Py_NewRef(args);
    return whole ? exception_reduce_with(op, whole) : NULL;
}

PyMethodDef environment_error_methods[] = {{"__reduce__", environment_error_reduce, PY_FIXED, "() -> tuple"},
                                           {0}};

const PyMemberDef environment_error_members[] = {
    {"errno", T_OBJECT, offsetof(PyEnvironmentErrorObject, myerrno)},
    {"strerror", T_OBJECT, offsetof(PyEnvironmentErrorObject, strerror)},
    {"filename", T_OBJECT, offsetof(PyEnvironmentErrorObject, filename)},
    {0},
};
