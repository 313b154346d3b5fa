/* Threads, their locks, and the schedule.
 *
 * What belongs to one thread stays in plain global variables, so that the VM reaches it at no cost. A switch
 * saves those and loads the next thread's. Turns are counted in safe points and never by a clock, so a run
 * that makes no blocking call always switches at the same places. With a *schedule seed* the turns are short,
 * and end between any two ops, as CPython's can: that is how a fuzz input chooses an interleaving. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/core/gil.h"

typedef struct {
    void *address;
    size_t size;
} PyThreadVariable;

/* Gives each thread its own value of a variable, which starts as zeros: PY_PER_THREAD(depth); If it owns
 * anything, release that in a PY_AT_THREAD_END hook. */
#define PY_PER_THREAD(variable)                                                                              \
    static PyThreadVariable variable##_entry PY_IN_TABLE(py_thread_variables) = {                            \
        &(variable), sizeof(__typeof__(variable))}

/* The running thread. */
extern PyThread *py_current_thread;

/* Runs `body` in a new thread, which takes the reference to `task` if it starts. The stack size may be 0 for
 * the default. Gives NULL with nothing raised if the system refuses. */
PyThread *PyThread_Start(void (*body)(PyObject *task), PyObject *task, size_t stack_size);
bool PyThread_IsMain(void);
/* No other thread of the run ever has this number. */
long PyThread_Serial(void);
/* The thread after that one, or the first for NULL. */
PyThread *PyThread_Next(PyThread *thread);
struct PyFrameObject *PyThread_LendFrame(PyThread *thread);

/* From now on, other threads run only while this one waits for a PyLock. */
void PyThreads_Close(void);
/* Stops the run, and waits until each other thread has released what it holds and ended. */
void PyThreads_Unwind(void);
/* In the child of a fork, where the running thread is the only one, and so the main one. */
void PyThreads_AfterFork(void);
/* Whether that left threads behind. What they held can never be released. */
bool PyThreads_WereLost(void);

/* 0 is the usual schedule. Change it only between runs. */
extern unsigned py_schedule_seed;
/* sys.setcheckinterval() */
extern long py_check_interval;
/* Whether a seed, or a perturbation, is in force and there are threads to switch to. */
bool PyThreads_SwitchAnywhere(void);
/* Counts against the running thread's turn, and lets the others run if that is over. */
int PyThreads_Tick(void);

typedef struct {
    PyThread *first, *last;
} PyThreadQueue;

/* Zeros are a free lock. Any thread may release it. */
typedef struct {
    PyThread *owner; /* may have ended */
    PyThreadQueue waiting;
} PyLock;

int PyLock_Wait(PyLock *lock);
void PyLock_WakeOne(PyLock *lock);

/* Waits for as long as it takes. Fails only in a stopped run, and a deadlock stops one that has no host. */
static inline int PyLock_Acquire(PyLock *lock) {
    if (Py_UNLIKELY(lock->owner) && PyLock_Wait(lock) < 0)
        return -1;
    lock->owner = py_current_thread;
    return 0;
}

static inline void PyLock_Release(PyLock *lock) {
    lock->owner = NULL;
    if (Py_UNLIKELY(lock->waiting.first))
        PyLock_WakeOne(lock);
}

static inline bool PyLock_IsMine(const PyLock *lock) {
    return lock->owner == py_current_thread;
}
