/* Operations on a set and another set or iterable. */
#include "runtime/objects/set/private.h"

/* What to do with one key of an operand: 0 to go on, 1 to stop, or -1. */
typedef int (*KeyAction)(PyObject *subject, const PyKey *key, PyObject *result);

PY_INLINED static inline int for_table_keys(PyObject *table, KeyAction action, PyObject *subject,
                                            PyObject *result) {
    PY_WALK_TABLE(walk, table) {
        int status = action(subject, &walk.key, result);
        if (status)
            return status;
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int for_iterated_keys(PyObject *iterable, KeyAction action, PyObject *subject, PyObject *result) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(iterable);
    if (!iterator)
        return -1;
    PY_FOR_EACH(item, iterator) {
        PyKey key;
        int status = PyKey_Make(&key, item) < 0 ? -1 : action(subject, &key, result);
        if (status)
            return status;
    }
    return PyErr_Occurred() ? -1 : 0;
}

/* Walks the smaller of two sets, with the larger as the subject. */
PY_INLINED static inline int for_smaller_keys(PyObject *self, PyObject *other, KeyAction action,
                                              PyObject *result) {
    bool swaps = PySet_Size(other) > PySet_Size(self);
    return for_table_keys(swaps ? self : other, action, swaps ? other : self, result);
}

PY_INLINED static inline int stop_if_present(PyObject *subject, const PyKey *key, PyObject *result) {
    return PyDict_Check(subject) ? PyTable_Contains((PyTable *)subject, sizeof(PyDictEntry), key)
                                 : PyTable_Contains((PyTable *)subject, sizeof(PySetEntry), key);
}

PY_INLINED static inline int stop_if_absent(PyObject *subject, const PyKey *key, PyObject *result) {
    int present = stop_if_present(subject, key, result);
    return present < 0 ? -1 : !present;
}

PY_INLINED static inline int keep_if_present(PyObject *subject, const PyKey *key, PyObject *result) {
    int present = stop_if_present(subject, key, result);
    return present > 0 ? PySet_AddKey(result, key) : present;
}

PY_INLINED static inline int keep_if_absent(PyObject *subject, const PyKey *key, PyObject *result) {
    int absent = stop_if_absent(subject, key, result);
    return absent > 0 ? PySet_AddKey(result, key) : absent;
}

PY_INLINED static inline int discard(PyObject *subject, const PyKey *key, PyObject *result) {
    return PySet_DiscardKey(subject, key) < 0 ? -1 : 0;
}

PY_INLINED static inline int toggle(PyObject *subject, const PyKey *key, PyObject *result) {
    int found = PySet_DiscardKey(subject, key);
    return found ? Py_MIN(found, 0) : PySet_AddKey(subject, key);
}

PyObject *PySet_Union(PyObject *self, PyObject *other) {
    Py_AUTO PyObject *result = PySet_Make(Py_TYPE(self), self);
    return result && (other == self || PySet_Update(result, other) == 0) ? take(result) : NULL;
}

PyObject *PySet_Intersection(PyObject *self, PyObject *other) {
    if (other == self)
        return PySet_Make(Py_TYPE(self), self);
    Py_AUTO PyObject *result = PySet_Make(Py_TYPE(self), NULL);
    if (!result)
        return NULL;
    int status = PyAnySet_Check(other) ? for_smaller_keys(self, other, keep_if_present, result)
                                       : for_iterated_keys(other, keep_if_present, self, result);
    return status < 0 ? NULL : take(result);
}

int PySet_IntersectionUpdate(PyObject *self, PyObject *other) {
    Py_AUTO PyObject *result = PySet_Intersection(self, other);
    if (!result)
        return -1;
    PySet_Swap(self, result);
    return 0;
}

int PySet_DifferenceUpdate(PyObject *self, PyObject *other) {
    if (other == self) {
        PyTable_Clear(self);
        return 0;
    }
    if ((PyAnySet_Check(other) ? for_table_keys(other, discard, self, NULL)
                               : for_iterated_keys(other, discard, self, NULL)) < 0)
        return -1;
    PyTable *table = (PyTable *)self;
    /* A fifth of the table in dummies is worth a rebuild. */
    return (table->fill - table->used) * 5 < table->mask ? 0 : PyTable_Regrow(table);
}

PyObject *PySet_Difference(PyObject *self, PyObject *other) {
    bool is_table = PyAnySet_Check(other) || PyDict_CheckExact(other);
    Py_AUTO PyObject *result = PySet_Make(Py_TYPE(self), is_table ? NULL : self);
    if (!result)
        return NULL;
    int status = is_table ? for_table_keys(self, keep_if_absent, other, result)
                          : PySet_DifferenceUpdate(result, other);
    return status < 0 ? NULL : take(result);
}

int PySet_SymmetricDifferenceUpdate(PyObject *self, PyObject *other) {
    if (other == self) {
        PyTable_Clear(self);
        return 0;
    }
    Py_AUTO PyObject *table = PyAnySet_Check(other) || PyDict_CheckExact(other)
                                  ? Py_NewRef(other)
                                  : PySet_Make(Py_TYPE(self), other);
    return table ? for_table_keys(table, toggle, self, NULL) : -1;
}

PyObject *PySet_SymmetricDifference(PyObject *self, PyObject *other) {
    Py_AUTO PyObject *result = PySet_Make(Py_TYPE(self), other);
    return result && PySet_SymmetricDifferenceUpdate(result, self) == 0 ? take(result) : NULL;
}

int PySet_IsDisjoint(PyObject *self, PyObject *other) {
    if (other == self)
        return PySet_Size(self) == 0;
    int met = PyAnySet_CheckExact(other) ? for_smaller_keys(self, other, stop_if_present, NULL)
                                         : for_iterated_keys(other, stop_if_present, self, NULL);
    return met < 0 ? -1 : !met;
}

/* Moves past the next keys that `whole` has at their first probe, as the same objects. Those need no hold,
 * since no code runs. Returns how many they were. */
static Py_ssize_t skip_shared_keys(PyTable *part, PyTable *whole, Py_ssize_t *position) {
    if (PyTable_IsShuffled(part))
        return 0;
    Py_ssize_t count = 0, passed = *position, next = passed;
    for (PyTableEntry *entry; (entry = PyTable_NextInOrder(part, sizeof(PySetEntry), &next)) &&
                              PyTable_At(whole, sizeof(PySetEntry), (size_t)entry->hash)->key == entry->key;
         count++)
        passed = next;
    *position = passed;
    return count;
}

int PySet_IsSubset(PyObject *part, PyObject *whole) {
    if (PySet_Size(part) > PySet_Size(whole))
        return 0;
    PY_WALK_TABLE(walk, part) {
        int stray = stop_if_absent(whole, &walk.key, NULL);
        if (stray)
            return stray < 0 ? -1 : 0;
        bool is_shared =
            PyTable_At((PyTable *)whole, sizeof(PySetEntry), (size_t)walk.key.hash)->key == walk.key.object;
        if (is_shared && Py_Charge(skip_shared_keys((PyTable *)part, (PyTable *)whole, &walk.position)) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 1;
}
