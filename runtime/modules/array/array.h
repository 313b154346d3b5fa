/* array: a growing sequence of C values of one kind. items.c converts them, sequence.c has the sequence
 * protocol, and type.c the methods.
 *
 * Converting an object can run Python code that changes the array, so it goes into an Item first and indices
 * are checked afterwards. The size is fixed while native code holds the array's buffer. */
#pragma once

#include "runtime/core/errors.h"

typedef struct {
    char code;
    int size;
} ItemKind;

/* Room for an item of any kind. */
typedef union {
    uint8_t b1;
    uint16_t b2;
    uint32_t b4;
    uint64_t b8;
    float f;
    double d;
} Item;

/* NULL for an unknown code. */
const ItemKind *ItemKind_Find(long code);
PyObject *Item_Box(const ItemKind *kind, const void *item);
int Item_Unbox(const ItemKind *kind, PyObject *value, Item *item);

typedef struct {
    PyObject_VAR_HEAD
    char *items;
    Py_ssize_t allocated;
    const ItemKind *kind;
    PyObject *weakreflist;
    Py_ssize_t exports;
} Array;

extern PyTypeObject PyArray_Type;
extern PySequenceMethods Array_AsSequence;
extern PyMappingMethods Array_AsMapping;

#define Array_Check(op) PyObject_TypeCheck(op, &PyArray_Type)

/* Not for an empty array, which may have no memory. */
static inline char *Array_At(const Array *self, Py_ssize_t index) {
    return self->items + index * self->kind->size;
}

static inline Py_ssize_t Array_Bytes(const Array *self) {
    return Py_SIZE(self) * self->kind->size;
}

/* The items are uninitialised. */
Array *Array_New(PyTypeObject *type, const ItemKind *kind, Py_ssize_t size);
/* Replaces the items in [low, high), which is valid, by `count` at `items`, which lie outside the array. */
int Array_Splice(Array *self, Py_ssize_t low, Py_ssize_t high, const void *items, Py_ssize_t count);
/* The index is clipped. */
int Array_Insert(Array *self, Py_ssize_t index, PyObject *value);
int Array_AppendEach(Array *self, PyObject *iterable);
int Array_Extend(Array *self, PyObject *iterable);
PyObject *Array_GetItem(PyObject *self, Py_ssize_t index);
PyObject *Array_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high);
/* Whether the item at a valid index equals `value`. */
int Array_ItemEquals(PyObject *self, Py_ssize_t index, PyObject *value);
/* The first index of `value`: -1 if absent, -2 on error. */
Py_ssize_t Array_Find(PyObject *self, PyObject *value);
PyObject *Array_RichCompare(PyObject *self, PyObject *other, PyCompareOp op);
