/* The steps of an import, which the imp module offers one by one: resolve.c turns a statement into full
 * names, find.c finds where a module is, load.c runs it, and table.c keeps it. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/vm/import.h"

#include <stdio.h>

/* The values are those of imp's constants. */
typedef enum {
    PY_SOURCE = 1,
    PY_COMPILED,
    C_EXTENSION,
    PKG_DIRECTORY = 5,
    C_BUILTIN,
    PY_FROZEN,
    IMP_HOOK = 9
} PyModuleKind;

typedef struct {
    const char *suffix, *mode;
    PyModuleKind kind;
} PyModuleFormat;

enum { PY_MODULE_FORMATS = 2 };

/* The kinds of file that hold a module, in the order that they are tried. */
PyModuleFormat PyImport_Format(int index);

/* Where a module was found. */
typedef struct {
    PyModuleFormat format;
    PyObject *place; /* a path, the name of a native module, or the loader that a hook gave */
    FILE *stream;    /* open if the place is a file */
} PyModuleOrigin;

void PyModuleOrigin_Release(PyModuleOrigin *origin);
#define Py_AUTO_ORIGIN __attribute__((cleanup(PyModuleOrigin_Release))) PyModuleOrigin

/* Looks along `path`, or for NULL among the native modules and along sys.path. The import hooks are asked for
 * `fullname`, unless that is NULL. ImportError if there is no such module. */
int PyImport_Find(const char *name, PyObject *fullname, PyObject *path, PyModuleOrigin *origin);
/* Runs the module, in the one that the table has under that name if there is one. */
PyObject *PyImport_Load(const char *name, const PyModuleOrigin *origin);
/* The last step of that. A module that fails is taken out of the table, and one that succeeds may have put
 * something else there. */
PyObject *PyImport_RunModule(const char *name, PyObject *code, PyObject *path);

/* 1 for a native module, -1 for one that the interpreter makes itself, else 0. */
int PyImport_IsNative(const char *name);
PyObject *PyImport_LoadNative(const char *name);
/* What the table holds under that name, which may be any object; or NULL, with no exception. */
PyObject *PyImport_LendEntry(PyObject *name);
/* The current __import__, or NULL with no exception. */
PyObject *PyImport_LendFunction(void);
/* Writes to the standard error under -v. */
void PyImport_Announce(const char *name, const char *how, const char *path);

/* For when there is no library to take __future__ from. */
extern const PyModuleDef py_future_stand_in;
extern PyTypeObject PyNullImporter_Type;
