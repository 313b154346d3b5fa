/* frame: one activation of a code object. */
#pragma once

#include "runtime/core/object.h"

typedef struct PyFrameObject PyFrameObject;

/* The source line that the frame is at. */
int PyFrame_GetLineNumber(PyFrameObject *frame);
