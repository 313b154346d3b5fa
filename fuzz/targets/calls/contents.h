/* Objects as the models see them: plain numbers, read straight from the structures. */
#pragma once

#include "runtime/core/object.h"

/* Items of different families are never equal. A misbehaving one refuses, or lies about, hashing or
 * comparing. */
typedef enum {
    FAMILY_ABSENT,
    FAMILY_NONE,
    FAMILY_NUMBER,
    FAMILY_TEXT,
    FAMILY_TUPLE,
    FAMILY_KEY,
    FAMILY_MISBEHAVING
} Family;

typedef struct {
    PyTypeObject *type;
    Family family;
    long number; /* a digest, for text and tuples */
} Item;

/* Only a dict's entry or a pair has a value. */
typedef struct {
    Item key, value;
} Entry;

enum { CONTENTS_CAPACITY = 512 };

/* An object, and its parts: a container's items, a str's characters, or a slice's three bounds. */
typedef struct {
    Entry whole;
    bool overflowed, misbehaving;
    int count;
    Entry entries[CONTENTS_CAPACITY];
} Contents;

/* NULL reads as absent. It runs no Python code. */
void contents_read(Contents *contents, PyObject *object);
/* Replaces `removed` entries from `at` on by `count` others, which must lie elsewhere. */
void contents_splice(Contents *contents, int at, int removed, const Entry *entries, int count);
void contents_add(Contents *contents, Entry entry);
void contents_add_all(Contents *contents, const Contents *more);
/* The first place in [from, to) whose key equals this one, or -1. */
int contents_find(const Contents *contents, Item key, int from, int to);
/* Whether both have the same parts, types included. It may sort them. */
bool contents_match(Contents *a, Contents *b, bool any_order);

bool item_equal(Item a, Item b);
bool entry_same(Entry a, Entry b);
Entry entry_of_int(long number);
Entry entry_of_bool(bool truth);
/* The str of these characters. */
Entry entry_of_text(const Entry *characters, int count);
