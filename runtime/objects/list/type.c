/* list as Python sees it, and its iterators. */
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/list/private.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"

static PyObject *list_new(PyObject *type, const PyArg *args) {
    return type == (PyObject *)&PyList_Type ? PyList_New(0) : PyType_Alloc((PyTypeObject *)type, 0);
}

static PyObject *list_init(PyObject *self, const PyArg *args) {
    PyList_Clear(self);
    return Py_NoneUnlessFailed(args[0].o ? PyList_Extend(self, args[0].o) : 0);
}

static void list_traverse(PyObject *self, visitproc visit, void *arg) {
    for (Py_ssize_t i = Py_SIZE(self) - 1; i >= 0; i--)
        Py_VISIT(PyList_ITEMS(self)[i]);
}

static void list_check(PyObject *op) {
    PyListObject *self = (PyListObject *)op;
    Py_ASSERT(self->allocated >= -1 && Py_SIZE(self) >= 0 && Py_SIZE(self) <= Py_MAX(self->allocated, 0));
    Py_ASSERT((self->ob_item != NULL) == (self->allocated > 0));
    for (Py_ssize_t i = 0; i < Py_SIZE(self); i++)
        Py_ASSERT(self->ob_item[i] && Py_REFCNT(self->ob_item[i]) > 0);
}

static PyObject *list_repr(PyObject *self) {
    return PyItems_Repr(self, "[", "]", "[...]");
}

static PyObject *list_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyList_Check(self) || !PyList_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    return PyItems_RichCompare(self, other, op);
}

static Py_ssize_t list_length(PyObject *self) {
    return Py_SIZE(self);
}

static PyObject *list_item(PyObject *self, Py_ssize_t index) {
    if ((size_t)index >= (size_t)Py_SIZE(self))
        return PyErr_Format(PyExc_IndexError, "list index out of range");
    return Py_NewRef(PyList_ITEMS(self)[index]);
}

static int list_assign_item(PyObject *self, Py_ssize_t index, PyObject *value) {
    if ((size_t)index >= (size_t)Py_SIZE(self))
        return PyErr_Fail(PyExc_IndexError, "list assignment index out of range");
    if (!value)
        return PyList_SetSlice(self, index, index + 1, NULL);
    Py_STEAL_INTO(PyList_ITEMS(self)[index], Py_NewRef(value));
    return 0;
}

/* Reads a subscript: 0 for an index, which is left in span->start, 1 for a slice, still unfitted, or -1. */
static inline int read_subscript(PyObject *self, PyObject *key, PySpan *span) {
    if (PySlice_Check(key))
        return PySlice_Unpack(key, span) < 0 ? -1 : 1;
    if (!PyIndex_Check(key))
        return PyErr_Fail(PyExc_TypeError, "list indices must be integers, not %.200s", Py_TYPE_NAME(key));
    Py_ssize_t index = PyInt_CheckExact(key) ? PyInt_AS_LONG(key) : PyNumber_AsSsize_t(key, PyExc_IndexError);
    span->start = index < 0 ? index + Py_SIZE(self) : index;
    return index == -1 && PyErr_Occurred() ? -1 : 0;
}

static PyObject *list_subscript(PyObject *self, PyObject *key) {
    PySpan span = {0};
    int is_slice = read_subscript(self, key, &span);
    if (is_slice <= 0)
        return is_slice < 0 ? NULL : list_item(self, span.start);
    PySpan_Fit(&span, Py_SIZE(self));
    return PyList_GetSpan(self, span);
}

/* The span is fitted last, because collecting the items may change the list. */
static int assign_extended(PyObject *self, PySpan span, PyObject *value) {
    Py_AUTO PyObject *items = value == self
                                  ? PyList_GetSlice(self, 0, Py_SIZE(self))
                                  : PySequence_Fast(value, "must assign iterable to extended slice");
    if (!items)
        return -1;
    PySpan_Fit(&span, Py_SIZE(self));
    if (Py_SIZE(items) != span.count)
        return PyErr_Fail(PyExc_ValueError,
                          "attempt to assign sequence of size %zd to extended slice of size %zd",
                          Py_SIZE(items), span.count);
    Py_AUTO_MEM PyObject **old = PyMem_New(PyObject *, span.count);
    if (!old)
        return -1;
    PyObject **from = PySequence_LendItems(items);
    for (Py_ssize_t i = 0; i < span.count; i++)
        old[i] = Py_Exchange(&PyList_ITEMS(self)[span.start + i * span.step], Py_NewRef(from[i]));
    for (Py_ssize_t i = 0; i < span.count; i++)
        Py_DECREF(old[i]);
    return 0;
}

static int list_assign_subscript(PyObject *self, PyObject *key, PyObject *value) {
    PySpan span = {0};
    int is_slice = read_subscript(self, key, &span);
    if (is_slice <= 0)
        return is_slice < 0 ? -1 : list_assign_item(self, span.start, value);
    if (value && span.step != 1)
        return assign_extended(self, span, value);
    PySpan_Fit(&span, Py_SIZE(self));
    return span.step == 1 ? PyList_SetSlice(self, span.start, span.stop, value)
                          : PyList_DeleteSpan(self, span);
}

static PyObject *list_concat(PyObject *self, PyObject *other) {
    if (!PyList_Check(other))
        return PyErr_Format(PyExc_TypeError, "can only concatenate list (not \"%.200s\") to list",
                            Py_TYPE_NAME(other));
    return PyList_Concat(self, other);
}

/* Fills the list from `at` on with `period` items of `pattern`, over and over. */
static void fill_repeating(PyObject *self, Py_ssize_t at, PyObject *const *pattern, Py_ssize_t period) {
    PyObject **items = PyList_ITEMS(self);
    for (Py_ssize_t i = 0, size = Py_SIZE(self); i < period; i++) {
        PyObject *item = pattern[i];
        for (Py_ssize_t place = at + i; place < size; place += period)
            items[place] = Py_NewRef(item);
    }
}

static PyObject *list_repeat(PyObject *self, Py_ssize_t count) {
    Py_ssize_t total;
    if (__builtin_mul_overflow(Py_SIZE(self), Py_MAX(count, 0), &total))
        return PyErr_NoMemory();
    PyObject *result = PyList_New(total);
    if (result)
        fill_repeating(result, 0, PyList_ITEMS(self), Py_SIZE(self));
    return result;
}

static PyObject *list_inplace_concat(PyObject *self, PyObject *other) {
    return PyList_Extend(self, other) < 0 ? NULL : Py_NewRef(self);
}

static PyObject *list_inplace_repeat(PyObject *self, Py_ssize_t count) {
    Py_ssize_t size = Py_SIZE(self), total;
    if (size > 0 && count < 1) {
        PyList_Clear(self);
    } else if (size > 0 && count > 1) {
        if (__builtin_mul_overflow(size, count, &total))
            return PyErr_NoMemory();
        if (PyList_Resize(self, total) < 0)
            return NULL;
        fill_repeating(self, size, PyList_ITEMS(self), size);
    }
    return Py_NewRef(self);
}

static PyObject *list_getitem(PyObject *self, const PyArg *args) {
    return list_subscript(self, args[0].o);
}

static PyObject *list_sizeof(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(Py_TYPE(self)->tp_basicsize +
                          ((PyListObject *)self)->allocated * (long)sizeof(PyObject *));
}

static PyObject *list_append(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyList_Append(self, args[0].o));
}

const PyNativeFunction py_list_append = list_append;

static PyObject *list_insert(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyList_Insert(self, args[0].i, args[1].o));
}

static PyObject *list_extend(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyList_Extend(self, args[0].o));
}

static PyObject *list_pop(PyObject *self, const PyArg *args) {
    Py_ssize_t size = Py_SIZE(self), index = args[0].i < 0 ? args[0].i + size : args[0].i;
    if (index < 0 || index >= size)
        return PyErr_Format(PyExc_IndexError, size ? "pop index out of range" : "pop from empty list");
    return PyList_TakeItem(self, index);
}

static PyObject *list_remove(PyObject *self, const PyArg *args) {
    Py_ssize_t index = PyItems_Find(self, args[0].o, 0, PY_SSIZE_T_MAX);
    if (index == -1)
        return PyErr_Format(PyExc_ValueError, "list.remove(x): x not in list");
    return index < 0 ? NULL : Py_NoneUnlessFailed(PyList_SetSlice(self, index, index + 1, NULL));
}

static PyObject *list_index(PyObject *self, const PyArg *args) {
    Py_ssize_t index = PyItems_Find(self, args[0].o, args[1].i, args[2].i);
    if (index != -1)
        return PyInt_UnlessFailed(index);
    Py_AUTO PyObject *shown = PyObject_Repr(args[0].o);
    return shown ? PyErr_Format(PyExc_ValueError, "%s is not in list", PyString_AS_STRING(shown)) : NULL;
}

static PyObject *list_count(PyObject *self, const PyArg *args) {
    return PyItems_Count(self, args[0].o);
}

static PyObject *list_reverse(PyObject *self, const PyArg *args) {
    if (Py_Charge(Py_SIZE(self) / MOVES_PER_STEP) < 0)
        return NULL;
    PyList_Reverse(self);
    Py_RETURN_NONE;
}

static PyObject *list_sort(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PyList_Sort(self, args[0].o, args[1].o, args[2].i));
}

static inline PyObject *iterator_step(PyObject *op, Py_ssize_t direction) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    Py_ssize_t index = self->it_index;
    if (self->it_seq && (size_t)index < (size_t)Py_SIZE(self->it_seq)) {
        self->it_index += direction;
        return Py_NewRef(PyList_ITEMS(self->it_seq)[index]);
    }
    Py_CLEAR(self->it_seq);
    return NULL;
}

static PyObject *iterator_next(PyObject *self) {
    return iterator_step(self, 1);
}

static PyObject *reverse_iterator_next(PyObject *self) {
    return iterator_step(self, -1);
}

static PyObject *reverse_iterator_length_hint(PyObject *op, const PyArg *args) {
    PyIndexIterator *self = (PyIndexIterator *)op;
    return PyLong_FromLong(self->it_seq && self->it_index < Py_SIZE(self->it_seq) ? self->it_index + 1 : 0);
}

PY_TYPE(PyListIter_Type) = {
    PY_INDEX_ITERATOR_SLOTS,
    .tp_name = "listiterator",
    .tp_iternext = iterator_next,
    .tp_methods = PyIndexIterator_Methods,
};

PY_TYPE(PyListRevIter_Type) = {
    PY_INDEX_ITERATOR_SLOTS,
    .tp_name = "listreverseiterator",
    .tp_iternext = reverse_iterator_next,
    .tp_methods = (PyMethodDef[]){{"__length_hint__", reverse_iterator_length_hint, PY_FIXED, "() -> long"},
                                  {0}},
};

static PyObject *list_iter(PyObject *self) {
    return PyIndexIterator_New(&PyListIter_Type, self, 0);
}

static PyObject *list_reversed(PyObject *self, const PyArg *args) {
    return PyIndexIterator_New(&PyListRevIter_Type, self, Py_SIZE(self) - 1);
}

static PyMethodDef list_methods[] = {
    {"__getitem__", list_getitem, PY_FIXED | PY_COEXIST, "(index: integer) -> any"},
    {"__reversed__", list_reversed, PY_FIXED, "() -> iterator"},
    {"__sizeof__", list_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {"append", list_append, PY_FIXED, "(item: any) -> None"},
    {"insert", list_insert, PY_PARSE, "(index: ssize, item: any) -> None"},
    {"extend", list_extend, PY_FIXED, "(items: iterable) -> None"},
    {"pop", list_pop, PY_PARSE, "(index: ssize = -1) -> any"},
    {"remove", list_remove, PY_FIXED, "(value: any) -> None"},
    {"index", list_index, PY_PARSE, "(value: any, start: index = 0, stop: index = max) -> int"},
    {"count", list_count, PY_FIXED, "(value: any) -> int"},
    {"reverse", list_reverse, PY_FIXED, "() -> None"},
    {"sort", list_sort, PY_KEYWORDS, "(cmp: callable = _, key: callable = _, reverse: int = 0) -> None"},
    {0},
};

static PySequenceMethods list_as_sequence = {
    .sq_length = list_length,
    .sq_concat = list_concat,
    .sq_repeat = list_repeat,
    .sq_item = list_item,
    .sq_slice = PyList_GetSlice,
    .sq_ass_item = list_assign_item,
    .sq_ass_slice = PyList_SetSlice,
    .sq_contains = PyItems_Contains,
    .sq_inplace_concat = list_inplace_concat,
    .sq_inplace_repeat = list_inplace_repeat,
};

static PyMappingMethods list_as_mapping = {list_length, list_subscript, list_assign_subscript};

PY_TYPE(PyList_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "list",
    .tp_doc = "A mutable sequence of objects.",
    .tp_basicsize = sizeof(PyListObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_LIST_SUBCLASS,
    .tp_dealloc = PyList_Dealloc,
    .tp_traverse = list_traverse,
    .tp_clear = PyList_Clear,
    .tp_check = list_check,
    .tp_new = PY_NATIVE("list", list_new, PY_KEYWORDS, "(*sequence: iterable) -> list"),
    .tp_init = PY_NATIVE("list", list_init, PY_KEYWORDS, "(sequence: iterable = _) -> None"),
    .tp_repr = list_repr,
    .tp_hash = PyObject_HashNotImplemented,
    .tp_richcompare = list_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = list_iter,
    .tp_as_sequence = &list_as_sequence,
    .tp_as_mapping = &list_as_mapping,
    .tp_methods = list_methods,
};
