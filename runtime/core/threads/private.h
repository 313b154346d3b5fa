/* What the interpreter lock, the schedule and the life of a thread share. */
#pragma once

#include "runtime/core/threads.h"

#include <pthread.h>
#include <sys/queue.h>

enum { SAVED_BYTES = 128 };

struct PyThread {
    pthread_t id;
    pthread_cond_t has_turn;
    long serial;
    LIST_ENTRY(PyThread) siblings;
    PyThread *next;    /* in the queue of those that are ready, or of a lock */
    PyLock *waits_for; /* or NULL */
    bool is_lost;      /* it was left behind by a fork */
    void (*body)(PyObject *);
    PyObject *task;
    /* While another thread runs: */
    PyThreadState state;
    uintptr_t stack_floor, stack_top;
    char variables[SAVED_BYTES];
};

/* The thread that start-up ran in. */
extern PyThread thread_first;
/* Set by PyThreads_Close. */
extern bool threads_are_closing;

void queue_push(PyThreadQueue *queue, PyThread *thread);
PyThread *queue_pop(PyThreadQueue *queue);

/* How many threads could run at once. It grows whenever one's blocking call returns. */
long gil_ready_count(void);
void gil_make_ready(PyThread *thread);
/* Hands the lock over, after passing over that many ready threads, and returns once someone has made this one
 * ready and its turn has come. */
void gil_suspend(long passed_over);
/* For a new thread: tells its creator that it is there, and waits for its first turn. */
void gil_enter(PyThread *self);
void gil_await_entry(void);
/* Hands the lock over for good. The next holder frees the thread. */
void gil_leave(void);
void gil_after_fork(void);

/* Makes every thread that waits for a lock ready, so that it sees that the run is stopped. */
void locks_wake_all(void);
/* Whether the run would never go on if the running thread did not. */
bool schedule_is_deadlocked(void);
/* Starts the running thread's turn. */
void schedule_begin_turn(void);
/* How many ready threads to pass over in a switch. */
long schedule_choose(void);
