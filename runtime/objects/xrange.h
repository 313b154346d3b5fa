/* xrange: an arithmetic progression of C longs. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    long start, step, len;
} PyRangeObject;

typedef struct {
    PyObject_HEAD
    long next, step, left;
} PyRangeIterator;

extern PyTypeObject PyRange_Type, PyRangeIter_Type;

/* How many values lie in [start, stop) by `step`, which is not 0. It may exceed LONG_MAX. */
unsigned long PyRange_Count(long start, long stop, long step);

/* Takes the next value. `left` must be positive. */
static inline long PyRangeIterator_Advance(PyRangeIterator *self) {
    long value = self->next;
    self->next = (long)((unsigned long)value + (unsigned long)self->step);
    self->left--;
    return value;
}
