/* The interpreter lock, as a blocking call sees it.
 *
 * Each Python thread is a POSIX thread, but only the one that holds the lock runs. It changes hands at the
 * VM's safe points, in a wait for a PyLock, and around the calls that are marked here. A program that starts
 * no thread pays one test for each of those. threads.h has the rest. */
#pragma once

#include "runtime/core/base.h"

typedef struct PyThread PyThread;

/* How many threads there are besides the running one. */
extern long py_other_threads;

PyThread *PyGil_ReleaseSlowly(void);
void PyGil_AcquireSlowly(PyThread *self);

/* Gives what PyGil_Acquire takes, which is NULL if the lock was kept. Both keep errno. */
static inline PyThread *PyGil_Release(void) {
    return Py_UNLIKELY(py_other_threads) ? PyGil_ReleaseSlowly() : NULL;
}

static inline void PyGil_Acquire(PyThread *self) {
    if (Py_UNLIKELY(self))
        PyGil_AcquireSlowly(self);
}

/* The value of a call during which other threads run. It must touch no object and allocate nothing, and
 * afterwards anything may have changed, as after a callback. A loop that retries it after EINTR calls
 * PyErr_CheckSignals. */
#define Py_BLOCKING(call)                                                                                    \
    ({                                                                                                       \
        PyThread *py_blocked = PyGil_Release();                                                              \
        __auto_type py_result = (call);                                                                      \
        PyGil_Acquire(py_blocked);                                                                           \
        py_result;                                                                                           \
    })
