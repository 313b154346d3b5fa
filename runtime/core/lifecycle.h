/* Start once, reset for each input.
 *
 * Start-up makes everything that lasts: static types, interned names, shared ints and characters. That is the
 * baseline. A run may keep references in static variables only if they are declared PY_ROOT, and other state
 * only if a reset hook restores it. After the reset, the live objects and the total of reference counts equal
 * the baseline, or the runtime has a fault. So nothing lasting may be made lazily. */
#pragma once

#include "runtime/core/budget.h"
#include "runtime/core/object.h"

#include <stdio.h>

/* `static PyObject *registry PY_ROOT;` is released and set to NULL by the reset. */
#define PY_ROOT PY_IN_TABLE(py_roots)

typedef enum {
    PY_AT_START_SHARED, /* makes shared objects; no type is ready and no name interned yet */
    PY_AT_START_NAMES,  /* PY_ID works, but no type is ready yet */
    PY_AT_START_TYPES,  /* all static types are ready */
    PY_AT_RESET,        /* drops a run's state; may be called several times, and no Python code can run */
    PY_AT_THREAD_END,   /* drops the state of a thread other than the first, in that thread */
} PyPhase;

typedef struct {
    PyPhase phase;
    void (*run)(void);
} PyHook;

/* Defines a hook: PY_HOOK(PY_AT_RESET, forget_seed) { ... }. An exception left by a start hook is fatal. */
#define PY_HOOK(when, name)                                                                                  \
    static void name(void);                                                                                  \
    static PyHook name##_entry PY_IN_TABLE(py_hooks) = {when, name};                                         \
    static void name(void)

void PyCore_RunHooks(PyPhase phase);

/* Builds the baseline. Later calls do nothing. */
void PyCore_Start(void);

/* Begins a run with these limits. It has objects, the parser and the compiler, but no modules: see
 * vm/interpreter.h for those. */
void PyCore_BeginRun(const PyLimits *limits);

/* Ends a run: drops its state and collects all that is left, running no Python code. Read the run's stop
 * reason and its flags first. In a checked build, an imbalance is reported, with each leaked
 * object's type and allocation site, and aborts the process. */
void PyCore_Reset(void);

/* The static types, ending with NULL. */
PyTypeObject *PyCore_StaticType(Py_ssize_t index);
