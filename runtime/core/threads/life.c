/* Starting and ending threads, and what becomes of them at exit and at a fork. */
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/core/threads/private.h"

#include <signal.h>
#include <unistd.h>

/* A smaller stack would leave nothing above the reserve that Py_CheckStack keeps. */
enum { SMALLEST_STACK = 1 << 20 };
/* A start takes about as long as so many steps. A run with limits may have only so many threads at once. */
enum { START_STEPS = 2000, MOST_LIMITED_THREADS = 32 };
enum { INTERRUPT_MICROSECONDS = 1000 };

bool threads_are_closing;
static LIST_HEAD(, PyThread) threads;
static PyThread *main_thread = &thread_first;
static long last_serial;
static bool has_lost_threads;

PY_HOOK(PY_AT_START_SHARED, list_first_thread) {
    LIST_INSERT_HEAD(&threads, &thread_first, siblings);
}

PY_HOOK(PY_AT_RESET, reopen_threads) {
    threads_are_closing = false;
    last_serial = 0;
}

static void *run(void *thread) {
    PyThread *self = thread;
    gil_enter(self);
    PyBudget_FindStack();
    if (!Py_IsStopped())
        self->body(self->task);
    Py_DECREF(self->task);
    PyErrState_Clear(&py_thread.handled);
    PyCore_RunHooks(PY_AT_THREAD_END);
    LIST_REMOVE(self, siblings);
    py_other_threads--;
    if (schedule_is_deadlocked())
        Py_Stop(PY_STOP_DEADLOCK);
    if (Py_IsStopped())
        locks_wake_all();
    PyErr_Clear();
    gil_leave();
    return NULL;
}

static bool create(PyThread *thread, size_t stack_size) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    if (stack_size)
        pthread_attr_setstacksize(&attributes, Py_MAX(stack_size, SMALLEST_STACK));
    bool is_created = pthread_create(&thread->id, &attributes, run, thread) == 0;
    pthread_attr_destroy(&attributes);
    return is_created;
}

PyThread *PyThread_Start(void (*body)(PyObject *task), PyObject *task, size_t stack_size) {
    if (py_budget.limited && (py_other_threads >= MOST_LIMITED_THREADS || stack_size >= PY_LARGE_BLOCK))
        Py_Stop(PY_STOP_MEMORY);
    Py_AUTO_MEM PyThread *thread = Py_Charge(START_STEPS) < 0 ? NULL : PyMem_Malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread =
        (PyThread){.has_turn = PTHREAD_COND_INITIALIZER, .serial = ++last_serial, .body = body, .task = task};
    Py_Flag(PY_FLAG_SCHEDULE);
    if (!create(thread, stack_size))
        return NULL;
    gil_await_entry();
    LIST_INSERT_AFTER(main_thread, thread, siblings);
    if (py_other_threads++ == 0)
        schedule_begin_turn();
    return take(thread);
}

bool PyThread_IsMain(void) {
    return py_current_thread == main_thread;
}

long PyThread_Serial(void) {
    return py_current_thread->serial;
}

PyThread *PyThread_Next(PyThread *thread) {
    return thread ? LIST_NEXT(thread, siblings) : LIST_FIRST(&threads);
}

struct PyFrameObject *PyThread_LendFrame(PyThread *thread) {
    return thread == py_current_thread ? py_thread.frame : thread->state.frame;
}

void PyThreads_Close(void) {
    threads_are_closing = true;
}

static void do_nothing(int number) {
}

/* The signal may come just before a thread blocks, so this is repeated until one is ready. */
static void interrupt_blocking_calls(void) {
    struct sigaction saved;
    sigaction(SIGURG, &(struct sigaction){.sa_handler = do_nothing}, &saved);
    for (PyThread *thread = NULL; (thread = PyThread_Next(thread));) {
        if (thread != py_current_thread)
            pthread_kill(thread->id, SIGURG);
    }
    usleep(INTERRUPT_MICROSECONDS);
    sigaction(SIGURG, &saved, NULL);
}

void PyThreads_Unwind(void) {
    if (!py_other_threads)
        return;
    threads_are_closing = true;
    py_budget.host = false;
    Py_Stop(PY_STOP_RESET);
    locks_wake_all();
    while (py_other_threads) {
        while (!gil_ready_count())
            interrupt_blocking_calls();
        gil_make_ready(py_current_thread);
        gil_suspend(0);
    }
    PyErr_Clear();
}

/* The lost threads are never freed, since locks may still list them. */
void PyThreads_AfterFork(void) {
    main_thread = py_current_thread;
    for (PyThread *thread = NULL; (thread = PyThread_Next(thread));)
        thread->is_lost = thread != main_thread;
    has_lost_threads |= py_other_threads > 0;
    py_other_threads = 0;
    LIST_INIT(&threads);
    LIST_INSERT_HEAD(&threads, main_thread, siblings);
    gil_after_fork();
}

bool PyThreads_WereLost(void) {
    return has_lost_threads;
}
