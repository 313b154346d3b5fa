#include "runtime/objects/xrange.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/str.h"

#include <limits.h>

unsigned long PyRange_Count(long start, long stop, long step) {
    if (step > 0 ? start >= stop : start <= stop)
        return 0;
    unsigned long distance = (unsigned long)stop - (unsigned long)start;
    if (step == 1)
        return distance;
    return 1 + (step > 0 ? (distance - 1) / (unsigned long)step : (-distance - 1) / -(unsigned long)step);
}

/* The product may overflow although the value does not. */
static long value_at(const PyRangeObject *self, long index) {
    return (long)((unsigned long)self->start + (unsigned long)index * (unsigned long)self->step);
}

static long stop_of(const PyRangeObject *self) {
    long stop = self->start;
    if (self->len > 0 && __builtin_add_overflow(value_at(self, self->len - 1), self->step, &stop))
        return self->step > 0 ? LONG_MAX : LONG_MIN;
    return stop;
}

static PyObject *range_new(PyObject *type, const PyArg *args) {
    const PyArgs *call = &args[0].rest;
    if (call->count < 1 || call->count > 3)
        return PyErr_Format(PyExc_TypeError, "xrange() requires 1-3 int arguments");
    enum { START, STOP, STEP };
    PyArg bounds[] = {[START] = {.i = 0}, [STEP] = {.i = 1}},
          *bound = &bounds[call->count == 1 ? STOP : START];
    for (Py_ssize_t i = 0; i < call->count; i++, bound++) {
        if (PyInt_Check(call->items[i]))
            bound->i = PyInt_AS_LONG(call->items[i]);
        else if (PyNative_Convert("long", call->items[i], bound) < 0)
            return NULL;
    }
    if (bounds[STEP].i == 0)
        return PyErr_Format(PyExc_ValueError, "xrange() arg 3 must not be zero");
    unsigned long count = PyRange_Count(bounds[START].i, bounds[STOP].i, bounds[STEP].i);
    if (count > LONG_MAX)
        return PyErr_Format(PyExc_OverflowError, "xrange() result has too many items");
    PyRangeObject *self = PyType_AllocRaw(&PyRange_Type, 0);
    if (self)
        *self = (PyRangeObject){self->ob_base, bounds[START].i, bounds[STEP].i, (long)count};
    return (PyObject *)self;
}

static PyObject *range_repr(PyObject *op) {
    PyRangeObject *self = (PyRangeObject *)op;
    if (self->step != 1)
        return PyString_FromFormat("xrange(%ld, %ld, %ld)", self->start, stop_of(self), self->step);
    if (self->start != 0)
        return PyString_FromFormat("xrange(%ld, %ld)", self->start, stop_of(self));
    return PyString_FromFormat("xrange(%ld)", stop_of(self));
}

static Py_ssize_t range_length(PyObject *self) {
    return ((PyRangeObject *)self)->len;
}

static PyObject *range_item(PyObject *self, Py_ssize_t index) {
    if (index < 0 || index >= range_length(self))
        return PyErr_Format(PyExc_IndexError, "xrange object index out of range");
    return PyInt_FromLong(value_at((PyRangeObject *)self, index));
}

static PyObject *range_reduce(PyObject *op, const PyArg *args) {
    PyRangeObject *self = (PyRangeObject *)op;
    return Py_BuildValue("O(lll)", Py_TYPE(op), self->start, stop_of(self), self->step);
}

static PyObject *iterator_new(long first, long step, long count) {
    PyRangeIterator *self = PyType_AllocRaw(&PyRangeIter_Type, 0);
    if (self)
        *self = (PyRangeIterator){self->ob_base, first, step, count};
    return (PyObject *)self;
}

static PyObject *range_iter(PyObject *op) {
    PyRangeObject *self = (PyRangeObject *)op;
    return iterator_new(self->start, self->step, self->len);
}

static PyObject *range_reversed(PyObject *op, const PyArg *args) {
    PyRangeObject *self = (PyRangeObject *)op;
    return iterator_new(value_at(self, self->len - 1), (long)-(unsigned long)self->step, self->len);
}

static PyObject *iterator_next(PyObject *op) {
    PyRangeIterator *self = (PyRangeIterator *)op;
    return self->left > 0 ? PyInt_FromLong(PyRangeIterator_Advance(self)) : NULL;
}

static PyObject *iterator_length_hint(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(((PyRangeIterator *)self)->left);
}

PY_TYPE(PyRangeIter_Type) = {
    PY_ITERATOR_SLOTS("rangeiterator", PyRangeIterator, iterator_next),
    .tp_dealloc = PyObject_Free,
    .tp_methods = (PyMethodDef[]){{"__length_hint__", iterator_length_hint, PY_FIXED, "() -> int"}, {0}},
};

static PyMethodDef range_methods[] = {
    {"__reversed__", range_reversed, PY_FIXED, "() -> iterator"},
    {"__reduce__", range_reduce, PY_PARSE, "(*ignored: any) -> tuple"},
    {0},
};

static PySequenceMethods range_as_sequence = {.sq_length = range_length, .sq_item = range_item};

PY_TYPE(PyRange_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "xrange",
    .tp_doc = "The integers that range() would list, made one at a time.",
    .tp_basicsize = sizeof(PyRangeObject),
    .tp_dealloc = PyObject_Free,
    .tp_new = PY_NATIVE("xrange", range_new, PY_PARSE | PY_REFUSES_KEYWORDS, "(*bounds: integer) -> xrange"),
    .tp_repr = range_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = range_iter,
    .tp_as_sequence = &range_as_sequence,
    .tp_methods = range_methods,
};
