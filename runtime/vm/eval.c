/* Entering and leaving frames. */
#include "runtime/vm/eval.h"

#include "runtime/core/gc.h"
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

/* Goes back to whatever entered the frame, with the result at *sp. */
static PY_HANDLER(return_to_caller) {
    PyObject *result = *sp;
    PyFrameObject *caller = frame->f_back;
    py_thread.frame = caller;
    py_thread.recursion_depth--;
    if (Py_UNLIKELY(Py_REFCNT(frame) > 1) && !PyGC_IsTracked(frame))
        PyGC_Track(frame);
    sp = frame->f_return;
    if (!sp)
        return result;
    Py_DECREF(frame);
    frame = caller;
    op = frame->f_op;
    sp = PyStack_Cut(sp, sp - op->values);
    if (Py_UNLIKELY(!result))
        PY_FAIL();
    *sp++ = result;
    PY_NEXT();
}

PY_SLOW_HANDLER(leave_slowly) {
    if (py_tracing.active)
        *sp = PyTrace_ReturnStealing(frame, *sp);
    if (frame->f_exc.type)
        PyFrame_RestoreHandled(frame);
    PY_GO(return_to_caller);
}

PY_HANDLER(leave) {
    if (Py_UNLIKELY(py_tracing.active || frame->f_exc.type))
        PY_GO(leave_slowly);
    PY_GO(return_to_caller);
}

PyObject *PyFrame_Run(PyFrameObject *frame, bool throwing) {
    if (Py_UNLIKELY(py_thread.recursion_depth >= py_thread.recursion_limit) && Py_RecursionExceeded("") < 0)
        return NULL;
    PyProgram *program = PyFrame_LendProgram(frame);
    if (Py_CheckStack() < 0 || Py_Charge(frame->f_op ? 1 : program->count) < 0)
        return NULL;
    PyObject **sp = frame->f_stacktop;
    PyFrame_Enter(frame, py_thread.frame, NULL);
    if (Py_UNLIKELY(py_tracing.active) && PyTrace_Call(frame) < 0) {
        sp = PyStack_Cut(sp, frame->f_valuestack);
        *sp = NULL;
        return PyOp_return_to_caller(NULL, sp, frame);
    }
    if (throwing)
        return PyOp_raise(frame->f_op, sp, frame);
    PyOp *op = frame->f_op = frame->f_op ? frame->f_op + 1 : program->ops;
    return (py_attention ? PyOp_attend : op->run)(op, sp, frame);
}

PyObject *PyFrame_StartStealing(PyFrameObject *frame) {
    if (!frame)
        return NULL;
    if (frame->f_code->co_flags & CO_GENERATOR)
        return PyGen_NewStealing(frame);
    PyObject *result = PyFrame_Run(frame, false);
    Py_DECREF(frame);
    return result;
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
