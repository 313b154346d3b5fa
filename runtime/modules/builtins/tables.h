/* The functions of __builtin__, a table for each theme. */
#pragma once

#include "runtime/objects/native.h"

extern PyMethodDef builtins_of_objects[], builtins_of_numbers[], builtins_of_iteration[], builtins_of_code[],
    builtins_of_streams[];

PyObject *builtin_eval(PyObject *self, const PyArg *args);
/* Also _functools.reduce. */
PyObject *PyBuiltin_Reduce(PyObject *self, const PyArg *args);
