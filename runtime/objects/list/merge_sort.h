/* A stable, adaptive merge sort: timsort.
 *
 * It finds the runs that are in order already, lengthens short ones by binary insertion, and merges
 * neighbours of like length. While one side of a merge keeps winning, it gallops: an exponential search and a
 * block move. Python can watch the comparisons, and an inconsistent order gives a result that depends on
 * them, so their sequence is CPython's. */
#pragma once

#include "runtime/core/object.h"

/* What all the keys are. Numbers are unboxed, so that comparing them touches no object. */
typedef enum { PY_SORT_INTS, PY_SORT_FLOATS, PY_SORT_STRINGS, PY_SORT_OBJECTS } PySortKind;

typedef struct {
    union {
        long integer;
        double real;
        PyObject *object;
    } key;
    Py_ssize_t origin; /* for the caller */
} PySortItem;

/* `compare` is NULL, or a cmp() function for PY_SORT_OBJECTS. On failure the items are in some other order.
 */
int PySortItems_Sort(PySortItem *items, Py_ssize_t count, PySortKind kind, PyObject *compare);
