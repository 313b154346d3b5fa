/* Makes a script's calls, and judges them. */
#include "fuzz/targets/calls/step.h"
#include "fuzz/targets/modes.h"
#include "fuzz/targets/prelude.h"
#include "fuzz/targets/support/watch.h"
#include "fuzz/targets/target.h"
#include "runtime/core/hostility.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/native.h"
#include "runtime/objects/set.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

static Steps script;
static PyObject *variables[BANK_COUNT][BANK_SIZE] PY_ROOT, *names PY_ROOT;

static struct Progress {
    int begun;   /* how many steps the main line has reached */
    int waiting; /* the first step that may still wait for a callback */
    int judged;  /* the steps before this one went by the rules, and `output` has a line for each call */
    bool is_unmodelled; /* whether a call has been interrupted by another, or has had an allocation fail */
    bool is_whole;      /* whether `output` also has the last line */
    bool over;          /* whether the run is stopped, or something has outgrown the models */
} progress;

static Bytes output;

static PyObject **variable_of(const Step *step, char letter) {
    Variable variable = step_variable(step, letter);
    return variable.bank < 0 ? NULL : &variables[variable.bank][variable.index];
}

static bool make_variables(void) {
    for (int i = 0; i < BANK_SIZE; i++) {
        PyObject *empty[BANK_COUNT] = {PyDict_New(), PySet_New(NULL), PyList_New(0), PyString_FromString(""),
                                       PyObject_GetIter(PyTuple_LendEmpty())};
        for (int bank = 0; bank < BANK_COUNT; bank++)
            variables[bank][i] = empty[bank];
    }
    return !PyErr_Occurred();
}

static PyObject *call(const Step *step, const Form *form, PyObject **operands, int count) {
    Py_AUTO PyObject *name = PyString_FromStringAndSize(form->name.data, form->name.size);
    if (!name || PyString_InternInPlace(&name) < 0)
        return NULL;
    Py_AUTO PyObject *function =
        form->is_method ? PyObject_GetAttr(operands[0], name) : Py_XNewRef(calls_lend_name(name));
    if (!function || !watch_call(form->is_method ? operands[0] : NULL, form->name.data))
        return NULL;
    if (step->failing)
        PyMem_FailAt(step->failing, step->failing_on);
    PyObject *result =
        PyObject_Call(function, &(PyArgs){operands + form->is_method, count - form->is_method});
    if (step->failing) {
        progress.is_unmodelled |= PyMem_AllocationCount() >= step->failing;
        PyMem_FailAt(0, false);
    }
    if (!result == !PyErr_Occurred())
        target_finding("wrong result", step->call->form,
                       "The call gave both a result and an error, or neither.");
    return result;
}

static _Noreturn void report(const char *kind, const Step *step, const char *complaint) {
    Bytes details = {0};
    step_spell(step, &details);
    bytes_format(&details, "\n%s", complaint);
    target_finding(kind, step->call->form, details.data);
}

static Model model;

/* Returns whether the model can speak for these operands. */
static bool prepare_model(const Step *step, PyObject **operands) {
    bool sound = step->call->model && !progress.is_unmodelled;
    for (int i = 0; sound && i < CALL_OPERANDS; i++) {
        contents_read(&model.operands[i], operands[i]);
        sound = !model.operands[i].misbehaving && !model.operands[i].overflowed;
    }
    return sound;
}

static bool has_no_order(PyObject *object) {
    return model.any_order || (object && (PyDict_Check(object) || PyAnySet_Check(object)));
}

static void consult_model(const Step *step, PyObject *first, PyObject *result, PyObject *error) {
    static Contents actual;
    contents_read(&actual, result);
    contents_read(&model.parts, NULL);
    model.actual = &actual, model.error = NULL, model.answer = (Entry){0}, model.any_order = false;
    step->call->model(&model);
    if (model.parts.overflowed || model.operands[0].overflowed)
        return;
    if (error != model.error)
        report("model", step, error ? "It raised what the model does not." : "It did not raise.");
    if (result && !(model.answer.key.family ? entry_same(model.answer, actual.whole)
                                            : contents_match(&model.parts, &actual, has_no_order(result))))
        report("model", step, "Its result is not the model's.");
    contents_read(&actual, first);
    if (!contents_match(&model.operands[0], &actual, has_no_order(first)))
        report("model", step, "It left its first operand unlike the model's.");
}

static bool is_too_large(PyObject *object) {
    bool sized = PyList_Check(object) || PyString_Check(object);
    return (sized                    ? Py_SIZE(object)
            : PyDict_Check(object)   ? PyDict_Size(object)
            : PyAnySet_Check(object) ? PySet_Size(object)
                                     : 0) > CONTENTS_CAPACITY;
}

static void inspect(PyObject *object) {
    if (!object)
        return;
    PyObject_Check(object);
    progress.over |= is_too_large(object);
}

/* Adds what driver.py prints. Returns whether the reference should print the same. */
static bool print_line(const char *label, PyObject *value) {
    Py_AUTO PyObject *shown = value ? PyObject_Repr(value) : NULL;
    if (PyErr_Occurred() || Py_IsStopped() || py_flags & (PY_FLAG_ADDRESS | PY_FLAG_UNSUPPORTED) ||
        progress.is_unmodelled)
        return false;
    bytes_format(&output, "%s%s%s\n", label, *label && shown ? " " : "",
                 shown ? PyString_AS_STRING(shown) : "");
    return true;
}

static bool print_error(PyErrState *error) {
    PyErr_Normalize(error);
    Py_AUTO PyObject *message = Py_IsStopped() ? NULL : PyObject_Str(error->value);
    return message && print_line(PyType_ShortName(Py_TYPE(error->value)), message);
}

typedef struct {
    PyObject *items[CALL_OPERANDS];
    int count;
} Operands;

static void release_operands(Operands *operands) {
    for (int i = 0; i < operands->count; i++)
        Py_XDECREF(operands->items[i]);
}

/* Returns whether it printed its line, which it does only if `printing`. It may leave an exception raised. */
static bool perform(const Step *step, bool printing) {
    if (!watch_step("making operands", NULL))
        return false;
    Form form = form_parse(step->call->form);
    __attribute__((cleanup(release_operands))) Operands operands = {0};
    for (const char *letter = form.operands; *letter; letter++) {
        PyObject **variable = variable_of(step, *letter);
        if (!(operands.items[operands.count++] =
                  variable ? Py_NewRef(*variable) : operand_make(step, *letter)))
            return false;
    }
    bool modelled = prepare_model(step, operands.items);
    Py_AUTO PyObject *result = call(step, &form, operands.items, operands.count);
    Py_AUTO_ERROR error = PyErr_Fetch();
    inspect(operands.items[0]);
    inspect(result);
    progress.over |= Py_IsStopped();
    progress.is_unmodelled |= py_flags & PY_FLAG_RECURSION;
    if (progress.over)
        return false;
    if (modelled && !progress.is_unmodelled)
        consult_model(step, operands.items[0], result, error.type);
    if (result && form.kept)
        Py_STEAL_INTO(*variable_of(step, form.kept), Py_NewRef(result));
    return printing && (!result     ? print_error(&error)
                        : form.kept ? print_line("kept", NULL)
                                    : print_line("", result));
}

static PyObject *run_deferred_call(PyObject *self, const PyArg *args) {
    while (progress.waiting < progress.begun && !script.steps[progress.waiting].later)
        progress.waiting++;
    Step *step = &script.steps[progress.waiting];
    if (progress.waiting < progress.begun && !progress.over && step->delay-- == 0) {
        progress.waiting++;
        progress.is_unmodelled = true;
        perform(step, false);
        PyErr_Clear();
    }
    Py_RETURN_NONE;
}

bool calls_load_prelude(void) {
    static PyMethodDef natives[] = {{"run_deferred_call", run_deferred_call, PY_FIXED, "() -> None"}, {0}};
    return names || (names = prelude_run(natives));
}

PyObject *calls_lend_name(PyObject *name) {
    return calls_load_prelude() ? PyDict_Lend(names, name) : NULL;
}

/* The last line of a run that went by the rules shows every container. */
#define LAST_LINE "print d + s + l + t\n"

static bool print_variables(void) {
    Py_AUTO PyObject *all = PyList_FromArray(variables[0], (BANK_COUNT - 1) * BANK_SIZE);
    return all && print_line("", all);
}

static _Noreturn void report_difference(const Judgement *judgement) {
    Bytes evidence = {0};
    judgement_explain(judgement, &evidence);
    Span ours = span_of(&output), theirs = span_of(&judgement->reference.out);
    for (const Step *step = script.steps; step < script.steps + progress.judged; step++) {
        if (!step->later && !span_equal(span_take_line(&ours), span_take_line(&theirs)))
            report("wrong result", step, evidence.data);
    }
    target_finding("wrong result", "what the variables hold in the end, or its order", evidence.data);
}

static void spell_judged_steps(Bytes *source) {
    for (const Step *step = script.steps; step < script.steps + progress.judged; step++) {
        if (!step->later)
            step_spell(step, source);
        bytes_format(source, "\n");
    }
    if (progress.is_whole)
        bytes_format(source, LAST_LINE);
}

static void ask_reference(void) {
    static Judgement judgement;
    AUTO_BYTES source = {0};
    bytes_format(&source, "%s%s", fuzz_targets_calls_driver_py, names ? fuzz_targets_calls_keys_py : "");
    spell_judged_steps(&source);
    oracle_judge_output(target_oracle(), span_of(&source), span_of(&output), &judgement);
    if (judgement.verdict == VERDICT_DIFFERENT)
        report_difference(&judgement);
    target_heed(&judgement);
}

static void perform_all(void) {
    progress = (struct Progress){.over = !make_variables()};
    bytes_clear(&output);
    while (progress.begun < script.count && !progress.over) {
        bool printing = target_oracle() && progress.judged == progress.begun;
        const Step *step = &script.steps[progress.begun++];
        progress.judged += step->later ? printing : perform(step, printing);
        PyErr_Clear();
    }
    progress.is_whole =
        target_oracle() && progress.judged == script.count && !progress.over && print_variables();
    target_counters->valid += !progress.over;
    progress.over = true;
}

void calls_run(CallTable table, Span input) {
    steps_read(&script, table, input);
    py_hostility = script.modes;
    PyCore_BeginRun(TARGET_LIMITS);
    perform_all();
    target_note_stop();
    if (output.size)
        ask_reference();
    PyCore_Reset();
}

void calls_run_quickly(CallTable table, Span input) {
    steps_read(&script, table, input);
    py_hostility = script.modes;
    quick_begin();
    perform_all();
    if (output.size)
        quick_compare(spell_judged_steps, span_of(&output));
}

void calls_describe(CallTable table, Span input, Bytes *text) {
    steps_read(&script, table, input);
    bytes_format(text, "%s%s", fuzz_targets_calls_driver_py, fuzz_targets_calls_keys_py);
    modes_spell(script.modes, text);
    for (const Step *step = script.steps; step < script.steps + script.count; step++) {
        if (step->later)
            bytes_format(text, "waiting += [None] * %d + [lambda: ", step->delay);
        step_spell(step, text);
        bytes_format(text, "%s", step->later ? "]" : "");
        if (step->failing)
            bytes_format(text, "  # allocation %d fails%s", step->failing,
                         step->failing_on ? ", and all later ones" : "");
        bytes_format(text, "\n");
    }
    bytes_format(text, LAST_LINE);
}
