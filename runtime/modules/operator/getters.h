/* The callable types of operator, which fetch something from their one argument. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyAttrGetter_Type, PyItemGetter_Type, PyMethodCaller_Type;
