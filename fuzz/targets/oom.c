/* A program whose Nth allocation fails, once or from then on, leaks nothing and breaks no invariant. Unless
 * the MemoryError comes to where Python code could catch it, it ends with that or as it does with enough
 * memory.
 *
 * Its line of hostile modes (modes.h) may give "fail=N"; otherwise N comes from a hash of the program. The
 * count starts at compiling, or with the word "start-up" at opening the interpreter. With the word "each",
 * every place that can fail does so in turn: see oom/each.h. "perturb=N" runs the program as the oracle does
 * to suppress a difference: with the Nth PyFlag perturbed, in the way that "variant=N" or the hash chooses.
 */
#include "fuzz/generator/random.h"
#include "fuzz/targets/modes.h"
#include "fuzz/targets/oom/each.h"
#include "fuzz/targets/support/hang.h"
#include "fuzz/targets/target.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/errors.h"
#include "runtime/core/history.h"
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/core/sanitizer.h"
#include "runtime/objects/type.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Bytes output, ending; /* the type of the exception, if any */
    long allocations;
    bool finished, conclusive;
    bool out_of_memory; /* it ended with MemoryError, or was shown one */
} Attempt;

static void capture(void *written, int stream, const char *bytes, size_t size) {
    if (stream == 1)
        bytes_add(written, (Span){bytes, size});
}

static bool execute(Span source) {
    Py_AUTO PyObject *code = PyCompile_Source(
        &(PySource){source.data, source.size, PROGRAM_NAME, PY_MODE_EXEC, PY_FROM_FILE}, &(int){0});
    Py_AUTO PyObject *globals = code ? Py_XNewRef(PyInterpreter_LendMain()) : NULL;
    Py_AUTO PyObject *result = globals ? PyEval_EvalCode(code, globals, globals) : NULL;
    return result;
}

static void note_ending(Attempt *attempt, Span written) {
    PyObject *type = py_thread.raised.type;
    if (attempt->finished == (type != NULL) && !Py_IsStopped())
        target_finding("wrong result", "a program ends with both a result and an error, or with neither",
                       NULL);
    attempt->out_of_memory = PyErr_ExceptionMatches(PyExc_MemoryError) || py_memory_errors_shown;
    /* A perturbation may put a value in place of any error. */
    attempt->conclusive =
        !Py_IsStopped() && !(py_flags & PY_FLAGS_NONDETERMINISTIC) && !py_perturbation.flags;
    bytes_set(&attempt->output, written);
    bytes_clear(&attempt->ending);
    bytes_format(&attempt->ending, "it ends with %s",
                 !type                ? "no error"
                 : PyType_Check(type) ? ((PyTypeObject *)type)->tp_name
                                      : "an instance");
}

static PyPerturbation read_perturbation(Span source) {
    enum { VARIANTS = 16 };
    if (!span_find(modes_line(source), " perturb="))
        return (PyPerturbation){0};
    return (PyPerturbation){1U << modes_index(source, " perturb=") % (CHAR_BIT * sizeof(unsigned)),
                            modes_index(source, " variant=") % VARIANTS};
}

/* With 0 for `nth`, no allocation fails. */
static void attempt_program(Attempt *attempt, Span source, long nth, bool from_then_on) {
    AUTO_BYTES written = {0};
    PyConfig config = {
        .argc = 1, .argv = (char *[]){PROGRAM_NAME, NULL}, .sink = capture, .sink_context = &written};
    bool counts_start_up = span_find(modes_line(source), " start-up");
    py_perturbation = read_perturbation(source);
    PyCore_BeginRun(TARGET_LIMITS);
    py_memory_errors_shown = 0;
    PyMem_FailAt(counts_start_up ? nth : 0, from_then_on);
    bool open = PyInterpreter_Open(&config) == 0;
    if (!counts_start_up)
        PyMem_FailAt(nth, from_then_on);
    attempt->finished = open && execute(source);
    note_ending(attempt, span_of(&written));
    if (nth == 0)
        target_note_stop();
    PyInterpreter_Conclude(attempt->finished);
    PyLedger_CheckObjects();
    PyInterpreter_Close();
    attempt->allocations = PyMem_AllocationCount();
    PyCore_Reset();
}

static bool is_alike(const Attempt *a, const Attempt *b) {
    return span_equal(span_of(&a->output), span_of(&b->output)) &&
           span_equal(span_of(&a->ending), span_of(&b->ending));
}

static long traced_allocation;

static bool trace_allocation(bool is_allocation) {
    if (is_allocation && PyMem_AllocationCount() == traced_allocation) {
        __sanitizer_print_stack_trace();
        py_saboteur = NULL;
    }
    return false;
}

/* Runs the program once more with enough memory, to show where the allocation is made. */
static void show_allocation(Span source, long nth) {
    static Attempt attempt;
    fprintf(stderr, "Allocation %ld is made at:\n", nth);
    traced_allocation = nth;
    py_saboteur = __sanitizer_print_stack_trace ? trace_allocation : NULL;
    attempt_program(&attempt, source, 0, false);
}

static void fail_at(Span source, const Attempt *sound, long nth) {
    static Attempt starved;
    for (int from_then_on = 0; from_then_on < 2; from_then_on++) {
        attempt_program(&starved, source, nth, from_then_on);
        if (!sound->conclusive || !starved.conclusive || starved.out_of_memory || is_alike(sound, &starved))
            continue;
        show_allocation(source, nth);
        AUTO_FREE char *details =
            format_text("With fail=%ld%s, it does not do what it does with enough memory.", nth,
                        from_then_on ? " and all later allocations failing" : "");
        target_finding("swallowed MemoryError", starved.ending.data, details);
    }
}

static unsigned long sweep_size;

static void start(void) {
    const char *setting = getenv(SWEEP_VARIABLE);
    char *end = NULL;
    if (setting && (!isdigit((uint8_t)*setting) || !(sweep_size = strtoul(setting, &end, 10)) || *end))
        target_give_up(SWEEP_VARIABLE " must be a positive number: the most failure points in a program");
}

/* The log's last "fail=" line tells which N a crash came from. */
static void sweep(Span source, const Attempt *sound) {
    static long points;
    py_history_on = py_ledger_lines = false;
    unsigned long all = Py_MAX(sound->allocations, 1), stride = (all - 1) / sweep_size + 1;
    for (unsigned long place = span_hash(source) % stride; place < all; place += stride, points++) {
        fprintf(stderr, "fail=%lu\n", place + 1);
        hang_after(HANG_SECONDS * 1000);
        fail_at(source, sound, (long)place + 1);
    }
    fprintf(stderr, "%ld allocations; %ld failure points so far\n", sound->allocations, points);
    if (stride > 1) {
        AUTO_FREE char *reason =
            format_text("only one in %lu of its %lu allocations was failed", stride, all);
        target_note_check(CHECK_PARTIAL, OBSTACLE_BUDGET, reason);
    }
}

/* A table that is keyed by addresses grows at other times in each run, which changes the count by a few. The
 * remainder of a hash would then move N anywhere. Reservoir sampling nearly always leaves it where it was. */
static long choose_allocation(Span input, long count) {
    unsigned long index = modes_index(input, " fail=");
    if (span_find(modes_line(input), " fail="))
        return (long)(index % count) + 1;
    Random random = {index};
    int chosen = 0;
    for (int seen = 0; seen < count;)
        chosen = random_keeps(&random, &seen) ? seen : chosen;
    return chosen;
}

static void run(Span input) {
    static Attempt sound;
    if (!sweep_size && span_find(modes_line(input), " each")) {
        py_perturbation = read_perturbation(input);
        return fail_each_place(input);
    }
    attempt_program(&sound, input, 0, false);
    target_counters->valid += sound.finished;
    if (sweep_size)
        return sweep(input, &sound);
    fail_at(input, &sound, choose_allocation(input, Py_MAX(sound.allocations, 1)));
}

FUZZ_TARGET("oom", run, .modes = PY_HOSTILE_COLLECT | PY_HOSTILE_POOLS_OFF | PY_HOSTILE_TINY, .start = start);
