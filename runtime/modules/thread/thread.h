/* The parts of the module thread. */
#pragma once

#include "runtime/core/threads.h"

extern PyTypeObject PyThreadLock_Type, PyThreadLocal_Type;
extern PyObject *py_thread_error;

/* What thread.get_ident() gives in that thread. */
PyObject *PyThread_Ident(PyThread *thread);
