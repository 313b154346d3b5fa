/* cell: a variable that nested functions share. */
#pragma once

#include "runtime/core/object.h"

typedef struct {
    PyObject_HEAD
    PyObject *ob_ref; /* NULL while it is unbound */
} PyCellObject;

extern PyTypeObject PyCell_Type;

#define PyCell_Check(op) (Py_TYPE(op) == &PyCell_Type)
#define PyCell_CONTENTS(op) (((PyCellObject *)(op))->ob_ref)

/* `contents` may be NULL. */
PyObject *PyCell_New(PyObject *contents);
