/* What the files of dict share: storage.c has the C interface, type.c the methods, compare.c equality and
 * order, and views.c the iterators and views. */
#pragma once

#include "runtime/objects/table.h"

/* The key's entry, whose value is NULL if the key is absent. NULL if a comparison failed. */
static inline PyDictEntry *PyDict_Find(PyObject *self, const PyKey *key) {
    return (PyDictEntry *)PyTable_Find((PyTable *)self, sizeof(PyDictEntry), key);
}

/* The same, hashing the key first. */
static inline PyDictEntry *PyDict_FindObject(PyObject *self, PyObject *object) {
    PyKey key;
    return PyKey_Make(&key, object) < 0 ? NULL : PyDict_Find(self, &key);
}

/* Stores into the entry that PyDict_Find gave. NULL for it passes an exception on. */
int PyDict_Store(PyObject *self, PyDictEntry *entry, const PyKey *key, PyObject *value, PyGrowth growth);
void PyDict_Dealloc(PyObject *self);

PyObject *PyDict_RichCompare(PyObject *self, PyObject *other, PyCompareOp op);
int PyDict_Compare(PyObject *self, PyObject *other);

extern PyTypeObject PyDictIterKey_Type, PyDictIterValue_Type, PyDictIterItem_Type;
extern PyTypeObject PyDictKeys_Type, PyDictValues_Type, PyDictItems_Type;

PyObject *PyDictView_New(PyTypeObject *type, PyObject *dict);
