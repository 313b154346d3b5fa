/* What buffer and memoryview share: a range of another object's bytes.
 *
 * No pointer is kept. Each use asks the base again and clips the range to what it gets, so a window is safe
 * even on a base that cannot be pinned. A window on a window of its own type refers to the common base. */
#pragma once

#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/slice.h"

typedef struct {
    PyObject_HEAD
    PyObject *base;
    Py_ssize_t offset, size; /* the size may be Py_END_OF_BUFFER */
} PyWindow;

#define PyWindow_BASE(op) (((PyWindow *)(op))->base)

/* Neither bound is negative, unless the size is Py_END_OF_BUFFER. */
PyObject *PyWindow_New(PyTypeObject *type, PyObject *base, Py_ssize_t offset, Py_ssize_t size);
/* bf_get and bf_release. */
int PyWindow_Get(PyObject *op, PyBuffer *buffer, PyBufferUse use);
void PyWindow_Release(PyObject *self);
/* There is no tp_clear: a cycle through a base goes through its dict or its slots. */
void PyWindow_Traverse(PyObject *self, visitproc visit, void *arg);
void PyWindow_Dealloc(PyObject *self);

/* Holds the bytes that the window itself shows. */
int PyWindow_Open(PyObject *self, PyBuffer *buffer);
Py_ssize_t PyWindow_Length(PyObject *self);
/* The bytes at the indices of `span`, which it first fits to the present length, as a str. */
PyObject *PyWindow_Copy(PyObject *self, PySpan span);
PyObject *PyWindow_CopyAll(PyObject *self);
/* Orders two runs of bytes as strings. The caller checks PyErr_Occurred. */
int PyWindow_CompareBytes(const PyBuffer *left, const PyBuffer *right);
