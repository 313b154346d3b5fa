/* What the descriptors that belong to a type share. */
#pragma once

#include "runtime/objects/descriptor.h"

/* A descriptor of the given kind for `owner`, with its head filled in. */
void *PyDescr_New(PyTypeObject *kind, PyTypeObject *owner, PyObject *name);
/* Fails unless the descriptor applies to `instance`. */
int PyDescr_CheckInstance(PyObject *self, PyObject *instance);
/* For a call of the unbound descriptor: its first argument, once checked. The others go into `rest`. */
PyObject *PyDescr_LendReceiver(PyObject *self, const PyArgs *args, PyArgs *rest);
PyObject *PyDescr_Repr(PyObject *self, const char *noun);

extern const PyMemberDef PyDescr_Members[];

/* tp_dealloc is spelled out, since start-up may drop a descriptor before its type is ready. */
#define PY_DESCRIPTOR_SLOTS(layout)                                                                          \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(layout), .tp_flags = Py_TPFLAGS_HAVE_GC,                            \
                  .tp_fields = PY_FIELDS(offsetof(PyDescrObject, d_type), offsetof(PyDescrObject, d_name)),  \
                  .tp_dealloc = PyObject_GenericDealloc, .tp_getattro = PyObject_GenericGetAttr,             \
                  .tp_members = PyDescr_Members
