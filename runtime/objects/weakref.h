/* Weak references and proxies. An object's are linked from the field at its type's tp_weaklistoffset. */
#pragma once

#include "runtime/core/object.h"

typedef struct PyWeakReference {
    PyObject_HEAD
    PyObject *wr_object; /* not counted; None once it is dead */
    PyObject *wr_callback;
    long hash; /* -1 until computed */
    bool hashed_address;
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
PyObject *PyWeakref_NewProxy(PyObject *op, PyObject *callback);
/* None if it is dead, or only waits to be freed. */
static inline PyObject *PyWeakref_LendObject(PyObject *ref) {
    PyObject *op = ((PyWeakReference *)ref)->wr_object;
    return Py_REFCNT(op) > 0 ? op : Py_None;
}
/* Unlinks a reference and makes it dead, keeping its callback. Does nothing to a dead one. */
void PyWeakref_Detach(PyWeakReference *ref);
/* For tp_dealloc: kills the references to `op`, then calls their callbacks. Keeps a raised exception. */
void PyObject_ClearWeakRefs(PyObject *op);
