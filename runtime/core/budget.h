/* Budgets, and the switch that gives a run the host.
 *
 * A run is bounded by counts and never by a clock, so the same input always ends the same way. When a budget
 * runs out the run is *stopped*: an exception that no handler matches is raised, and every later charge
 * raises it again. Native code may swallow it like any other, because no Python code runs any more. */
#pragma once

#include "runtime/core/nondeterminism.h"

typedef enum {
    PY_RUNNING,
    PY_STOP_STEPS,
    PY_STOP_MEMORY,
    PY_STOP_DEPTH, /* the C stack ran low before the recursion limit was reached */
    PY_STOP_OUTPUT,
    PY_STOP_HOST, /* the program asked for files, processes, the clock or the environment */
    PY_STOP_DEADLOCK,
    PY_STOP_RESET, /* the run is over */
} PyStop;

/* In a PyLimits, 0 stands for no limit. */
typedef struct {
    long steps;    /* about one for each opcode, or for each turn of a native loop */
    size_t memory; /* bytes asked for over the whole run, whether freed since or not */
    long output;   /* bytes written to the captured streams */
    bool host;     /* whether files, processes, the clock and the environment may be used */
} PyLimits;

typedef struct {
    long steps; /* what is left of each */
    size_t memory;
    long output;
    bool host;
    bool limited;
    PyStop stop;
    /* How many hashes were made from an address. A table compares it before and after hashing a key to learn
     * that its order depends on addresses; whatever caches such a hash must count each use. */
    unsigned long address_hashes;
    uintptr_t stack_floor, stack_top;
} PyBudget;

extern PyBudget py_budget;

/* Starts a run's accounts afresh. */
void PyBudget_Set(const PyLimits *limits);
/* Notes the bounds of the running thread's C stack. */
void PyBudget_FindStack(void);
/* Stops the run, unless it is stopped already, and raises. Returns -1. */
int Py_Stop(PyStop reason);
/* Ends the sentence "py27 ...". */
const char *PyStop_Describe(PyStop reason);

static inline bool Py_IsStopped(void) {
    return py_budget.stop != PY_RUNNING;
}

/* If set, a checked build asks it before every allocation, insertion, charge and check of the stack, and
 * makes that fail if it says so. */
extern bool (*py_saboteur)(bool is_allocation);

static inline bool Py_IsSabotaged(bool is_allocation) {
    return PY_IS_CHECKED && py_saboteur && py_saboteur(is_allocation);
}

int Py_StepsExhausted(void);

/* Charges work that allocates nothing in proportion: searching, comparing, hashing, multiplying, iterating.
 * Charge before the work. For work on bytes or limbs, a step is worth about 16 of them. */
static inline int Py_Charge(long steps) {
    if (Py_UNLIKELY(steps > py_budget.steps) || Py_IsSabotaged(false))
        return Py_StepsExhausted();
    py_budget.steps -= steps;
    return 0;
}

/* For a search that has no way to fail: it is the next charge that stops the run. */
static inline void Py_ChargeLater(long steps) {
    py_budget.steps -= Py_MIN(steps, py_budget.steps);
}

int Py_ChargeOutput(Py_ssize_t bytes);

/* Call before touching the host. Functions flagged PY_HOST need not. */
static inline int Py_RequireHost(void) {
    return py_budget.host ? 0 : Py_Stop(PY_STOP_HOST);
}

int Py_StackExhausted(void);

/* Guards C recursion that Python's recursion limit does not count. Fails with RuntimeError, or stops a run
 * that has limits. */
static inline int Py_CheckStack(void) {
    bool is_low = (uintptr_t)__builtin_frame_address(0) < py_budget.stack_floor;
    return Py_UNLIKELY(is_low) || Py_IsSabotaged(false) ? Py_StackExhausted() : 0;
}
