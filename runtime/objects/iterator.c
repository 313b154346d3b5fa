#include "runtime/objects/iterator.h"

#include "runtime/core/nondeterminism.h"
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

PY_POOL(pool) = {"iterator", sizeof(PyIndexIterator), .gc = true, .keep = 16};

PyObject *PyIndexIterator_New(PyTypeObject *type, PyObject *sequence, Py_ssize_t index) {
    bool is_pooled = type->tp_dealloc == PyIndexIterator_Dealloc;
    PyIndexIterator *self = is_pooled ? PyPool_Alloc(&pool, type) : PyType_Alloc(type, 0);
    if (!self)
        return NULL;
    self->it_seq = Py_NewRef(sequence);
    self->it_index = index;
    if (is_pooled)
        PyGC_Track(self);
    return (PyObject *)self;
}

void PyIndexIterator_Dealloc(PyObject *self) {
    Py_CLEAR(((PyIndexIterator *)self)->it_seq);
    PyPool_Free(&pool, self);
}

static PyObject *index_iterator_length_hint(PyObject *op, const PyArg *args) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    return PyInt_FromLong(self->it_seq ? Py_MAX(Py_SIZE(self->it_seq) - self->it_index, 0) : 0);
}

PyMethodDef PyIndexIterator_Methods[] = {
    {"__length_hint__", index_iterator_length_hint, PY_FIXED, "() -> int"},
    {0},
};

static PyObject *sequence_iterator_next(PyObject *op) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    /* Held, because __getitem__ may exhaust this very iterator. */
    Py_AUTO PyObject *sequence = Py_XNewRef(self->it_seq);
    if (!sequence)
        return NULL;
    PyObject *item = PySequence_GetItem(sequence, self->it_index);
    if (item)
        self->it_index++;
    else if (PyErr_Catch(PyExc_IndexError) || PyErr_Catch(PyExc_StopIteration))
        Py_CLEAR(self->it_seq);
    return item;
}

static PyObject *sequence_iterator_length_hint(PyObject *op, const PyArg *args) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    Py_AUTO PyObject *sequence = Py_XNewRef(self->it_seq);
    Py_ssize_t size = sequence ? PySequence_Size(sequence) : 0;
    return size < 0 ? NULL : PyInt_FromLong(Py_MAX(size - self->it_index, 0));
}

PY_TYPE(PySeqIter_Type) = {
    PY_INDEX_ITERATOR_SLOTS,
    .tp_name = "iterator",
    .tp_iternext = sequence_iterator_next,
    .tp_methods = (PyMethodDef[]){{"__length_hint__", sequence_iterator_length_hint, PY_FIXED, "() -> int"},
                                  {0}},
};

PyObject *PySeqIter_New(PyObject *sequence) {
    return PyIndexIterator_New(&PySeqIter_Type, sequence, 0);
}

typedef struct {
    PyObject_HEAD
    PyObject *callable, *sentinel; /* NULL at the end */
} CallIterator;

static PyObject *call_iterator_next(PyObject *op) {
    CallIterator *self = (CallIterator *)op;
    if (!self->callable)
        return NULL;
    Py_AUTO PyObject *callable = Py_NewRef(self->callable);
    Py_AUTO PyObject *sentinel = Py_NewRef(self->sentinel);
    Py_AUTO PyObject *item = PyObject_Call(callable, PY_NO_ARGS);
    int ended = item ? PyObject_RichCompareBool(item, sentinel, Py_EQ) : PyErr_Catch(PyExc_StopIteration);
    if (ended > 0)
        PyObject_ClearFields(op);
    return ended ? NULL : take(item);
}

PY_TYPE(PyCallIter_Type) = {
    PY_ITERATOR_SLOTS("callable-iterator", CallIterator, call_iterator_next),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(CallIterator, callable), offsetof(CallIterator, sentinel)),
};

PyObject *PyCallIter_New(PyObject *callable, PyObject *sentinel) {
    CallIterator *self = PyType_Alloc(&PyCallIter_Type, 0);
    if (self) {
        self->callable = Py_NewRef(callable);
        self->sentinel = Py_NewRef(sentinel);
    }
    return (PyObject *)self;
}

PyObject *PyIter_ReprAsList(PyObject *iterable, const char *again) {
    int shown = Py_ReprEnter(iterable);
    if (shown < 0)
        return NULL;
    if (shown)
        return again ? PyString_FromString(again) : PyString_FromFormat("%s(...)", Py_TYPE_NAME(iterable));
    Py_AUTO PyObject *list = PySequence_List(iterable);
    Py_AUTO PyObject *items = list ? PyObject_Repr(list) : NULL;
    Py_ReprLeave(iterable);
    return items ? PyString_FromFormat("%s(%s)", Py_TYPE_NAME(iterable), PyString_AS_STRING(items)) : NULL;
}

PY_INLINED PyObject *PyIter_NextInPlace(PyObject *iterator) {
    bool of_list = Py_TYPE(iterator) == &PyListIter_Type;
    PyIndexIterator *self = (PyIndexIterator *)iterator;
    if ((!of_list && Py_TYPE(iterator) != &PyTupleIter_Type) || !self->it_seq ||
        self->it_index >= Py_SIZE(self->it_seq) || py_budget.steps <= 0)
        return NULL;
    Py_ChargeLater(1);
    return Py_NewRef((of_list ? PyList_ITEMS(self->it_seq) : PyTuple_ITEMS(self->it_seq))[self->it_index++]);
}

PY_INLINED static PyObject *forward(PyObject *source) {
    if (!source || Py_CheckStack() < 0 || Py_Charge(1) < 0)
        return NULL;
    /* Held, because the call may reach the wrapper, which then lets go of it. */
    Py_AUTO PyObject *held = Py_NewRef(source);
    unaryfunc next = Py_TYPE(source)->tp_iternext;
    return next ? next(source) : PyObject_NextNotImplemented(source);
}

PY_INLINED PyObject *PyIter_Forward(PyObject *source) {
    return (source ? PyIter_NextInPlace(source) : NULL) ?: forward(source);
}
