/* Access to an object's bytes. While a PyBuffer is held, an exporter that can pin its memory does. */
#pragma once

#include "runtime/core/object.h"

typedef enum {
    PY_BUFFER_READ = 1,  /* the raw bytes, as buffer() sees them */
    PY_BUFFER_WRITE = 2, /* the same, to write to */
    PY_BUFFER_CHARS = 4, /* as characters: unicode gives its default encoding */
    PY_BUFFER_VIEW = 8,  /* as memoryview() sees them */
} PyBufferUse;

typedef struct {
    PyObject *owner; /* owned; NULL when nothing is held */
    char *data;
    Py_ssize_t size;
    bool readonly;
} PyBuffer;

struct PyBufferProcs {
    unsigned bf_uses; /* the PyBufferUse values that the type supports */
    /* Fills in data, size and readonly. */
    int (*bf_get)(PyObject *self, PyBuffer *buffer, PyBufferUse use);
    void (*bf_release)(PyObject *self); /* may be NULL */
};

/* Whether the object supports any of `uses`. */
bool PyObject_HasBuffer(PyObject *op, unsigned uses);
/* Raises CPython's TypeError for that use if the object does not support it. With several uses (a mask), it
 * takes PY_BUFFER_VIEW if it can, and else the other. */
int PyObject_GetBuffer(PyObject *op, PyBuffer *buffer, unsigned uses);
/* Does nothing to an empty one. */
void PyBuffer_Release(PyBuffer *buffer);
/* Py_AUTO_BUFFER buffer = {0}; */
#define Py_AUTO_BUFFER __attribute__((cleanup(PyBuffer_Release))) PyBuffer
