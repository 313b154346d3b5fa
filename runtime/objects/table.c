#include "runtime/objects/table.h"

#include "runtime/core/gc.h"
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"

#include <string.h>

_Static_assert(offsetof(PyTable, small) == offsetof(PyDictObject, ma_smalltable), "a dict starts as a table");
_Static_assert(offsetof(PyTable, small) == offsetof(PySetObject, smalltable), "a set starts as a table");

enum { PERTURB_SHIFT = 5, QUADRUPLE_UP_TO = 50000 };

PyObject PyTable_Dummy = {1, &PyBaseObject_Type};

void PyTable_Init(PyTable *self, size_t width) {
    self->fill = self->used = 0;
    self->mask = PyDict_MINSIZE - 1;
    self->entries = memset(self->small, 0, PyDict_MINSIZE * width);
    self->general = self->address_keys = false;
}

/* The sequence of slots for one hash. It reaches every slot in the end. */
typedef struct {
    size_t index, perturb;
    Py_ssize_t length;
} Probe;

static inline void probe_advance(Probe *probe) {
    probe->index = 5 * probe->index + probe->perturb + 1;
    probe->perturb >>= PERTURB_SHIFT;
    probe->length++;
}

static inline void probe_charge(const Probe *probe) {
    PyTable_ChargeWalk(probe->length);
}

#define FOR_EACH_PROBE(probe, hash)                                                                          \
    for (__attribute__((cleanup(probe_charge))) Probe probe = {(size_t)(hash), (size_t)(hash)};;             \
         probe_advance(&probe))

static inline PyTableEntry *first_vacancy(const PyTable *self, size_t width, long hash) {
    FOR_EACH_PROBE(probe, hash) {
        PyTableEntry *entry = PyTable_At(self, width, probe.index);
        if (!PyTableEntry_IsActive(entry))
            return entry;
    }
}

/* NULL if it meets a key that it would have to ask. Two exact strs or ints compare without running code. */
static inline PyTableEntry *search_plainly(const PyTable *self, size_t width, PyObject *key, long hash) {
    PyTableEntry *dummy = NULL;
    FOR_EACH_PROBE(probe, hash) {
        PyTableEntry *entry = PyTable_At(self, width, probe.index);
        if (entry->key == key)
            return entry;
        if (!entry->key)
            return dummy ? dummy : entry;
        if (entry->key == &PyTable_Dummy) {
            dummy = dummy ? dummy : entry;
        } else if (entry->hash == hash) {
            if (Py_TYPE(entry->key) != Py_TYPE(key) || (!PyString_CheckExact(key) && !PyInt_CheckExact(key)))
                return NULL;
            if (PyInt_CheckExact(key) ? PyInt_AS_LONG(key) == PyInt_AS_LONG(entry->key)
                                      : PyString_Equal(entry->key, key))
                return entry;
        }
    }
}

typedef enum { FAILED = -1, DIFFERENT, EQUAL, DISTURBED } Verdict;

static Verdict compare_entry(PyTable *self, PyTableEntry *entry, PyObject *key) {
    const char *entries = self->entries;
    Py_ssize_t mask = self->mask;
    PyObject *held = Py_NewRef(entry->key);
    int equal = PyObject_RichCompareBool(held, key, Py_EQ);
    /* If the table has let go of the key, a new one could come to lie at its address. */
    bool dropped = Py_REFCNT(held) == 1;
    Py_DECREF(held);
    if (equal < 0)
        return FAILED;
    return dropped || entries != self->entries || mask != self->mask || entry->key != held ? DISTURBED
                                                                                           : equal;
}

/* The entry, or else an unused one that a search would stop at before it. */
static PyTableEntry *reachable(const PyTable *self, size_t width, long hash, const PyTableEntry *wanted) {
    FOR_EACH_PROBE(probe, hash) {
        PyTableEntry *entry = PyTable_At(self, width, probe.index);
        if (entry == wanted || !entry->key)
            return entry;
    }
}

/* One pass over the key's slots. With DIFFERENT, *found is where the key would go. */
static Verdict search_once(PyTable *self, size_t width, PyObject *key, long hash, PyTableEntry **found) {
    PyTableEntry *dummy = NULL;
    bool compared = false;
    FOR_EACH_PROBE(probe, hash) {
        PyTableEntry *entry = *found = PyTable_At(self, width, probe.index);
        if (entry->key == key)
            return EQUAL;
        if (!entry->key)
            break;
        if (entry->key == &PyTable_Dummy) {
            dummy = dummy ? dummy : entry;
        } else if (entry->hash == hash) {
            Verdict verdict = compare_entry(self, entry, key);
            if (verdict != DIFFERENT)
                return verdict;
            compared = true;
        }
    }
    /* A comparison may have changed the slots that were passed before it. */
    if (dummy && PyTableEntry_IsActive(dummy))
        return DISTURBED;
    if (dummy)
        *found = dummy;
    if (compared)
        *found = reachable(self, width, hash, *found);
    return DIFFERENT;
}

__attribute__((noinline)) static PyTableEntry *search_comparing(PyTable *self, size_t width, PyObject *key,
                                                                long hash) {
    PyTableEntry *found;
    Verdict verdict;
    do
        verdict = search_once(self, width, key, hash, &found);
    while (verdict == DISTURBED && Py_Charge(1) == 0);
    return verdict == EQUAL || verdict == DIFFERENT ? found : NULL;
}

PyTableEntry *PyTable_Search(PyTable *self, PyObject *key, long hash) {
    size_t width = PyTable_Width(self);
    return search_plainly(self, width, key, hash) ?: search_comparing(self, width, key, hash);
}

/* Entries that a table has given up. Inline ones are copied, since the table will reuse their place. */
typedef struct {
    char *entries;
    Py_ssize_t used;
    PyDictEntry copy[PyDict_MINSIZE];
} Detached;

static void detach(PyTable *self, size_t width, Detached *old) {
    old->used = self->used;
    old->entries =
        self->entries == self->small ? memcpy(old->copy, self->small, PyDict_MINSIZE * width) : self->entries;
}

static void free_detached(Detached *old) {
    if (old->entries != (char *)old->copy)
        PyMem_Free(old->entries);
}

int PyTable_Resize(PyTable *self, Py_ssize_t count) {
    Py_ASSERT(count >= self->used);
    size_t width = PyTable_Width(self), size = PyDict_MINSIZE;
    while (size <= (size_t)count)
        size *= 2;
    if (size == PyDict_MINSIZE && self->entries == self->small && self->fill == self->used)
        return 0;
    char *entries = size == PyDict_MINSIZE ? self->small : PyMem_ReallocArray(NULL, size, width);
    if (!entries)
        return -1;
    Detached old;
    detach(self, width, &old);
    /* Not calloc: a search reads a fresh page before it writes, which would fault twice. */
    self->entries = memset(entries, 0, size * width);
    self->mask = (Py_ssize_t)size - 1;
    self->fill = self->used;
    for (char *at = old.entries; old.used > 0; at += width) {
        PyTableEntry *from = (PyTableEntry *)at;
        if (!PyTableEntry_IsActive(from))
            continue;
        PyTableEntry *to = first_vacancy(self, width, from->hash);
        *to = *from;
        if (width == sizeof(PyDictEntry))
            ((PyDictEntry *)to)->me_value = ((PyDictEntry *)from)->me_value;
        old.used--;
    }
    free_detached(&old);
    if (PY_IS_CHECKED)
        PyTable_Check((PyObject *)self);
    return 0;
}

int PyTable_Regrow(PyTable *self) {
    return PyTable_Resize(self, self->used * (self->used > QUADRUPLE_UP_TO ? 2 : 4));
}

int PyTable_Reserve(PyTable *self, Py_ssize_t count) {
    return (self->fill + count) * 3 >= (self->mask + 1) * 2 ? PyTable_Resize(self, (self->used + count) * 2)
                                                            : 0;
}

PY_INLINED static inline bool copy_entries(PyTable *self, const PyTable *other, size_t width) {
    size_t other_width = PyTable_Width(other);
    char *entries = self->entries;
    size_t mask = (size_t)self->mask;
    for (const char *at = other->entries; self->used < other->used; at += other_width) {
        const PyTableEntry *from = (const PyTableEntry *)at;
        if (!PyTableEntry_IsActive(from))
            continue;
        PyTableEntry *to;
        FOR_EACH_PROBE(probe, from->hash) {
            if (!(to = (PyTableEntry *)(entries + (probe.index & mask) * width))->key)
                break;
            if (to->hash == from->hash)
                return false;
        }
        *to = (PyTableEntry){from->hash, Py_NewRef(from->key)};
        if (width == sizeof(PyDictEntry))
            ((PyDictEntry *)to)->me_value = Py_NewRef(((const PyDictEntry *)from)->me_value);
        self->fill = ++self->used;
    }
    return true;
}

bool PyTable_CopyPlainly(PyTable *self, const PyTable *other) {
    if (self->fill > 0 || PyTable_IsShuffled(other))
        return false;
    Py_ChargeLater(other->used);
    PyTable_ChargeWalk(other->mask - other->used);
    self->general |= other->general;
    self->address_keys |= other->address_keys;
    return PyDict_Check(self) ? copy_entries(self, other, sizeof(PyDictEntry))
                              : copy_entries(self, other, sizeof(PyTableEntry));
}

static void release_entries(char *entries, size_t width, Py_ssize_t used) {
    for (char *at = entries; used > 0; at += width) {
        if (!PyTableEntry_IsActive((PyTableEntry *)at))
            continue;
        Py_DECREF(((PyTableEntry *)at)->key);
        if (width == sizeof(PyDictEntry))
            Py_DECREF(((PyDictEntry *)at)->me_value);
        used--;
    }
}

void PyTable_Clear(PyObject *self) {
    PyTable *table = (PyTable *)self;
    if (table->fill == 0 && table->entries == table->small)
        return;
    size_t width = PyTable_Width(table);
    Detached old;
    detach(table, width, &old);
    PyTable_Init(table, width);
    release_entries(old.entries, width, old.used);
    free_detached(&old);
}

void PyTable_Destroy(PyTable *self) {
    release_entries(self->entries, PyTable_Width(self), self->used);
    if (self->entries != self->small)
        PyMem_Free(self->entries);
}

void PyTable_Traverse(PyObject *self, visitproc visit, void *arg) {
    PyTable *table = (PyTable *)self;
    size_t width = PyTable_Width(table);
    for (Py_ssize_t i = 0, left = table->used; left > 0; i++) {
        PyTableEntry *entry = PyTable_At(table, width, i);
        if (!PyTableEntry_IsActive(entry))
            continue;
        visit(entry->key, arg);
        if (width == sizeof(PyDictEntry))
            visit(((PyDictEntry *)entry)->me_value, arg);
        left--;
    }
}

/* Whether a search for the entry's hash comes to it. Only so many steps are checked, to stay linear. */
static bool is_reachable(const PyTable *self, size_t width, const PyTableEntry *entry) {
    enum { CHECKED_STEPS = 64 };
    for (Probe probe = {(size_t)entry->hash, (size_t)entry->hash}; probe.length < CHECKED_STEPS;
         probe_advance(&probe)) {
        const PyTableEntry *passed = PyTable_At(self, width, probe.index);
        if (passed == entry || !passed->key)
            return passed == entry;
    }
    return true;
}

static void check_active_entry(PyTable *self, size_t width, const PyTableEntry *entry) {
    Py_ASSERT(Py_REFCNT(entry->key) > 0 && entry->hash != -1);
    Py_ASSERT(is_reachable(self, width, entry));
    Py_ASSERT(self->general || PyString_CheckExact(entry->key));
    if (PyString_CheckExact(entry->key))
        Py_ASSERT(entry->hash == ((PyStringObject *)entry->key)->ob_shash);
    if (width == sizeof(PyDictEntry))
        Py_ASSERT(Py_REFCNT(((PyDictEntry *)entry)->me_value) > 0);
}

void PyTable_Check(PyObject *self) {
    PyTable *table = (PyTable *)self;
    size_t width = PyTable_Width(table);
    Py_ssize_t size = table->mask + 1, fill = 0, used = 0;
    Py_ASSERT(size >= PyDict_MINSIZE && (size & table->mask) == 0);
    Py_ASSERT((size == PyDict_MINSIZE) == (table->entries == table->small));
    for (Py_ssize_t i = 0; i < size; i++) {
        const PyTableEntry *entry = PyTable_At(table, width, i);
        bool active = PyTableEntry_IsActive(entry);
        fill += entry->key != NULL;
        used += active;
        if (width == sizeof(PyDictEntry))
            Py_ASSERT(active == (((PyDictEntry *)entry)->me_value != NULL));
        if (active)
            check_active_entry(table, width, entry);
    }
    Py_ASSERT(fill == table->fill && used == table->used && fill < size);
}

enum { ROTATIONS = 8, START_SHIFT = 32 };

/* The slot of the key with which a rotation starts. It goes by the keys, since they may lie in a cluster. */
static size_t start_of_rotation(const PyTable *self) {
    Py_ssize_t rank = py_perturbation.variant * Py_MAX(self->used, ROTATIONS) / ROTATIONS % self->used;
    Py_ssize_t slot = 0;
    while (!PyTableEntry_IsActive(PyTable_At(self, PyTable_Width(self), slot)) || rank-- > 0)
        slot++;
    PyTable_ChargeWalk(slot);
    return slot;
}

/* The first variant reverses the order, and the next few rotate it, so that each key of a small table comes
 * first once, and last once. The others take the slots in an order of their own. */
static size_t shuffled_slot(size_t position, size_t mask) {
    unsigned variant = py_perturbation.variant;
    if (variant == 0 || variant == PY_SHUFFLE_ONLY_SHOWN)
        return ~position;
    if (variant < ROTATIONS)
        return position + (position >> START_SHIFT);
    uint64_t key = Py_Scramble(mask);
    size_t slot = (position * (key | 1) + (key >> 32)) & mask;
    return (slot ^ slot >> 1) * (key >> 16 | 1) + (key >> 48);
}

/* The low half of the position counts the steps, and the high half keeps the start of a rotation. */
PyTableEntry *PyTable_NextShuffled(const PyTable *self, Py_ssize_t *position) {
    if (*position == 0 && self->used > 0 && py_perturbation.variant > 0 &&
        py_perturbation.variant < ROTATIONS)
        *position = (Py_ssize_t)start_of_rotation(self) << START_SHIFT;
    while ((uint32_t)*position <= self->mask) {
        size_t slot = shuffled_slot((*position)++, self->mask);
        PyTableEntry *entry = PyTable_At(self, PyTable_Width(self), slot);
        Py_ChargeLater(*position % 8 == 0);
        if (PyTableEntry_IsActive(entry))
            return entry;
    }
    return NULL;
}

/* The key that is popped need not be the one that a walk would give first. */
static PyTableEntry *choose_shuffled(const PyTable *self) {
    bool takes_second = self->used > 1 && py_perturbation.variant >= ROTATIONS;
    Py_ssize_t position = 0;
    PyTableEntry *first = PyTable_NextShuffled(self, &position);
    return takes_second ? PyTable_NextShuffled(self, &position) : first;
}

/* While slot 0 is not active, its hash is a finger: where the last search ended. So emptying is linear. */
PyTableEntry *PyTable_ChooseToPop(PyTable *self) {
    size_t width = PyTable_Width(self);
    PyTableEntry *first = PyTable_At(self, width, 0), *entry = first;
    Py_ssize_t position = 1;
    PyTable_ShowOrder(self);
    if (PyTable_IsShuffled(self))
        return choose_shuffled(self);
    if (!PyTableEntry_IsActive(first)) {
        if (first->hash >= 1 && first->hash <= self->mask)
            position = first->hash;
        while (!(entry = PyTable_Next(self, width, &position)))
            position = 1;
    }
    first->hash = position;
    return entry;
}

PyObject *PyTable_Column(PyObject *self, size_t offset) {
    PyTable *table = (PyTable *)self;
    PyObject *list = PyList_New(table->used);
    if (!list)
        return NULL;
    PyTable_ShowOrder(table);
    PyTable_ChargeWalk(table->mask - table->used);
    size_t width = PyTable_Width(table);
    PyObject **items = PyList_ITEMS(list);
    const char *at = table->entries;
    if (PyTable_IsShuffled(table)) {
        for (Py_ssize_t position = 0; (at = (char *)PyTable_NextShuffled(table, &position));)
            *items++ = Py_NewRef(*(PyObject **)(at + offset));
        return list;
    }
    for (Py_ssize_t i = 0, count = table->used; i < count; at += width) {
        if (PyTableEntry_IsActive((PyTableEntry *)at))
            items[i++] = Py_NewRef(*(PyObject **)(at + offset));
    }
    return list;
}

Py_ssize_t PyTable_Length(PyObject *self) {
    return ((PyTable *)self)->used;
}

PyObject *PyTable_ClearMethod(PyObject *self, const PyArg *args) {
    PyTable_Clear(self);
    Py_RETURN_NONE;
}

PyObject *PyTable_SizeOf(PyObject *self, const PyArg *args) {
    PyTable *table = (PyTable *)self;
    size_t outside = table->entries == table->small ? 0 : (table->mask + 1) * PyTable_Width(table);
    return PyInt_FromSize_t(Py_TYPE(self)->tp_basicsize + outside);
}

PyObject *PyTableIterator_New(PyTypeObject *type, PyObject *table) {
    PyTableIterator *self = PyType_Alloc(type, 0);
    if (self) {
        self->table = (PyTable *)Py_NewRef(table);
        self->used = self->left = self->table->used;
    }
    return (PyObject *)self;
}

static PyObject *iterator_length_hint(PyObject *op, const PyArg *args) {
    PyTableIterator *self = (PyTableIterator *)op;
    return PyInt_FromLong(self->table && self->used == self->table->used ? self->left : 0);
}

PyMethodDef PyTableIterator_Methods[] = {
    {"__length_hint__", iterator_length_hint, PY_FIXED, "() -> int"},
    {0},
};
