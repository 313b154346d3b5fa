/* tuple: a fixed array of references. There is one empty tuple, and short ones come from pools. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_VAR_HEAD
    PyObject *ob_item[];
} PyTupleObject;

/* The iterator is a PyIndexIterator. */
extern PyTypeObject PyTuple_Type, PyTupleIter_Type;

#define PyTuple_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_TUPLE_SUBCLASS)
#define PyTuple_CheckExact(op) (Py_TYPE(op) == &PyTuple_Type)
/* Reading an item lends it. A new tuple is filled by assigning owned references. */
#define PyTuple_ITEMS(op) (((PyTupleObject *)(op))->ob_item)

/* Its items are NULL. */
PyObject *PyTuple_New(Py_ssize_t size);
PyObject *PyTuple_FromArray(PyObject *const *items, Py_ssize_t count);
/* The same, but it takes the items, unless it fails. */
PyObject *PyTuple_FromArrayStealing(PyObject *const *items, Py_ssize_t count);
/* PyTuple_Of(a, b) */
#define PyTuple_Of(...)                                                                                      \
    PyTuple_FromArray((PyObject *const[]){__VA_ARGS__},                                                      \
                      sizeof((PyObject *[]){__VA_ARGS__}) / sizeof(PyObject *))
/* The bounds are clipped. */
PyObject *PyTuple_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high);
PyObject *PyTuple_LendEmpty(void);
/* For the collector: lets go of a tuple that can be in no cycle. */
void PyTuple_MaybeUntrack(PyObject *self);
