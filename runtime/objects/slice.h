/* slice, and turning slices into indices. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    PyObject *start, *stop, *step; /* never NULL */
} PySliceObject;

extern PyTypeObject PySlice_Type;

#define PySlice_Check(op) (Py_TYPE(op) == &PySlice_Type)

/* NULL stands for None. */
PyObject *PySlice_New(PyObject *start, PyObject *stop, PyObject *step);
PyObject *PySlice_FromIndices(Py_ssize_t start, Py_ssize_t stop);

typedef struct {
    Py_ssize_t start, stop, step, count;
} PySpan;

/* Two steps, because the first can run Python code that changes the sequence's length. The second clips the
 * bounds and sets `count`; start + i * step then never overflows for i < count. */
int PySlice_Unpack(PyObject *slice, PySpan *span);
void PySpan_Fit(PySpan *span, Py_ssize_t length);

/* One bound, clipped to the range of Py_ssize_t. NULL and None leave *index as it is. */
int PySlice_Index(PyObject *bound, Py_ssize_t *index);

/* Clips simple bounds so that 0 <= *low <= *high <= length. */
static inline void PySlice_Clip(Py_ssize_t *low, Py_ssize_t *high, Py_ssize_t length) {
    *low = Py_MIN(Py_MAX(*low, 0), length);
    *high = Py_MIN(Py_MAX(*high, *low), length);
}

/* Stores new references to the items that a fitted span selects. */
static inline void PySpan_CopyItems(PySpan span, PyObject *const *from, PyObject **to) {
    for (Py_ssize_t i = 0, start = span.start, step = span.step, count = span.count; i < count; i++)
        to[i] = Py_NewRef(from[start + i * step]);
}
