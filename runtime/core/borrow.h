/* The borrow check: native code must hold what it passes to a function that can run Python code.
 *
 * If it only borrows the object from a list, say, a callback can empty the list and free the object in
 * mid-call. That takes a hostile program, but the missing reference shows in any program that runs the line.
 *
 * An object is *held* if it is in the baseline, if it has more references than other objects account for (so
 * C code or a running frame owns one), or if a held object refers to it by a field that never changes, such
 * as an item of a tuple. What the check cannot see counts as held, so it may miss a fault but invents none.
 *
 * Counting takes a walk over the run's containers. So each chain of callers is checked only a few times in a
 * run, and a run's walks have a budget. Only checked builds do any of this. */
#pragma once

#include "runtime/core/object.h"

/* It starts off, and stays off if PY27_NO_BORROW_CHECK is set. */
void PyBorrow_Enable(bool wanted);

/* If set, it gets a hash of the callers at each fault, and returns whether the run is to go on. That is safe,
 * since nothing has been freed yet. */
extern bool (*py_borrow_handler)(uint64_t chain);

/* Whether Python code is unable to free the object for now. */
bool PyBorrow_IsHeld(PyObject *op);
void PyBorrow_CheckOperands(PyObject *first, PyObject *second, PyObject *third);
void PyBorrow_CheckLookup(PyObject *dict, PyObject *key, PyObject *value);
void PyBorrow_CheckCall(PyObject *callable, const PyArgs *args);

/* For the entry of a function that can run Python code and uses its operands afterwards. It takes one to
 * three, of which any may be NULL. One that is not held is a fatal error. */
#define Py_CHECK_HELD(...) PY_CHECK_THREE(__VA_ARGS__, NULL, NULL, NULL)
#define PY_CHECK_THREE(a, b, c, ...) (PY_IS_CHECKED ? PyBorrow_CheckOperands(a, b, c) : (void)0)
/* The same for a search of a dict. */
#define Py_CHECK_LOOKUP_HELD(dict, key, value)                                                               \
    (PY_IS_CHECKED ? PyBorrow_CheckLookup(dict, key, value) : (void)0)
/* The same for a callable and its arguments. */
#define Py_CHECK_CALL_HELD(callable, args) (PY_IS_CHECKED ? PyBorrow_CheckCall(callable, args) : (void)0)
