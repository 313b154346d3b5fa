/* Returning, and leaving a frame in any way. That ends in the handler that the frame was entered with: see
 * enter.h. */
#include "runtime/vm/enter.h"
#include "runtime/vm/operands.h"

__attribute__((noinline)) PY_HANDLER(return_to_caller) {
    PyObject *result = *sp;
    PyHandler then = frame->f_then;
    PyFrameObject *caller = PyFrame_StepOut(frame);
    sp = frame->f_return;
    if (!(frame->f_code->co_flags & CO_GENERATOR)) {
        if (Py_UNLIKELY(Py_REFCNT(frame) > 1))
            PyGC_Track(frame);
        Py_DECREF(frame);
    }
    *sp = result;
    __attribute__((musttail)) return then(op, sp, caller);
}

PY_SLOW_HANDLER(leave_slowly) {
    if (py_tracing.active)
        *sp = PyTrace_ReturnStealing(frame, *sp);
    if (frame->f_exc.type)
        PyFrame_RestoreHandled(frame);
    PY_GO(return_to_caller);
}

/* Whether nothing else refers to the frame, and it has only variables to lose. A generator's is tracked. */
PY_INLINE bool is_disposable(PyFrameObject *frame, const PyPool *pool) {
    return Py_LIKELY(Py_REFCNT(frame) == 1) && Py_LIKELY(!PyGC_IsTracked(frame)) &&
           Py_LIKELY(!PyFrame_HasExtras(frame)) && Py_LIKELY(pool) && PyPool_CanPut(pool) &&
           Py_LIKELY(frame->f_back) && Py_LIKELY(Py_REFCNT(frame->f_code) > 1) &&
           Py_LIKELY(Py_REFCNT(frame->f_globals) > 2) && Py_LIKELY(Py_REFCNT(frame->f_builtins) > 2);
}

/* Most frames can be freed quietly. */
PY_HANDLER(leave) {
    PyPool *pool = PyFrame_LendProgram(frame)->pool;
    if (Py_UNLIKELY(py_tracing.active) || !is_disposable(frame, pool))
        PY_GO(leave_slowly);
#pragma nounroll
    for (PyObject **slot = frame->f_localsplus, **end = frame->f_valuestack - 1; slot < end; slot++) {
        if (!Py_ClearQuietly(slot))
            PY_GO(return_to_caller);
    }
    PyHandler then = frame->f_then;
    PyObject *result = *sp;
    sp = frame->f_return;
    *sp = result;
    PyFrameObject *caller = PyFrame_StepOut(frame);
    if (PY_IS_CHECKED) {
        Py_DECREF(frame);
    } else {
        Py_DecrefShared(caller);
        Py_DecrefShared(frame->f_code);
        Py_DecrefShared(frame->f_globals);
        Py_DecrefShared(frame->f_builtins);
        PyPool_Put(pool, (PyObject *)frame, true);
    }
    frame = caller;
    if (Py_UNLIKELY(then != PyOp_finish_call) || Py_UNLIKELY(!result))
        __attribute__((musttail)) return then(op, sp, frame);
    op = frame->f_op;
    PY_END_CALL(result);
}

PY_HANDLER(RETURN_VALUE) {
    if (Py_UNLIKELY(frame->f_iblock) || Py_UNLIKELY(sp - 1 != frame->f_valuestack))
        PY_GO(transfer);
    sp--;
    PY_GO(leave);
}

PY_HANDLER(load_and_return) {
    PyObject *value = PyOp_LendLoaded(op, frame);
    if (Py_UNLIKELY(!value))
        PY_GO(load_one);
    *sp++ = Py_NewRef(value);
    frame->f_op = ++op;
    PY_GO(RETURN_VALUE);
}
