/* The events that sys.settrace and sys.setprofile report.
 *
 * Calls, returns and exceptions look at one flag. Lines cost nothing until a frame has an f_trace: its
 * program is then switched to a handler that looks for them (PyProgram_Trace). */
#pragma once

#include "runtime/vm/frame.h"

typedef struct {
    bool active; /* there is a trace or profile function, and neither is running */
    bool inside; /* one is running */
} PyTracing;

extern PyTracing py_tracing;

/* Keeps a raised exception, unless it fails. */
int PyTrace_Call(PyFrameObject *frame);
/* Gives back the frame's result, which is NULL for an exception; or NULL if it fails. */
PyObject *PyTrace_ReturnStealing(PyFrameObject *frame, PyObject *result);
/* Reports the raised exception, which a failure replaces. */
void PyTrace_Exception(PyFrameObject *frame);
/* Calls a native function between the profile function's c_call and c_return or c_exception. */
PyObject *PyTrace_CallNative(PyFrameObject *frame, PyObject *function, const PyArgs *args);
/* Under a schedule seed, lets threads switch before each op of the frame's program. */
void PyTrace_AllowSwitches(PyFrameObject *frame);
