/* type and object: readying types, looking attributes up, and the default attribute protocol. */
#pragma once

#include "runtime/core/object.h"

#define PyType_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_TYPE_SUBCLASS)
#define PyType_CheckExact(op) (Py_TYPE(op) == &PyType_Type)

/* Readies the base, inherits slots and builds the dict. Start-up calls it for every PY_TYPE.
 * A static type with tp_fields gets the generic tp_dealloc, tp_traverse and tp_clear that it lacks. */
int PyType_Ready(PyTypeObject *type);
/* Searches the method resolution order for a str, through a cache. Never raises, and runs no Python code. The
 * answer holds for as long as the type keeps the same tp_version, unless that is 0. */
PyObject *PyType_LendAttribute(PyTypeObject *type, PyObject *name);
/* The same for `type.name`, which some native types do not show their methods as. */
PyObject *PyType_LendClassAttribute(PyTypeObject *type, PyObject *name);
/* The same for one class's dict. Only a key that is a str or a unicode can match. */
PyObject *PyNamespace_Lend(PyObject *dict, PyObject *name);
/* Sets an attribute in a dict of them, or deletes it for NULL. */
int PyNamespace_Store(PyObject *dict, PyObject *name, PyObject *value);
/* Gives the dict of a new class a __module__ from the running frame, unless it has one. */
int PyNamespace_AddModule(PyObject *dict);
/* Gives a heap type and its subclasses a new tp_version. */
void PyType_Modified(PyTypeObject *type);
/* tp_name without the module. */
const char *PyType_ShortName(PyTypeObject *type);
/* A tp_new that takes any arguments and only allocates. */
extern PyMethodDef PyType_GenericNew;
/* The __init__ of a class whose instances are made by allocating one and calling that. Otherwise NULL. */
PyObject *PyType_LendPlainInit(PyTypeObject *type);
/* Fails unless __init__ gave None for that instance of either style. `result` may be NULL. */
int PyObject_CheckInit(PyObject *self, PyObject *result);
/* Whether an attribute that PyObject_GenericGetAttr finds is the answer. It may still have a __getattr__. */
bool PyType_SearchesGenerically(PyTypeObject *type);
/* tp_compare of a class with __cmp__. Unlike a native one, it takes any operands, and asks both. */
int PyType_SlotCompare(PyObject *left, PyObject *right);

/* Like every tp_getattro and tp_setattro, these take the name as a str. */
PyObject *PyObject_GenericGetAttr(PyObject *op, PyObject *name);
int PyObject_GenericSetAttr(PyObject *op, PyObject *name, PyObject *value);
/* Where the instance dict is kept, or NULL if the type has none. */
PyObject **PyObject_DictSlot(PyObject *op);
/* For a "__dict__" entry in tp_getset. */
PyObject *PyObject_GenericGetDict(PyObject *op, void *closure);
int PyObject_GenericSetDict(PyObject *op, PyObject *value, void *closure);
