/* Compiled code equals the reference's, passes the verifier, and comes back whole from marshal. */
#include "fuzz/targets/target.h"
#include "runtime/compiler/verify.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/marshal.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

extern const char fuzz_targets_support_compiling_py[];

/* Running out of a budget is no fault. */
static void fail_unless_stopped(const char *kind) {
    if (Py_IsStopped())
        return;
    Py_AUTO_ERROR error = PyErr_Fetch();
    Py_AUTO PyObject *message = error.value ? PyObject_Str(error.value) : NULL;
    target_finding(kind, "the compiler's own code is refused", message ? PyString_AS_STRING(message) : NULL);
}

static int verify(PyObject *op) {
    if (!PyCode_Check(op))
        return 0;
    PyCodeObject *code = (PyCodeObject *)op;
    int status = PyCode_Verify(code);
    for (Py_ssize_t i = 0; status == 0 && i < Py_SIZE(code->co_consts); i++)
        status = verify(PyTuple_ITEMS(code->co_consts)[i]);
    return status;
}

static void check(Span marshalled) {
    Py_AUTO PyObject *code = PyMarshal_ReadObjectFromString(marshalled.data, marshalled.size);
    Py_AUTO PyObject *again = code ? PyMarshal_WriteObjectToString(code, Py_MARSHAL_VERSION) : NULL;
    if (!again)
        fail_unless_stopped("marshal");
    else if (!span_equal(marshalled, (Span){PyString_AS_STRING(again), Py_SIZE(again)}))
        target_finding("marshal", "code changes on a round trip", NULL);
    else if (verify(code) < 0)
        fail_unless_stopped("verification");
}

static void run(Span input) {
    const Outcome *outcome = target_judge(PHASE_COMPILE, input);
    if (target_subject() || outcome->end != END_FINISHED || !outcome->code.size)
        return;
    PyCore_BeginRun(TARGET_LIMITS);
    check(span_of(&outcome->code));
    PyCore_Reset();
}

static void run_quickly(Span input) {
    quick_begin();
    Py_AUTO PyObject *marshalled = quick_call("show_code", input);
    if (!marshalled || marshalled == Py_None)
        return;
    target_counters->valid++;
    check((Span){PyString_AS_STRING(marshalled), Py_SIZE(marshalled)});
}

FUZZ_TARGET("compiler", run, .quick = {run_quickly, fuzz_targets_support_compiling_py});
