/* Reading from a file in place, with no call of a method and no copy. */
#pragma once

#include "runtime/objects/text/text.h"

/* The next bytes that read() would give, as far as they are at hand, valid until Python code runs. None for
 * any object but an exact file. */
Text PyFile_Unread(PyObject *op);
/* Passes over some of those. */
void PyFile_Skip(PyObject *self, Py_ssize_t count);
