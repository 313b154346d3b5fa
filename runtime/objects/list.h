/* list: a growing array of references, with 0 <= ob_size <= allocated and CPython's over-allocation. */
#pragma once

#include "runtime/core/memory.h"
#include "runtime/objects/native.h"

typedef struct {
    PyObject_VAR_HEAD
    PyObject **ob_item;
    Py_ssize_t allocated; /* -1 while the list is being sorted */
} PyListObject;

/* The iterator is a PyIndexIterator. */
extern PyTypeObject PyList_Type, PyListIter_Type;

#define PyList_Check(op) PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_LIST_SUBCLASS)
#define PyList_CheckExact(op) (Py_TYPE(op) == &PyList_Type)
/* Reading an item lends it, until Python code runs. A new list is filled by assigning owned references. */
#define PyList_ITEMS(op) (((PyListObject *)(op))->ob_item)

/* For the VM to know list.append by. */
extern const PyNativeFunction py_list_append;

/* Its items are NULL. */
PyObject *PyList_New(Py_ssize_t size);
PyObject *PyList_FromArray(PyObject *const *items, Py_ssize_t count);
int PyList_Insert(PyObject *self, Py_ssize_t index, PyObject *item);
int PyList_Extend(PyObject *self, PyObject *iterable);
/* The bounds are clipped. NULL for `items` deletes. */
PyObject *PyList_GetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high);
int PyList_SetSlice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *items);
void PyList_Reverse(PyObject *self);
/* `compare` and `key` may be NULL or None. */
int PyList_Sort(PyObject *self, PyObject *compare, PyObject *key, bool reverse);
PyObject *PyList_AsTuple(PyObject *self);

/* Sets the size, leaving new items uninitialised and dropped ones unreleased. Only growing can fail. */
int PyList_Resize(PyObject *self, Py_ssize_t size);

/* Takes the item even on failure. NULL passes an exception on. */
static inline int PyList_AppendStealing(PyObject *self, PyObject *item) {
    PyListObject *list = (PyListObject *)self;
    Py_ssize_t size = Py_SIZE(list);
    if (Py_UNLIKELY(!item))
        return -1;
    bool fails = PyMem_GrowthFails();
    if (Py_LIKELY(!fails && size < list->allocated && size + 1 >= list->allocated >> 1)) {
        Py_SIZE(list) = size + 1;
    } else if (fails || PyList_Resize(self, size + 1) < 0) {
        Py_DECREF(item);
        return -1;
    }
    list->ob_item[size] = item;
    return 0;
}

static inline int PyList_Append(PyObject *self, PyObject *item) {
    return PyList_AppendStealing(self, Py_NewRef(item));
}
