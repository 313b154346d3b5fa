/* The perturbations of PY_FLAG_DETAIL: what a program can see of CPython that neither the language reference
 * nor the library reference promises. They apply only to a subject that is no CPython. Call these only while
 * that flag is perturbed. */
#pragma once

#include "runtime/core/nondeterminism.h"
#include "runtime/core/object.h"

/* Whether the type is native, and one that no documented name stands for, such as that of a list's iterator.
 */
bool PyDetail_IsInternalType(PyTypeObject *type);
/* Whether the object is native, and has a repr such as <method 'upper' of 'str' objects>. */
bool PyDetail_IsDescription(PyObject *op, PyObject *repr);
/* Whether a native function, or a special method of a native type, of that name need not exist. */
bool PyDetail_IsOptionalFunction(const char *name);
bool PyDetail_IsOptionalSlot(const char *name);
/* What a special method of a native type gives when a program calls it by name. `result` may be NULL. */
PyObject *PyDetail_PerturbSlotResultStealing(const char *name, PyObject *receiver, PyObject *result);
/* Raises the AttributeError of an implementation that lacks it. Returns NULL. */
PyObject *PyDetail_Lack(const char *name);
