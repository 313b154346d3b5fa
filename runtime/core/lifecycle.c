#include "runtime/core/lifecycle.h"

#include "runtime/core/checkpoint.h"
#include "runtime/core/errors.h"
#include "runtime/core/gc.h"
#include "runtime/core/hostility.h"
#include "runtime/core/memory.h"
#include "runtime/core/threads.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_RECURSION_LIMIT = 1000 };

/* For PY_HOSTILE_TINY. */
enum { TINY_RECURSION_LIMIT = 16, TINY_STACK = 48 * 1024, TINY_SHARE = 64 };

unsigned py_hostility;
static uintptr_t stack_floor;
/* What each root held at the checkpoint. */
static PyObject **kept_roots;

void PyCore_RunHooks(PyPhase phase) {
    PY_FOR_TABLE(PyHook, hook, py_hooks) {
        if (hook->phase == phase)
            hook->run();
    }
}

static void require_no_error(const char *step) {
    if (PyErr_Occurred())
        Py_Fatal("start-up failed at %s: %s", step, ((PyTypeObject *)py_thread.raised.type)->tp_name);
}

void PyCore_Start(void) {
    if (py_budget.stack_top)
        return;
    PyBudget_FindStack();
    stack_floor = py_budget.stack_floor;
    py_thread.recursion_limit = DEFAULT_RECURSION_LIMIT;
    PyCore_RunHooks(PY_AT_START_SHARED);
    PY_FOR_TABLE(PyName, name, py_names) {
        name->object = PyString_LendImmortal(name->text);
    }
    PyCore_RunHooks(PY_AT_START_NAMES);
    require_no_error("the shared objects");
    unsigned index = 0;
    PY_FOR_TABLE(PyTypeObject *, type, py_types) {
        (*type)->tp_index = ++index;
        PyType_Ready(*type);
        require_no_error((*type)->tp_name);
    }
    PyCore_RunHooks(PY_AT_START_TYPES);
    require_no_error("the last hooks");
    PyGC_Freeze();
    PyLedger_SetBaseline();
}

static void shrink_limits(void) {
    py_budget.steps /= TINY_SHARE;
    py_budget.memory /= TINY_SHARE;
    py_budget.output /= TINY_SHARE;
    py_budget.stack_floor = Py_MAX(stack_floor, (uintptr_t)__builtin_frame_address(0) - TINY_STACK);
    py_thread.recursion_limit = TINY_RECURSION_LIMIT;
}

/* A perturbed run starts deeper, or with room for more. CPython counts up to three levels for a call of a
 * special method. */
static int starting_depth(void) {
    static const int depths[] = {1, -1, 2, -2, 3, 5, -40, -97, 700};
    return Py_IsPerturbed(PY_FLAG_RECURSION) ? depths[py_perturbation.variant % Py_COUNT(depths)] : 0;
}

void PyCore_BeginRun(const PyLimits *limits) {
    PyBudget_Set(limits);
    PyMem_FailAt(0, false);
    PyGC_ResetSettings();
    py_thread.recursion_limit = DEFAULT_RECURSION_LIMIT;
    py_thread.recursion_depth = starting_depth();
    py_budget.stack_floor = stack_floor;
    if (Py_IS_HOSTILE(PY_HOSTILE_TINY) && py_budget.limited)
        shrink_limits();
}

/* Returns whether any root was set. */
static bool drop_run_state(void) {
    bool dropped = false;
    PyCore_RunHooks(PY_AT_RESET);
    PY_FOR_TABLE(PyObject *, root, py_roots) {
        if (PY_IS_CHECKED && kept_roots && *root == kept_roots[root - __start_py_roots])
            continue;
        dropped |= *root != NULL;
        Py_CLEAR(*root);
    }
    PyErrState_Clear(&py_thread.handled);
    PyErr_Clear();
    return dropped;
}

static void end_run(void (*check_objects)(void)) {
    Py_ASSERT(!py_thread.frame && py_thread.recursion_depth == starting_depth());
    PyThreads_Unwind();
    py_perturbation = (PyPerturbation){0};
    py_event_log = NULL;
    PyCore_BeginRun(&(PyLimits){0});
    check_objects();
    Py_Stop(PY_STOP_RESET);
    /* Freeing one thing can fill a cache or expose more garbage. Garbage that survives a round is a leak. */
    for (Py_ssize_t before = -1, found;; before = found) {
        bool dropped = drop_run_state();
        found = PyGC_Collect(PY_GC_GENERATIONS - 1);
        if (!dropped && (found == 0 || found == before))
            break;
    }
}

void PyCore_Reset(void) {
    free(take(kept_roots));
    PyGC_TakeBack();
    end_run(PyLedger_CheckObjects);
    if (!PyLedger_Balance(stderr))
        Py_Fatal("the run left objects or references behind");
}

void PyCore_SetCheckpoint(void) {
    extern PyObject *__start_py_roots[], *__stop_py_roots[];
    size_t size = (__stop_py_roots - __start_py_roots) * sizeof *kept_roots;
    if (!(kept_roots = malloc(size)))
        Py_Fatal("no memory for a checkpoint");
    memcpy(kept_roots, __start_py_roots, size);
    end_run(PyLedger_CheckObjects);
    PyGC_SetAside();
    PyLedger_SetCheckpoint();
}

bool PyCore_Rewind(void) {
    end_run(PyLedger_CheckNewObjects);
    return PyLedger_IsAtCheckpoint();
}

PY_UNTRACED PyTypeObject *PyCore_StaticType(Py_ssize_t index) {
    extern PyTypeObject *__start_py_types[], *__stop_py_types[];
    return index < __stop_py_types - __start_py_types ? __start_py_types[index] : NULL;
}
