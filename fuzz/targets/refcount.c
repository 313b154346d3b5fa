/* Operations on an object graph keep every reference count equal to a shadow model's. Finalisers and the
 * callbacks of weak references may bring an object back, raise, or perform an operation themselves. */
#include "fuzz/targets/modes.h"
#include "fuzz/targets/operations.h"
#include "fuzz/targets/refcount/graph.h"
#include "fuzz/targets/refcount/shadow.h"
#include "fuzz/targets/target.h"
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/int.h"

extern const char fuzz_targets_refcount_prelude_py[];

/* A plan is the operation that says what a finaliser does. These are the bits of its last byte. */
enum { PLAN_RETURN = 1, PLAN_PERFORM = 2, PLAN_RAISE = 4 };

static Span script;

/* The operation that a finaliser is to perform, or NULL. */
static const uint8_t *nested_operation_of(const uint8_t *plan) {
    Span rest = span_from(script, (const char *)plan + OPERATION_SIZE);
    return graph_is_finaliser_plan(plan) && plan[3] & PLAN_PERFORM ? operation_take(&rest, OPERATION_SIZE)
                                                                   : NULL;
}

/* Every finaliser and callback. A generator, which cannot name itself, gives its number. */
static PyObject *on_finalise(PyObject *self, const PyArg *args) {
    bool is_named = !PyInt_Check(args[0].o);
    Node *node = is_named ? shadow_find(args[0].o) : &shadow.nodes[PyInt_AS_LONG(args[0].o)];
    if (graph_is_over())
        Py_RETURN_NONE;
    graph_expect(node, "a stranger was finalised");
    graph_expect(node->finaliser_calls++ <= node->resurrections, "an object was finalised twice");
    const uint8_t *plan = take(node->plan);
    if (!plan)
        Py_RETURN_NONE;
    graph.depth++;
    node->resurrections += plan[3] & PLAN_RETURN && is_named;
    if (plan[3] & PLAN_RETURN && is_named)
        graph_assign(plan[2], args[0].o);
    if (nested_operation_of(plan))
        graph_perform(nested_operation_of(plan));
    graph.depth--;
    return plan[3] & PLAN_RAISE ? PyErr_SetObject(PyExc_ArithmeticError, args[0].o) : Py_NewRef(Py_None);
}

/* It sets the hostile modes of the whole run. */
enum { CODE_MODES = OPERATION_CODES - 1 };

static unsigned modes_of(Span input) {
    unsigned modes = 0;
    for (const uint8_t *bytes; (bytes = operation_take(&input, OPERATION_SIZE));)
        modes = operation_code(bytes) == CODE_MODES ? bytes[3] : modes;
    return modes;
}

static bool load_prelude(void) {
    static PyMethodDef natives[] = {{"on_finalise", on_finalise, PY_FIXED, "(object: any) -> None"}, {0}};
    return graph_load(natives);
}

static void perform_all(Span input) {
    script = input;
    graph_expect(load_prelude() && graph_begin(), "the prelude raised");
    for (const uint8_t *bytes; !graph_is_over() && (bytes = operation_take(&input, OPERATION_SIZE));) {
        graph.collected = false;
        graph_perform(bytes);
        if (!graph_is_over())
            shadow_verify(graph.collected);
        if (nested_operation_of(bytes))
            operation_take(&input, OPERATION_SIZE);
    }
    target_counters->valid += !graph_is_over();
}

static void run(Span input) {
    py_hostility = modes_of(input);
    PyCore_BeginRun(TARGET_LIMITS);
    perform_all(input);
    target_note_stop();
    PyCore_Reset();
}

static void run_quickly(Span input) {
    py_hostility = modes_of(input);
    quick_begin();
    perform_all(input);
}

static void describe(Span input, Bytes *text) {
    modes_spell(modes_of(input), text);
    for (const uint8_t *bytes; (bytes = operation_take(&input, OPERATION_SIZE));)
        graph_spell(bytes, text);
}

FUZZ_TARGET("refcount", run, describe, .prelude = fuzz_targets_refcount_prelude_py,
            .quick = {run_quickly, .set_up = load_prelude});
