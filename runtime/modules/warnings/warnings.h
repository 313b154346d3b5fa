/* Filtering and showing warnings, for the runtime and for the module _warnings. Once the library's `warnings`
 * is imported, its filters, registry and showwarning() are used in place of the native ones. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject *message, *category, *filename;
    int line;
    PyObject *module, *registry, *source_line; /* each may be NULL */
} PyWarning;

int PyWarning_Issue(const PyWarning *given);
/* Takes the place from the frame that is `stack_level` - 1 above the running one. */
int PyWarning_IssueFromFrame(PyObject *message, PyObject *category, Py_ssize_t stack_level);

/* The settings in force, which are made with their defaults on first use. */
PyObject *PyWarnings_Filters(void);
PyObject *PyWarnings_OnceRegistry(void);
PyObject *PyWarnings_DefaultAction(void);
