/* _json: what the library's json package hands its work to.
 *
 * Errors are worded here, where CPython imports json.decoder for it. */
#pragma once

#include "runtime/objects/native.h"

extern PyTypeObject PyJsonScanner_Type, PyJsonEncoder_Type;

/* A place in a str or a unicode. */
typedef struct {
    PyObject *text;
    Py_ssize_t at;
} PyJsonCursor;

/* TypeError unless it is a str or a unicode. */
int PyJson_RequireText(PyObject *text);
/* Raises ValueError with the line and column of that index. Returns NULL. */
void *PyJson_Refuse(const PyJsonCursor *cursor, Py_ssize_t index, const char *complaint);

/* Reads a string from just after its first quote. `encoding` is that of a str. */
PyObject *PyJson_ReadString(PyJsonCursor *cursor, const char *encoding, bool strict);
/* encode_basestring_ascii() */
PyObject *PyJson_Quote(PyObject *self, const PyArg *args);
