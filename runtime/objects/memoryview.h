/* memoryview: a one-dimensional view of bytes, which keeps its base pinned for as long as it lives. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyMemoryView_Type;

#define PyMemoryView_Check(op) (Py_TYPE(op) == &PyMemoryView_Type)
