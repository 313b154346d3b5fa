#include "runtime/core/budget.h"

#include "runtime/core/errors.h"

#include <limits.h>

PyBudget py_budget = {.steps = LONG_MAX, .memory = SIZE_MAX, .output = LONG_MAX};
bool (*py_saboteur)(bool is_allocation);

/* What a stopped run raises. It is outside the hierarchy of exceptions, and Python code never sees it. */
PY_TYPE(PyStop_Type) = {PY_TYPE_HEAD, .tp_name = "RunStopped", .tp_basicsize = sizeof(PyObject)};

void PyBudget_Set(const PyLimits *limits) {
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

const char *PyStop_Name(PyStop reason) {
    static const char *const names[] = {
        [PY_RUNNING] = "none",     [PY_STOP_STEPS] = "steps",   [PY_STOP_MEMORY] = "memory",
        [PY_STOP_DEPTH] = "depth", [PY_STOP_OUTPUT] = "output", [PY_STOP_HOST] = "host",
        [PY_STOP_RESET] = "reset",
    };
    return names[reason];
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
    Py_Mark(PY_MARK_RECURSION);
    return PyErr_Fail(PyExc_RuntimeError, "maximum recursion depth exceeded");
}
