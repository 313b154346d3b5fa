/* unicode: wide (32-bit) characters. */
#pragma once

#include "runtime/core/object.h"

typedef uint32_t Py_UNICODE;

extern PyTypeObject PyUnicode_Type;

#define PyUnicode_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_UNICODE_SUBCLASS)
#define PyUnicode_CheckExact(op) (Py_TYPE(op) == &PyUnicode_Type)

typedef struct {
    PyObject_VAR_HEAD /* ob_size is the length */
    Py_UNICODE *str;  /* ends with a NUL */
    long hash;        /* -1 until computed */
    PyObject *defenc; /* its bytes in the default encoding, once asked for */
} PyUnicodeObject;

#define PyUnicode_AS_UNICODE(op) (((PyUnicodeObject *)(op))->str)

/* With NULL for `chars`, a string of its own (unless empty) for the caller to fill. */
PyObject *PyUnicode_FromUnicode(const Py_UNICODE *chars, Py_ssize_t size);
/* An exact unicode from a unicode, or from a str or buffer in the default encoding. */
PyObject *PyUnicode_FromObject(PyObject *op);

/* The next four are part of the codec machinery. NULL stands for the default encoding and for "strict". */
PyObject *PyUnicode_Decode(const char *bytes, Py_ssize_t size, const char *encoding, const char *errors);
PyObject *PyUnicode_AsEncodedString(PyObject *self, const char *encoding, const char *errors);
PyObject *PyUnicode_EncodeFileSystem(PyObject *self);
const char *PyUnicode_GetDefaultEncoding(void);
