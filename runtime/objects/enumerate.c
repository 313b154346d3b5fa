#include "runtime/objects/enumerate.h"
#include "runtime/core/nondeterminism.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"
#include "runtime/objects/result_tuple.h"
#include "runtime/objects/sequence.h"

#include <limits.h>

typedef struct {
    PyObject_HEAD
    long index; /* stays at LONG_MAX once `big_index` takes over */
    PyObject *source, *pair, *big_index;
} Enumerate;

static int enumerate_start_at(Enumerate *self, PyObject *start) {
    Py_AUTO PyObject *number = PyNumber_Index(start);
    if (!number)
        return -1;
    self->index = PyInt_AsSsize_t(number);
    if (!PyErr_Occurred())
        return 0;
    self->index = LONG_MAX;
    self->big_index = take(number);
    return PyErr_Catch(PyExc_OverflowError) ? 0 : -1;
}

static PyObject *enumerate_new(PyObject *type, const PyArg *args) {
    Enumerate start = {0};
    int status = args[1].o ? enumerate_start_at(&start, args[1].o) : 0;
    /* The manual's equivalent counts on from the start as it is given, be that a long or a bool. */
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && status == 0 && args[1].o && PyInteger_Check(args[1].o)) {
        start.index = LONG_MAX;
        Py_STEAL_INTO(start.big_index, Py_NewRef(args[1].o));
    }
    Py_AUTO PyObject *big_index = start.big_index;
    Py_AUTO PyObject *source = status < 0 ? NULL : PyObject_GetIter(args[0].o);
    Enumerate *self = source ? PyType_Alloc((PyTypeObject *)type, 0) : NULL;
    if (self)
        *self = (Enumerate){self->ob_base, start.index, take(source), NULL, take(big_index)};
    return (PyObject *)self;
}

static PyObject *next_big_index(Enumerate *self) {
    Py_AUTO PyObject *index = self->big_index ? Py_NewRef(self->big_index) : PyInt_FromLong(LONG_MAX);
    Py_AUTO PyObject *one = index ? PyInt_FromLong(1) : NULL;
    PyObject *following = one ? PyNumber_Add(index, one) : NULL;
    if (!following)
        return NULL;
    Py_STEAL_INTO(self->big_index, following);
    return take(index);
}

static PyObject *enumerate_next(PyObject *op) {
    Enumerate *self = (Enumerate *)op;
    Py_AUTO PyObject *item = PyIter_Forward(self->source);
    if (!item)
        return NULL;
    Py_AUTO PyObject *index = self->index < LONG_MAX ? PyInt_FromLong(self->index++) : next_big_index(self);
    return index ? PyIter_Pair(&self->pair, index, item) : NULL;
}

PY_TYPE(PyEnum_Type) = {
    PY_ITERATOR_SLOTS("enumerate", Enumerate, enumerate_next),
    .tp_doc = "Pairs each item of an iterable with its number.",
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(Enumerate, source), offsetof(Enumerate, pair),
                           offsetof(Enumerate, big_index)),
    .tp_new = PY_NATIVE("enumerate", enumerate_new, PY_KEYWORDS,
                        "(sequence: iterable, start: integer = _) -> iterator"),
};

static PyObject *reversed_new(PyObject *type, const PyArg *args) {
    PyObject *sequence = args[0].o;
    Py_AUTO PyObject *method = PyObject_FindSpecial(sequence, PY_ID(__reversed__));
    if (method || PyErr_Occurred())
        return method ? PyObject_Call(method, PY_NO_ARGS) : NULL;
    if (!PySequence_Check(sequence))
        return PyErr_Format(PyExc_TypeError, "argument to reversed() must be a sequence");
    Py_ssize_t size = PySequence_Size(sequence);
    return size < 0 ? NULL : PyIndexIterator_New((PyTypeObject *)type, sequence, size - 1);
}

static PyObject *reversed_next(PyObject *op) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    Py_AUTO PyObject *sequence = Py_XNewRef(self->it_seq);
    PyObject *item = sequence && self->it_index >= 0 ? PySequence_GetItem(sequence, self->it_index) : NULL;
    if (item) {
        self->it_index--;
        return item;
    }
    if (PyErr_Occurred() && !PyErr_Catch(PyExc_IndexError))
        PyErr_Catch(PyExc_StopIteration);
    Py_CLEAR(self->it_seq);
    return NULL;
}

static PyObject *reversed_length_hint(PyObject *op, const PyArg *args) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    Py_AUTO PyObject *sequence = Py_XNewRef(self->it_seq);
    Py_ssize_t size = sequence ? PySequence_Size(sequence) : 0;
    return size < 0 ? NULL : PyInt_FromLong(self->it_index < size ? Py_MAX(self->it_index + 1, 0) : 0);
}

PY_TYPE(PyReversed_Type) = {
    PY_ITERATOR_SLOTS("reversed", PyIndexIterator, reversed_next),
    .tp_doc = "Goes through a sequence from its end.",
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(PyIndexIterator, it_seq)),
    .tp_new = PY_NATIVE("reversed", reversed_new, PY_UNPACK | PY_SUBCLASS_KEYWORDS,
                        "(sequence: sequence) -> iterator"),
    .tp_methods = (PyMethodDef[]){{"__length_hint__", reversed_length_hint, PY_FIXED, "() -> int"}, {0}},
};
