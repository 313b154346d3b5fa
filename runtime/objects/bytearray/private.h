/* What the files of bytearray share. All changes of size but appending come down to bytearray_splice. */
#pragma once

#include "runtime/objects/bytearray.h"
#include "runtime/objects/text/methods.h"

int bytearray_require_resizable(PyObject *self);
/* PyByteArray_Resize, which gives back a block that is less than half full only if `shrinks`. */
int bytearray_resize(PyObject *self, Py_ssize_t size, bool shrinks);
/* Replaces the bytes in [start, end), which is within bounds. */
int bytearray_splice(PyObject *self, Py_ssize_t start, Py_ssize_t end, Text piece);
/* 1 if both objects could be viewed, 0 if either has no bytes to show, or -1. */
int bytearray_view_both(TextOperand *first, PyObject *left, TextOperand *second, PyObject *right);
void *bytearray_refuse_concat(PyObject *first, PyObject *second);

/* Appends a buffer's bytes, or an iterable's values one at a time. */
int bytearray_append_buffer(PyObject *self, PyObject *source);
int bytearray_append_each(PyObject *self, PyObject *iterator);
/* Refuses a number that is no byte. */
int bytearray_require_byte(Py_ssize_t value);

int bytearray_set_item(PyObject *self, Py_ssize_t index, PyObject *value);
int bytearray_set_subscript(PyObject *self, PyObject *key, PyObject *value);
PyObject *bytearray_inplace_concat(PyObject *self, PyObject *other);
PyObject *bytearray_inplace_repeat(PyObject *self, Py_ssize_t count);

PyObject *bytearray_append(PyObject *self, const PyArg *args);
PyObject *bytearray_extend(PyObject *self, const PyArg *args);
PyObject *bytearray_insert(PyObject *self, const PyArg *args);
PyObject *bytearray_pop(PyObject *self, const PyArg *args);
PyObject *bytearray_remove(PyObject *self, const PyArg *args);
PyObject *bytearray_reverse(PyObject *self, const PyArg *args);
