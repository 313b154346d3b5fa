/* Quick runs: how a target runs most of an engine's inputs.
 *
 * A full run, as in a replay, opens an interpreter, runs a prelude, waits for the reference and tears all
 * down again. A quick run starts from a checkpoint (runtime/core/checkpoint.h) that has the prelude loaded,
 * and leaves its output for the reference to compare later, in a batch. The sanitizers, the models, the
 * invariants and the balance of references judge it as they do any run. But it reports no wrong answer
 * itself: an input whose output differs gets a full run. support/pacing.h says which input gets what. */
#pragma once

#include "oracle/bytes.h"
#include "runtime/core/object.h"

typedef struct {
    /* Sets the hostile modes, and begins the run with quick_begin or quick_run_source. It does not end it. */
    void (*run)(Span input);
    /* Python, or NULL. Each side runs the first once in __main__, and py27 after the target's own prelude.
     * Each input starts with a copy of those globals, in which the second has replaced whatever is mutable.
     */
    const char *prelude, *renewal;
    /* If it is not NULL, py27 calls this in place of all that, and opens no interpreter. */
    bool (*set_up)(void);
    /* Whether inputs can reach modules and classes. Those are then searched for changes after each run. */
    bool is_exposed;
} QuickRun;

/* What the run has printed so far. */
extern Bytes quick_output;

void quick_begin(void);
/* Runs code in __main__, and drops an uncaught exception. */
void quick_run_code(PyObject *code);
/* Begins the run, and compiles and runs the source, which must last until the next run. */
void quick_run_source(Span source);

/* Says that the reference should print `output`, for the source that `spell` adds if it is asked after the
 * run. */
void quick_compare(void (*spell)(Bytes *source), Span output);
/* Says so of the source that was run. */
void quick_compare_source(void);
/* Calls a function of the prelude with the input as a str, and says so of that call. Leaves nothing raised.
 */
PyObject *quick_call(const char *function, Span input);
