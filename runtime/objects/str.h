/* str: bytes held inline and NUL-terminated, with a cached hash equal to CPython's. The empty string and the
 * 256 characters are shared. The intern table's references are not counted, so a mortal interned string dies.
 */
#pragma once

#include "runtime/core/object.h"

#include <stdarg.h>

typedef enum { SSTATE_NOT_INTERNED, SSTATE_INTERNED_MORTAL, SSTATE_INTERNED_IMMORTAL } PyInternState;

typedef struct {
    PyObject_VAR_HEAD
    long ob_shash; /* -1 until computed */
    int ob_sstate;
    char ob_sval[];
} PyStringObject;

extern PyTypeObject PyString_Type, PyBaseString_Type;

#define PyString_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_STRING_SUBCLASS)
#define PyString_CheckExact(op) (Py_TYPE(op) == &PyString_Type)
/* A str or a unicode. */
#define PyBaseString_Check(op)                                                                               \
    PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_STRING_SUBCLASS | Py_TPFLAGS_UNICODE_SUBCLASS)
#define PyString_AS_STRING(op) (((PyStringObject *)(op))->ob_sval)

/* With NULL for `bytes`, a string of its own (unless empty) for the caller to fill. */
PyObject *PyString_FromStringAndSize(const char *bytes, Py_ssize_t size);
PyObject *PyString_FromString(const char *text);
/* Formats as printf does. */
PyObject *PyString_FromFormat(const char *format, ...) PY_PRINTF(1, 2);
PyObject *PyString_FromFormatV(const char *format, va_list arguments) PY_PRINTF(1, 0);
/* Resizes a string that the caller is still filling. On failure it is released and set to NULL. */
int PyString_Resize(PyObject **string, Py_ssize_t size);
/* Whether the caller's reference to `op` is the only one, to a str that PyString_AppendInPlace may change. */
static inline bool PyString_IsAppendable(PyObject *op) {
    return PyString_CheckExact(op) && Py_REFCNT(op) == 1 && !((PyStringObject *)op)->ob_sstate;
}
/* Appends the str `tail`, which is another object. It may move the string; on failure it leaves it as it was.
 */
int PyString_AppendInPlace(PyObject **string, PyObject *tail);
/* left + right, where `left` is a str. */
PyObject *PyString_Concat(PyObject *left, PyObject *right);
/* The shared string of one character. */
PyObject *PyString_LendChar(unsigned char c);

/* The bytes of a str, or of a unicode in the default encoding; TypeError for others. Valid while `op` lives.
 * With NULL for `size`, a NUL inside is a TypeError. */
const char *PyString_LendBytes(PyObject *op, Py_ssize_t *size);

long PyString_Hash(PyObject *self);
bool PyString_Equal(PyObject *left, PyObject *right);
bool PyString_EqualsText(PyObject *self, const char *text);
PyObject *PyString_Join(PyObject *separator, PyObject *iterable);
/* format % args */
PyObject *PyString_Format(PyObject *format, PyObject *args);

/* Replaces an owned exact str by its interned twin. Leaves a subclass's instance alone. */
int PyString_InternInPlace(PyObject **string);
PyObject *PyString_InternFromString(const char *text);
/* How many strings are interned. */
Py_ssize_t PyString_InternedCount(void);
/* For start-up only: the string joins the baseline. */
PyObject *PyString_LendImmortal(const char *text);

/* Builds a str piece by piece. After a failure, appending does nothing and finishing gives NULL, so only a
 * loop that runs other code needs to look at what an append returns. Py_AUTO_BUILDER text = {0}; */
typedef struct {
    char *data;
    Py_ssize_t size, capacity;
    bool failed;
} PyBuilder;

void PyBuilder_Discard(PyBuilder *builder);
#define Py_AUTO_BUILDER __attribute__((cleanup(PyBuilder_Discard))) PyBuilder

/* Adds `size` bytes for the caller to fill, and returns where they start. */
char *PyBuilder_Extend(PyBuilder *builder, Py_ssize_t size);
int PyBuilder_Append(PyBuilder *builder, const void *bytes, Py_ssize_t size);
int PyBuilder_AppendChar(PyBuilder *builder, char c);
int PyBuilder_AppendText(PyBuilder *builder, const char *text);
int PyBuilder_AppendFormat(PyBuilder *builder, const char *format, ...) PY_PRINTF(2, 3);
int PyBuilder_AppendRepr(PyBuilder *builder, PyObject *op);
/* Appends the bytes as repr() shows them between two of `quote`. */
int PyBuilder_AppendEscaped(PyBuilder *builder, const char *bytes, Py_ssize_t size, char quote);
/* The str, or NULL if anything failed. The builder is left empty. */
PyObject *PyBuilder_Finish(PyBuilder *builder);
