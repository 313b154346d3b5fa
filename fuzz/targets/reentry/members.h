/* What can be asked of an object, from the runtime's own tables: so a new method is fuzzed the day it is
 * written. */
#pragma once

#include "runtime/objects/signature.h"

typedef struct {
    char *name;
    uint16_t code;                /* a hash of the name */
    bool is_callable;             /* or else a plain attribute */
    const PySignature *signature; /* NULL for the wrapper of a slot, */
    int operands;                 /* which takes this many arguments */
} Member;

typedef struct {
    Member *items;
    Py_ssize_t count;
} Members;

/* The result is never freed, and holds no objects. */
Members members_of(PyObject *op);
/* The member with that code, or else one that the code picks whatever the others are: a new member takes over
 * its share of the codes, and leaves the rest as they were. */
const Member *members_choose(const Members *members, uint16_t code);
