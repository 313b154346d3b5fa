/* Telling the user of an exception that nothing caught. */
#pragma once

#include "runtime/core/object.h"

/* Writes the traceback and the exception to sys.stderr, as sys.excepthook does. Never raises. */
void PyErr_Display(PyObject *type, PyObject *value, PyObject *traceback);

/* Clears the raised exception and reports it through sys.excepthook. Returns whether the program asked to
 * exit. `*status` is then the status that it asked for, and otherwise 1. While py_config.inspect is set,
 * SystemExit is an exception like any other. */
bool PyErr_Report(int *status);
/* The same for the exception that has ended a thread which ran that function. */
void PyErr_ReportFromThread(PyObject *function);
