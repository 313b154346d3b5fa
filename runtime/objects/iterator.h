/* Iterators that serve many types. */
#pragma once

#include "runtime/objects/native.h"

/* Calls __getitem__ with 0, 1, ... until IndexError. */
PyObject *PySeqIter_New(PyObject *sequence);
/* iter(callable, sentinel) */
PyObject *PyCallIter_New(PyObject *callable, PyObject *sentinel);

/* An iterator that keeps a place in a sequence, and lets go of the sequence at the end. */
typedef struct {
    PyObject_HEAD
    PyObject *it_seq;
    Py_ssize_t it_index;
} PyIndexIterator;

PyObject *PyIndexIterator_New(PyTypeObject *type, PyObject *sequence, Py_ssize_t index);
/* __length_hint__, for a forward iterator over an object whose Py_SIZE is its length. */
extern PyMethodDef PyIndexIterator_Methods[];

/* The slots that such an iterator's type shares; add tp_name, tp_iternext and tp_methods. */
#define PY_INDEX_ITERATOR_SLOTS                                                                              \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(PyIndexIterator), .tp_flags = Py_TPFLAGS_HAVE_GC,                   \
                  .tp_fields = PY_FIELDS(offsetof(PyIndexIterator, it_seq)), .tp_iter = PyObject_SelfIter
