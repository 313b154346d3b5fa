#include "fuzz/targets/support/quick_run.h"

#include "fuzz/targets/prelude.h"
#include "fuzz/targets/support/batch.h"
#include "fuzz/targets/support/features.h"
#include "runtime/compiler/compile.h"
#include "runtime/core/borrow.h"
#include "runtime/core/checkpoint.h"
#include "runtime/core/errors.h"
#include "runtime/core/hostility.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/interpreter.h"
#include "runtime/vm/program.h"
#include "runtime/vm/sys.h"

#include <string.h>

Bytes quick_output;

/* NULL while there is no checkpoint. */
static const QuickRun *quick;
/* Between runs, `globals` is empty. */
static PyObject *globals PY_ROOT, *first_globals PY_ROOT, *renewal PY_ROOT;
static PyConfig config;
static uint64_t first_digest;

/* The VM keeps its caches in a code's program. Each run starts with empty ones, so that the same input takes
 * the same path. */
typedef struct {
    PyProgram *program;
    size_t size;
} SavedProgram;
static Bytes saved_programs, saved_ops;

/* Of the run in progress. */
static struct Run {
    const PyLimits *limits;
    QuickResult result;
    bool is_spoiled, has_raised;
    Span source;
    const char *function; /* NULL, or the one that `source` was passed to */
} run;

PY_HOOK(PY_AT_RESET, empty_globals) {
    if (!globals)
        return;
    PyDict_Clear(globals);
    PyEval_ClearHandled();
}

static void capture(void *context, int stream, const char *bytes, size_t size) {
    bytes_add(&quick_output, (Span){bytes, size});
}

static PyObject *compile(Span source) {
    return PyCompile_Source(&(PySource){source.data, source.size, PROGRAM_NAME, PY_MODE_EXEC}, &(int){0});
}

static bool execute(PyObject *code) {
    Py_AUTO PyObject *result = code ? PyEval_EvalCode(code, globals, globals) : NULL;
    return result;
}

static bool open_interpreter(const Target *target) {
    if (PyInterpreter_Open(&(PyConfig){.sink = capture}) < 0 ||
        !(globals = Py_XNewRef(PyInterpreter_LendMain())) || (target->prelude && prelude_run_in(globals) < 0))
        return false;
    config = py_config;
    Py_AUTO PyObject *prelude = compile(span_of_text(quick->prelude));
    return execute(prelude) && (first_globals = PyDict_Copy(globals)) &&
           (!quick->renewal || (renewal = compile(span_of_text(quick->renewal))));
}

static void decode(PyObject *op, void *unused) {
    if (PyCode_Check(op))
        must_have(PyProgram_Lend((PyCodeObject *)op));
}

static void save_program(PyObject *op, void *unused) {
    if (!PyCode_Check(op))
        return;
    PyProgram *program = ((PyCodeObject *)op)->co_private;
    SavedProgram saved = {program, (char *)program->cell_arguments - (char *)program};
    BYTES_PUSH(&saved_programs, saved);
    bytes_add(&saved_ops, (Span){(char *)program, saved.size});
}

static void restore_programs(void) {
    const SavedProgram *saved = (SavedProgram *)saved_programs.data;
    for (size_t i = 0, at = 0; i < saved_programs.size / sizeof *saved; at += saved[i++].size)
        memcpy(saved[i].program, saved_ops.data + at, saved[i].size);
}

UNCHECKED static void add_to_digest(PyObject *op, void *digest) {
    *(uint64_t *)digest = *(uint64_t *)digest * 0x9e3779b97f4a7c15U + (uintptr_t)op;
}

UNCHECKED static void digest_referents(PyObject *op, void *digest) {
    if (Py_TYPE(op)->tp_traverse && !PyCFunction_Check(op) && !PyTuple_CheckExact(op) && !PyCode_Check(op))
        Py_TYPE(op)->tp_traverse(op, add_to_digest, digest);
}

/* The totals do not show that one kept object has taken the place of another. */
static uint64_t digest_checkpoint(void) {
    uint64_t digest = 0;
    PyLedger_Visit(digest_referents, &digest);
    return digest;
}

void quick_prepare(const Target *target) {
    if (quick)
        return;
    quick = &target->quick;
    py_hostility = 0;
    PyBorrow_Enable(false);
    config = (PyConfig){0};
    PyCore_BeginRun(&(PyLimits){0});
    if (!(quick->set_up ? quick->set_up() : open_interpreter(target)))
        target_finding("wrong error", "the target's own prelude fails", NULL);
    PyLedger_Visit(decode, NULL);
    PyCore_SetCheckpoint();
    bytes_clear(&saved_programs);
    bytes_clear(&saved_ops);
    PyLedger_Visit(save_program, NULL);
    first_digest = quick->is_exposed ? digest_checkpoint() : 0;
    target_clear_coverage();
}

static void drop(void) {
    quick = NULL;
    PyCore_Reset();
}

void quick_drop(void) {
    py_hostility = 0;
    if (quick)
        drop();
}

void quick_begin(void) {
    unsigned modes = py_hostility;
    bytes_clear(&quick_output);
    py_config = config;
    if (globals) {
        /* Only tiny limits could make this fail. */
        py_hostility &= ~PY_HOSTILE_TINY;
        PyCore_BeginRun(&(PyLimits){0});
        run.is_spoiled = PyDict_Merge(globals, first_globals) < 0 || (renewal && !execute(renewal));
        PyErr_Clear();
        PyFile_SoftSpace(PySys_Lend(PY_ID(stdout)), false);
        py_hostility = modes;
    }
    PyCore_BeginRun(run.limits);
}

void quick_run_code(PyObject *code) {
    run.has_raised = !execute(code) || Py_FlushLine() < 0;
    target_counters->valid += !run.has_raised;
    PyErr_Clear();
}

void quick_run_source(Span source) {
    quick_begin();
    run.source = source;
    Py_AUTO PyObject *code = compile(source);
    quick_run_code(code);
}

void quick_compare(void (*spell)(Bytes *source), Span output) {
    run.result.spell = spell;
    run.result.output = output;
}

static void spell_source(Bytes *source) {
    if (!run.function)
        return bytes_add(source, run.source);
    bytes_add(source, span_of_text(run.function));
    bytes_add(source, span_of_text("("));
    batch_add_literal(source, run.source);
    bytes_add(source, span_of_text(")"));
}

void quick_compare_source(void) {
    /* The reference may crash or hang where it is known to differ, and take its whole batch along. */
    run.result.needs_full_run =
        run.has_raised || run.is_spoiled || py_flags & (PY_FLAGS_NONDETERMINISTIC | PY_FLAG_DIVERGED);
    if (!run.result.needs_full_run)
        quick_compare(spell_source, span_of(&quick_output));
}

PyObject *quick_call(const char *function, Span input) {
    run.function = function;
    run.source = input;
    Py_AUTO PyObject *name = PyString_FromString(function);
    Py_AUTO PyObject *callable = name ? Py_XNewRef(PyDict_Lend(globals, name)) : NULL;
    Py_AUTO PyObject *text = callable ? PyString_FromStringAndSize(input.data, input.size) : NULL;
    PyObject *result = text ? PyObject_Call(callable, PY_ARGS(text)) : NULL;
    run.has_raised = !result;
    PyErr_Clear();
    quick_compare_source();
    return result;
}

QuickResult quick_run(Span input, const PyLimits *limits) {
    run = (struct Run){limits};
    quick->run(input);
    target_note_stop();
    run.result.stop = py_budget.stop;
    if (PyCore_Rewind() && !run.is_spoiled && (!quick->is_exposed || digest_checkpoint() == first_digest))
        restore_programs();
    else
        drop();
    return run.result;
}
