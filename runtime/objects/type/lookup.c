/* Finding an attribute along the method resolution order, and the cache in front of that.
 *
 * The cache owns nothing. A version is never used twice, and a type gets a new one before anything that it or
 * an ancestor held can be freed, so an entry whose version matches is still true. A type whose ancestors
 * could change behind its back keeps version 0 and is never cached (see mro.c).
 *
 * Whether an entry is found depends on earlier runs, so the fuzzing engines see none of this. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type/heap_type.h"
#include "runtime/objects/unicode.h"

enum { CACHE_SIZE = 1024, PERTURB_SHIFT = 5 };

/* The name may have died, and another taken its address: the hash tells them apart. */
static struct {
    uint64_t version;
    PyObject *name, *value;
    long hash;
} cache[CACHE_SIZE];

uint64_t PyType_NextVersion(void) {
    static uint64_t last;
    return ++last;
}

PY_UNTRACED static bool spells(PyObject *key, PyObject *name) {
    if (!PyBaseString_Check(key) || Py_SIZE(key) != Py_SIZE(name))
        return false;
    for (Py_ssize_t i = 0; i < Py_SIZE(name); i++) {
        signed char c = PyString_AS_STRING(name)[i];
        if (PyString_Check(key) ? PyString_AS_STRING(key)[i] != c : (long)PyUnicode_AS_UNICODE(key)[i] != c)
            return false;
    }
    return true;
}

static bool compares_in_its_own_way(const PyTypeObject *type) {
    return type->tp_hash != PyString_Type.tp_hash || type->tp_richcompare != PyString_Type.tp_richcompare;
}

/* Follows the dict's own probe sequence, but never asks a key to compare itself. */
PY_UNTRACED PyObject *PyNamespace_Lend(PyObject *dict, PyObject *name) {
    if (Py_UNLIKELY(!PyString_CheckExact(name)) && compares_in_its_own_way(Py_TYPE(name)))
        Py_KNOWN_DIFFERENCE(name_with_own_equality);
    PyDictObject *table = (PyDictObject *)dict;
    long hash = ((PyStringObject *)name)->ob_shash;
    if (Py_UNLIKELY(hash == -1))
        hash = PyString_Hash(name);
    for (size_t at = hash, perturb = hash;; at = 5 * at + perturb + 1, perturb >>= PERTURB_SHIFT) {
        PyDictEntry *entry = &table->ma_table[at & table->ma_mask];
        if (!entry->me_key || entry->me_key == name ||
            (entry->me_hash == hash && entry->me_value && spells(entry->me_key, name)))
            return entry->me_value;
    }
}

PY_UNTRACED PyObject *PyType_LendUncached(PyTypeObject *type, PyObject *name) {
    for (Py_ssize_t i = 0; type->tp_mro && i < Py_SIZE(type->tp_mro); i++) {
        PyObject *value = PyNamespace_Lend(PyClass_LendAnyDict(PyTuple_ITEMS(type->tp_mro)[i]), name);
        if (value)
            return value;
    }
    return NULL;
}

PY_UNTRACED PyObject *PyType_LendAttribute(PyTypeObject *type, PyObject *name) {
    PyStringObject *text = (PyStringObject *)name;
    uint64_t version = type->tp_version;
    if (Py_UNLIKELY(!version || !text->ob_sstate))
        return PyType_LendUncached(type, name);
    __auto_type entry = &cache[(text->ob_shash ^ version * 0x9e3779b1) % CACHE_SIZE];
    if (Py_UNLIKELY(entry->version != version || entry->name != name || entry->hash != text->ob_shash))
        *entry = (__typeof__(*entry)){version, name, PyType_LendUncached(type, name), text->ob_shash};
    return entry->value;
}
