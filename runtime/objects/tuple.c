#include "runtime/objects/tuple.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/str.h"

#include "runtime/core/lifecycle.h"
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/type.h"

#include <string.h>

enum { POOLED_SIZES = 19, SPARE_TUPLES = 2000 };

/* pools[n - 1] holds tuples of n items. */
PY_POOLS(pools, POOLED_SIZES);
static PyObject *empty;

PY_HOOK(PY_AT_START_SHARED, tuple_start) {
    for (size_t i = 0; i < POOLED_SIZES; i++)
        pools[i] =
            (PyPool){"tuple", sizeof(PyTupleObject) + (i + 1) * sizeof(PyObject *), true, SPARE_TUPLES};
    empty = PyType_AllocRaw(&PyTuple_Type, 0);
}

PyObject *PyTuple_LendEmpty(void) {
    return empty;
}

/* Its items are uninitialised. */
static inline PyObject *allocate(Py_ssize_t size) {
    if (size == 0)
        return Py_NewRef(empty);
    PyObject *self = (size_t)size > POOLED_SIZES ? PyType_AllocRaw(&PyTuple_Type, size)
                                                 : PyPool_Alloc(&pools[size - 1], &PyTuple_Type);
    if (self) {
        Py_SIZE(self) = size;
        PyGC_Track(self);
    }
    return self;
}

/* Stores that overlap clear a short tuple with no call. */
static inline void clear_items(PyObject **items, Py_ssize_t count) {
    if (count > 4)
        memset(items, 0, count * sizeof(PyObject *));
    else if (count > 0)
        items[0] = items[(count - 1) / 2] = items[count / 2] = items[count - 1] = NULL;
}

PyObject *PyTuple_New(Py_ssize_t size) {
    PyObject *self = allocate(size);
    if (self)
        clear_items(PyTuple_ITEMS(self), size);
    return self;
}

static void tuple_fill(PyObject *self, Py_ssize_t at, PyObject *const *items, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++)
        PyTuple_ITEMS(self)[at + i] = Py_NewRef(items[i]);
}

PyObject *PyTuple_FromArray(PyObject *const *items, Py_ssize_t count) {
    PyObject *self = allocate(count);
    if (self)
        tuple_fill(self, 0, items, count);
    return self;
}

PyObject *PyTuple_FromArrayStealing(PyObject *const *items, Py_ssize_t count) {
    PyObject *self = allocate(count);
#pragma clang loop vectorize(disable) unroll(disable)
    for (Py_ssize_t i = 0; self && i < count; i++)
        PyTuple_ITEMS(self)[i] = items[i];
    return self;
}

static void tuple_dealloc(PyObject *self) {
    Py_ssize_t size = Py_SIZE(self);
    for (Py_ssize_t i = size - 1; i >= 0; i--)
        Py_ReleaseItem(PyTuple_ITEMS(self)[i]);
    if (PyTuple_CheckExact(self) && size > 0 && size <= POOLED_SIZES)
        PyPool_Free(&pools[size - 1], self);
    else
        PyObject_Free(self);
}

static void tuple_traverse(PyObject *self, visitproc visit, void *arg) {
    for (Py_ssize_t i = Py_SIZE(self) - 1; i >= 0; i--)
        Py_VISIT(PyTuple_ITEMS(self)[i]);
}

static void tuple_check(PyObject *self) {
    Py_ASSERT(Py_SIZE(self) > 0 || self == empty || !PyTuple_CheckExact(self));
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++)
        Py_ASSERT(PyTuple_ITEMS(self)[i] && Py_REFCNT(PyTuple_ITEMS(self)[i]) > 0);
}

void PyTuple_MaybeUntrack(PyObject *self) {
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++) {
        PyObject *item = PyTuple_ITEMS(self)[i];
        if (!item || PyGC_MayBeTracked(item))
            return;
    }
    PyGC_Untrack(self);
}

static PyObject *tuple_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *items = args[0].o ? PySequence_Tuple(args[0].o) : Py_NewRef(empty);
    if (!items || type == (PyObject *)&PyTuple_Type)
        return take(items);
    PyObject *self = PyType_Alloc((PyTypeObject *)type, Py_SIZE(items));
    if (self)
        tuple_fill(self, 0, PyTuple_ITEMS(items), Py_SIZE(items));
    return self;
}

static PyObject *tuple_repr(PyObject *self) {
    if (Py_SIZE(self) == 0)
        return PyString_FromString("()");
    return PyItems_Repr(self, "(", Py_SIZE(self) == 1 ? ",)" : ")", "(...)");
}

/* The constants decide the order of dicts and sets, so they are CPython's. */
static long tuple_hash(PyObject *self) {
    if (Py_CheckStack() < 0 || Py_Charge(Py_SIZE(self)) < 0)
        return -1;
    unsigned long hash = 0x345678, factor = 1000003;
    for (Py_ssize_t i = 0, left = Py_SIZE(self) - 1; left >= 0; i++, left--) {
        long item = PyObject_Hash(PyTuple_ITEMS(self)[i]);
        if (item == -1)
            return -1;
        hash = (hash ^ (unsigned long)item) * factor;
        factor += 82520 + 2 * (unsigned long)left;
    }
    hash += 97531;
    return (long)hash == -1 ? -2 : (long)hash;
}

static PyObject *tuple_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyTuple_Check(self) || !PyTuple_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    return PyItems_RichCompare(self, other, op);
}

static Py_ssize_t tuple_length(PyObject *self) {
    return Py_SIZE(self);
}

static PyObject *tuple_item(PyObject *self, Py_ssize_t index) {
    if (index < 0 || index >= Py_SIZE(self))
        return PyErr_Format(PyExc_IndexError, "tuple index out of range");
    return Py_NewRef(PyTuple_ITEMS(self)[index]);
}

static PyObject *tuple_span(PyObject *self, PySpan span) {
    if (span.step == 1 && span.count == Py_SIZE(self) && PyTuple_CheckExact(self))
        return Py_NewRef(self);
    PyObject *result = allocate(span.count);
    if (result)
        PySpan_CopyItems(span, PyTuple_ITEMS(self), PyTuple_ITEMS(result));
    return result;
}

PyObject *PyTuple_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return tuple_span(self, (PySpan){low, high, 1, high - low});
}

static PyObject *tuple_subscript(PyObject *self, PyObject *key) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        if (index == -1 && PyErr_Occurred())
            return NULL;
        return tuple_item(self, index < 0 ? index + Py_SIZE(self) : index);
    }
    if (!PySlice_Check(key))
        return PyErr_Format(PyExc_TypeError, "tuple indices must be integers, not %.200s", Py_TYPE_NAME(key));
    PySpan span;
    if (PySlice_Unpack(key, &span) < 0)
        return NULL;
    PySpan_Fit(&span, Py_SIZE(self));
    return tuple_span(self, span);
}

static PyObject *tuple_concat(PyObject *self, PyObject *other) {
    if (!PyTuple_Check(other))
        return PyErr_Format(PyExc_TypeError, "can only concatenate tuple (not \"%.200s\") to tuple",
                            Py_TYPE_NAME(other));
    PyObject *result = allocate(Py_SIZE(self) + Py_SIZE(other));
    if (!result)
        return NULL;
    tuple_fill(result, 0, PyTuple_ITEMS(self), Py_SIZE(self));
    tuple_fill(result, Py_SIZE(self), PyTuple_ITEMS(other), Py_SIZE(other));
    return result;
}

static PyObject *tuple_repeat(PyObject *self, Py_ssize_t count) {
    if (count == 1 && PyTuple_CheckExact(self))
        return Py_NewRef(self);
    Py_ssize_t size;
    if (__builtin_mul_overflow(Py_SIZE(self), Py_MAX(count, 0), &size))
        return PyErr_NoMemory();
    PyObject *result = allocate(size);
    for (Py_ssize_t at = 0; result && at < size; at += Py_SIZE(self))
        tuple_fill(result, at, PyTuple_ITEMS(self), Py_SIZE(self));
    return result;
}

static PyObject *tuple_index(PyObject *self, const PyArg *args) {
    Py_ssize_t index = PyItems_Find(self, args[0].o, args[1].i, args[2].i);
    if (index == -1)
        return PyErr_Format(PyExc_ValueError, "tuple.index(x): x not in tuple");
    return PyInt_UnlessFailed(index);
}

static PyObject *tuple_count(PyObject *self, const PyArg *args) {
    return PyItems_Count(self, args[0].o);
}

static PyObject *tuple_getnewargs(PyObject *self, const PyArg *args) {
    return Py_BuildValue("(N)", PyTuple_GetSlice(self, 0, Py_SIZE(self)));
}

static PyObject *tuple_iterator_next(PyObject *self) {
    PyIndexIterator *iterator = (PyIndexIterator *)self;
    if (iterator->it_seq && iterator->it_index < Py_SIZE(iterator->it_seq))
        return Py_NewRef(PyTuple_ITEMS(iterator->it_seq)[iterator->it_index++]);
    Py_CLEAR(iterator->it_seq);
    return NULL;
}

PY_TYPE(PyTupleIter_Type) = {
    PY_INDEX_ITERATOR_SLOTS,
    .tp_name = "tupleiterator",
    .tp_iternext = tuple_iterator_next,
    .tp_methods = PyIndexIterator_Methods,
};

static PyObject *tuple_iter(PyObject *self) {
    return PyIndexIterator_New(&PyTupleIter_Type, self, 0);
}

static PyMethodDef tuple_methods[] = {
    {"__getnewargs__", tuple_getnewargs, PY_FIXED, "() -> tuple"},
    {"index", tuple_index, PY_PARSE, "(value: any, start: index = 0, stop: index = max) -> int"},
    {"count", tuple_count, PY_FIXED, "(value: any) -> int"},
    {0},
};

static PySequenceMethods tuple_as_sequence = {
    .sq_length = tuple_length,
    .sq_concat = tuple_concat,
    .sq_repeat = tuple_repeat,
    .sq_item = tuple_item,
    .sq_slice = PyTuple_GetSlice,
    .sq_contains = PyItems_Contains,
};

static PyMappingMethods tuple_as_mapping = {.mp_length = tuple_length, .mp_subscript = tuple_subscript};

PY_TYPE(PyTuple_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "tuple",
    .tp_doc = "An immutable sequence of objects.",
    .tp_basicsize = sizeof(PyTupleObject),
    .tp_itemsize = sizeof(PyObject *),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_TUPLE_SUBCLASS,
    .tp_dealloc = tuple_dealloc,
    .tp_traverse = tuple_traverse,
    .tp_check = tuple_check,
    .tp_new = PY_NATIVE("tuple", tuple_new, PY_KEYWORDS, "(sequence: iterable = _) -> tuple"),
    .tp_repr = tuple_repr,
    .tp_hash = tuple_hash,
    .tp_richcompare = tuple_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = tuple_iter,
    .tp_as_sequence = &tuple_as_sequence,
    .tp_as_mapping = &tuple_as_mapping,
    .tp_methods = tuple_methods,
};
