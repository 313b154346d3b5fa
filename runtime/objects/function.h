/* function: a code object with its globals, defaults and closure. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    PyObject *func_code, *func_globals;
    PyObject *func_defaults; /* a tuple, or NULL */
    PyObject *func_closure;  /* a tuple with a cell for each free variable, or NULL for none */
    PyObject *func_name;     /* a str */
    PyObject *func_doc, *func_dict, *func_module, *func_weakreflist;
} PyFunctionObject;

extern PyTypeObject PyFunction_Type;

#define PyFunction_Check(op) (Py_TYPE(op) == &PyFunction_Type)

PyObject *PyFunction_New(PyObject *code, PyObject *globals);
/* Calls the function, with `first` in front of the arguments unless it is NULL. No method object is made. */
PyObject *PyFunction_Call(PyObject *function, PyObject *first, const PyArgs *args);
