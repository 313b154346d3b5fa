/* Passing the interpreter lock. It goes to the ready threads in order, and its holder names the next one, so
 * the system's scheduler has no say. */
#include "runtime/core/attention.h"
#include "runtime/core/memory.h"
#include "runtime/core/threads/private.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

PyThread thread_first = {.has_turn = PTHREAD_COND_INITIALIZER};
PyThread *py_current_thread = &thread_first;
long py_other_threads;

/* The mutex guards these. */
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static PyThread *holder = &thread_first; /* NULL while every thread is blocked or waits */
static PyThreadQueue ready;
static atomic_long ready_count;
static pthread_cond_t entered = PTHREAD_COND_INITIALIZER;
static bool has_entered;

/* The last thread to end, until it is joined. */
static PyThread *ended;

void queue_push(PyThreadQueue *queue, PyThread *thread) {
    thread->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = thread;
    queue->last = thread;
}

PyThread *queue_pop(PyThreadQueue *queue) {
    PyThread *thread = queue->first;
    if (thread)
        queue->first = thread->next;
    return thread;
}

static void copy_variables(PyThread *self, bool is_saving) {
    char *saved = self->variables;
    PY_FOR_TABLE(PyThreadVariable, variable, py_thread_variables) {
        Py_ASSERT(saved + variable->size <= self->variables + SAVED_BYTES);
        memcpy(is_saving ? saved : variable->address, is_saving ? variable->address : saved, variable->size);
        saved += variable->size;
    }
}

static void save(PyThread *self) {
    self->state = py_thread;
    self->stack_floor = py_budget.stack_floor;
    self->stack_top = py_budget.stack_top;
    copy_variables(self, true);
}

/* A thread that has ended is joined at once, so that none is still inside the allocator at a fork. */
static void resume(PyThread *self) {
    py_current_thread = self;
    self->state.recursion_limit = py_thread.recursion_limit;
    py_thread = self->state;
    py_budget.stack_floor = self->stack_floor;
    py_budget.stack_top = self->stack_top;
    copy_variables(self, false);
    if (ended) {
        pthread_join(ended->id, NULL);
        PyMem_Free(take(ended));
    }
    py_attention = true; /* another thread may have put a signal aside */
    schedule_begin_turn();
}

/* These three need the mutex. */
static void hand_over(long passed_over) {
    for (; passed_over > 0; passed_over--)
        queue_push(&ready, queue_pop(&ready));
    holder = queue_pop(&ready);
    if (holder) {
        ready_count--;
        pthread_cond_signal(&holder->has_turn);
    }
}

static void enqueue(PyThread *thread) {
    queue_push(&ready, thread);
    ready_count++;
    py_attention = true;
}

PY_UNTRACED static void await_turn(PyThread *self) {
    while (holder != self)
        pthread_cond_wait(&self->has_turn, &mutex);
}

long gil_ready_count(void) {
    return ready_count;
}

void gil_make_ready(PyThread *thread) {
    pthread_mutex_lock(&mutex);
    enqueue(thread);
    pthread_mutex_unlock(&mutex);
}

void gil_suspend(long passed_over) {
    PyThread *self = py_current_thread;
    save(self);
    pthread_mutex_lock(&mutex);
    hand_over(passed_over);
    await_turn(self);
    pthread_mutex_unlock(&mutex);
    resume(self);
}

PyThread *PyGil_ReleaseSlowly(void) {
    PyThread *self = py_current_thread;
    if (threads_are_closing || !py_budget.host)
        return NULL;
    int saved = errno;
    save(self);
    pthread_mutex_lock(&mutex);
    hand_over(0);
    pthread_mutex_unlock(&mutex);
    errno = saved;
    return self;
}

void PyGil_AcquireSlowly(PyThread *self) {
    int saved = errno;
    pthread_mutex_lock(&mutex);
    if (holder)
        enqueue(self);
    else
        holder = self;
    await_turn(self);
    pthread_mutex_unlock(&mutex);
    resume(self);
    errno = saved;
}

void gil_enter(PyThread *self) {
    pthread_mutex_lock(&mutex);
    has_entered = true;
    pthread_cond_signal(&entered);
    enqueue(self);
    await_turn(self);
    pthread_mutex_unlock(&mutex);
    resume(self);
}

PY_UNTRACED void gil_await_entry(void) {
    pthread_mutex_lock(&mutex);
    while (!has_entered)
        pthread_cond_wait(&entered, &mutex);
    has_entered = false;
    pthread_mutex_unlock(&mutex);
}

void gil_leave(void) {
    long passed_over = schedule_choose();
    ended = py_current_thread;
    pthread_mutex_lock(&mutex);
    hand_over(passed_over);
    pthread_mutex_unlock(&mutex);
}

void gil_after_fork(void) {
    pthread_mutex_init(&mutex, NULL);
    ready = (PyThreadQueue){0};
    ready_count = 0;
}
