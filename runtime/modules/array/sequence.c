/* The storage of an array, and its sequence protocol. */
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/array/array.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/number.h"
#include "runtime/objects/slice.h"

#include <string.h>

Array *Array_New(PyTypeObject *type, const ItemKind *kind, Py_ssize_t size) {
    Py_AUTO_MEM char *items = NULL;
    if (size && !(items = PyMem_ReallocArray(NULL, size, kind->size)))
        return NULL;
    Array *self = PyType_Alloc(type, 0);
    if (self) {
        self->items = take(items);
        self->kind = kind;
        Py_SIZE(self) = self->allocated = size;
    }
    return self;
}

static int check_resizable(const Array *self) {
    if (!self->exports)
        return 0;
    Py_KNOWN_DIFFERENCE(pinned_array);
    return PyErr_Fail(PyExc_BufferError, "cannot resize an array whose buffer is in use");
}

/* Makes room for `size` items, and gives memory back once they would take less than half. */
static int fit_memory(Array *self, size_t size) {
    size_t room = size + (size >> 4) + (Py_SIZE(self) < 8 ? 3 : 7);
    if (size <= (size_t)self->allocated && room >= (size_t)self->allocated / 2)
        return 0;
    char *items = PyMem_ReallocArray(self->items, room, self->kind->size);
    if (!items)
        return -1;
    self->items = items;
    self->allocated = (Py_ssize_t)room;
    return 0;
}

int Array_Splice(Array *self, Py_ssize_t low, Py_ssize_t high, const void *items, Py_ssize_t count) {
    Py_ssize_t growth = count - (high - low), tail = growth ? Py_SIZE(self) - high : 0,
               width = self->kind->size;
    if (Py_Charge((count + tail) * width / 64) < 0 || (growth && check_resizable(self) < 0))
        return -1;
    if (growth > 0 && fit_memory(self, Py_SIZE(self) + growth) < 0)
        return -1;
    if (tail > 0)
        memmove(Array_At(self, low + count), Array_At(self, high), tail * width);
    if (count > 0)
        memcpy(Array_At(self, low), items, count * width);
    Py_SIZE(self) += growth;
    return growth < 0 ? fit_memory(self, Py_SIZE(self)) : 0;
}

int Array_Insert(Array *self, Py_ssize_t index, PyObject *value) {
    Item item;
    /* CPython converts it twice, which only a special method can tell. */
    bool can_tell = PyType_HasFlag(Py_TYPE(value), Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_HEAPTYPE);
    if ((can_tell && Item_Unbox(self->kind, value, &item) < 0) || Item_Unbox(self->kind, value, &item) < 0)
        return -1;
    index = index < 0 ? Py_MAX(index + Py_SIZE(self), 0) : Py_MIN(index, Py_SIZE(self));
    return Array_Splice(self, index, index, &item, 1);
}

int Array_AppendEach(Array *self, PyObject *iterable) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return -1;
    PY_FOR_EACH(value, iterator) {
        if (Array_Insert(self, PY_SSIZE_T_MAX, value) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

/* `other`, or a copy if it is the array that is about to change. */
static Array *distinct(Array *self, PyObject *other) {
    return (Array *)(other == (PyObject *)self ? Array_GetSlice(other, 0, Py_SIZE(other)) : Py_NewRef(other));
}

int Array_Extend(Array *self, PyObject *iterable) {
    if (!Array_Check(iterable))
        return Array_AppendEach(self, iterable);
    if (((Array *)iterable)->kind != self->kind)
        return PyErr_Fail(PyExc_TypeError, "can only extend with array of same kind");
    Py_AUTO Array *other = distinct(self, iterable);
    return other ? Array_Splice(self, Py_SIZE(self), Py_SIZE(self), other->items, Py_SIZE(other)) : -1;
}

static Py_ssize_t array_length(PyObject *self) {
    return Py_SIZE(self);
}

PyObject *Array_GetItem(PyObject *self, Py_ssize_t index) {
    Array *array = (Array *)self;
    if (index < 0 || index >= Py_SIZE(array))
        return PyErr_Format(PyExc_IndexError, "array index out of range");
    return Item_Box(array->kind, Array_At(array, index));
}

static int check_assignable(const Array *self, Py_ssize_t index) {
    return index >= 0 && index < Py_SIZE(self)
               ? 0
               : PyErr_Fail(PyExc_IndexError, "array assignment index out of range");
}

static int array_assign_item(PyObject *op, Py_ssize_t index, PyObject *value) {
    Array *self = (Array *)op;
    Item item;
    if (check_assignable(self, index) < 0 || (value && Item_Unbox(self->kind, value, &item) < 0))
        return -1;
    return check_assignable(self, index) < 0 ? -1
                                             : Array_Splice(self, index, index + 1, &item, value != NULL);
}

static PyObject *get_span(Array *self, PySpan span) {
    Array *result = Array_New(&PyArray_Type, self->kind, span.count);
    Py_ssize_t stride = span.step == 1 ? span.count : 1;
    for (Py_ssize_t i = 0; result && i < span.count; i += stride)
        memcpy(Array_At(result, i), Array_At(self, span.start + i * span.step), stride * self->kind->size);
    return (PyObject *)result;
}

PyObject *Array_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return get_span((Array *)self, (PySpan){low, high, 1, high - low});
}

static int delete_extended(Array *self, PySpan span) {
    if (span.count == 0)
        return 0;
    Py_ssize_t step = span.step < 0 ? -span.step : span.step, size = Py_SIZE(self);
    Py_ssize_t first = span.step < 0 ? span.start + (span.count - 1) * span.step : span.start;
    if (check_resizable(self) < 0 || Py_Charge((size - first) / 16) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < span.count; i++) {
        Py_ssize_t at = first + i * step, kept = (i + 1 < span.count ? step : size - at) - 1;
        memmove(Array_At(self, at - i), Array_At(self, at + 1), kept * self->kind->size);
    }
    return Array_Splice(self, size - span.count, size, NULL, 0);
}

static int check_same_kind(const Array *self, PyObject *other) {
    return ((Array *)other)->kind == self->kind
               ? 0
               : PyErr_Fail(PyExc_TypeError, "bad argument type for built-in operation");
}

/* Assigning an empty array deletes, even an extended slice. */
static int assign_span(Array *self, PySpan span, PyObject *value) {
    if (value && !Array_Check(value))
        return PyErr_Fail(PyExc_TypeError, "can only assign array (not \"%.200s\") to array slice",
                          Py_TYPE_NAME(value));
    Py_AUTO Array *other = NULL;
    if (value && (check_same_kind(self, value) < 0 || !(other = distinct(self, value))))
        return -1;
    Py_ssize_t count = other ? Py_SIZE(other) : 0;
    if (span.step == 1)
        return Array_Splice(self, span.start, span.start + span.count, other ? other->items : NULL, count);
    if (count == 0)
        return delete_extended(self, span);
    if (count != span.count)
        return PyErr_Fail(PyExc_ValueError,
                          "attempt to assign array of size %zd to extended slice of size %zd", count,
                          span.count);
    if (Py_Charge(count / 4) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < count; i++)
        memcpy(Array_At(self, span.start + i * span.step), Array_At(other, i), self->kind->size);
    return 0;
}

static int array_assign_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return assign_span((Array *)self, (PySpan){low, high, 1, high - low}, value);
}

/* Fits a slice to the array, or leaves an index in span->start. `refusal` is the TypeError for other keys. */
static int read_subscript(PyObject *self, PyObject *key, PySpan *span, const char *refusal) {
    if (PySlice_Check(key)) {
        if (PySlice_Unpack(key, span) < 0)
            return -1;
        PySpan_Fit(span, Py_SIZE(self));
        return 0;
    }
    if (!PyIndex_Check(key))
        return PyErr_Fail(PyExc_TypeError, "%s", refusal);
    span->start = PyNumber_AsSsize_t(key, PyExc_IndexError);
    span->start += span->start < 0 ? Py_SIZE(self) : 0;
    return PyErr_Occurred() ? -1 : 0;
}

static PyObject *array_subscript(PyObject *self, PyObject *key) {
    PySpan span;
    if (read_subscript(self, key, &span, "array indices must be integers") < 0)
        return NULL;
    return PySlice_Check(key) ? get_span((Array *)self, span) : Array_GetItem(self, span.start);
}

static int array_assign_subscript(PyObject *self, PyObject *key, PyObject *value) {
    PySpan span;
    if (read_subscript(self, key, &span, "array indices must be integer") < 0)
        return -1;
    return PySlice_Check(key) ? assign_span((Array *)self, span, value)
                              : array_assign_item(self, span.start, value);
}

static PyObject *array_concat(PyObject *op, PyObject *other) {
    Array *self = (Array *)op;
    if (!Array_Check(other))
        return PyErr_Format(PyExc_TypeError, "can only append array (not \"%.200s\") to array",
                            Py_TYPE_NAME(other));
    Array *result = check_same_kind(self, other) < 0
                        ? NULL
                        : Array_New(&PyArray_Type, self->kind, Py_SIZE(self) + Py_SIZE(other));
    if (result && Py_SIZE(self))
        memcpy(result->items, self->items, Array_Bytes(self));
    if (result && Py_SIZE(other))
        memcpy(Array_At(result, Py_SIZE(self)), ((Array *)other)->items, Array_Bytes((Array *)other));
    return (PyObject *)result;
}

static PyObject *array_repeat(PyObject *op, Py_ssize_t count) {
    Array *self = (Array *)op;
    Py_ssize_t size;
    if (__builtin_mul_overflow(Py_SIZE(self), Py_MAX(count, 0), &size))
        return PyErr_NoMemory();
    Array *result = Array_New(&PyArray_Type, self->kind, size);
    if (!result || size == 0)
        return (PyObject *)result;
    memcpy(result->items, self->items, Array_Bytes(self));
    for (Py_ssize_t done = Array_Bytes(self), total = Array_Bytes(result); done < total; done *= 2)
        memcpy(result->items + done, result->items, Py_MIN(done, total - done));
    return (PyObject *)result;
}

static PyObject *array_inplace_concat(PyObject *self, PyObject *other) {
    if (!Array_Check(other))
        return PyErr_Format(PyExc_TypeError, "can only extend array with array (not \"%.200s\")",
                            Py_TYPE_NAME(other));
    return Array_Extend((Array *)self, other) < 0 ? NULL : Py_NewRef(self);
}

static PyObject *array_inplace_repeat(PyObject *self, Py_ssize_t count) {
    Py_AUTO PyObject *repeated = array_repeat(self, count);
    return repeated && array_assign_slice(self, 0, Py_SIZE(self), repeated) == 0 ? Py_NewRef(self) : NULL;
}

int Array_ItemEquals(PyObject *self, Py_ssize_t index, PyObject *value) {
    Py_AUTO PyObject *item = Py_Charge(1) < 0 ? NULL : Array_GetItem(self, index);
    return item ? PyObject_RichCompareBool(item, value, Py_EQ) : -1;
}

Py_ssize_t Array_Find(PyObject *self, PyObject *value) {
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++) {
        int equal = Array_ItemEquals(self, i, value);
        if (equal)
            return equal < 0 ? -2 : i;
    }
    return -1;
}

static int array_contains(PyObject *self, PyObject *value) {
    Py_ssize_t index = Array_Find(self, value);
    return index == -2 ? -1 : index >= 0;
}

PyObject *Array_RichCompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!Array_Check(self) || !Array_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    if (Py_SIZE(self) != Py_SIZE(other) && (op == Py_EQ || op == Py_NE))
        return PyBool_FromLong(op == Py_NE);
    for (Py_ssize_t i = 0; i < Py_SIZE(self) && i < Py_SIZE(other); i++) {
        Py_AUTO PyObject *left = Py_Charge(1) < 0 ? NULL : Array_GetItem(self, i);
        Py_AUTO PyObject *right = left ? Array_GetItem(other, i) : NULL;
        int equal = right ? PyObject_RichCompareBool(left, right, Py_EQ) : -1;
        if (equal < 0)
            return NULL;
        if (!equal)
            return op == Py_EQ || op == Py_NE ? PyBool_FromLong(op == Py_NE)
                                              : PyObject_RichCompare(left, right, op);
    }
    return PyBool_FromLong(
        Py_OrderSatisfies((Py_SIZE(self) > Py_SIZE(other)) - (Py_SIZE(self) < Py_SIZE(other)), op));
}

PySequenceMethods Array_AsSequence = {
    .sq_length = array_length,
    .sq_concat = array_concat,
    .sq_repeat = array_repeat,
    .sq_item = Array_GetItem,
    .sq_slice = Array_GetSlice,
    .sq_ass_item = array_assign_item,
    .sq_ass_slice = array_assign_slice,
    .sq_contains = array_contains,
    .sq_inplace_concat = array_inplace_concat,
    .sq_inplace_repeat = array_inplace_repeat,
};

PyMappingMethods Array_AsMapping = {array_length, array_subscript, array_assign_subscript};
