/* Finding an interned name in a dict, starting with the slot where it was found last time. A stale hint
 * only costs a search, so nothing has to be invalidated. */
#pragma once

#include "runtime/core/gc.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"
#include "runtime/vm/program.h"

/* The first entry on the name's path that is unused or has its hash. It makes no call, and reads the dict
 * anew at each step, since a handler has no register to spare. */
PY_INLINE PyDictEntry *PyNames_Probe(PyObject *namespace, PyObject *name) {
    const volatile PyDictObject *dict = (PyDictObject *)namespace;
    long hash = ((PyStringObject *)name)->ob_shash;
    for (size_t at = hash, perturb = hash;; at = 5 * at + perturb + 1, perturb >>= 5) {
        PyDictEntry *entry = &dict->ma_table[at & dict->ma_mask];
        if (!entry->me_key || Py_UNLIKELY(entry->me_hash == hash))
            return entry;
    }
}

/* Whether the name is plainly absent. */
PY_INLINE bool PyNames_Lack(PyObject *namespace, PyObject *name) {
    return !PyNames_Probe(namespace, name)->me_key;
}

/* Whether the value may be put into an entry without the collector being told. */
static inline bool PyNames_MayHold(PyObject *namespace, PyObject *value) {
    return PyGC_IsTracked(namespace) || !PyType_HasFlag(Py_TYPE(value), Py_TPFLAGS_HAVE_GC);
}

/* Adds a name that is plainly absent, unless the dict would have to grow or has dummies. It makes no call,
 * and neither takes a reference to the value nor tells the collector. */
PY_INLINE bool PyNames_AddQuietly(PyObject *namespace, PyObject *name, PyObject *value) {
    PyDictObject *dict = (PyDictObject *)namespace;
    PyDictEntry *entry = PyNames_Probe(namespace, name);
    Py_ssize_t fill = dict->ma_fill;
    if (entry->me_key || fill != dict->ma_used || PyDict_IsCrowded(fill + 1, dict->ma_mask))
        return false;
    dict->ma_fill = dict->ma_used = fill + 1;
    *entry = (PyDictEntry){((PyStringObject *)name)->ob_shash, Py_NewRef(name), value};
    return true;
}

/* Runs no Python code. NULL proves that the name is absent only if the dict is not general. */
static inline PyDictEntry *PyNames_Find(PyObject *namespace, PyObject *name, uint32_t *hint) {
    PyDictEntry *entry = PyDict_EntryAt(namespace, *hint, name);
    if (Py_LIKELY(entry))
        return entry;
    if (PyNames_Lack(namespace, name))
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
    if (!entry || !PyNames_MayHold(namespace, value)) {
        Py_AUTO PyObject *held = Py_NewRef(namespace);
        return PyDict_SetItem(held, name, value);
    }
    Py_DECREF(Py_Exchange(&entry->me_value, Py_NewRef(value)));
    return 0;
}
