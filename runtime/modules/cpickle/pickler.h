/* Writing pickles. A failed write leaves `out` failed and an exception set, so only loops check each one. */
#pragma once

#include "runtime/modules/cpickle/pickle.h"

typedef struct {
    PyObject_HEAD
    PyObject *write; /* NULL if the pickles wait for getvalue() */
    PyObject *memo;  /* from an object's id to (number, object) */
    PyObject *persistent_id, *inst_persistent_id;
    PyObject *open; /* with no memo (`fast`), the ids of the containers being saved, or NULL */
    PyBuilder out;
    int protocol, binary, fast;
} Pickler;

static inline int pickler_emit(Pickler *self, PickleOpcode opcode) {
    return PyBuilder_AppendChar(&self->out, (char)opcode);
}

/* atoms.c. The operand is little-endian. */
int pickler_emit_number(Pickler *self, PickleOpcode opcode, long operand, int size);
int pickler_emit_decimal(Pickler *self, PickleOpcode opcode, long operand, int least_digits);
/* 1 if `op` is None, a number or a string of an exact type, and so was written; else 0, or -1. */
int pickler_try_atom(Pickler *self, PyObject *op);

/* save.c. `held` counts the caller's references that only keep `op` alive, which do not make it shared. */
int pickler_save(Pickler *self, PyObject *op, int held);
int pickler_remember(Pickler *self, PyObject *op);
/* If `op` is in the memo: writes `before` and a reference to it, and returns 1. Else 0, or -1. */
int pickler_try_recall(Pickler *self, PyObject *op, const char *before);
/* Fills the object on top of the stack from an iterator of items, or of pairs. */
int pickler_fill(Pickler *self, PyObject *iterator, bool pairs);

/* objects.c. `given` is the name, or NULL for its own. */
int pickler_save_global(Pickler *self, PyObject *op, PyObject *given);
int pickler_save_instance(Pickler *self, PyObject *op, bool shared);
int pickler_save_reduced(Pickler *self, PyObject *op, bool shared);
