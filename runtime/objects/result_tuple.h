/* Tuples that an iterator fills while Python code runs, and reuses once nobody else has them.
 *
 * They never hold NULL, since the collector can show them to that code. Reuse is visible too: the items of a
 * dropped result live until the next step, as they do in CPython. */
#pragma once

#include "runtime/core/gc.h"
#include "runtime/objects/tuple.h"

/* Its items are None. */
static inline PyObject *PyIter_BlankTuple(Py_ssize_t size) {
    PyObject *tuple = PyTuple_New(size);
    for (Py_ssize_t i = 0; tuple && i < size; i++)
        PyTuple_ITEMS(tuple)[i] = Py_NewRef(Py_None);
    return tuple;
}

/* The tuple in *kept, old items and all, if nobody else has it. Else a blank one, which is kept if it is the
 * first. */
static inline PyObject *PyIter_ResultTuple(PyObject **kept, Py_ssize_t size) {
    if (*kept && Py_REFCNT(*kept) == 1)
        return Py_NewRef(*kept);
    PyObject *result = PyIter_BlankTuple(size);
    if (!*kept)
        *kept = Py_XNewRef(result);
    return result;
}

/* The collector may have let go of the tuple because of what it held before. */
static inline void PyIter_SetResultStealing(PyObject *tuple, Py_ssize_t index, PyObject *item) {
    if (Py_UNLIKELY(!PyGC_IsTracked(tuple)))
        PyGC_Track(tuple);
    Py_DECREF(Py_Exchange(&PyTuple_ITEMS(tuple)[index], item));
}

/* A result tuple filled with two items. */
static inline PyObject *PyIter_Pair(PyObject **kept, PyObject *first, PyObject *second) {
    if (*kept && Py_REFCNT(*kept) > 1)
        return PyTuple_Of(first, second);
    PyObject *pair = PyIter_ResultTuple(kept, 2);
    if (pair) {
        Py_INCREF(second);
        PyIter_SetResultStealing(pair, 0, Py_NewRef(first));
        PyIter_SetResultStealing(pair, 1, second);
    }
    return pair;
}
