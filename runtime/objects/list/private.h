/* What the files of list share: storage.c has the C interface, type.c the methods and iterators, and sort.c
 * prepares a list for merge_sort.c. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/objects/list.h"
#include "runtime/objects/slice.h"

enum { MOVES_PER_STEP = 16 };

extern PyTypeObject PyListRevIter_Type;

void PyList_Clear(PyObject *self);
void PyList_Dealloc(PyObject *self);
PyObject *PyList_Concat(PyObject *left, PyObject *right);
/* The span has been fitted to the list. */
PyObject *PyList_GetSpan(PyObject *self, PySpan span);
int PyList_DeleteSpan(PyObject *self, PySpan span);
/* Removes the item at a valid index, and hands it over. */
PyObject *PyList_TakeItem(PyObject *self, Py_ssize_t index);
