/* Attributes as the oldest extension types have them. An instance has only what its own type declares, and so
 * no __class__. It lists its methods as __methods__, and the type itself shows none of them. */
#pragma once

#include "runtime/core/object.h"

/* The tp_getattro of such a type. */
PyObject *PyObject_GetOwnAttr(PyObject *op, PyObject *name);
