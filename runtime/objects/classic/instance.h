/* How the slots of `instance` reach special methods. A method is any attribute, so it may come from the
 * instance's own dict or from __getattr__. */
#pragma once

#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/special_methods.h"

#define PyInstance_CLASS_NAME(op) PyString_AS_STRING(PyClass_NAME(PyInstance_CLASS(op)))

/* Raises what getattr() would if there is no such method. */
PyObject *PyInstance_Call(PyObject *self, PyObject *name, const PyArgs *args);
/* NULL with no exception set if there is no such method. */
PyObject *PyInstance_TryCall(PyObject *self, PyObject *name, const PyArgs *args);
/* Tells that answer of PyInstance_TryCall from the others. */
#define PyInstance_Lacked(result) (!(result) && !PyErr_Occurred())
/* Calling a class. */
PyObject *PyInstance_New(PyObject *cls, const PyArgs *args);
/* The class's __module__ if that is a str, else NULL. */
const char *PyClass_LendModuleName(PyObject *cls);

int PyInstance_Compare(PyObject *left, PyObject *right);
PyObject *PyInstance_RichCompare(PyObject *left, PyObject *right, PyCompareOp op);
PyObject *PyInstance_Iter(PyObject *self);
PyObject *PyInstance_Next(PyObject *self);
extern PyNumberMethods PyInstance_AsNumber;
extern PySequenceMethods PyInstance_AsSequence;
extern PyMappingMethods PyInstance_AsMapping;
