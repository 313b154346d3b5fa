/* Reading from files with no more copies than need be. */
#pragma once

#include "runtime/objects/text/text.h"

/* The next bytes that read() would give, as far as they are at hand, valid until Python code runs. None for
 * any object but an exact file. */
Text PyFile_Unread(PyObject *op);
/* Passes over some of those. */
void PyFile_Skip(PyObject *self, Py_ssize_t count);

/* For a str that is being filled from a descriptor, and is full: makes it longer, but not beyond `limit`.
 * Once it is no longer short, that is by all that a regular file has left. It fails as PyString_Resize does.
 */
int PyFile_GrowString(PyObject **string, int descriptor, Py_ssize_t limit);
