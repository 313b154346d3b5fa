/* set and frozenset as Python sees them. */
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/set/private.h"
#include "runtime/objects/weakref.h"

typedef int (*SetOperation)(PyObject *self, PyObject *other);

static PyObject *empty_frozenset PY_ROOT;

static PyObject *set_new(PyObject *type, const PyArg *args) {
    return PySet_Make((PyTypeObject *)type, NULL);
}

static PyObject *too_many_arguments(PyTypeObject *type, const PyArgs *call) {
    return PyErr_Format(PyExc_TypeError, "%s expected at most 1 arguments, got %zd", type->tp_name,
                        call->count);
}

static PyObject *set_init(PyObject *self, const PyArg *args) {
    if (args[0].rest.count > 1)
        return too_many_arguments(Py_TYPE(self), &args[0].rest);
    PyTable_Clear(self);
    return Py_NoneUnlessFailed(args[0].rest.count ? PySet_Update(self, args[0].rest.items[0]) : 0);
}

static PyObject *frozenset_new(PyObject *type, const PyArg *args) {
    if (args[0].rest.count > 1)
        return too_many_arguments((PyTypeObject *)type, &args[0].rest);
    PyObject *iterable = args[0].rest.count ? args[0].rest.items[0] : NULL;
    if (type != (PyObject *)&PyFrozenSet_Type)
        return PySet_Make((PyTypeObject *)type, iterable);
    if (iterable && Py_TYPE(iterable) == &PyFrozenSet_Type)
        return Py_NewRef(iterable);
    Py_AUTO PyObject *self = PyFrozenSet_New(iterable);
    if (!self || PySet_Size(self) > 0)
        return take(self);
    if (!empty_frozenset)
        empty_frozenset = take(self);
    return Py_NewRef(empty_frozenset);
}

static void set_dealloc(PyObject *self) {
    if (((PySetObject *)self)->weakreflist)
        PyObject_ClearWeakRefs(self);
    PyTable_Destroy((PyTable *)self);
    PyObject_Free(self);
}

static PyObject *set_repr(PyObject *self) {
    return PyIter_ReprAsList(self, NULL);
}

/* The constants decide the order of sets of frozensets, so they are CPython's. */
static long frozenset_hash(PyObject *op) {
    PySetObject *self = (PySetObject *)op;
    py_budget.address_hashes += self->address_keys;
    if (self->hash != -1)
        return self->hash;
    unsigned long hash = 1927868237UL * ((unsigned long)self->used + 1);
    PyTableEntry *entry;
    for (Py_ssize_t position = 0; (entry = PyTable_Next((PyTable *)self, sizeof *entry, &position));) {
        unsigned long bits = (unsigned long)entry->hash;
        hash ^= (bits ^ (bits << 16) ^ 89869747) * 3644798167UL;
    }
    hash = hash * 69069 + 907133923;
    return self->hash = (long)hash == -1 ? 590923713 : (long)hash;
}

static int sets_equal(PySetObject *left, PySetObject *right) {
    if (left->used != right->used || (left->hash != -1 && right->hash != -1 && left->hash != right->hash))
        return 0;
    return PySet_IsSubset((PyObject *)left, (PyObject *)right);
}

static PyObject *set_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyAnySet_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    if (op == Py_EQ || op == Py_NE) {
        int equal = sets_equal((PySetObject *)self, (PySetObject *)other);
        return equal < 0 ? NULL : PyBool_FromLong(equal == (op == Py_EQ));
    }
    if ((op == Py_LT || op == Py_GT) && PySet_Size(self) == PySet_Size(other))
        return Py_NewRef(Py_False);
    return PyBool_UnlessFailed(op == Py_LT || op == Py_LE ? PySet_IsSubset(self, other)
                                                          : PySet_IsSubset(other, self));
}

static int set_refuse_compare(PyObject *self, PyObject *other) {
    return PyErr_Fail(PyExc_TypeError, "cannot compare sets using cmp()");
}

/* A set, which has no hash, stands for the frozenset that equals it. */
static inline int with_key(SetOperation operation, PyObject *self, PyObject *key) {
    int status = operation(self, key);
    if (status >= 0 || !PySet_Check(key) || !PyErr_Catch(PyExc_TypeError))
        return status;
    Py_AUTO PyObject *frozen = PyFrozenSet_New(key);
    return frozen ? operation(self, frozen) : -1;
}

static int set_contains(PyObject *self, PyObject *key) {
    return with_key(PySet_Contains, self, key);
}

static PyObject *set_contains_method(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(set_contains(self, args[0].o));
}

static PyObject *set_add(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PySet_Add(self, args[0].o));
}

static PyObject *set_discard(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(with_key(PySet_Discard, self, args[0].o));
}

static PyObject *set_remove(PyObject *self, const PyArg *args) {
    int found = with_key(PySet_Discard, self, args[0].o);
    return found ? Py_NoneUnlessFailed(found) : PyErr_SetKeyError(args[0].o);
}

static PyObject *set_pop(PyObject *self, const PyArg *args) {
    if (PySet_Size(self) == 0)
        return PyErr_Format(PyExc_KeyError, "pop from an empty set");
    return PyTable_Vacate((PyTable *)self, PyTable_ChooseToPop((PyTable *)self));
}

static PyObject *set_copy(PyObject *self, const PyArg *args) {
    return Py_TYPE(self) == &PyFrozenSet_Type ? Py_NewRef(self) : PySet_Make(Py_TYPE(self), self);
}

static PyObject *set_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *keys = PySequence_List(self);
    if (!keys)
        return NULL;
    Py_AUTO PyObject *state = PyObject_FindAttr(self, PY_ID(__dict__));
    if (PyErr_Ignore() < 0)
        return NULL;
    return Py_BuildValue("O(O)O", Py_TYPE(self), keys, state ? state : Py_None);
}

static int apply_each(SetOperation update, PyObject *self, const PyArgs *others, Py_ssize_t from) {
    for (Py_ssize_t i = from; i < others->count; i++) {
        if (update(self, others->items[i]) < 0)
            return -1;
    }
    return 0;
}

static PyObject *set_union(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *result = PySet_Make(Py_TYPE(self), self);
    for (Py_ssize_t i = 0; result && i < args[0].rest.count; i++) {
        PyObject *other = args[0].rest.items[i];
        if (other != self && PySet_Update(result, other) < 0)
            return NULL;
    }
    return take(result);
}

static PyObject *set_intersection(PyObject *self, const PyArg *args) {
    PyObject *result = args[0].rest.count ? Py_NewRef(self) : PySet_Make(Py_TYPE(self), self);
    for (Py_ssize_t i = 0; result && i < args[0].rest.count; i++)
        Py_STEAL_INTO(result, PySet_Intersection(result, args[0].rest.items[i]));
    return result;
}

static PyObject *set_difference(PyObject *self, const PyArg *args) {
    const PyArgs *others = &args[0].rest;
    Py_AUTO PyObject *result =
        others->count ? PySet_Difference(self, others->items[0]) : PySet_Make(Py_TYPE(self), self);
    return result && apply_each(PySet_DifferenceUpdate, result, others, 1) == 0 ? take(result) : NULL;
}

static PyObject *set_symmetric_difference(PyObject *self, const PyArg *args) {
    return PySet_SymmetricDifference(self, args[0].o);
}

static PyObject *set_update(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(apply_each(PySet_Update, self, &args[0].rest, 0));
}

static PyObject *set_intersection_update(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *result = set_intersection(self, args);
    if (!result)
        return NULL;
    PySet_Swap(self, result);
    Py_RETURN_NONE;
}

static PyObject *set_difference_update(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(apply_each(PySet_DifferenceUpdate, self, &args[0].rest, 0));
}

static PyObject *set_symmetric_difference_update(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(PySet_SymmetricDifferenceUpdate(self, args[0].o));
}

static PyObject *set_isdisjoint(PyObject *self, const PyArg *args) {
    return PyBool_UnlessFailed(PySet_IsDisjoint(self, args[0].o));
}

static PyObject *as_set(PyObject *iterable) {
    return PyAnySet_Check(iterable) ? Py_NewRef(iterable) : PySet_New(iterable);
}

static PyObject *set_issubset(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *other = as_set(args[0].o);
    return other ? PyBool_UnlessFailed(PySet_IsSubset(self, other)) : NULL;
}

static PyObject *set_issuperset(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *other = as_set(args[0].o);
    return other ? PyBool_UnlessFailed(PySet_IsSubset(other, self)) : NULL;
}

/* Unlike the methods, the operators take only sets. */
#define SET_OPERATOR(name, make, update)                                                                     \
    static PyObject *set_##name(PyObject *left, PyObject *right) {                                           \
        return PyAnySet_Check(left) && PyAnySet_Check(right) ? make(left, right)                             \
                                                             : Py_NewRef(Py_NotImplemented);                 \
    }                                                                                                        \
    static PyObject *set_inplace_##name(PyObject *left, PyObject *right) {                                   \
        if (!PySet_Check(left) || !PyAnySet_Check(right))                                                    \
            Py_RETURN_NOTIMPLEMENTED;                                                                        \
        return update(left, right) < 0 ? NULL : Py_NewRef(left);                                             \
    }
SET_OPERATOR(subtract, PySet_Difference, PySet_DifferenceUpdate)
SET_OPERATOR(and, PySet_Intersection, PySet_IntersectionUpdate)
SET_OPERATOR(xor, PySet_SymmetricDifference, PySet_SymmetricDifferenceUpdate)
SET_OPERATOR(or, PySet_Union, PySet_Update)

static PyObject *set_iterator_next(PyObject *self) {
    PyTableEntry *entry = PyTableIterator_Step(self, sizeof *entry, "Set");
    return entry ? Py_NewRef(entry->key) : NULL;
}

PY_TYPE(PySetIter_Type) = {PY_TABLE_ITERATOR_SLOTS("setiterator", set_iterator_next)};

static PyObject *set_iter(PyObject *self) {
    return PyTableIterator_New(&PySetIter_Type, self);
}

/* The methods that change a set come first; a frozenset has the rest. */
enum { MUTATING_METHODS = 9 };
static PyMethodDef set_methods[] = {
    {"add", set_add, PY_FIXED, "(key: any) -> None"},
    {"clear", PyTable_ClearMethod, PY_FIXED, "() -> None"},
    {"discard", set_discard, PY_FIXED, "(key: any) -> None"},
    {"pop", set_pop, PY_FIXED, "() -> any"},
    {"remove", set_remove, PY_FIXED, "(key: any) -> None"},
    {"update", set_update, PY_PARSE, "(*others: iterable) -> None"},
    {"difference_update", set_difference_update, PY_PARSE, "(*others: iterable) -> None"},
    {"intersection_update", set_intersection_update, PY_PARSE, "(*others: iterable) -> None"},
    {"symmetric_difference_update", set_symmetric_difference_update, PY_FIXED, "(other: iterable) -> None"},
    [MUTATING_METHODS] = {"__contains__", set_contains_method, PY_FIXED | PY_COEXIST, "(key: any) -> bool"},
    {"__reduce__", set_reduce, PY_FIXED, "() -> tuple"},
    {"__sizeof__", PyTable_SizeOf, PY_FIXED | PY_INTERNALS, "() -> int"},
    {"copy", set_copy, PY_FIXED, "() -> self"},
    {"difference", set_difference, PY_PARSE, "(*others: iterable) -> self"},
    {"intersection", set_intersection, PY_PARSE, "(*others: iterable) -> self"},
    {"isdisjoint", set_isdisjoint, PY_FIXED, "(other: iterable) -> bool"},
    {"issubset", set_issubset, PY_FIXED, "(other: iterable) -> bool"},
    {"issuperset", set_issuperset, PY_FIXED, "(other: iterable) -> bool"},
    {"symmetric_difference", set_symmetric_difference, PY_FIXED, "(other: iterable) -> self"},
    {"union", set_union, PY_PARSE, "(*others: iterable) -> self"},
    {0},
};

static PySequenceMethods set_as_sequence = {.sq_length = PyTable_Length, .sq_contains = set_contains};

#define PURE_OPERATORS .nb_subtract = set_subtract, .nb_and = set_and, .nb_xor = set_xor, .nb_or = set_or
static PyNumberMethods frozenset_as_number = {PURE_OPERATORS};
static PyNumberMethods set_as_number = {
    PURE_OPERATORS,
    .nb_inplace_subtract = set_inplace_subtract,
    .nb_inplace_and = set_inplace_and,
    .nb_inplace_xor = set_inplace_xor,
    .nb_inplace_or = set_inplace_or,
};

#define ANY_SET_SLOTS                                                                                        \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(PySetObject),                                                       \
                  .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_CHECKTYPES,              \
                  .tp_dealloc = set_dealloc, .tp_traverse = PyTable_Traverse, .tp_clear = PyTable_Clear,     \
                  .tp_check = PyTable_Check, .tp_repr = set_repr, .tp_compare = set_refuse_compare,          \
                  .tp_richcompare = set_richcompare, .tp_getattro = PyObject_GenericGetAttr,                 \
                  .tp_iter = set_iter, .tp_as_sequence = &set_as_sequence,                                   \
                  .tp_weaklistoffset = offsetof(PySetObject, weakreflist)

PY_TYPE(PySet_Type) = {
    ANY_SET_SLOTS,
    .tp_name = "set",
    .tp_doc = "A mutable collection of distinct hashable objects.",
    .tp_new = PY_NATIVE("set", set_new, PY_UNPACK | PY_SUBCLASS_KEYWORDS, "(*keys: iterable) -> set"),
    .tp_init = PY_NATIVE("set", set_init, PY_UNPACK | PY_REFUSES_KEYWORDS, "(*keys: iterable) -> None"),
    .tp_hash = PyObject_HashNotImplemented,
    .tp_as_number = &set_as_number,
    .tp_methods = set_methods,
};

PY_TYPE(PyFrozenSet_Type) = {
    ANY_SET_SLOTS,
    .tp_name = "frozenset",
    .tp_doc = "An immutable, hashable collection of distinct hashable objects.",
    .tp_new = PY_NATIVE("frozenset", frozenset_new, PY_UNPACK | PY_SUBCLASS_KEYWORDS,
                        "(*keys: iterable) -> frozenset"),
    .tp_hash = frozenset_hash,
    .tp_as_number = &frozenset_as_number,
    .tp_methods = set_methods + MUTATING_METHODS,
};
