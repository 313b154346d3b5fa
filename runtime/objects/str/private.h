/* What the files of str share: allocation that bypasses the shared strings, and the intern table's upkeep. */
#pragma once

#include "runtime/objects/str.h"

/* A new instance of str or a subclass. With NULL for `bytes`, the caller fills it. */
PyObject *str_alloc(PyTypeObject *type, const char *bytes, Py_ssize_t size);
/* For start-up: takes the string, and lends its interned twin for ever. */
PyObject *str_immortalize(PyObject *string);
/* Takes a dying interned string out of the table. */
void str_unintern(PyObject *self);
bool str_is_in_intern_table(PyObject *self);
