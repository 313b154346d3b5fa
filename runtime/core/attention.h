/* Work that must wait until Python code may safely run: signal handlers, automatic collections and other
 * threads. The VM looks at py_attention on entering a frame and on each backward jump. */
#pragma once

#include <signal.h>
#include <stdbool.h>

extern volatile sig_atomic_t py_attention;
/* Runs the handlers of the signals that have arrived. NULL until something handles signals. */
extern int (*py_run_signal_handlers)(void);

/* Does all that is waiting. */
int Py_PayAttention(void);

int Py_HandleSignals(void);

/* For a long or blocking native call: runs signal handlers only, and only in the main thread. It also fails
 * if another thread has stopped the run. */
static inline int PyErr_CheckSignals(void) {
    return py_attention ? Py_HandleSignals() : 0;
}
