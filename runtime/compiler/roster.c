#include "runtime/compiler/roster.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/code.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <limits.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

static uint32_t scramble(unsigned long hash) {
    return hash * 0x9e3779b97f4a7c15 >> 32;
}

static long string_hash(PyObject *string) {
    long hash = ((PyStringObject *)string)->ob_shash;
    return hash != -1 ? hash : PyString_Hash(string);
}

static unsigned long constant_hash(PyObject *constant);

/* A hand-made tree can hold tuples of any depth. */
static unsigned long mix_constants(unsigned long hash, PyObject *const *items, Py_ssize_t count) {
    if (Py_CheckStack() < 0 || Py_Charge(count) < 0)
        return 0;
    for (Py_ssize_t i = 0; i < count && !PyErr_Occurred(); i++)
        hash = hash * 1000003 + constant_hash(items[i]);
    return hash;
}

/* Leaves out addresses, so that the same source always takes the same path. The caller checks PyErr_Occurred.
 */
static unsigned long constant_hash(PyObject *constant) {
    if (PyString_CheckExact(constant))
        return string_hash(constant);
    if (PyCode_Check(constant)) {
        PyCodeObject *code = (PyCodeObject *)constant;
        PyObject *parts[] = {code->co_name,  code->co_code,     code->co_consts,
                             code->co_names, code->co_varnames, code->co_freevars};
        return mix_constants(code->co_firstlineno, parts, Py_COUNT(parts));
    }
    if (PyTuple_CheckExact(constant))
        return mix_constants(0, PyTuple_ITEMS(constant), Py_SIZE(constant));
    bool is_opaque = constant == Py_None || constant == Py_Ellipsis ||
                     PyType_HasFlag(Py_TYPE(constant), Py_TPFLAGS_HEAPTYPE);
    return is_opaque ? 0 : PyObject_Hash(constant);
}

static uint32_t slot_mask(const Roster *roster) {
    return 2U * roster->capacity - 1;
}

static void link_entry(Roster *roster, int number) {
    uint32_t at = roster->entries[number].hash;
    while (roster->slots[at & slot_mask(roster)])
        at++;
    roster->slots[at & slot_mask(roster)] = number + 1;
}

static int grow(Roster *roster, PyTree *tree) {
    if (roster->capacity > INT_MAX / 4) {
        PyErr_NoMemory();
        return -1;
    }
    int capacity = roster->capacity ? 2 * roster->capacity : FIRST_CAPACITY;
    RosterEntry *entries = PyTree_Alloc(tree, capacity * (sizeof(RosterEntry) + 2 * sizeof(int)));
    if (!entries)
        return -1;
    if (roster->count > 0)
        memcpy(entries, roster->entries, roster->count * sizeof(RosterEntry));
    *roster = (Roster){entries, (int *)(entries + capacity), roster->count, capacity};
    for (int i = 0; i < roster->count; i++)
        link_entry(roster, i);
    return 0;
}

static int append(Roster *roster, PyTree *tree, PyObject *object, uint32_t hash) {
    if (roster->count == roster->capacity && grow(roster, tree) < 0)
        return -1;
    roster->entries[roster->count] = (RosterEntry){object, hash};
    link_entry(roster, roster->count);
    return roster->count++;
}

int Roster_FindName(const Roster *roster, PyObject *name) {
    if (roster->count == 0)
        return -1;
    for (uint32_t at = scramble(string_hash(name));; at++) {
        int number = roster->slots[at & slot_mask(roster)] - 1;
        if (number < 0 || roster->entries[number].object == name)
            return number;
    }
}

int Roster_AddName(Roster *roster, PyTree *tree, PyObject *name) {
    int number = Roster_FindName(roster, name);
    return number >= 0 ? number : append(roster, tree, name, scramble(string_hash(name)));
}

int Roster_AddConstant(Roster *roster, PyTree *tree, PyObject *constant) {
    uint32_t hash = scramble(constant_hash(constant));
    if (PyErr_Occurred())
        return -1;
    for (uint32_t at = hash; roster->count > 0 && roster->slots[at & slot_mask(roster)]; at++) {
        int number = roster->slots[at & slot_mask(roster)] - 1;
        if (roster->entries[number].hash != hash)
            continue;
        int same = Py_Charge(1) < 0 ? -1 : PyCode_SameConstant(roster->entries[number].object, constant);
        if (same != 0)
            return same < 0 ? -1 : number;
    }
    return append(roster, tree, constant, hash);
}

PyObject *Roster_Collect(const Roster *roster, PyObject *(*make)(Py_ssize_t)) {
    PyObject *sequence = make(roster->count);
    PyObject **items = sequence ? PySequence_LendItems(sequence) : NULL;
    for (int i = 0; items && i < roster->count; i++)
        items[i] = Py_NewRef(roster->entries[i].object);
    return sequence;
}
