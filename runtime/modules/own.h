/* For a native module that CPython lacks. */
#pragma once

#include "runtime/core/object.h"

/* Such a module's `populate`, or the first call in it. Nothing after the import is then compared with the
 * reference, and the generator leaves the module out. */
int PyModule_FlagAsOwn(PyObject *module);
