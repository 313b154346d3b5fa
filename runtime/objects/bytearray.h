/* bytearray: a growing array of bytes. Its size cannot change while a PyBuffer on it is held. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_VAR_HEAD
    Py_ssize_t ob_exports;
    Py_ssize_t ob_alloc; /* 0, or the size of the block, which has room for a NUL after the bytes */
    char *ob_bytes;
} PyByteArrayObject;

extern PyTypeObject PyByteArray_Type;

#define PyByteArray_Check(op) PyObject_TypeCheck(op, &PyByteArray_Type)

/* Never NULL. Valid until Python code runs. */
static inline char *PyByteArray_AS_STRING(const void *op) {
    char *bytes = ((const PyByteArrayObject *)op)->ob_bytes;
    return bytes ? bytes : "";
}

/* With NULL for `bytes`, the caller fills it. */
PyObject *PyByteArray_FromStringAndSize(const char *bytes, Py_ssize_t size);
/* The caller fills any new bytes. */
int PyByteArray_Resize(PyObject *self, Py_ssize_t size);
/* For the methods in which CPython goes on with the size from before it converted their arguments. */
void PyByteArray_FlagIfResized(PyObject *self, Py_ssize_t old_size);
/* A new bytearray of the bytes of two buffers. */
PyObject *PyByteArray_Concat(PyObject *left, PyObject *right);
