/* Attributes of a native module that describe the C library under it, such as zlib.ZLIB_VERSION. Reading one
 * counts as looking at the installation. PySys_ShowsInstallation must know its name, or the VM caches it. */
#pragma once

#include "runtime/core/object.h"

/* As PyModule_AddStealing. */
int PyModule_AddLibraryVersionStealing(PyObject *module, const char *name, PyObject *value);
/* For a value that a program has read from a module. */
void PyModule_FlagIfLibraryVersion(PyObject *value);
