/* buffer: a window on another object's bytes. It pins nothing: each use asks the base for its bytes again and
 * clips the window to them, so the base may be resized in between. */
#pragma once

#include "runtime/core/object.h"

extern PyTypeObject PyBuffer_Type;

enum { Py_END_OF_BUFFER = -1 };
