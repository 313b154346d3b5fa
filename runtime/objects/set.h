/* set and frozenset: dict's table without the values, whose order equals CPython's slot for slot. */
#pragma once

#include "runtime/core/object.h"

enum { PySet_MINSIZE = 8 };

typedef struct {
    long hash;
    PyObject *key;
} PySetEntry;

/* It starts as a dict does: see table.h. */
typedef struct {
    PyObject_HEAD
    Py_ssize_t fill, used, mask;
    PySetEntry *table;
    bool general, address_keys;
    PySetEntry smalltable[PySet_MINSIZE];
    long hash; /* a frozenset's; -1 until computed */
    PyObject *weakreflist;
} PySetObject;

extern PyTypeObject PySet_Type, PyFrozenSet_Type;

#define PySet_Check(op) PyObject_TypeCheck(op, &PySet_Type)
#define PyFrozenSet_Check(op) PyObject_TypeCheck(op, &PyFrozenSet_Type)
#define PyAnySet_CheckExact(op) (Py_TYPE(op) == &PySet_Type || Py_TYPE(op) == &PyFrozenSet_Type)
#define PyAnySet_Check(op) (PyAnySet_CheckExact(op) || PySet_Check(op) || PyFrozenSet_Check(op))
#define PySet_Size(op) (((PySetObject *)(op))->used)

/* `iterable` may be NULL. Each makes a new object, even an empty frozenset. */
PyObject *PySet_New(PyObject *iterable);
PyObject *PyFrozenSet_New(PyObject *iterable);
/* Also fills a frozenset that nothing has hashed yet. */
int PySet_Add(PyObject *self, PyObject *key);
int PySet_Update(PyObject *self, PyObject *iterable);
int PySet_Contains(PyObject *self, PyObject *key);
/* 1 if the key was there, 0 if not, or -1. */
int PySet_Discard(PyObject *self, PyObject *key);
/* Steps through the keys from *position = 0. Safe if the set changes. */
bool PySet_LendNext(PyObject *self, Py_ssize_t *position, PyObject **key);
