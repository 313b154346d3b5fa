/* builtin_function_or_method: a native function's definition together with the `self` to call it with. */
#pragma once

#include "runtime/objects/native.h"

/* PyNative_Call(m_ml, m_self, args) calls it. */
typedef struct {
    PyObject_HEAD
    PyMethodDef *m_ml;
    PyObject *m_self, *m_module; /* either may be NULL */
} PyCFunctionObject;

extern PyTypeObject PyCFunction_Type;

#define PyCFunction_Check(op) (Py_TYPE(op) == &PyCFunction_Type)

/* `module` is the value of __module__. */
PyObject *PyCFunction_New(PyMethodDef *def, PyObject *self, PyObject *module);
/* The name and the signature, as __doc__ shows them. */
PyObject *PyMethodDef_Doc(const PyMethodDef *def);
