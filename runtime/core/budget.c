#include "runtime/core/budget.h"

#include "runtime/core/errors.h"

#include <limits.h>
#include <pthread.h>

/* Kept free below the floor, for the calls between two checks and for sanitizer reports. */
enum { STACK_RESERVE = 256 * 1024 };
/* An unlimited stack is taken to be this large. */
enum { LARGEST_STACK = 512 * 1024 * 1024 };

PyBudget py_budget = {.steps = LONG_MAX, .memory = SIZE_MAX, .output = LONG_MAX};
bool (*py_saboteur)(bool is_allocation);

/* What a stopped run raises. It is outside the hierarchy of exceptions, and Python code never sees it. */
PY_TYPE(PyStop_Type) = {PY_TYPE_HEAD, .tp_name = "RunStopped", .tp_basicsize = sizeof(PyObject)};

void PyBudget_Set(const PyLimits *limits) {
    PyFlags_Clear();
    py_budget = (PyBudget){
        .steps = limits->steps ? limits->steps : LONG_MAX,
        .memory = limits->memory ? limits->memory : SIZE_MAX,
        .output = limits->output ? limits->output : LONG_MAX,
        .host = limits->host,
        .limited = limits->steps || limits->memory || limits->output,
        .stack_floor = py_budget.stack_floor,
        .stack_top = py_budget.stack_top,
    };
}

void PyBudget_FindStack(void) {
    pthread_attr_t attributes;
    void *bottom = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0)
        Py_Fatal("cannot find the bounds of the C stack: /proc/self/maps must be readable");
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
    py_budget.stack_top = (uintptr_t)bottom + size;
    py_budget.stack_floor = py_budget.stack_top - Py_MIN(size, LARGEST_STACK) + STACK_RESERVE;
}

int Py_Stop(PyStop reason) {
    if (!Py_IsStopped())
        py_budget.stop = reason;
    py_budget.steps = -1;
    PyErr_RestoreStealing(&(PyErrState){Py_NewRef(&PyStop_Type)});
    return -1;
}

int Py_StepsExhausted(void) {
    if (py_budget.limited || Py_IsStopped())
        return Py_Stop(PY_STOP_STEPS);
    py_budget.steps = LONG_MAX;
    return 0;
}

const char *PyStop_Describe(PyStop reason) {
    static const char *const words[] = {
        [PY_RUNNING] = "is running",
        [PY_STOP_STEPS] = "ran out of its budget of steps",
        [PY_STOP_MEMORY] = "ran out of its budget of memory",
        [PY_STOP_DEPTH] = "ran out of C stack",
        [PY_STOP_OUTPUT] = "ran out of its budget of output",
        [PY_STOP_HOST] = "needs the library, files or the clock",
        [PY_STOP_DEADLOCK] = "waits for a lock that no thread can release",
        [PY_STOP_RESET] = "is being reset",
    };
    return words[reason];
}

int Py_ChargeOutput(Py_ssize_t bytes) {
    if (bytes > py_budget.output || Py_IsSabotaged(false))
        return Py_Stop(PY_STOP_OUTPUT);
    py_budget.output -= bytes;
    return 0;
}

int Py_StackExhausted(void) {
    if (py_budget.limited)
        return Py_Stop(PY_STOP_DEPTH);
    Py_Flag(PY_FLAG_RECURSION);
    return PyErr_Fail(PyExc_RuntimeError, "maximum recursion depth exceeded");
}
