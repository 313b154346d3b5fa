/* The perturbations of PY_FLAG_DETAIL: what a program can see of CPython that neither the language reference
 * nor the library reference promises. They apply only to a subject that is no CPython. Call these only while
 * that flag is perturbed.
 *
 * In the first variants the implementation lacks what it need not have. An exception hides the rest of its
 * block, and cannot stand for an answer where CPython refuses, so in the later ones it lacks nothing and only
 * behaves otherwise. */
#pragma once

#include "runtime/core/nondeterminism.h"
#include "runtime/core/object.h"

/* Whether the type is native, and one that no documented name stands for, such as that of a list's iterator.
 */
bool PyDetail_IsInternalType(PyTypeObject *type);
/* Whether the object is native, and has a repr such as <method 'upper' of 'str' objects>, or is a record of
 * sys. */
bool PyDetail_IsDescription(PyObject *op, PyObject *repr);
/* Whether this variant lacks the native function, or the special method of a native type, of that name.
 * `receiver` may be NULL. */
bool PyDetail_LacksFunction(const char *name);
bool PyDetail_LacksSlot(const char *name, PyObject *receiver);
/* What a native function gives. `result` may be NULL. */
PyObject *PyDetail_PerturbResultStealing(const char *name, const PyArgs *args, PyObject *result);
/* The same for a call of something undocumented, which need not refuse what CPython's does. */
PyObject *PyDetail_PerturbRefusalStealing(PyObject *result);
/* What looking up an attribute gives. `value` may be NULL. */
PyObject *PyDetail_PerturbAttributeStealing(PyObject *op, PyObject *name, PyObject *value);
/* A native type's methods may be plain functions. Those bind to any instance, and an unbound one wants an
 * instance of the class that it was taken from. */
bool PyDetail_BindsAsFunction(PyObject *descriptor, PyObject *instance, PyObject *owner);
/* Whoever iterates over an object may first ask for its length, or take all of its items. */
bool PyDetail_LooksAhead(void);
/* The manual does not say how often a container hashes or compares an object, or how often an operator looks
 * up a classic instance's method. This says whether to do so once more. */
bool PyDetail_AsksTwice(PyObject *op);
/* For an assignment to an attribute of a native object that has failed: the manual allows AttributeError and
 * TypeError. */
void PyDetail_PerturbRefusedAssignment(PyObject *op, bool deletes);
/* What a special method of a native type gives when a program calls it by name. `result` may be NULL. */
PyObject *PyDetail_PerturbSlotResultStealing(const char *name, PyObject *receiver, PyObject *result);
/* Raises the AttributeError of an implementation that lacks it. Returns NULL. */
PyObject *PyDetail_Lack(const char *name);
