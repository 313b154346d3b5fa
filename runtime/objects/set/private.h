/* What the files of set share: storage.c has the C interface, algebra.c the operations on two sets, and
 * type.c the two types. */
#pragma once

#include "runtime/objects/set.h"
#include "runtime/objects/table.h"

/* A new object of any set type. `iterable` may be NULL. */
PyObject *PySet_Make(PyTypeObject *type, PyObject *iterable);
int PySet_AddKey(PyObject *self, const PyKey *key);
/* 1 if the key was there, 0 if not, or -1. */
int PySet_DiscardKey(PyObject *self, const PyKey *key);
/* Exchanges the tables of two mutable sets. */
void PySet_Swap(PyObject *left, PyObject *right);

/* `other` is any iterable. A result has the type of `self`. Which operand is walked, and when a table grows,
 * decide the order of the result, so both are as in CPython. */
PyObject *PySet_Union(PyObject *self, PyObject *other);
PyObject *PySet_Intersection(PyObject *self, PyObject *other);
PyObject *PySet_Difference(PyObject *self, PyObject *other);
PyObject *PySet_SymmetricDifference(PyObject *self, PyObject *other);
int PySet_IntersectionUpdate(PyObject *self, PyObject *other);
int PySet_DifferenceUpdate(PyObject *self, PyObject *other);
int PySet_SymmetricDifferenceUpdate(PyObject *self, PyObject *other);
int PySet_IsDisjoint(PyObject *self, PyObject *other);
/* Both are sets. */
int PySet_IsSubset(PyObject *part, PyObject *whole);
