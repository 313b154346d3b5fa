#include "fuzz/targets/calls/contents.h"

#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/table.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/unicode.h"

#include <stdlib.h>
#include <string.h>

static long digest(long so_far, long next) {
    return (long)((unsigned long)so_far * 0x9e3779b97f4a7c15U + (unsigned long)next);
}

static Item read_text(PyObject *text, Py_ssize_t from, Py_ssize_t to) {
    Item item = {Py_TYPE(text), FAMILY_TEXT};
    for (Py_ssize_t i = from; i < to; i++)
        item.number = digest(item.number, 1L + (PyString_Check(text) ? (uint8_t)PyString_AS_STRING(text)[i]
                                                                     : PyUnicode_AS_UNICODE(text)[i]));
    return item;
}

/* The only class is Key, of keys.py. */
static Item read_key(PyObject *key) {
    PyObject *attributes = *PyObject_DictSlot(key);
    bool sound = PyNamespace_Lend(attributes, PY_ID(fault)) == Py_None;
    return (Item){Py_TYPE(key), sound ? FAMILY_KEY : FAMILY_MISBEHAVING,
                  PyInt_AS_LONG(PyNamespace_Lend(attributes, PY_ID(n)))};
}

static Item read_item(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    if (PyInt_Check(object) || PyType_HasFlag(type, Py_TPFLAGS_LONG_SUBCLASS))
        return (Item){type, FAMILY_NUMBER, (long)PyInt_AsUnsignedLongMask(object)};
    if (PyFloat_Check(object))
        return (Item){type, FAMILY_NUMBER, (long)PyFloat_AS_DOUBLE(object)};
    if (PyBaseString_Check(object))
        return read_text(object, 0, Py_SIZE(object));
    if (PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE))
        return read_key(object);
    if (!PyTuple_Check(object))
        return (Item){type, object == Py_None ? FAMILY_NONE : FAMILY_MISBEHAVING};
    Item tuple = {type, FAMILY_TUPLE};
    for (Py_ssize_t i = 0; i < Py_SIZE(object); i++) {
        Item part = read_item(PyTuple_ITEMS(object)[i]);
        tuple.number = digest(digest(tuple.number, part.family), part.number);
        if (part.family == FAMILY_MISBEHAVING)
            tuple.family = FAMILY_MISBEHAVING;
    }
    return tuple;
}

static Entry read_entry(PyObject *object) {
    if (PyTuple_Check(object) && Py_SIZE(object) == 2)
        return (Entry){read_item(PyTuple_ITEMS(object)[0]), read_item(PyTuple_ITEMS(object)[1])};
    return (Entry){read_item(object)};
}

static void read_table(Contents *contents, PyTable *table) {
    for (Py_ssize_t i = 0; i <= table->mask; i++) {
        PyTableEntry *slot = PyTable_At(table, PyTable_Width(table), i);
        if (PyTableEntry_IsActive(slot))
            contents_add(contents, (Entry){read_item(slot->key),
                                           PyDict_Check(table) ? read_item(((PyDictEntry *)slot)->me_value)
                                                               : (Item){0}});
    }
}

static void read_parts(Contents *contents, PyObject *object) {
    if (PyDict_Check(object) || PyAnySet_Check(object)) {
        read_table(contents, (PyTable *)object);
    } else if (PyList_Check(object)) {
        for (Py_ssize_t i = 0; i < Py_SIZE(object) && !contents->overflowed; i++)
            contents_add(contents, read_entry(PyList_ITEMS(object)[i]));
    } else if (PyString_Check(object)) {
        for (Py_ssize_t i = 0; i < Py_SIZE(object) && !contents->overflowed; i++)
            contents_add(contents, (Entry){read_text(object, i, i + 1)});
    } else if (PySlice_Check(object)) {
        PySliceObject *slice = (PySliceObject *)object;
        contents_add(contents, read_entry(slice->start));
        contents_add(contents, read_entry(slice->stop));
        contents_add(contents, read_entry(slice->step));
    } else {
        contents->misbehaving = contents->whole.key.family == FAMILY_MISBEHAVING;
    }
}

void contents_read(Contents *contents, PyObject *object) {
    contents->whole = object ? read_entry(object) : (Entry){0};
    contents->overflowed = contents->misbehaving = false;
    contents->count = 0;
    if (object)
        read_parts(contents, object);
}

void contents_splice(Contents *contents, int at, int removed, const Entry *entries, int count) {
    if (contents->count - removed + count > CONTENTS_CAPACITY) {
        contents->overflowed = true;
        return;
    }
    Entry *place = contents->entries + at;
    memmove(place + count, place + removed, (contents->count - at - removed) * sizeof *place);
    for (int i = 0; i < count; i++)
        place[i] = entries[i];
    contents->count += count - removed;
}

void contents_add(Contents *contents, Entry entry) {
    contents->misbehaving |=
        entry.key.family == FAMILY_MISBEHAVING || entry.value.family == FAMILY_MISBEHAVING;
    contents->overflowed |= contents->count == CONTENTS_CAPACITY;
    if (!contents->overflowed)
        contents->entries[contents->count++] = entry;
}

void contents_add_all(Contents *contents, const Contents *more) {
    contents_splice(contents, contents->count, 0, more->entries, more->count);
}

int contents_find(const Contents *contents, Item key, int from, int to) {
    for (int i = from; i < to; i++) {
        if (item_equal(contents->entries[i].key, key))
            return i;
    }
    return -1;
}

static int compare_items(const Item *a, const Item *b) {
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    if (a->family != b->family)
        return a->family < b->family ? -1 : 1;
    return a->type == b->type ? 0 : (uintptr_t)a->type < (uintptr_t)b->type ? -1 : 1;
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    int order = compare_items(&a->key, &b->key);
    return order ? order : compare_items(&a->value, &b->value);
}

static bool match_in_order(const Contents *a, const Contents *b) {
    int same = 0;
    while (same < a->count && !compare_entries(&a->entries[same], &b->entries[same]))
        same++;
    return same == a->count;
}

bool contents_match(Contents *a, Contents *b, bool any_order) {
    if (a->count != b->count)
        return false;
    if (match_in_order(a, b))
        return true;
    qsort(a->entries, a->count, sizeof(Entry), compare_entries);
    qsort(b->entries, b->count, sizeof(Entry), compare_entries);
    return any_order && match_in_order(a, b);
}

bool item_equal(Item a, Item b) {
    return a.family == b.family && a.number == b.number;
}

bool entry_same(Entry a, Entry b) {
    return !compare_entries(&a, &b);
}

Entry entry_of_int(long number) {
    return (Entry){{&PyInt_Type, FAMILY_NUMBER, number}};
}

Entry entry_of_bool(bool truth) {
    return (Entry){{&PyBool_Type, FAMILY_NUMBER, truth}};
}

Entry entry_of_text(const Entry *characters, int count) {
    Entry text = {{&PyString_Type, FAMILY_TEXT}};
    for (int i = 0; i < count; i++)
        text.key.number = digest(text.key.number, characters[i].key.number);
    return text;
}
