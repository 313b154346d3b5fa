/* + and * by the number slots and coercion alone. They give NotImplemented if none of those answers. */
#pragma once

#include "runtime/core/object.h"

PyObject *PyNumber_TryAdd(PyObject *left, PyObject *right, bool in_place);
PyObject *PyNumber_TryMultiply(PyObject *left, PyObject *right, bool in_place);
