/* instancemethod: a callable bound to an instance, or unbound and tied to a class. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    PyObject *im_func;
    PyObject *im_self;  /* NULL if it is unbound */
    PyObject *im_class; /* may be NULL */
    PyObject *im_weakreflist;
} PyMethodObject;

extern PyTypeObject PyMethod_Type;

#define PyMethod_Check(op) (Py_TYPE(op) == &PyMethod_Type)

/* `instance` and `cls` may be NULL. */
PyObject *PyMethod_New(PyObject *function, PyObject *instance, PyObject *cls);

/* How messages speak of a callable: "f" and "()", or "C" and " constructor". Valid until Python code runs. */
typedef struct {
    const char *name, *kind;
} PyCallableName;

PyCallableName PyCallable_Name(PyObject *callable);
