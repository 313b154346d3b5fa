#include "runtime/vm/trace.h"

#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/threads.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/eval.h"
#include "runtime/vm/handler.h"

PyTracing py_tracing;
static PyObject *tracer PY_ROOT;
static PyObject *profiler PY_ROOT;
PY_PER_THREAD(py_tracing);
PY_PER_THREAD(tracer);
PY_PER_THREAD(profiler);

PY_HOOK(PY_AT_RESET, stop_tracing) {
    py_tracing = (PyTracing){0};
}

static void set_inside(bool inside) {
    py_tracing = (PyTracing){!inside && (tracer || profiler), inside};
}

static void install(PyObject **hook, PyObject *function) {
    Py_AUTO PyObject *held = function == Py_None ? NULL : Py_XNewRef(function);
    Py_CLEAR(*hook);
    Py_STEAL_INTO(*hook, take(held));
    set_inside(py_tracing.inside);
}

void PyEval_SetTrace(PyObject *function) {
    install(&tracer, function);
}

void PyEval_SetProfile(PyObject *function) {
    install(&profiler, function);
}

PY_HOOK(PY_AT_THREAD_END, end_tracing) {
    install(&tracer, NULL);
    install(&profiler, NULL);
}

PyObject *PyEval_LendTrace(void) {
    return tracer;
}

PyObject *PyEval_LendProfile(void) {
    return profiler;
}

PyObject *PyEval_CallTracing(PyObject *function, PyObject *args) {
    bool inside = py_tracing.inside;
    set_inside(false);
    PyObject *result = PyObject_CallTuple(function, args, NULL);
    set_inside(inside);
    return result;
}

static void forget_line(PyFrameObject *frame) {
    frame->f_line_start = 0;
    frame->f_line_end = frame->f_traced = -1;
}

void PyFrame_SetTrace(PyFrameObject *frame, PyObject *function) {
    if (function && !frame->f_trace) {
        frame->f_lineno = PyFrame_GetLineNumber(frame);
        forget_line(frame);
        PyProgram_Trace(PyFrame_LendProgram(frame));
    }
    Py_STEAL_INTO(frame->f_trace, Py_XNewRef(function));
}

/* The function may assign the frame's variables through f_locals. */
static PyObject *call_hook(PyObject *function, PyFrameObject *frame, PyObject *event, PyObject *arg) {
    Py_AUTO PyObject *held = Py_NewRef(function);
    PyObject *result = NULL;
    set_inside(true);
    if (PyFrame_FastToLocals(frame) == 0) {
        result = PyObject_Call(held, PY_ARGS((PyObject *)frame, event, arg ? arg : Py_None));
        PyFrame_LocalsToFast(frame, true);
    }
    if (!result)
        PyTraceBack_Here(frame);
    set_inside(false);
    return result;
}

typedef int (*Reporter)(PyFrameObject *frame, PyObject *event, PyObject *arg);

static int tell_tracer(PyFrameObject *frame, PyObject *event, PyObject *arg) {
    PyObject *function = event == PY_ID(call) ? tracer : frame->f_trace;
    if (!py_tracing.active || !tracer || !function)
        return 0;
    Py_AUTO PyObject *result = call_hook(function, frame, event, arg);
    if (!result)
        PyEval_SetTrace(NULL);
    if (result != Py_None)
        PyFrame_SetTrace(frame, result);
    return result ? 0 : -1;
}

static int tell_profiler(PyFrameObject *frame, PyObject *event, PyObject *arg) {
    if (!py_tracing.active || !profiler)
        return 0;
    Py_AUTO PyObject *result = call_hook(profiler, frame, event, arg);
    if (!result)
        PyEval_SetProfile(NULL);
    return result ? 0 : -1;
}

/* Keeps a raised exception, unless the report fails. */
static int tell_aside(Reporter report, PyFrameObject *frame, PyObject *event, PyObject *arg) {
    Py_AUTO_ERROR raised = PyErr_Fetch();
    if (report(frame, event, arg) < 0) {
        PyErr_NoteShown(&raised); /* the hook's error takes its place */
        return -1;
    }
    PyErr_RestoreStealing(&raised);
    return 0;
}

int PyTrace_Call(PyFrameObject *frame) {
    forget_line(frame);
    if (tell_aside(tell_tracer, frame, PY_ID(call), NULL) < 0)
        return -1;
    return tell_aside(tell_profiler, frame, PY_ID(call), NULL);
}

PyObject *PyTrace_ReturnStealing(PyFrameObject *frame, PyObject *result) {
    if (tell_aside(tell_tracer, frame, PY_STR("return"), result) < 0)
        Py_CLEAR(result);
    if (tell_aside(tell_profiler, frame, PY_STR("return"), result) < 0)
        Py_CLEAR(result);
    return result;
}

void PyTrace_Exception(PyFrameObject *frame) {
    if (!tracer || !frame->f_trace)
        return;
    PyErrState *raised = &py_thread.raised;
    Py_AUTO PyObject *details = PyTuple_Of(raised->type, raised->value ? raised->value : Py_None,
                                           raised->traceback ? raised->traceback : Py_None);
    if (details)
        tell_aside(tell_tracer, frame, PY_ID(exception), details);
}

PyObject *PyTrace_CallNative(PyFrameObject *frame, PyObject *function, const PyArgs *args) {
    bool profiled = profiler;
    if (Py_IsPerturbed(PY_FLAG_DETAIL))
        return PyObject_Call(function, args); /* which functions are native is a detail */
    if (tell_profiler(frame, PY_ID(c_call), function) < 0)
        return NULL;
    Py_AUTO PyObject *result = PyObject_Call(function, args);
    if (profiled &&
        tell_aside(tell_profiler, frame, result ? PY_ID(c_return) : PY_ID(c_exception), function) < 0)
        return NULL;
    return take(result);
}

/* A line is reported at its first instruction, and after a jump backward into its middle. */
static int trace_line(PyFrameObject *frame) {
    int offset = frame->f_op->offset, line = frame->f_lineno, status = 0;
    if (offset < frame->f_line_start || offset >= frame->f_line_end) {
        PyLineSpan span = PyCode_LineSpan(frame->f_code, offset);
        line = span.line;
        frame->f_line_start = span.start;
        frame->f_line_end = span.end;
    }
    if (offset == frame->f_line_start || offset < frame->f_traced) {
        frame->f_lineno = line;
        status = tell_tracer(frame, PY_ID(line), NULL);
    }
    frame->f_traced = frame->f_op->offset;
    return status;
}

void PyTrace_AllowSwitches(PyFrameObject *frame) {
    if (PyThreads_SwitchAnywhere())
        PyProgram_Trace(PyFrame_LendProgram(frame));
}

/* The trace function can jump, which changes f_op and f_stacktop. */
PY_HANDLER(trace) {
    if (PyThreads_SwitchAnywhere() && PyThreads_Tick() < 0)
        PY_FAIL();
    if (frame->f_trace && tracer && py_tracing.active) {
        frame->f_stacktop = sp;
        int status = trace_line(frame);
        sp = take(frame->f_stacktop);
        op = frame->f_op;
        if (status < 0)
            PY_FAIL();
    }
    __attribute__((musttail)) return PyOp_OwnHandler(op)(op, sp, frame);
}
