/* The C interface of dict. The collector tracks an exact dict only once it holds something that it tracks. */
#include "runtime/core/borrow.h"
#include "runtime/core/ignore.h"
#include "runtime/core/pool.h"
#include "runtime/objects/dict/private.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"

#include <string.h>

PY_POOL(dict_pool) = {"dict", sizeof(PyDictObject), .gc = true, .keep = 80};

PyObject *PyDict_New(void) {
    PyTable *self = PyPool_Alloc(&dict_pool, &PyDict_Type);
    if (self)
        PyTable_Init(self, sizeof(PyDictEntry));
    return (PyObject *)self;
}

PyObject *PyDict_NewPresized(Py_ssize_t count) {
    Py_AUTO PyObject *self = PyDict_New();
    if (self && count >= PyDict_MINSIZE && PyTable_Resize((PyTable *)self, count) < 0)
        return NULL;
    return take(self);
}

void PyDict_Dealloc(PyObject *self) {
    PyTable_Destroy((PyTable *)self);
    if (PyDict_CheckExact(self))
        PyPool_Free(&dict_pool, self);
    else
        PyObject_Free(self);
}

PyObject *PyDict_Copy(PyObject *self) {
    Py_AUTO PyObject *copy = PyDict_New();
    return copy && PyDict_Merge(copy, self) == 0 ? take(copy) : NULL;
}

PyObject *PyDict_Lend(PyObject *self, PyObject *key) {
    Py_CHECK_LOOKUP_HELD(self, key, NULL);
    PyDictEntry *entry = PyDict_FindObject(self, key);
    return entry ? entry->me_value : NULL;
}

/* The entry for an exact str, or NULL if finding it could run code. */
static inline PyDictEntry *find_str(PyObject *self, PyObject *key) {
    long hash = ((PyStringObject *)key)->ob_shash;
    if (Py_UNLIKELY(hash == -1))
        hash = PyString_Hash(key);
    PyTable *table = (PyTable *)self;
    PyTableEntry *entry = PyTable_At(table, sizeof(PyDictEntry), (size_t)hash);
    if (entry->key != key && entry->key)
        entry = table->general ? NULL : PyTable_Search(table, key, hash);
    return (PyDictEntry *)entry;
}

Py_ssize_t PyDict_SlotOfStr(PyObject *self, PyObject *key) {
    PyDictEntry *entry = find_str(self, key);
    if (!entry)
        return -2;
    return entry->me_value ? entry - ((PyDictObject *)self)->ma_table : -1;
}

PyObject *PyDict_LendIfFew(PyObject *self, const char *bytes, Py_ssize_t size) {
    const PyDictObject *dict = (PyDictObject *)self;
    if (dict->ma_general || dict->ma_mask >= PyDict_MINSIZE)
        return NULL;
    for (const PyDictEntry *entry = dict->ma_table; entry < dict->ma_table + PyDict_MINSIZE; entry++) {
        if (entry->me_value && Py_SIZE(entry->me_key) == size &&
            memcmp(PyString_AS_STRING(entry->me_key), bytes, size) == 0)
            return entry->me_value;
    }
    return NULL;
}

__attribute__((noinline)) static PyObject *lend_keeping_exception(PyObject *self, PyObject *key) {
    PyErrState raised = PyErr_Fetch();
    PyObject *value = PyDict_Lend(self, key);
    if (!value)
        PyErr_Drop();
    PyErr_RestoreStealing(&raised);
    return value;
}

PyObject *PyDict_LendQuietly(PyObject *self, PyObject *key) {
    Py_CHECK_LOOKUP_HELD(self, key, NULL);
    PyDictEntry *entry = PyString_CheckExact(key) ? find_str(self, key) : NULL;
    return Py_LIKELY(entry) ? entry->me_value : lend_keeping_exception(self, key);
}

int PyDict_Contains(PyObject *self, PyObject *key) {
    Py_CHECK_LOOKUP_HELD(self, key, NULL);
    PyDictEntry *entry = PyDict_FindObject(self, key);
    return entry ? entry->me_value != NULL : -1;
}

static inline bool may_form_cycle(PyObject *key, PyObject *value) {
    return PyGC_MayBeTracked(value) || PyGC_MayBeTracked(key);
}

PY_INLINED int PyDict_Store(PyObject *self, PyDictEntry *entry, const PyKey *key, PyObject *value,
                            PyGrowth growth) {
    if (!entry)
        return -1;
    if (!PyGC_IsTracked(self) && may_form_cycle(key->object, value))
        PyGC_Track(self);
    PyObject *old = Py_Exchange(&entry->me_value, Py_NewRef(value));
    if (old) {
        Py_DECREF(old);
        return 0;
    }
    if (PyTable_Occupy((PyTable *)self, (PyTableEntry *)entry, key, growth) == 0)
        return 0;
    Py_CLEAR(entry->me_value);
    return -1;
}

int PyDict_SetItem(PyObject *self, PyObject *key, PyObject *value) {
    Py_CHECK_LOOKUP_HELD(self, key, value);
    PyKey hashed;
    if (PyKey_Make(&hashed, key) < 0)
        return -1;
    return PyDict_Store(self, PyDict_Find(self, &hashed), &hashed, value, PY_GROW_AT_TWO_THIRDS);
}

int PyDict_SetItemString(PyObject *self, const char *key, PyObject *value) {
    Py_AUTO PyObject *name = PyString_InternFromString(key);
    return name ? PyDict_SetItem(self, name, value) : -1;
}

int PyDict_DelItem(PyObject *self, PyObject *key) {
    Py_CHECK_LOOKUP_HELD(self, key, NULL);
    PyDictEntry *entry = PyDict_FindObject(self, key);
    if (!entry)
        return -1;
    if (!entry->me_value) {
        PyErr_SetKeyError(key);
        return -1;
    }
    PyObject *old_key = PyTable_Vacate((PyTable *)self, (PyTableEntry *)entry);
    Py_CLEAR(entry->me_value);
    Py_DECREF(old_key);
    return 0;
}

void PyDict_Clear(PyObject *self) {
    PyTable_Clear(self);
}

static bool copy_plainly(PyObject *self, PyObject *other) {
    if (PyDict_Size(self) > 0)
        return false;
    bool copied = PyTable_CopyPlainly((PyTable *)self, (PyTable *)other);
    if (PyGC_IsTracked(other) && !PyGC_IsTracked(self)) {
        PyGC_Track(self);
        PyDict_MaybeUntrack(self);
    }
    return copied;
}

static int merge_dict(PyObject *self, PyObject *other) {
    if (other == self || PyDict_Size(other) == 0)
        return 0;
    if (PyTable_Reserve((PyTable *)self, PyDict_Size(other)) < 0)
        return -1;
    if (copy_plainly(self, other))
        return 0;
    PY_WALK_TABLE(walk, other) {
        if (PyDict_Store(self, PyDict_Find(self, &walk.key), &walk.key, walk.value, PY_GROW_WHEN_FULL) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

int PyDict_Merge(PyObject *self, PyObject *other) {
    Py_CHECK_HELD(self, other);
    if (PyDict_Check(other))
        return merge_dict(self, other);
    Py_AUTO PyObject *keys = PyObject_CallMethod(other, PY_ID(keys), PY_NO_ARGS);
    Py_AUTO PyObject *iterator = keys ? PyObject_GetIter(keys) : NULL;
    if (!iterator)
        return -1;
    Py_CLEAR(keys);
    PY_FOR_EACH(key, iterator) {
        Py_AUTO PyObject *value = PyObject_GetItem(other, key);
        if (!value || PyDict_SetItem(self, key, value) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

PY_INLINED bool PyDict_LendNext(PyObject *self, Py_ssize_t *position, PyObject **key, PyObject **value) {
    PyTable_ShowOrder((PyTable *)self);
    PyDictEntry *entry = (PyDictEntry *)PyTable_Next((PyTable *)self, sizeof *entry, position);
    if (entry && key)
        *key = entry->me_key;
    if (entry && value)
        *value = entry->me_value;
    return entry != NULL;
}

PyObject *PyDict_Keys(PyObject *self) {
    return PyTable_Column(self, offsetof(PyDictEntry, me_key));
}

PyObject *PyDict_Values(PyObject *self) {
    return PyTable_Column(self, offsetof(PyDictEntry, me_value));
}

PyObject *PyDict_Items(PyObject *self) {
    Py_AUTO PyObject *items = PyList_New(PyDict_Size(self));
    PyObject *key, *value;
    for (Py_ssize_t i = 0, position = 0; items && PyDict_LendNext(self, &position, &key, &value); i++) {
        if (!(PyList_ITEMS(items)[i] = PyTuple_Of(key, value)))
            return NULL;
    }
    return take(items);
}

void PyDict_MaybeUntrack(PyObject *self) {
    if (!PyDict_CheckExact(self))
        return;
    const PyDictEntry *entry = ((PyDictObject *)self)->ma_table;
    for (Py_ssize_t left = PyDict_Size(self); left > 0; entry++) {
        if (entry->me_value && may_form_cycle(entry->me_key, entry->me_value))
            return;
        left -= entry->me_value != NULL;
    }
    PyGC_Untrack(self);
}
