#include "fuzz/targets/oom/each.h"

#include "fuzz/targets/target.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/errors.h"
#include "runtime/core/frame_pointers.h"
#include "runtime/core/ledger.h"
#include "runtime/core/lifecycle.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"

#include <ctype.h>
#include <string.h>

enum { PLACES = 1 << 16, DEEPEST = 32 };
/* All runs of all statements share this many times the usual budget. */
enum { ALLOWANCE = 4 };

/* The return addresses that a failure has come back through, by open addressing. */
static void *places[PLACES];
static long steps_at_failure;
static bool has_refused_memory;

static bool is_new_place(void *address) {
    size_t slot = (uintptr_t)address * 0x9E3779B97F4A7C15U >> 48;
    while (places[slot] && places[slot] != address)
        slot = (slot + 1) % PLACES;
    bool is_new = !places[slot];
    places[slot] = address;
    return is_new;
}

static void *outermost_frame;

__attribute__((no_sanitize("address", "memory", "undefined"))) static bool sabotage(bool is_allocation) {
    if (Py_IsStopped())
        return false;
    bool is_new = false;
    void **frame = __builtin_frame_address(0);
    for (int depth = 0; depth < DEEPEST && frame && (void *)frame < outermost_frame;
         depth++, frame = Py_CallerFrame(frame))
        is_new |= is_new_place(frame[1]);
    if (is_new) {
        py_saboteur = NULL;
        steps_at_failure = py_budget.steps;
        has_refused_memory = is_allocation;
    }
    return is_new;
}

static void execute(Span statement, int *flags) {
    Py_AUTO PyObject *code = PyCompile_Source(
        &(PySource){statement.data, statement.size, PROGRAM_NAME, PY_MODE_EXEC, PY_FROM_FILE}, flags);
    Py_AUTO PyObject *globals = code ? Py_XNewRef(PyInterpreter_LendMain()) : NULL;
    Py_AUTO PyObject *result = globals ? PyEval_EvalCode(code, globals, globals) : NULL;
    if (!result == !PyErr_Occurred() && !Py_IsStopped())
        target_finding("wrong result", "a program ends with both a result and an error, or with neither",
                       NULL);
    PyInterpreter_Conclude(result);
}

/* Returns whether something was made to fail. A stop that was its doing is taken back. */
static bool execute_sabotaged(Span statement, int *flags) {
    outermost_frame = __builtin_frame_address(0);
    py_saboteur = sabotage;
    execute(statement, flags);
    bool failed = !py_saboteur;
    py_saboteur = NULL;
    PyErr_Clear();
    if (failed && Py_IsStopped() && !has_refused_memory) {
        py_budget.stop = PY_RUNNING;
        py_budget.steps = steps_at_failure;
    }
    return failed;
}

static bool goes_on(Span line) {
    static const char *const clauses[] = {"else", "elif", "except", "finally"};
    for (int i = 0; i < Py_COUNT(clauses); i++) {
        if (span_starts(line, clauses[i]))
            return true;
    }
    return isspace((uint8_t)line.data[0]) || strchr("#)]}", line.data[0]);
}

/* By the look of the lines. A statement that is cut wrongly is only a syntax error. */
static Span take_statement(Span *rest) {
    Span start = *rest, line = span_take_line(rest);
    for (Span ahead = *rest; ahead.size; *rest = ahead) {
        bool is_decorated = line.data[0] == '@';
        line = span_take_line(&ahead);
        if (!is_decorated && !goes_on(line))
            break;
    }
    return (Span){start.data, start.size - rest->size};
}

static void discard(void *context, int stream, const char *bytes, size_t size) {
}

void fail_each_place(Span source) {
    memset(places, 0, sizeof places);
    PyCore_BeginRun(&(PyLimits){ALLOWANCE * (long)TARGET_STEPS, ALLOWANCE * (size_t)TARGET_MEMORY,
                                ALLOWANCE * (long)TARGET_OUTPUT});
    bool open = PyInterpreter_Open(&(PyConfig){.sink = discard}) == 0;
    for (int flags = 0; open && source.size && !Py_IsStopped();) {
        Span statement = take_statement(&source);
        while (execute_sabotaged(statement, &flags) && !Py_IsStopped())
            continue;
    }
    target_counters->valid += !Py_IsStopped();
    PyLedger_CheckObjects();
    PyInterpreter_Close();
    PyCore_Reset();
}
