/* Weak references and proxies. An object's are linked from the field at its type's tp_weaklistoffset. */
#pragma once

#include "runtime/core/object.h"

typedef struct PyWeakReference {
    PyObject_HEAD
    PyObject *wr_object; /* not counted; None once it is dead */
    PyObject *wr_callback;
    long hash;
    struct PyWeakReference *wr_prev, *wr_next;
} PyWeakReference;

extern PyTypeObject PyWeakref_RefType, PyWeakref_ProxyType, PyWeakref_CallableProxyType;

/* A reference or a proxy. */
bool PyWeakref_Check(PyObject *op);

/* The head of the object's list. Its type must have a tp_weaklistoffset. */
static inline PyWeakReference **PyWeakref_ListOf(PyObject *op) {
    return (PyWeakReference **)((char *)op + Py_TYPE(op)->tp_weaklistoffset);
}

/* `callback` may be NULL. */
PyObject *PyWeakref_NewRef(PyObject *op, PyObject *callback);
/* Unlinks a reference and makes it dead, keeping its callback. Does nothing to a dead one. */
void PyWeakref_Detach(PyWeakReference *ref);
/* For tp_dealloc: kills the references to `op`, then calls their callbacks. Keeps a raised exception. */
void PyObject_ClearWeakRefs(PyObject *op);
