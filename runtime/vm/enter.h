/* Entering a frame from an op, with no recursion in C.
 *
 * The op names the handler that is to finish it. That finds the result, or NULL, at *sp, and its op in the
 * frame. Where the frame cannot be entered directly, it is run from C, and the same handler follows. */
#pragma once

#include "runtime/vm/call.h"
#include "runtime/vm/operands.h"
#include "runtime/vm/trace.h"

/* Releases a call's values, topmost first, and pushes its result. */
PY_HANDLER(finish_call);
PY_HANDLER(finish_call_slowly);
/* For an op that calls the function on top of the stack with its own operands, which lie below. */
PY_HANDLER(call_on_operands);
/* These take a CALL_FUNCTION of anything but a Python function. The first two take no keyword. */
PY_HANDLER(call_native);
PY_HANDLER(call_native_method);
PY_HANDLER(call_other);
/* For the commonest native callees, with no keyword. */
PY_HANDLER(call_len);
PY_HANDLER(call_isinstance);
PY_HANDLER(call_append);

PY_INLINE PyCallArgs PyOp_Arguments(const PyOp *op, PyObject **sp) {
    PyObject **items = sp - op->values + 1;
    Py_ssize_t count = op->arg & 0xff;
    if (op->is_method) {
        count += *items != NULL;
        items += *items == NULL;
    }
    return (PyCallArgs){NULL, items, count, items + count, op->arg >> 8 & 0xff};
}

/* Deeper calls recurse in C, whose stack is guarded: so even a huge recursion limit bounds the memory. */
enum { PY_DIRECT_DEPTH_LIMIT = 100000 };

PY_INLINE bool PyFrame_MayEnterDirectly(void) {
    return Py_LIKELY(!py_tracing.active) &&
           Py_LIKELY(py_thread.recursion_depth < py_thread.recursion_limit) &&
           Py_LIKELY(py_thread.recursion_depth < PY_DIRECT_DEPTH_LIMIT);
}

/* The body of finish_call, for a result that is not NULL and also lies at *sp. */
#define PY_END_CALL(result)                                                                                  \
    do {                                                                                                     \
        PyObject **base = sp - op->values, **value = sp;                                                     \
        _Pragma("nounroll") do {                                                                             \
            if (!Py_ClearQuietly(--value))                                                                   \
                PY_GO(finish_call_slowly);                                                                   \
        }                                                                                                    \
        while (value > base)                                                                                 \
            ;                                                                                                \
        sp = value;                                                                                          \
        PY_PUSH_STEALING(result);                                                                            \
    } while (0)

#define PY_FINISH_CALL(result)                                                                               \
    do {                                                                                                     \
        *sp = (result);                                                                                      \
        PY_GO(finish_call);                                                                                  \
    } while (0)

/* Goes on at the start of a new frame, which may be entered directly. */
#define PY_ENTER(callee, program, then)                                                                      \
    do {                                                                                                     \
        __builtin_assume(frame);                                                                             \
        PyFrame_Enter(callee, frame, sp, PyOp_##then);                                                       \
        frame = (callee);                                                                                    \
        sp = frame->f_valuestack;                                                                            \
        PY_RUN_CHARGING((program)->ops, (program)->count);                                                   \
    } while (0)

/* The same for any new frame, or for NULL if making it failed. */
#define PY_START(new_frame, then)                                                                            \
    do {                                                                                                     \
        PyFrameObject *callee = (new_frame);                                                                 \
        if (Py_LIKELY(callee && !(callee->f_code->co_flags & CO_GENERATOR)) && PyFrame_MayEnterDirectly()) { \
            PyProgram *program = PyFrame_LendProgram(callee);                                                \
            PY_ENTER(callee, program, then);                                                                 \
        }                                                                                                    \
        *sp = PyFrame_StartStealing(callee);                                                                 \
        PY_GO(then);                                                                                         \
    } while (0)
