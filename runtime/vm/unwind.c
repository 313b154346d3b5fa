/* Unwinding the block stack for an exception, a break, a continue or a return; and sys.exc_info(). */
#include "runtime/core/ignore.h"
#include "runtime/objects/int.h"
#include "runtime/objects/traceback.h"
#include "runtime/vm/call.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/handler.h"
#include "runtime/vm/sys.h"
#include "runtime/vm/trace.h"

/* Moves `state` in as what sys.exc_info() shows, and mirrors it in sys.exc_type and its fellows. */
static void set_handled_stealing(PyErrState *state) {
    PyErrState old = py_thread.handled;
    PyErrState *handled = &py_thread.handled;
    *handled = (PyErrState){take(state->type), take(state->value), take(state->traceback)};
    PyErrState_Clear(&old);
    PyErrState raised = PyErr_Fetch();
    PySys_Set(PY_ID(exc_type), handled->type);
    PySys_Set(PY_ID(exc_value), handled->value);
    PySys_Set(PY_ID(exc_traceback), handled->traceback);
    PyErr_Drop();
    PyErr_RestoreStealing(&raised);
}

static PyErrState copy_of(const PyErrState *state) {
    return (PyErrState){Py_NewRef(state->type ? state->type : Py_None), Py_XNewRef(state->value),
                        Py_XNewRef(state->traceback)};
}

static void begin_handling(PyFrameObject *frame, const PyErrState *error) {
    if (!frame->f_exc.type) {
        PyErrState stray = frame->f_exc;
        frame->f_exc = copy_of(&py_thread.handled);
        PyErrState_Clear(&stray);
    }
    PyErrState handled = copy_of(error);
    set_handled_stealing(&handled);
}

void PyFrame_RestoreHandled(PyFrameObject *frame) {
    set_handled_stealing(&frame->f_exc);
}

void PyEval_ClearHandled(void) {
    set_handled_stealing(&(PyErrState){Py_NewRef(Py_None), Py_NewRef(Py_None), Py_NewRef(Py_None)});
}

static PyObject *or_none(PyObject *owned) {
    return owned ? owned : Py_NewRef(Py_None);
}

/* Moves the raised exception to the stack. Gives the new top, or NULL if the run has stopped meanwhile. */
static PyObject **catch_exception(PyFrameObject *frame, PyObject **sp, int block_type) {
    Py_AUTO_ERROR error = PyErr_Fetch();
    if (block_type != SETUP_FINALLY) {
        PyErr_Normalize(&error);
        begin_handling(frame, &error);
    }
    PyErr_NoteShown(&error);
    if (Py_Charge(1) < 0)
        return NULL;
    *sp++ = or_none(take(error.traceback));
    *sp++ = or_none(take(error.value));
    *sp++ = take(error.type);
    return sp;
}

PY_HANDLER(raise) {
    Py_ASSERT(PyErr_Occurred());
    if (!Py_IsStopped()) {
        PyTraceBack_Here(frame);
        if (py_tracing.active)
            PyTrace_Exception(frame);
    }
    PY_GO(reraise);
}

PY_HANDLER(reraise) {
    while (frame->f_iblock > 0) {
        PyTryBlock *block = &frame->f_blockstack[--frame->f_iblock];
        sp = PyStack_Cut(sp, frame->f_valuestack + block->b_level);
        if (block->b_type == SETUP_LOOP || Py_IsStopped())
            continue;
        PyObject **top = catch_exception(frame, sp, block->b_type);
        if (top) {
            sp = top;
            PY_RUN(PyFrame_LendProgram(frame)->ops + block->b_handler);
        }
    }
    sp = PyStack_Cut(sp, frame->f_valuestack);
    *sp = NULL;
    PY_GO(leave);
}

PY_HANDLER(unwind) {
    PyObject *reason = *--sp;
    long why = PyInt_AS_LONG(reason);
    PyObject *result = why == PY_REASON_RETURN ? *--sp : NULL;
    PyOp *ops = PyFrame_LendProgram(frame)->ops;
    while (frame->f_iblock > 0) {
        PyTryBlock *block = &frame->f_blockstack[frame->f_iblock - 1];
        if (block->b_type == SETUP_LOOP && why >= PY_REASON_CONTINUE) {
            Py_DECREF(reason);
            PyOp *target = ops + why - PY_REASON_CONTINUE;
            PY_RUN_CHARGING(target, Py_MAX(op - target, 0) + 1);
        }
        frame->f_iblock--;
        sp = PyStack_Cut(sp, frame->f_valuestack + block->b_level);
        if (block->b_type == SETUP_LOOP && why == PY_REASON_BREAK) {
            Py_DECREF(reason);
            PY_RUN_CHARGING(ops + block->b_handler, 1);
        }
        if (block->b_type == SETUP_FINALLY || block->b_type == SETUP_WITH) {
            if (result)
                *sp++ = result;
            *sp++ = reason;
            PY_RUN_CHARGING(ops + block->b_handler, 1);
        }
    }
    Py_ASSERT(why == PY_REASON_RETURN);
    Py_DECREF(reason);
    sp = PyStack_Cut(sp, frame->f_valuestack);
    *sp = result;
    PY_GO(leave);
}
