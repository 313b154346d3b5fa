/* Items, slices, length and membership of any object. A NULL value deletes. */
#pragma once

#include "runtime/core/object.h"

Py_ssize_t PyObject_Size(PyObject *op);
/* len(op), else op.__length_hint__(), else `fallback`. -1 on error. */
Py_ssize_t PyObject_LengthHint(PyObject *op, Py_ssize_t fallback);
PyObject *PyObject_GetItem(PyObject *op, PyObject *key);
/* The same, but in place of a LookupError it gives NULL with no exception set. */
PyObject *PyMapping_Find(PyObject *op, PyObject *key);
int PyObject_SetItem(PyObject *op, PyObject *key, PyObject *value);

bool PySequence_Check(PyObject *op);
bool PyMapping_Check(PyObject *op);
Py_ssize_t PySequence_Size(PyObject *op);
/* A negative index or bound counts from the end. */
PyObject *PySequence_GetItem(PyObject *op, Py_ssize_t index);
PyObject *PySequence_GetSlice(PyObject *op, Py_ssize_t low, Py_ssize_t high);
int PySequence_SetSlice(PyObject *op, Py_ssize_t low, Py_ssize_t high, PyObject *value);
PyObject *PySequence_Concat(PyObject *left, PyObject *right);
PyObject *PySequence_InPlaceConcat(PyObject *left, PyObject *right);
PyObject *PySequence_Repeat(PyObject *op, Py_ssize_t count);
PyObject *PySequence_InPlaceRepeat(PyObject *op, Py_ssize_t count);

int PySequence_Contains(PyObject *container, PyObject *item);
/* These three search by iterating. */
int PySequence_IterContains(PyObject *iterable, PyObject *item);
Py_ssize_t PySequence_Count(PyObject *iterable, PyObject *item);
Py_ssize_t PySequence_Index(PyObject *iterable, PyObject *item);

PyObject *PySequence_Tuple(PyObject *iterable);
PyObject *PySequence_List(PyObject *iterable);
/* The object itself if it is an exact list or tuple, else a list. `message` is the TypeError for a
 * non-iterable. */
PyObject *PySequence_Fast(PyObject *iterable, const char *message);
/* The items of a list or tuple; Py_SIZE counts them. A list's are valid only until Python code runs. */
PyObject **PySequence_LendItems(PyObject *list_or_tuple);

/* What lists and tuples share. Each rereads the items after every comparison, which may change a list. */
PyObject *PyItems_RichCompare(PyObject *left, PyObject *right, PyCompareOp op);
/* The first index of `item` in [start, stop), where negative bounds count from the end. -1 if absent, -2 on
 * error. */
Py_ssize_t PyItems_Find(PyObject *self, PyObject *item, Py_ssize_t start, Py_ssize_t stop);
int PyItems_Contains(PyObject *self, PyObject *item);
PyObject *PyItems_Count(PyObject *self, PyObject *item);
/* The reprs between `open` and `close`, or `again` if the object is already being shown. */
PyObject *PyItems_Repr(PyObject *self, const char *open, const char *close, const char *again);
