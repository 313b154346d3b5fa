/* module: a namespace with a name. */
#pragma once

#include "runtime/objects/native.h"

typedef struct {
    PyObject_HEAD
    PyObject *md_dict;
} PyModuleObject;

extern PyTypeObject PyModule_Type;

#define PyModule_Check(op) PyObject_TypeCheck(op, &PyModule_Type)

PyObject *PyModule_New(const char *name);
/* Adds the functions and docstring of `def`, and calls its `populate`. */
int PyModule_Populate(PyObject *module, const PyModuleDef *def);
PyObject *PyModule_LendDict(PyObject *module);
/* Sets the module's names to None in the order that CPython does at exit. */
void PyModule_Clear(PyObject *module);

int PyModule_Add(PyObject *module, const char *name, void *value);
/* Takes the value even on failure. NULL passes an exception on. */
int PyModule_AddStealing(PyObject *module, const char *name, PyObject *value);
int PyModule_AddInt(PyObject *module, const char *name, long value);
int PyModule_AddString(PyObject *module, const char *name, const char *value);
/* Under its short name. */
int PyModule_AddType(PyObject *module, PyTypeObject *type);
