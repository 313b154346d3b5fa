/* Finding an interned name in a dict, starting with the slot where it was found last time. A stale hint
 * only costs a search, so nothing has to be invalidated. */
#pragma once

#include "runtime/core/gc.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"

/* Runs no Python code. NULL proves that the name is absent only if the dict is not general. */
static inline PyDictEntry *PyNames_Find(PyObject *namespace, PyObject *name, uint32_t *hint) {
    PyDictEntry *entry = PyDict_EntryAt(namespace, *hint, name);
    if (Py_LIKELY(entry))
        return entry;
    if (PyDict_EntryAt(namespace, ((PyStringObject *)name)->ob_shash, NULL))
        return NULL;
    Py_ssize_t slot = PyDict_SlotOfStr(namespace, name);
    if (slot < 0)
        return NULL;
    *hint = slot;
    return &((PyDictObject *)namespace)->ma_table[slot];
}

static inline bool PyNames_IsGeneral(PyObject *namespace) {
    return ((PyDictObject *)namespace)->ma_general;
}

/* As PyDict_LendQuietly. */
static inline PyObject *PyNames_Lend(PyObject *namespace, PyObject *name, uint32_t *hint) {
    PyDictEntry *entry = PyNames_Find(namespace, name, hint);
    if (entry)
        return entry->me_value;
    return PyNames_IsGeneral(namespace) ? PyDict_LendQuietly(namespace, name) : NULL;
}

/* As PyDict_SetItem. */
static inline int PyNames_Set(PyObject *namespace, PyObject *name, PyObject *value, uint32_t *hint) {
    PyDictEntry *entry = PyNames_Find(namespace, name, hint);
    if (!entry || (!PyGC_IsTracked(namespace) && PyType_HasFlag(Py_TYPE(value), Py_TPFLAGS_HAVE_GC))) {
        Py_AUTO PyObject *held = Py_NewRef(namespace);
        return PyDict_SetItem(held, name, value);
    }
    Py_DECREF(Py_Exchange(&entry->me_value, Py_NewRef(value)));
    return 0;
}
