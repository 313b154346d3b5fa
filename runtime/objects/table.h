/* The hash table that dict and set share. Only their own code includes this.
 *
 * Both objects start as a PyTable, and both kinds of entry as a PyTableEntry; a dict's entries are wider. An
 * entry is unused (no key), a dummy (left by a deletion) or active. At least one is always unused, so a
 * search ends. Probing and growth decide the order that Python sees, so their constants are CPython's.
 *
 * The inline functions take the width of an entry, so that it is a constant on the hot paths. */
#pragma once

#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/str.h"

typedef struct {
    long hash;
    PyObject *key;
} PyTableEntry;

typedef struct {
    PyObject_HEAD
    Py_ssize_t fill, used, mask;
    char *entries;
    bool general, address_keys;
    _Alignas(PyTableEntry) char small[];
} PyTable;

/* A borrowed key with its hash, and whether an address went into that. */
typedef struct {
    PyObject *object;
    long hash;
    bool by_address;
} PyKey;

/* Its references are not counted, and Python never sees it. */
extern PyObject PyTable_Dummy;

static inline size_t PyTable_Width(const PyTable *self) {
    return PyDict_Check(self) ? sizeof(PyDictEntry) : sizeof(PyTableEntry);
}

static inline PyTableEntry *PyTable_At(const PyTable *self, size_t width, size_t index) {
    return (PyTableEntry *)(self->entries + (index & (size_t)self->mask) * width);
}

static inline bool PyTableEntry_IsActive(const PyTableEntry *entry) {
    return entry->key && entry->key != &PyTable_Dummy;
}

static inline int PyKey_Make(PyKey *key, PyObject *object) {
    *key = (PyKey){object, -1};
    if (PyString_CheckExact(object))
        key->hash = ((PyStringObject *)object)->ob_shash;
    else if (PyInt_CheckExact(object))
        key->hash = PyInt_AS_LONG(object);
    if (Py_LIKELY(key->hash != -1))
        return 0;
    unsigned long before = py_budget.address_hashes;
    key->hash = PyObject_Hash(object);
    key->by_address = py_budget.address_hashes != before;
    return key->hash == -1 ? -1 : 0;
}

/* Makes an empty table, forgetting what it held. */
void PyTable_Init(PyTable *self, size_t width);

PyTableEntry *PyTable_Search(PyTable *self, PyObject *key, long hash);

/* The key's active entry, or else the one where it would go. NULL if a comparison failed. */
static inline PyTableEntry *PyTable_Find(PyTable *self, size_t width, const PyKey *key) {
    PyTableEntry *entry = PyTable_At(self, width, (size_t)key->hash);
    if (Py_LIKELY(entry->key == key->object || !entry->key))
        return entry;
    if (entry->hash == key->hash && PyInt_CheckExact(key->object) && PyInt_CheckExact(entry->key) &&
        PyInt_AS_LONG(entry->key) == PyInt_AS_LONG(key->object))
        return entry;
    return PyTable_Search(self, key->object, key->hash);
}

static inline int PyTable_Contains(PyTable *self, size_t width, const PyKey *key) {
    PyTableEntry *entry = PyTable_Find(self, width, key);
    return entry ? PyTableEntry_IsActive(entry) : -1;
}

/* Rebuilds the table without dummies, at the least size above `count`. */
int PyTable_Resize(PyTable *self, Py_ssize_t count);
/* Rebuilds it with room for its keys to multiply. */
int PyTable_Regrow(PyTable *self);
/* Makes room for a merge of `count` keys. */
int PyTable_Reserve(PyTable *self, Py_ssize_t count);

/* Fills a table that has no entries, and room for those of `other`, with what inserting them in order would
 * give. False if that takes a comparison or the like, in which case only some may be there. */
bool PyTable_CopyPlainly(PyTable *self, const PyTable *other);

typedef enum { PY_GROW_AT_TWO_THIRDS, PY_GROW_WHEN_FULL } PyGrowth;

/* Puts a new key into the entry that PyTable_Find gave, and takes a reference to it. A dict's value must be
 * there already. The entry may move; on failure the table is as it was. */
static inline int PyTable_Occupy(PyTable *self, PyTableEntry *entry, const PyKey *key, PyGrowth growth) {
    PyTableEntry before = *entry;
    *entry = (PyTableEntry){key->hash, Py_NewRef(key->object)};
    self->fill += !before.key;
    self->used++;
    self->general |= !PyString_CheckExact(key->object);
    self->address_keys |= key->by_address;
    bool crowded =
        growth == PY_GROW_WHEN_FULL ? self->fill > self->mask : PyDict_IsCrowded(self->fill, self->mask);
    if (Py_LIKELY(!crowded) ? !PyMem_GrowthFails() : PyTable_Regrow(self) == 0)
        return 0;
    *entry = before;
    self->fill -= !before.key;
    self->used--;
    Py_DECREF(key->object);
    return -1;
}

/* Leaves a dummy in an active entry, and hands over the table's reference to its key. */
static inline PyObject *PyTable_Vacate(PyTable *self, PyTableEntry *entry) {
    self->used--;
    return Py_Exchange(&entry->key, &PyTable_Dummy);
}

/* Call before anything that lets Python see the order. */
static inline void PyTable_ShowOrder(const PyTable *self) {
    if (Py_UNLIKELY(self->address_keys) && self->used > 1)
        Py_Flag(PY_FLAG_ADDRESS);
}

/* Charges a long walk over entries. */
static inline void PyTable_ChargeWalk(Py_ssize_t entries) {
    if (Py_UNLIKELY(entries > 2 * PyDict_MINSIZE))
        Py_ChargeLater(entries / 2);
}

/* Whether the order of its entries is perturbed. */
static inline bool PyTable_IsShuffled(const PyTable *self) {
    return Py_IsPerturbed(PY_FLAG_ORDER | PY_FLAG_ADDRESS | PY_FLAG_INTERNALS) &&
           (self->address_keys || Py_IsPerturbed(PY_FLAG_ORDER));
}

/* A copy that is made in another order and then shown in that order can look like the original. So this
 * variant reverses what is shown, and leaves alone the walks that copy. */
enum { PY_SHUFFLE_ONLY_SHOWN = 9 };

PyTableEntry *PyTable_NextShuffled(const PyTable *self, Py_ssize_t *position);

/* The same through a copy, so that the caller's position can stay in a register. */
static inline PyTableEntry *PyTable_StepShuffled(const PyTable *self, Py_ssize_t *position) {
    Py_ssize_t copy = *position;
    PyTableEntry *entry = PyTable_NextShuffled(self, &copy);
    *position = copy;
    return entry;
}

/* The next active entry from *position on, or NULL. */
static inline __attribute__((always_inline)) PyTableEntry *
PyTable_NextInOrder(const PyTable *self, size_t width, Py_ssize_t *position) {
    enum { LOOK_AHEAD = 32, LARGE = 1 << 15 };
    Py_ssize_t start = *position, mask = self->mask, at = start;
    const char *entries = self->entries;
    while (at <= mask && !PyTableEntry_IsActive((const PyTableEntry *)(entries + at * width)))
        at++;
    /* The objects of a large table lie scattered, and the caller will touch each. */
    for (Py_ssize_t passed = Py_MAX(start, at - LOOK_AHEAD); Py_UNLIKELY(mask > LARGE) && passed <= at;
         passed++) {
        const PyTableEntry *ahead = PyTable_At(self, width, passed + LOOK_AHEAD);
        __builtin_prefetch(ahead->key);
        if (width == sizeof(PyDictEntry))
            __builtin_prefetch(((const PyDictEntry *)ahead)->me_value);
    }
    *position = at + 1;
    PyTableEntry *entry = at <= mask ? (PyTableEntry *)(self->entries + at * width) : NULL;
    PyTable_ChargeWalk(at - start);
    return entry;
}

/* The same in the order that a program sees, which may be perturbed. */
static inline __attribute__((always_inline)) PyTableEntry *PyTable_Next(const PyTable *self, size_t width,
                                                                        Py_ssize_t *position) {
    return PyTable_IsShuffled(self) ? PyTable_StepShuffled(self, position)
                                    : PyTable_NextInOrder(self, width, position);
}

/* A walk over the keys of a dict or set that holds the current one, and a dict's value, so that the body may
 * run any code. Check PyErr_Occurred() after the loop. */
typedef struct {
    PyKey key;
    PyObject *value;
    Py_ssize_t position;
} PyTableWalk;

PY_INLINED static inline void PyTableWalk_Release(PyTableWalk *walk) {
    Py_CLEAR(walk->value);
    Py_CLEAR(walk->key.object);
}

static inline __attribute__((always_inline)) bool PyTableWalk_Step(PyTableWalk *walk, PyObject *walked) {
    PyTable *table = (PyTable *)walked;
    size_t width = PyTable_Width(table);
    PyTableWalk_Release(walk);
    PyTableEntry *entry = PyTable_IsShuffled(table) && py_perturbation.variant != PY_SHUFFLE_ONLY_SHOWN
                              ? PyTable_StepShuffled(table, &walk->position)
                          : width == sizeof(PyDictEntry)
                              ? PyTable_NextInOrder(table, sizeof(PyDictEntry), &walk->position)
                              : PyTable_NextInOrder(table, sizeof(PyTableEntry), &walk->position);
    if (!entry || Py_Charge(1) < 0)
        return false;
    walk->key = (PyKey){Py_NewRef(entry->key), entry->hash, table->address_keys};
    if (width == sizeof(PyDictEntry))
        walk->value = Py_NewRef(((PyDictEntry *)entry)->me_value);
    return true;
}

#define PY_WALK_TABLE(walk, table)                                                                           \
    for (__attribute__((cleanup(PyTableWalk_Release))) PyTableWalk walk = {0};                               \
         PyTableWalk_Step(&walk, table);)

/* The entry that pop() takes from a table that is not empty. The caller vacates it. */
PyTableEntry *PyTable_ChooseToPop(PyTable *self);
/* A list of the keys or of a dict's values, whichever lie at that offset in an entry. */
PyObject *PyTable_Column(PyObject *self, size_t offset);

/* Slots and methods for both types. */
Py_ssize_t PyTable_Length(PyObject *self);
void PyTable_Traverse(PyObject *self, visitproc visit, void *arg);
void PyTable_Clear(PyObject *self);
void PyTable_Check(PyObject *self);
PyObject *PyTable_ClearMethod(PyObject *self, const PyArg *args);
PyObject *PyTable_SizeOf(PyObject *self, const PyArg *args);
/* For tp_dealloc: releases the contents, and leaves the table unusable. */
void PyTable_Destroy(PyTable *self);

typedef struct {
    PyObject_HEAD
    PyTable *table;  /* NULL at the end */
    Py_ssize_t used; /* the table's size at the start; -1 once it has changed */
    Py_ssize_t position, left;
    PyObject *pair; /* an item iterator's result, for reuse */
} PyTableIterator;

PyObject *PyTableIterator_New(PyTypeObject *type, PyObject *table);
extern PyMethodDef PyTableIterator_Methods[];

/* The next entry. NULL at the end, or with a RuntimeError that begins with `what` if the size has changed. */
static inline PyTableEntry *PyTableIterator_Step(PyObject *op, size_t width, const char *what) {
    PyTableIterator *self = (PyTableIterator *)op;
    if (!self->table)
        return NULL;
    if (Py_UNLIKELY(self->used != self->table->used)) {
        self->used = -1;
        return PyErr_Format(PyExc_RuntimeError, "%s changed size during iteration", what);
    }
    PyTable_ShowOrder(self->table);
    PyTableEntry *entry = PyTable_Next(self->table, width, &self->position);
    if (entry)
        self->left--;
    else
        Py_CLEAR(self->table);
    return entry;
}

#define PY_TABLE_ITERATOR_SLOTS(name, next)                                                                  \
    PY_ITERATOR_SLOTS(name, PyTableIterator, next),                                                          \
        .tp_flags = Py_TPFLAGS_HAVE_GC,                                                                      \
        .tp_fields = PY_FIELDS(offsetof(PyTableIterator, table), offsetof(PyTableIterator, pair)),           \
        .tp_methods = PyTableIterator_Methods
