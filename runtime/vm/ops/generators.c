/* yield, and the for loop that enters a generator directly. */
#include "runtime/objects/generator.h"
#include "runtime/vm/enter.h"
#include "runtime/vm/operands.h"

static PY_HANDLER(finish_resume) {
    op = frame->f_op;
    PyObject *item = PyGen_PauseStealing((PyGenObject *)sp[-1], *sp);
    if (item)
        PY_PUSH_STEALING(item);
    PY_GO(end_loop);
}

PY_HANDLER(resume) {
    PyGenObject *generator = (PyGenObject *)sp[-1];
    PyFrameObject *callee = generator->gi_frame;
    if (Py_UNLIKELY(!callee || !callee->f_stacktop || generator->gi_running) || !PyFrame_MayEnterDirectly())
        PY_GO(iterate);
    generator->gi_running = true;
    if (Py_UNLIKELY(!callee->f_op)) {
        PyProgram *program = PyFrame_LendProgram(callee);
        PY_ENTER(callee, program, finish_resume);
    }
    PyObject **top = callee->f_stacktop;
    __builtin_assume(frame);
    PyFrame_Enter(callee, frame, sp, PyOp_finish_resume);
    frame = callee;
    sp = top;
    op = frame->f_op + 1;
    /* A yield statement would only drop the value that it is sent. */
    if (Py_LIKELY(op->run == PyOp_POP_TOP))
        op++;
    else
        *sp++ = Py_NewRef(Py_None);
    PY_RUN_CHARGING(op, 1);
}

/* Ends a YIELD_VALUE. If it is to a for loop, this does the work of finish_resume too. */
#define YIELD_STEALING(value)                                                                                \
    do {                                                                                                     \
        frame->f_stacktop = sp;                                                                              \
        if (Py_UNLIKELY(py_tracing.active) || Py_UNLIKELY(frame->f_exc.type)) {                              \
            *sp = (value);                                                                                   \
            PY_GO(leave);                                                                                    \
        }                                                                                                    \
        sp = frame->f_return;                                                                                \
        PyFrameObject *caller = PyFrame_StepOut(frame);                                                      \
        if (frame->f_then != PyOp_finish_resume) {                                                           \
            *sp = (value);                                                                                   \
            __attribute__((musttail)) return frame->f_then(op, sp, caller);                                  \
        }                                                                                                    \
        frame->f_back = NULL;                                                                                \
        frame = caller;                                                                                      \
        op = frame->f_op;                                                                                    \
        ((PyGenObject *)sp[-1])->gi_running = false;                                                         \
        Py_DecrefShared(frame);                                                                              \
        PY_PUSH_STEALING(value);                                                                             \
    } while (0)

PY_HANDLER(YIELD_VALUE) {
    PyObject *value = *--sp;
    YIELD_STEALING(value);
}

PY_HANDLER(load_and_yield) {
    PyObject *value = PyOp_LendLoaded(op, frame);
    if (Py_UNLIKELY(!value))
        PY_GO(load_one);
    Py_INCREF(value);
    frame->f_op = ++op;
    YIELD_STEALING(value);
}
