/* Entering frames from C. */
#include "runtime/vm/eval.h"

#include "runtime/core/gil.h"
#include "runtime/objects/generator.h"
#include "runtime/parser/parser.h"
#include "runtime/vm/call.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/import.h"
#include "runtime/vm/trace.h"

PY_HANDLER(attend) {
    frame->f_op = op;
    if ((py_budget.steps < 0 && Py_StepsExhausted() < 0) || (py_attention && Py_PayAttention() < 0))
        PY_FAIL();
    if (py_other_threads)
        PyTrace_AllowSwitches(frame);
    PY_RUN(op);
}

static PY_HANDLER(return_to_c) {
    return *sp;
}

/* Nothing runs between the store of a result and the load above, so one place serves every frame. */
static PyObject *result_for_c;

PY_OUTLINED static PyObject *refuse_to_run(PyFrameObject *frame) {
    if (!(frame->f_code->co_flags & CO_GENERATOR))
        Py_DECREF(frame);
    return NULL;
}

PY_INLINE PyOp *next_op(PyFrameObject *frame) {
    return frame->f_op ? frame->f_op + 1 : PyFrame_LendProgram(frame)->ops;
}

PY_OUTLINED static PyObject *PyFrame_RunSlowly(PyFrameObject *frame, PyObject **sp, bool throwing) {
    if (py_tracing.active && PyTrace_Call(frame) < 0) {
        sp = PyStack_Cut(sp, frame->f_valuestack);
        *sp = NULL;
        return PyOp_return_to_caller(NULL, sp, frame);
    }
    if (throwing)
        return PyOp_raise(frame->f_op, sp, frame);
    PyOp *op = frame->f_op = next_op(frame);
    return (py_attention ? PyOp_attend : op->run)(op, sp, frame);
}

PyObject *PyFrame_Run(PyFrameObject *frame, bool throwing) {
    if (Py_UNLIKELY(py_thread.recursion_depth >= py_thread.recursion_limit) && Py_RecursionExceeded("") < 0)
        return refuse_to_run(frame);
    if (Py_CheckStack() < 0 || Py_Charge(frame->f_op ? 1 : PyFrame_LendProgram(frame)->count) < 0)
        return refuse_to_run(frame);
    PyObject **sp = frame->f_stacktop;
    PyFrame_Enter(frame, py_thread.frame, &result_for_c, PyOp_return_to_c);
    if (Py_UNLIKELY(py_tracing.active || throwing || py_attention))
        return PyFrame_RunSlowly(frame, sp, throwing);
    PyOp *op = frame->f_op = next_op(frame);
    return op->run(op, sp, frame);
}

PyObject *PyFrame_StartStealing(PyFrameObject *frame) {
    if (!frame)
        return NULL;
    return frame->f_code->co_flags & CO_GENERATOR ? PyGen_NewStealing(frame) : PyFrame_Run(frame, false);
}

PyObject *PyEval_EvalCode(PyObject *code, PyObject *globals, PyObject *locals) {
    return PyFrame_StartStealing(PyFrame_ForCode((PyCodeObject *)code, globals, locals));
}

PyObject *PyEval_LendGlobals(void) {
    return py_thread.frame ? py_thread.frame->f_globals : NULL;
}

PyObject *PyEval_LendLocals(void) {
    PyFrameObject *frame = py_thread.frame;
    return frame && PyFrame_FastToLocals(frame) == 0 ? frame->f_locals : NULL;
}

PyObject *PyEval_LendBuiltins(void) {
    return py_thread.frame ? py_thread.frame->f_builtins : PyImport_LendBuiltins();
}

int PyEval_FutureFlags(void) {
    return py_thread.frame ? py_thread.frame->f_code->co_flags & PyCF_MASK : 0;
}
