/* The perturbations that work on objects. core/nondeterminism.h says what they are for. */
#pragma once

#include "runtime/core/nondeterminism.h"
#include "runtime/core/object.h"

/* If `perturbs`, another value of the same kind, and otherwise the value itself. It may be NULL. */
PyObject *PyPerturb_ValueStealing(bool perturbs, PyObject *given);
/* The same for a docstring, which may be None. */
PyObject *PyPerturb_DocStealing(bool perturbs, PyObject *doc);
/* The same for an error message, if the wording is perturbed. */
PyObject *PyPerturb_MessageStealing(PyObject *message);
/* Gives the exception that native code has just raised other arguments, unless they are data, as a key is. */
void PyPerturb_RaisedMessage(void);
/* Gives a native module what CPython's may have and py27's lack, if known differences are perturbed. */
int PyPerturb_NativeModule(PyObject *module);

/* The address that the program sees for the pointer, where it orders or identifies things. Raises the flag.
 */
uintptr_t Py_UniqueAddress(const void *pointer);
/* The same where it is only shown, as in a repr. */
const void *Py_ShowAddress(const void *pointer);
/* id(op) */
PyObject *Py_ShowIdentity(PyObject *op);
/* The hash that the program sees. `address_hashes` is what that count was before hashing. -1 stays -1. */
long Py_ShowHash(long hash, unsigned long address_hashes);

/* Call when an object's death is about to be seen. If finalisers are perturbed, it keeps the object alive,
 * as an implementation without reference counts would, and returns true. Keeps a raised exception. */
bool PyPerturb_PutOffDeath(PyObject *op);
/* For gc.collect(): in every other variant, lets go of those that nothing else holds. */
void PyPerturb_AllowDeaths(void);
/* Whether finalisers are perturbed as a tracing collector runs them: gc.collect() finds all garbage at once.
 */
bool PyPerturb_Traces(void);
/* That collection. Garbage with finalisers is left in gc.garbage. Gives -1 on failure. */
Py_ssize_t PyPerturb_Trace(void);
/* Keeps the object for the rest of the run, so that it is finalised only once. */
int PyPerturb_Retire(PyObject *op);
