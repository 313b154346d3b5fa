/* code: compiled Python, with CPython's fields. It is immutable, and may be nonsense until it is verified
 * (compiler/verify.h), but its fields always have the types that are noted here. */
#pragma once

#include "runtime/core/object.h"

enum {
    CO_OPTIMIZED = 0x1,
    CO_NEWLOCALS = 0x2,
    CO_VARARGS = 0x4,
    CO_VARKEYWORDS = 0x8,
    CO_NESTED = 0x10,
    CO_GENERATOR = 0x20,
    CO_NOFREE = 0x40,
};

/* How many blocks a frame can have open. */
enum { CO_MAXBLOCKS = 20 };

typedef struct {
    PyObject_HEAD
    int co_argcount, co_nlocals; /* not negative */
    int co_stacksize, co_flags, co_firstlineno;
    bool co_verified;
    PyObject *co_code, *co_lnotab, *co_filename, *co_name;        /* str */
    PyObject *co_consts;                                          /* tuple */
    PyObject *co_names, *co_varnames, *co_freevars, *co_cellvars; /* tuples of exact, interned str */
    PyObject *co_weakreflist;
    void
        *co_private; /* NULL, or the VM's own PyMem block, which holds no references and dies with the code */
} PyCodeObject;

extern PyTypeObject PyCode_Type;

#define PyCode_Check(op) (Py_TYPE(op) == &PyCode_Type)
#define PyCode_BYTES(code) ((const uint8_t *)PyString_AS_STRING((code)->co_code))

/* Copies the fields that Python can see from `fields`, whose references are borrowed. Checks their types, and
 * interns the names and those constants that look like names. */
PyObject *PyCode_New(const PyCodeObject *fields);

/* The line of the instruction at `offset`. */
int PyCode_Addr2Line(const PyCodeObject *code, int offset);

/* The instructions from `start` up to `end` make one visit to `line`. */
typedef struct {
    int line, start, end;
} PyLineSpan;

PyLineSpan PyCode_LineSpan(const PyCodeObject *code, int offset);

/* Whether one constant can stand for the other: equal values of the same types, with zeros of the same sign.
 */
int PyCode_SameConstant(PyObject *left, PyObject *right);
