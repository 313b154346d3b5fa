/* Objects numbered in the order of their arrival, each with a word of data: a unit's names or constants, or a
 * scope's symbols. The memory is the tree's, and the objects are borrowed for as long as the tree lasts. */
#pragma once

#include "runtime/parser/ast.h"

typedef struct {
    PyObject *object;
    uint32_t hash;
    int data;
} RosterEntry;

/* Starts as all zeros. */
typedef struct {
    RosterEntry *entries;
    int *slots; /* an entry's number plus one, or 0; twice `capacity` of them */
    int count, capacity;
} Roster;

/* Names are interned strings. The first gives -1 if it is absent, and the others on failure. */
int Roster_FindName(const Roster *roster, PyObject *name);
int Roster_AddName(Roster *roster, PyTree *tree, PyObject *name);
int Roster_AddConstant(Roster *roster, PyTree *tree, PyObject *constant);

/* A tuple or a list of the objects, as `make` makes. */
PyObject *Roster_Collect(const Roster *roster, PyObject *(*make)(Py_ssize_t));
