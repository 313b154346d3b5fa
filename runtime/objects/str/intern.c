/* The intern table: linear probing over uncounted references.
 *
 * It outlives a run, so a run must leave no trace in it. A deletion shifts its neighbours back and leaves no
 * tombstone, a grown table gives way to the first one when it empties, and engines do not see the probing. */
#include "runtime/core/errors.h"
#include "runtime/core/history.h"
#include "runtime/core/memory.h"
#include "runtime/objects/str/private.h"

#include <string.h>

enum { FIRST_SIZE = 1 << 14, SHRINK_BELOW = FIRST_SIZE * 3 / 8 };

static PyObject *first_slots[FIRST_SIZE], **slots = first_slots;
static size_t mask = FIRST_SIZE - 1, count;

#define STRING(op) ((PyStringObject *)(op))

/* Like names have neighbouring hashes, which would form long runs unless scattered. */
PY_UNTRACED static size_t home_of(PyObject *string) {
    return ((unsigned long)STRING(string)->ob_shash * 0x9e3779b97f4a7c15UL >> 32) & mask;
}

/* The slot of the hashed string's twin, or the free one where it belongs. */
PY_UNTRACED static size_t slot_of(PyObject *string) {
    size_t at = home_of(string);
    for (PyObject *other; (other = slots[at]) && other != string; at = (at + 1) & mask) {
        if (STRING(other)->ob_shash == STRING(string)->ob_shash && Py_SIZE(other) == Py_SIZE(string) &&
            memcmp(STRING(other)->ob_sval, STRING(string)->ob_sval, Py_SIZE(other)) == 0)
            break;
    }
    return at;
}

/* Moves every string to an empty table, and leaves the old one empty. */
PY_UNTRACED static void move_to(PyObject **fresh, size_t size) {
    PyObject **old = slots;
    size_t old_size = mask + 1;
    slots = fresh;
    mask = size - 1;
    for (size_t i = 0; i < old_size; i++) {
        if (old[i])
            slots[slot_of(old[i])] = old[i];
        old[i] = NULL;
    }
    if (old != first_slots)
        PyMem_Free(old);
}

int PyString_InternInPlace(PyObject **string) {
    PyObject *self = *string;
    if (!PyString_CheckExact(self) || STRING(self)->ob_sstate)
        return 0;
    PyString_Hash(self);
    size_t at = slot_of(self);
    if (slots[at]) {
        Py_STEAL_INTO(*string, Py_NewRef(slots[at]));
        return 0;
    }
    if (PyMem_GrowthFails())
        return -1;
    if (count > mask / 2) {
        PyObject **larger = PyMem_Calloc(2 * (mask + 1), sizeof *larger);
        if (!larger)
            return -1;
        move_to(larger, 2 * (mask + 1));
        at = slot_of(self);
    }
    slots[at] = self;
    count++;
    STRING(self)->ob_sstate = SSTATE_INTERNED_MORTAL;
    return 0;
}

PY_UNTRACED void str_unintern(PyObject *self) {
    if (PY_IS_CHECKED && STRING(self)->ob_sstate == SSTATE_INTERNED_IMMORTAL)
        Py_OverReleased(self, "that all runs share was freed");
    size_t hole = slot_of(self);
    Py_ASSERT(slots[hole] == self && STRING(self)->ob_sstate == SSTATE_INTERNED_MORTAL);
    for (size_t at = (hole + 1) & mask; slots[at]; at = (at + 1) & mask) {
        if (((at - home_of(slots[at])) & mask) >= ((at - hole) & mask)) {
            slots[hole] = slots[at];
            hole = at;
        }
    }
    slots[hole] = NULL;
    if (--count < SHRINK_BELOW && slots != first_slots)
        move_to(first_slots, FIRST_SIZE);
}

bool str_is_in_intern_table(PyObject *self) {
    return slots[slot_of(self)] == self;
}

Py_ssize_t PyString_InternedCount(void) {
    return (Py_ssize_t)count;
}

PyObject *PyString_InternFromString(const char *text) {
    Py_AUTO PyObject *string = PyString_FromString(text);
    return string && PyString_InternInPlace(&string) == 0 ? take(string) : NULL;
}

PyObject *str_immortalize(PyObject *string) {
    /* A fresh page that is read before it is written faults twice. */
    if (count == 0)
        memset(first_slots, 0, sizeof first_slots);
    if (!string || PyString_InternInPlace(&string) < 0)
        Py_Fatal("no memory for the interned names");
    if (STRING(string)->ob_sstate == SSTATE_INTERNED_IMMORTAL)
        Py_DECREF(string);
    STRING(string)->ob_sstate = SSTATE_INTERNED_IMMORTAL;
    return string;
}

PyObject *PyString_LendImmortal(const char *text) {
    return str_immortalize(PyString_FromString(text));
}
