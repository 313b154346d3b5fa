/* What weak references and proxies share. */
#pragma once

#include "runtime/objects/weakref.h"

void PyWeakref_Dealloc(PyObject *self);
void PyWeakref_Clear(PyObject *self);
void PyWeakref_CheckLinks(PyObject *op);

#define PY_WEAKREF_SLOTS                                                                                     \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(PyWeakReference),                                                   \
                  .tp_fields = PY_FIELDS(offsetof(PyWeakReference, wr_callback)),                            \
                  .tp_dealloc = PyWeakref_Dealloc, .tp_clear = PyWeakref_Clear,                              \
                  .tp_check = PyWeakref_CheckLinks
