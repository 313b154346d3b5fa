/* Fills a native module with its exceptions, and from tables of constants and functions. */
#pragma once

#include "runtime/objects/exceptions.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"

#include <string.h>

typedef struct {
    const char *name;
    long value;
} PyIntConstant;

/* An entry for a C constant of the same name. */
#define PY_C_CONSTANT(name)                                                                                  \
    { #name, name }

/* The table ends with {0}. */
static inline int PyModule_AddConstants(PyObject *module, const PyIntConstant *table) {
    for (; table->name; table++) {
        if (PyModule_AddInt(module, table->name, table->value) < 0)
            return -1;
    }
    return 0;
}

/* For a module whose functions are in several tables. `name` is the module's. */
static inline int PyModule_AddFunctions(PyObject *module, PyMethodDef *table, PyObject *name) {
    for (; table->ml_name; table++) {
        if (PyModule_AddStealing(module, table->ml_name, PyCFunction_New(table, NULL, name)) < 0)
            return -1;
    }
    return 0;
}

/* Makes the class once in a run, and keeps it in `root`, which is a PY_ROOT. */
static inline int PyModule_AddException(PyObject *module, PyObject **root, const char *dotted_name,
                                        PyObject *base) {
    if (!*root && !(*root = PyErr_NewException(dotted_name, base)))
        return -1;
    return PyModule_Add(module, strchr(dotted_name, '.') + 1, *root);
}
