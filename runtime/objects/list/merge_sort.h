/* A stable, adaptive merge sort: timsort.
 *
 * It finds the runs that are in order already, lengthens short ones by binary insertion, and merges
 * neighbours of like length. While one side of a merge keeps winning, it gallops: an exponential search and a
 * block move. Python can watch the comparisons, and an inconsistent order gives a result that depends on
 * them, so their sequence is CPython's. */
#pragma once

#include "runtime/core/object.h"

/* What orders the items, so that most comparisons touch no object. */
typedef enum {
    PY_SORT_BY_RANK,
    PY_SORT_BY_REAL,
    PY_SORT_BY_RANK_THEN_KEY,
} PySortOrder;

typedef struct {
    union {
        long rank;
        double real;
        PyObject *spare; /* for the caller, afterwards */
    };
    Py_ssize_t origin; /* the index of its key */
} PySortItem;

/* `compare` is NULL, or a cmp() function for the keys. On failure the items are in some other order. */
int PySortItems_Sort(PySortItem *items, Py_ssize_t count, PySortOrder order, PyObject *const *keys,
                     PyObject *compare);
