/* Reading pickles. */
#pragma once

#include "runtime/modules/cpickle/pickle.h"

typedef struct {
    PyObject_HEAD
    PyObject *read, *readline; /* both NULL for loads() */
    PyObject *file;            /* NULL unless it is of a native type */
    PyObject *memo, *persistent_load, *find_global;
} Unpickler;

/* The state of one call of load(). It is out of the reach of Python code, which may call load() again. */
typedef struct {
    Unpickler *owner;
    PyObject *chunk;     /* the str that was last read, or for loads() the whole pickle */
    Py_ssize_t position; /* in the whole pickle */
    PyBuilder stack;     /* of owned objects */
    PyBuilder marks;     /* of heights of the stack */
    bool dry;            /* noload(): nothing is imported, made or filled */
} Loading;

/* unpickler.c. What these two give lasts until the next read, or until Python code runs. A line ends with a
 * newline, and has at least `least` other bytes. */
const char *loading_read(Loading *loading, Py_ssize_t size);
const char *loading_read_line(Loading *loading, Py_ssize_t least, Py_ssize_t *size);
/* Little-endian, and signed only if it has four bytes. */
int loading_read_number(Loading *loading, int size, long *number);

/* literals.c. NULL with no exception set if the opcode is not that of a literal. */
PyObject *loading_literal(Loading *loading, PickleOpcode opcode);

/* making.c. A word is a line without its newline. */
PyObject *loading_read_word(Loading *loading);
PyObject *loading_read_global(Loading *loading);
PyObject *loading_read_extension(Loading *loading, int size);
PyObject *loading_persistent(Loading *loading, PyObject *id);
/* For NEWOBJ, and for the opcodes that call a class or a function. */
PyObject *loading_make(PickleOpcode opcode, PyObject *callable, PyObject *arguments);
int loading_set_state(PyObject *instance, PyObject *state);

/* machine.c. Runs up to STOP, and releases all that `loading` holds. */
PyObject *loading_run(Loading *loading);
