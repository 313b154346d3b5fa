/* The parts of the module sys. */
#pragma once

#include "runtime/objects/native.h"

extern PyMethodDef sys_functions[];

/* Adds what describes the implementation, and is the same in every run. */
int sys_add_constants(PyObject *module);
/* Makes sys.version name the distributor of py_config.library, if that library needs it. */
int sys_add_distributor(PyObject *module);
/* sys.flags, from py_config. */
PyObject *sys_flags(void);
