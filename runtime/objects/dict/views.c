/* The iterators and the views of a dict. */
#include "runtime/objects/bool.h"
#include "runtime/objects/dict/private.h"
#include "runtime/objects/result_tuple.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"

static inline __attribute__((always_inline)) PyDictEntry *next_entry(PyObject *iterator) {
    return (PyDictEntry *)PyTableIterator_Step(iterator, sizeof(PyDictEntry), "dictionary");
}

static PyObject *next_key(PyObject *self) {
    PyDictEntry *entry = next_entry(self);
    return entry ? Py_NewRef(entry->me_key) : NULL;
}

static PyObject *next_value(PyObject *self) {
    PyDictEntry *entry = next_entry(self);
    return entry ? Py_NewRef(entry->me_value) : NULL;
}

static PyObject *next_item(PyObject *self) {
    PyDictEntry *entry = next_entry(self);
    return entry ? PyIter_Pair(&((PyTableIterator *)self)->pair, entry->me_key, entry->me_value) : NULL;
}

PY_TYPE(PyDictIterKey_Type) = {PY_TABLE_ITERATOR_SLOTS("dictionary-keyiterator", next_key)};
PY_TYPE(PyDictIterValue_Type) = {PY_TABLE_ITERATOR_SLOTS("dictionary-valueiterator", next_value)};
PY_TYPE(PyDictIterItem_Type) = {PY_TABLE_ITERATOR_SLOTS("dictionary-itemiterator", next_item)};

typedef struct {
    PyObject_HEAD
    PyObject *dv_dict;
} View;

#define VIEWED(op) (((View *)(op))->dv_dict)

PyObject *PyDictView_New(PyTypeObject *type, PyObject *dict) {
    PyObject *self = PyType_Alloc(type, 0);
    if (self)
        VIEWED(self) = Py_NewRef(dict);
    return self;
}

static Py_ssize_t view_length(PyObject *self) {
    return PyDict_Size(VIEWED(self));
}

static PyObject *view_iter(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self) == &PyDictKeys_Type    ? &PyDictIterKey_Type
                         : Py_TYPE(self) == &PyDictItems_Type ? &PyDictIterItem_Type
                                                              : &PyDictIterValue_Type;
    return PyTableIterator_New(type, VIEWED(self));
}

static PyObject *view_repr(PyObject *self) {
    return PyIter_ReprAsList(self, "...");
}

static int keys_contain(PyObject *self, PyObject *key) {
    return PyDict_Contains(VIEWED(self), key);
}

static int items_contain(PyObject *self, PyObject *item) {
    if (!PyTuple_Check(item) || Py_SIZE(item) != 2)
        return 0;
    Py_AUTO PyObject *value = Py_XNewRef(PyDict_LendQuietly(VIEWED(self), PyTuple_ITEMS(item)[0]));
    return value ? PyObject_RichCompareBool(PyTuple_ITEMS(item)[1], value, Py_EQ) : 0;
}

static int all_contained(PyObject *part, PyObject *whole) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(part);
    if (!iterator)
        return -1;
    PY_FOR_EACH(item, iterator) {
        int found = PySequence_Contains(whole, item);
        if (found <= 0)
            return found;
    }
    return PyErr_Occurred() ? -1 : 1;
}

static PyObject *view_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyAnySet_Check(other) && Py_TYPE(other)->tp_richcompare != view_richcompare)
        Py_RETURN_NOTIMPLEMENTED;
    Py_ssize_t size = view_length(self), other_size = PyObject_Size(other);
    if (other_size < 0)
        return NULL;
    int holds = Py_OrderSatisfies((size > other_size) - (size < other_size), op == Py_NE ? Py_EQ : op);
    if (holds)
        holds = op == Py_GT || op == Py_GE ? all_contained(other, self) : all_contained(self, other);
    return holds < 0 ? NULL : PyBool_FromLong(holds != (op == Py_NE));
}

static PyObject *combine_as_set(PyObject *left, PyObject *right, PyObject *method) {
    Py_AUTO PyObject *set = PySet_New(left);
    Py_AUTO PyObject *done = set ? PyObject_CallMethod(set, method, PY_ARGS(right)) : NULL;
    return done ? take(set) : NULL;
}

static PyObject *view_subtract(PyObject *left, PyObject *right) {
    return combine_as_set(left, right, PY_ID(difference_update));
}

static PyObject *view_and(PyObject *left, PyObject *right) {
    return combine_as_set(left, right, PY_ID(intersection_update));
}

static PyObject *view_xor(PyObject *left, PyObject *right) {
    return combine_as_set(left, right, PY_ID(symmetric_difference_update));
}

static PyObject *view_or(PyObject *left, PyObject *right) {
    return combine_as_set(left, right, PY_ID(update));
}

static PyNumberMethods view_as_number = {
    .nb_subtract = view_subtract, .nb_and = view_and, .nb_xor = view_xor, .nb_or = view_or};

#define VIEW_SLOTS(name, contains)                                                                           \
    PY_TYPE_HEAD, .tp_name = name, .tp_basicsize = sizeof(View),                                             \
                  .tp_flags = Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_CHECKTYPES,                                    \
                  .tp_fields = PY_FIELDS(offsetof(View, dv_dict)), .tp_repr = view_repr,                     \
                  .tp_getattro = PyObject_GenericGetAttr, .tp_iter = view_iter,                              \
                  .tp_as_sequence = &(PySequenceMethods) {                                                   \
        .sq_length = view_length, .sq_contains = contains                                                    \
    }
#define SET_LIKE_SLOTS .tp_richcompare = view_richcompare, .tp_as_number = &view_as_number

PY_TYPE(PyDictKeys_Type) = {VIEW_SLOTS("dict_keys", keys_contain), SET_LIKE_SLOTS};
PY_TYPE(PyDictItems_Type) = {VIEW_SLOTS("dict_items", items_contain), SET_LIKE_SLOTS};
PY_TYPE(PyDictValues_Type) = {VIEW_SLOTS("dict_values", NULL)};
