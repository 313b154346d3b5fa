/* The C interface of list. Items are released only once the list is whole again, since that runs any code. */
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list/private.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

#include <string.h>

enum { GUESSED_LENGTH = 8 };

PY_POOL(list_pool) = {"list", sizeof(PyListObject), .gc = true, .keep = 80};

/* Its items are uninitialised. */
static PyObject *allocate(Py_ssize_t size) {
    Py_AUTO_MEM PyObject **items = NULL;
    if (size && !(items = PyMem_New(PyObject *, size)))
        return NULL;
    PyListObject *self = PyPool_Alloc(&list_pool, &PyList_Type);
    if (!self)
        return NULL;
    self->ob_item = take(items);
    Py_SIZE(self) = self->allocated = size;
    PyGC_Track(self);
    return (PyObject *)self;
}

PyObject *PyList_New(Py_ssize_t size) {
    PyObject *self = allocate(size);
    if (self && size)
        memset(PyList_ITEMS(self), 0, size * sizeof(PyObject *));
    return self;
}

static void fill(PyObject *self, Py_ssize_t at, PyObject *const *items, Py_ssize_t count) {
    PyObject **own = PyList_ITEMS(self);
    for (Py_ssize_t i = 0; i < count; i++)
        own[at + i] = Py_NewRef(items[i]);
}

PyObject *PyList_FromArray(PyObject *const *items, Py_ssize_t count) {
    PyObject *self = allocate(count);
    if (self)
        fill(self, 0, items, count);
    return self;
}

PyObject *PyList_Concat(PyObject *left, PyObject *right) {
    PyObject *self = allocate(Py_SIZE(left) + Py_SIZE(right));
    if (self) {
        fill(self, 0, PyList_ITEMS(left), Py_SIZE(left));
        fill(self, Py_SIZE(left), PyList_ITEMS(right), Py_SIZE(right));
    }
    return self;
}

static void release_backward(PyObject **items, Py_ssize_t count) {
    while (count > 0)
        Py_ReleaseItem(items[--count]);
}

void PyList_Clear(PyObject *self) {
    PyListObject *list = (PyListObject *)self;
    if (!list->ob_item)
        return;
    Py_AUTO_MEM PyObject **items = take(list->ob_item);
    Py_ssize_t count = Py_SIZE(list);
    Py_SIZE(list) = list->allocated = 0;
    release_backward(items, count);
}

void PyList_Dealloc(PyObject *self) {
    PyList_Clear(self);
    if (PyList_CheckExact(self))
        PyPool_Free(&list_pool, self);
    else
        PyObject_Free(self);
}

static int reallocate(PyListObject *self, size_t size) {
    size_t room = size ? size + (size >> 3) + (size < 9 ? 3 : 6) : 0;
    PyObject **items = room ? PyMem_ReallocArray(self->ob_item, room, sizeof *items) : NULL;
    if (room && !items)
        return -1;
    if (!room)
        PyMem_Free(self->ob_item);
    self->ob_item = items;
    self->allocated = (Py_ssize_t)room;
    return 0;
}

int PyList_Resize(PyObject *self, Py_ssize_t size) {
    PyListObject *list = (PyListObject *)self;
    if (size > list->allocated) {
        if (reallocate(list, size) < 0)
            return -1;
    } else if (size < list->allocated >> 1) {
        /* If no smaller block can be had, the old one will do. */
        PyErrState raised = PyErr_Fetch();
        reallocate(list, size);
        PyErr_RestoreStealing(&raised);
    }
    Py_SIZE(list) = size;
    return 0;
}

/* Moves the items from `at` on by `distance`, either way. Only a move up can fail. */
static int shift_tail(PyObject *self, Py_ssize_t at, Py_ssize_t distance) {
    Py_ssize_t size = Py_SIZE(self), count = size - at;
    if (distance == 0)
        return 0;
    if (distance > 0 && PyList_Resize(self, size + distance) < 0)
        return -1;
    if (count > 0)
        memmove(PyList_ITEMS(self) + at + distance, PyList_ITEMS(self) + at, count * sizeof(PyObject *));
    return distance < 0 ? PyList_Resize(self, size + distance) : 0;
}

int PyList_Insert(PyObject *self, Py_ssize_t index, PyObject *item) {
    Py_ssize_t size = Py_SIZE(self);
    index = index < 0 ? Py_MAX(index + size, 0) : Py_MIN(index, size);
    if (Py_Charge((size - index) / MOVES_PER_STEP) < 0 || shift_tail(self, index, 1) < 0)
        return -1;
    PyList_ITEMS(self)[index] = Py_NewRef(item);
    return 0;
}

PyObject *PyList_TakeItem(PyObject *self, Py_ssize_t index) {
    if (Py_Charge((Py_SIZE(self) - index) / MOVES_PER_STEP) < 0)
        return NULL;
    PyObject *item = PyList_ITEMS(self)[index];
    shift_tail(self, index + 1, -1);
    return item;
}

/* Takes as many items as there is room for, at once. */
static int extend_by_reversed(PyListObject *self, PyIndexIterator *iterator) {
    Py_ssize_t start = iterator->it_index, count = Py_MIN(start + 1, self->allocated - Py_SIZE(self));
    if (!iterator->it_seq || start >= Py_SIZE(iterator->it_seq) || count <= 0)
        return 0;
    if (Py_Charge(count) < 0)
        return -1;
    PySpan_CopyItems((PySpan){start, start - count, -1, count}, PyList_ITEMS(iterator->it_seq),
                     self->ob_item + Py_SIZE(self));
    Py_SIZE(self) += count;
    iterator->it_index -= count;
    return 0;
}

static int extend_by_iterating(PyObject *op, PyObject *iterable) {
    PyListObject *self = (PyListObject *)op;
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    Py_ssize_t hint = iterator ? PyObject_LengthHint(iterable, GUESSED_LENGTH) : -1;
    if (hint < 0 && PyErr_Occurred())
        return -1;
    Py_ssize_t size = Py_SIZE(self), expected;
    if (hint >= 0 && !__builtin_add_overflow(size, hint, &expected)) {
        if (PyList_Resize(op, expected) < 0)
            return -1;
        Py_SIZE(self) = size;
    }
    if (Py_TYPE(iterator) == &PyListRevIter_Type && extend_by_reversed(self, (PyIndexIterator *)iterator) < 0)
        return -1;
    for (PyObject *item; (item = PyIter_Next(iterator));) {
        if (Py_SIZE(self) < self->allocated)
            self->ob_item[Py_SIZE(self)++] = item;
        else if (PyList_AppendStealing(op, item) < 0)
            return -1;
    }
    if (PyErr_Occurred())
        return -1;
    return Py_SIZE(self) < self->allocated ? PyList_Resize(op, Py_SIZE(self)) : 0;
}

int PyList_Extend(PyObject *self, PyObject *iterable) {
    if (!PyList_CheckExact(iterable) && !PyTuple_CheckExact(iterable) && iterable != self)
        return extend_by_iterating(self, iterable);
    Py_AUTO PyObject *items = PySequence_Fast(iterable, "argument must be iterable");
    if (!items)
        return -1;
    Py_ssize_t size = Py_SIZE(self), count = Py_SIZE(items);
    if (count > 0 && PyList_Resize(self, size + count) < 0)
        return -1;
    fill(self, size, PySequence_LendItems(items), count);
    return 0;
}

PyObject *PyList_GetSpan(PyObject *self, PySpan span) {
    PyObject *result = allocate(span.count);
    if (result)
        PySpan_CopyItems(span, PyList_ITEMS(self), PyList_ITEMS(result));
    return result;
}

PyObject *PyList_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return PyList_GetSpan(self, (PySpan){low, high, 1, high - low});
}

/* `items` does not point into the list. */
static int replace_range(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *const *items,
                         Py_ssize_t count) {
    Py_ssize_t dropped = high - low, moves = count + (count == dropped ? 0 : Py_SIZE(self) - high);
    if (count == 0 && dropped == Py_SIZE(self)) {
        PyList_Clear(self);
        return 0;
    }
    PyObject *few[16];
    Py_AUTO_MEM PyObject **many = NULL;
    if (Py_Charge(moves / MOVES_PER_STEP) < 0 ||
        (dropped > Py_COUNT(few) && !(many = PyMem_New(PyObject *, dropped))))
        return -1;
    PyObject **old = many ? many : few;
    for (Py_ssize_t i = 0; i < dropped; i++)
        old[i] = PyList_ITEMS(self)[low + i];
    if (shift_tail(self, high, count - dropped) < 0)
        return -1;
    fill(self, low, items, count);
    release_backward(old, dropped);
    return 0;
}

int PyList_SetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *items) {
    Py_AUTO PyObject *fast = NULL;
    if (items) {
        fast = items == self ? PyList_GetSlice(self, 0, Py_SIZE(self))
                             : PySequence_Fast(items, "can only assign an iterable");
        if (!fast)
            return -1;
    }
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return replace_range(self, low, high, fast ? PySequence_LendItems(fast) : NULL, fast ? Py_SIZE(fast) : 0);
}

int PyList_DeleteSpan(PyObject *self, PySpan span) {
    if (span.count == 0)
        return 0;
    Py_ssize_t size = Py_SIZE(self), step = span.step < 0 ? -span.step : span.step;
    Py_ssize_t first = span.step < 0 ? span.start + (span.count - 1) * span.step : span.start;
    Py_AUTO_MEM PyObject **old = PyMem_New(PyObject *, span.count);
    if (!old || Py_Charge((size - first) / MOVES_PER_STEP) < 0)
        return -1;
    PyObject **items = PyList_ITEMS(self);
    for (Py_ssize_t at = first, dropped = 0; at < size; at++) {
        if (dropped < span.count && at == first + dropped * step)
            old[dropped++] = items[at];
        else
            items[at - dropped] = items[at];
    }
    PyList_Resize(self, size - span.count);
    for (Py_ssize_t i = 0; i < span.count; i++)
        Py_DECREF(old[i]);
    return 0;
}

/* The two are apart, so that the compiler can vectorise it. */
static void swap_mirrored(PyObject **restrict front, PyObject **restrict back, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++)
        front[i] = Py_Exchange(&back[count - 1 - i], front[i]);
}

void PyList_Reverse(PyObject *self) {
    PyObject **items = PyList_ITEMS(self);
    Py_ssize_t half = Py_SIZE(self) / 2;
    if (half)
        swap_mirrored(items, items + Py_SIZE(self) - half, half);
}

PyObject *PyList_AsTuple(PyObject *self) {
    return PyTuple_FromArray(PyList_ITEMS(self), Py_SIZE(self));
}
