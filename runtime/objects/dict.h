/* dict: open addressing, whose order equals CPython's slot for slot. */
#pragma once

#include "runtime/core/object.h"

enum { PyDict_MINSIZE = 8 };

/* Unused: no key. Dummy: the dummy key and no value. Active: a key and a value. */
typedef struct {
    long me_hash;
    PyObject *me_key, *me_value;
} PyDictEntry;

typedef struct {
    PyObject_HEAD
    Py_ssize_t ma_fill; /* active and dummy entries */
    Py_ssize_t ma_used; /* active entries */
    Py_ssize_t ma_mask;
    PyDictEntry *ma_table;
    bool ma_general;      /* whether it has taken a key that is no exact str */
    bool ma_address_keys; /* whether a key was hashed by address, so that showing the order raises a flag */
    PyDictEntry ma_smalltable[PyDict_MINSIZE];
} PyDictObject;

extern PyTypeObject PyDict_Type;

#define PyDict_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_DICT_SUBCLASS)
#define PyDict_CheckExact(op) (Py_TYPE(op) == &PyDict_Type)
#define PyDict_Size(op) (((PyDictObject *)(op))->ma_used)

/* Whether a table must grow now that it is so full. */
static inline bool PyDict_IsCrowded(Py_ssize_t fill, Py_ssize_t mask) {
    return fill * 3 >= (mask + 1) * 2;
}

PyObject *PyDict_New(void);
/* As a display of `count` items starts out. */
PyObject *PyDict_NewPresized(Py_ssize_t count);
PyObject *PyDict_Copy(PyObject *self);

/* The value, or NULL: with an exception set only if hashing or comparing failed. */
PyObject *PyDict_Lend(PyObject *self, PyObject *key);
/* The same, but it swallows such an exception and keeps one that was already raised. For namespaces. */
PyObject *PyDict_LendQuietly(PyObject *self, PyObject *key);
int PyDict_Contains(PyObject *self, PyObject *key);
int PyDict_SetItem(PyObject *self, PyObject *key, PyObject *value);
/* Interns the key. */
int PyDict_SetItemString(PyObject *self, const char *key, PyObject *value);
/* KeyError if it is absent. */
int PyDict_DelItem(PyObject *self, PyObject *key);
void PyDict_Clear(PyObject *self);
/* `other` is a dict, or has keys() and items by subscript. */
int PyDict_Merge(PyObject *self, PyObject *other);

/* The slot of an exact str, so that the caller may cache it: -1 if it is absent, -2 if the dict is general
 * and only PyDict_Lend can tell. Never raises, and runs no Python code. */
Py_ssize_t PyDict_SlotOfStr(PyObject *self, PyObject *key);
/* Looks a str up without making it. NULL says nothing, since only a few keys of exact str are searched. */
PyObject *PyDict_LendIfFew(PyObject *self, const char *bytes, Py_ssize_t size);

/* The entry, if this very key is in that slot; any slot may be tried. Its value may be replaced in place,
 * provided that the collector tracks the dict. */
static inline PyDictEntry *PyDict_EntryAt(PyObject *self, size_t slot, PyObject *key) {
    PyDictObject *dict = (PyDictObject *)self;
    if (Py_UNLIKELY(slot > (size_t)dict->ma_mask))
        return NULL;
    PyDictEntry *entry = &dict->ma_table[slot];
    __builtin_assume(entry);
    return Py_LIKELY(entry->me_key == key) ? entry : NULL;
}

/* Steps through the items from *position = 0. `key` or `value` may be NULL. Safe if the dict changes. This
 * and the three lists show the order, for the address mark. */
bool PyDict_LendNext(PyObject *self, Py_ssize_t *position, PyObject **key, PyObject **value);
PyObject *PyDict_Keys(PyObject *self);
PyObject *PyDict_Values(PyObject *self);
PyObject *PyDict_Items(PyObject *self);

/* For the collector: lets go of a dict that can be in no cycle. */
void PyDict_MaybeUntrack(PyObject *self);
