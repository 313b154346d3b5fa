/* The runtime's own access to the sys and __builtin__ modules of the open interpreter. */
#pragma once

#include "runtime/objects/native.h"

/* Makes the sys module from py_config, with its standard streams and `modules` as sys.modules. */
PyObject *PySys_Create(PyObject *modules);
/* Lets go of it. */
void PySys_Close(void);
PyObject *PySys_LendDict(void);
/* sys.NAME, or NULL with no exception set, as also when no interpreter is open. */
PyObject *PySys_Lend(PyObject *name);
/* Whether sys.NAME, a str, tells where or how the interpreter is installed. */
bool PySys_ShowsInstallation(PyObject *name);
/* A NULL value deletes, if it is there. */
int PySys_Set(PyObject *name, PyObject *value);
/* Writes to sys.stderr, or failing that to the standard error. Keeps a raised exception, and raises none. */
void PySys_WriteStderr(const char *format, ...) PY_PRINTF(1, 2);
/* Writes to the standard error, whatever sys.stderr is. */
void PySys_WriteRealStderr(const char *text);

/* Makes the __builtin__ module. */
PyObject *PyBuiltins_Create(void);
/* For the VM to know these two by. */
extern const PyNativeFunction py_builtin_len, py_builtin_isinstance;
