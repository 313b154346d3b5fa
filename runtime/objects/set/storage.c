/* The C interface of set and frozenset. */
#include "runtime/objects/set/private.h"

PyObject *PySet_Make(PyTypeObject *type, PyObject *iterable) {
    Py_AUTO PyObject *self = PyType_Alloc(type, 0);
    if (!self)
        return NULL;
    PyTable_Init((PyTable *)self, sizeof(PySetEntry));
    ((PySetObject *)self)->hash = -1;
    return iterable && PySet_Update(self, iterable) < 0 ? NULL : take(self);
}

PyObject *PySet_New(PyObject *iterable) {
    return PySet_Make(&PySet_Type, iterable);
}

PyObject *PyFrozenSet_New(PyObject *iterable) {
    return PySet_Make(&PyFrozenSet_Type, iterable);
}

PY_INLINED static inline int insert(PyObject *self, const PyKey *key, PyGrowth growth) {
    PyTableEntry *entry = PyTable_Find((PyTable *)self, sizeof *entry, key);
    if (!entry)
        return -1;
    return PyTableEntry_IsActive(entry) ? 0 : PyTable_Occupy((PyTable *)self, entry, key, growth);
}

PY_INLINED int PySet_AddKey(PyObject *self, const PyKey *key) {
    return insert(self, key, PY_GROW_AT_TWO_THIRDS);
}

int PySet_Add(PyObject *self, PyObject *key) {
    PyKey hashed;
    return PyKey_Make(&hashed, key) < 0 ? -1 : PySet_AddKey(self, &hashed);
}

static int merge_table(PyObject *self, PyObject *other) {
    if (other == self || (PyTable_Length(other) == 0 && !PyDict_Check(other)))
        return 0;
    if (PyTable_Reserve((PyTable *)self, PyTable_Length(other)) < 0)
        return -1;
    if (PyTable_CopyPlainly((PyTable *)self, (PyTable *)other))
        return 0;
    PY_WALK_TABLE(walk, other) {
        if (insert(self, &walk.key, PY_GROW_WHEN_FULL) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

int PySet_Update(PyObject *self, PyObject *iterable) {
    if (PyDict_CheckExact(iterable) || PyAnySet_Check(iterable))
        return merge_table(self, iterable);
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return -1;
    PY_FOR_EACH(key, iterator) {
        if (PySet_Add(self, key) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

int PySet_Contains(PyObject *self, PyObject *key) {
    PyKey hashed;
    return PyKey_Make(&hashed, key) < 0 ? -1 : PyTable_Contains((PyTable *)self, sizeof(PySetEntry), &hashed);
}

PY_INLINED int PySet_DiscardKey(PyObject *self, const PyKey *key) {
    PyTableEntry *entry = PyTable_Find((PyTable *)self, sizeof *entry, key);
    if (!entry)
        return -1;
    if (!PyTableEntry_IsActive(entry))
        return 0;
    Py_DECREF(PyTable_Vacate((PyTable *)self, entry));
    return 1;
}

int PySet_Discard(PyObject *self, PyObject *key) {
    PyKey hashed;
    return PyKey_Make(&hashed, key) < 0 ? -1 : PySet_DiscardKey(self, &hashed);
}

bool PySet_LendNext(PyObject *self, Py_ssize_t *position, PyObject **key) {
    PyTable_ShowOrder((PyTable *)self);
    PyTableEntry *entry = PyTable_Next((PyTable *)self, sizeof *entry, position);
    if (entry)
        *key = entry->key;
    return entry != NULL;
}

static void adopt_table(PySetObject *self, PySetObject source) {
    source.ob_base = self->ob_base;
    source.weakreflist = self->weakreflist;
    if (source.mask < PySet_MINSIZE)
        source.table = self->smalltable;
    *self = source;
}

void PySet_Swap(PyObject *left, PyObject *right) {
    PySetObject saved = *(PySetObject *)left;
    adopt_table((PySetObject *)left, *(PySetObject *)right);
    adopt_table((PySetObject *)right, saved);
}
