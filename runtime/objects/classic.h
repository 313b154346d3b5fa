/* Old-style classes and their instances.
 *
 * All instances have the one type `instance`, whose every slot asks the instance for a special method by
 * name. A class is searched depth first, left to right, and nothing is cached but its three attribute hooks.
 */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    PyObject *cl_bases, *cl_dict, *cl_name; /* a tuple of classes, a dict and a str; never NULL */
    PyObject *cl_getattr, *cl_setattr, *cl_delattr;
    PyObject *cl_weakreflist;
} PyClassObject;

typedef struct {
    PyObject_HEAD
    PyClassObject *in_class; /* never NULL, like the dict */
    PyObject *in_dict;
    PyObject *in_weakreflist;
} PyInstanceObject;

extern PyTypeObject PyClass_Type, PyInstance_Type;

#define PyClass_Check(op) (Py_TYPE(op) == &PyClass_Type)
#define PyInstance_Check(op) (Py_TYPE(op) == &PyInstance_Type)
#define PyClass_NAME(op) (((PyClassObject *)(op))->cl_name)
#define PyInstance_CLASS(op) ((PyObject *)((PyInstanceObject *)(op))->in_class)
/* The dict of an old-style class or of a type. */
#define PyClass_LendAnyDict(op)                                                                              \
    (PyClass_Check(op) ? ((PyClassObject *)(op))->cl_dict : ((PyTypeObject *)(op))->tp_dict)

/* Never raises: a hierarchy too deep or too costly to search holds nothing. */
bool PyClass_IsSubclass(PyObject *derived, PyObject *base);
/* Searches the class and its bases, without binding. Never raises. */
PyObject *PyClass_LendAttribute(PyObject *cls, PyObject *name);

/* An instance whose __init__ has not run. `dict` may be NULL. */
PyObject *PyInstance_NewRaw(PyObject *cls, PyObject *dict);
/* Searches the instance's dict and then its class, without binding or __getattr__. Never raises. */
PyObject *PyInstance_LendAttribute(PyObject *instance, PyObject *name);
