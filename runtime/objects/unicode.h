/* unicode: wide (32-bit) characters, behind a pointer so that a subclass may have slots. Only the empty
 * string and the Latin-1 characters are shared. */
#pragma once

#include "runtime/objects/str.h"

typedef uint32_t Py_UNICODE;
enum { PY_UNICODE_MAX = 0x10ffff };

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

/* One character; ValueError beyond PY_UNICODE_MAX. */
PyObject *PyUnicode_FromOrdinal(long ordinal);
/* Each byte becomes the character with its value. */
PyObject *PyUnicode_FromLatin1(const char *bytes, Py_ssize_t size);
/* Its bytes in the default encoding, as a str that lives as long as it does. */
PyObject *PyUnicode_LendDefaultEncoded(PyObject *self);

/* These pass their text operands through PyUnicode_FromObject. */
PyObject *PyUnicode_Concat(PyObject *left, PyObject *right);
PyObject *PyUnicode_Format(PyObject *format, PyObject *args);
/* -1, 0 or 1. The caller checks PyErr_Occurred. */
int PyUnicode_Compare(PyObject *left, PyObject *right);

/* A str for int(), float() and complex() to parse: decimal digits and spaces become their ASCII forms, and
 * any other character beyond Latin-1, or a NUL, is a UnicodeEncodeError. */
PyObject *PyUnicode_EncodeDecimal(PyObject *self);

/* A PyBuilder collects characters too. Use only these functions on such a one. */
Py_UNICODE *PyUnicodeBuilder_Extend(PyBuilder *builder, Py_ssize_t count);
int PyUnicodeBuilder_Append(PyBuilder *builder, const Py_UNICODE *chars, Py_ssize_t count);
int PyUnicodeBuilder_AppendChar(PyBuilder *builder, Py_UNICODE c);
int PyUnicodeBuilder_AppendLatin1(PyBuilder *builder, const char *bytes, Py_ssize_t size);
PyObject *PyUnicodeBuilder_Finish(PyBuilder *builder);

/* The next four are part of the codec machinery. NULL stands for the default encoding and for "strict". */
PyObject *PyUnicode_Decode(const char *bytes, Py_ssize_t size, const char *encoding, const char *errors);
PyObject *PyUnicode_AsEncodedString(PyObject *self, const char *encoding, const char *errors);
PyObject *PyUnicode_EncodeFileSystem(PyObject *self);
const char *PyUnicode_GetDefaultEncoding(void);
