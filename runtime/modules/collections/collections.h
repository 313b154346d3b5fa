/* The types of _collections. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyDeque_Type, PyDefaultDict_Type;
