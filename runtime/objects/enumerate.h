/* The iterators that enumerate() and reversed() make. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyEnum_Type, PyReversed_Type;
