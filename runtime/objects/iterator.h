/* Iterators that serve many types. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/objects/type.h"

/* The slots that every iterator's type has. */
#define PY_ITERATOR_SLOTS(name, layout, next)                                                                \
    PY_TYPE_HEAD, .tp_name = name, .tp_basicsize = sizeof(layout), .tp_getattro = PyObject_GenericGetAttr,   \
                  .tp_iter = PyObject_SelfIter, .tp_iternext = next

/* Calls __getitem__ with 0, 1, ... until IndexError. */
PyObject *PySeqIter_New(PyObject *sequence);
extern PyTypeObject PySeqIter_Type;
/* iter(callable, sentinel) */
PyObject *PyCallIter_New(PyObject *callable, PyObject *sentinel);

/* An iterator that keeps a place in a sequence, and lets go of the sequence at the end. */
typedef struct {
    PyObject_HEAD
    PyObject *it_seq;
    Py_ssize_t it_index;
} PyIndexIterator;

PyObject *PyIndexIterator_New(PyTypeObject *type, PyObject *sequence, Py_ssize_t index);
/* The next item, if it is an iterator of a list or a tuple that has one, and a step can be charged. Else
 * NULL. */
PyObject *PyIter_NextInPlace(PyObject *iterator);
void PyIndexIterator_Dealloc(PyObject *self);
/* __length_hint__, for a forward iterator over an object whose Py_SIZE is its length. */
extern PyMethodDef PyIndexIterator_Methods[];

/* The slots that such an iterator's type shares; add tp_name, tp_iternext and tp_methods. */
#define PY_INDEX_ITERATOR_SLOTS                                                                              \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(PyIndexIterator), .tp_flags = Py_TPFLAGS_HAVE_GC,                   \
                  .tp_fields = PY_FIELDS(offsetof(PyIndexIterator, it_seq)),                                 \
                  .tp_dealloc = PyIndexIterator_Dealloc, .tp_getattro = PyObject_GenericGetAttr,             \
                  .tp_iter = PyObject_SelfIter

/* "type([items])", or `again` if the object is already being shown. NULL for that gives "type(...)". */
PyObject *PyIter_ReprAsList(PyObject *iterable, const char *again);

/* For an iterator that wraps another: PyIter_Next, but a StopIteration is passed on with its value, and the C
 * stack is guarded. NULL for `source` is the end. */
PyObject *PyIter_Forward(PyObject *source);
