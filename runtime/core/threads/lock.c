/* Waiting for a PyLock. A release only wakes a waiter, which must then try again: if the lock were handed to
 * it, two threads that share one would switch at every use. */
#include "runtime/core/threads/private.h"

int PyLock_Wait(PyLock *lock) {
    while (lock->owner) {
        if (Py_Charge(1) < 0)
            return -1;
        if (schedule_is_deadlocked())
            return Py_Stop(PY_STOP_DEADLOCK);
        py_current_thread->waits_for = lock;
        queue_push(&lock->waiting, py_current_thread);
        gil_suspend(schedule_choose());
    }
    return Py_Charge(0);
}

void PyLock_WakeOne(PyLock *lock) {
    PyThread *thread;
    while ((thread = queue_pop(&lock->waiting)) && thread->is_lost)
        continue;
    if (thread) {
        thread->waits_for = NULL;
        gil_make_ready(thread);
    }
}

void locks_wake_all(void) {
    for (PyThread *thread = NULL; (thread = PyThread_Next(thread));) {
        while (thread->waits_for)
            PyLock_WakeOne(thread->waits_for);
    }
}
