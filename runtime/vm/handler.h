/* Writing the function for an op.
 *
 * Each ends in a tail call to the next, so the op, the stack pointer and the frame stay in registers and the
 * C stack does not grow, not even when Python calls Python. A tail call cannot leave the scope of a Py_AUTO
 * local, so work that needs one goes into a helper. Whenever a handler fails, all below `sp` must be owned.
 */
#pragma once

#include "runtime/core/attention.h"
#include "runtime/core/feedback.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/vm/program.h"

#define PY_HANDLER(name) PyObject *PyOp_##name(PyOp *op, PyObject **sp, PyFrameObject *frame)
/* For an opcode that is served by another's function in the same file. */
#define PY_SAME_HANDLER(name, other) PY_HANDLER(name) __attribute__((alias("PyOp_" #other)))
/* For the rarer part of an op, kept apart so that the common part needs few registers. */
#define PY_SLOW_HANDLER(name) __attribute__((noinline)) static PY_HANDLER(name)

#define PY_OPCODE(name, number, operand, pops, pushes, flow) PY_HANDLER(name);
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE

PY_HANDLER(load_method);
/* For a CALL_FUNCTION with no keyword. */
PY_HANDLER(call_positional);
PY_HANDLER(call_method);
/* For a FOR_ITER: over a generator, over anything, and once the iterator has given no item. */
PY_HANDLER(resume);
PY_HANDLER(iterate);
PY_HANDLER(end_loop);
/* These do the work of several ops. */
PY_HANDLER(load_two);
PY_HANDLER(store_two);
PY_HANDLER(load_fast_attr);
PY_HANDLER(load_fast_method);
PY_HANDLER(load_attr_keeping);
PY_HANDLER(subscript_keeping);
PY_HANDLER(load_and_jump_if_false);
PY_HANDLER(load_and_jump_if_true);
PY_HANDLER(load_and_return);
PY_HANDLER(load_and_yield);
PY_HANDLER(compare_any_and_jump);
PY_HANDLER(compare_in_chain);
PY_HANDLER(jump_to_for);

/* Reports a new line, and then runs the op. */
PY_HANDLER(trace);
/* Deals with an overdrawn budget and with py_attention, and then runs the op. */
PY_HANDLER(attend);
/* Releases the value at *sp, and then runs the op. */
PY_HANDLER(release);
/* Unwind with the raised exception. The first adds the frame to its traceback. */
PY_HANDLER(raise);
PY_HANDLER(reraise);
/* Carries out a break, continue or return that may have to run `finally` clauses. */
PY_HANDLER(transfer);
/* Unwinds for a break, continue or return, whose reason is on top of the stack. */
PY_HANDLER(unwind);
/* Leaves the frame, whose result (or NULL) is at *sp. */
PY_HANDLER(leave);
/* The same, without telling a trace function. */
PY_HANDLER(return_to_caller);

/* The int on top of the stack while a `finally` clause holds up a transfer. A return has its value below it,
 * and the index of its target is added to a continue. */
enum { PY_REASON_BREAK, PY_REASON_RETURN, PY_REASON_CONTINUE };

/* Hands the op over to another function. */
#define PY_GO(name) __attribute__((musttail)) return PyOp_##name(op, sp, frame)
#define PY_FAIL() PY_GO(raise)

/* Left to itself, the compiler keeps the old op too, and spends instructions on that. */
PY_INLINE PyOp *PyOp_InRegister(PyOp *op) {
    if (!PY_IS_CHECKED)
        __asm__("" : "+r"(op));
    return op;
}

#define PY_RUN(next)                                                                                         \
    do {                                                                                                     \
        Py_ASSERT(!PyErr_Occurred());                                                                        \
        frame->f_op = op = PyOp_InRegister(next);                                                            \
        __attribute__((musttail)) return op->run(op, sp, frame);                                             \
    } while (0)
#define PY_NEXT() PY_RUN(op + 1)

/* Goes on at a safe point: the start of a frame, or the target of a backward jump. */
#define PY_RUN_CHARGING(next, cost)                                                                          \
    do {                                                                                                     \
        py_budget.steps -= (cost);                                                                           \
        op = (next);                                                                                         \
        if (Py_UNLIKELY(py_budget.steps < 0 || py_attention))                                                \
            PY_GO(attend);                                                                                   \
        PY_RUN(op);                                                                                          \
    } while (0)

#define PY_JUMP()                                                                                            \
    do {                                                                                                     \
        if (op->steps)                                                                                       \
            PY_RUN_CHARGING(op->target, op->steps);                                                          \
        PY_RUN(op->target);                                                                                  \
    } while (0)

/* Releases the operands, deepest first as CPython does, and returns the new `sp`. */
static inline PyObject **PyStack_Consume(PyObject **sp, Py_ssize_t count) {
    for (Py_ssize_t i = count; i > 0; i--)
        Py_DECREF(sp[-i]);
    return sp - count;
}

/* Ends an op that puts a result, or fails with NULL, in place of `count` operands. */
#define PY_PRODUCE(count, result)                                                                            \
    do {                                                                                                     \
        PyObject *produced = (result);                                                                       \
        sp = PyStack_Consume(sp, count);                                                                     \
        if (Py_UNLIKELY(!produced))                                                                          \
            PY_FAIL();                                                                                       \
        *sp++ = produced;                                                                                    \
        PY_NEXT();                                                                                           \
    } while (0)

/* Ends an op that uses up `count` operands and has only a status. */
#define PY_CONSUME(count, status)                                                                            \
    do {                                                                                                     \
        bool failed = (status) < 0;                                                                          \
        sp = PyStack_Consume(sp, count);                                                                     \
        if (Py_UNLIKELY(failed))                                                                             \
            PY_FAIL();                                                                                       \
        PY_NEXT();                                                                                           \
    } while (0)

/* Py_DECREF of an object that is known to have another reference. */
PY_INLINE void Py_DecrefShared(void *op) {
    Py_ASSERT(Py_REFCNT(op) > 1);
    if (PY_IS_CHECKED)
        Py_DECREF(op);
    else
        Py_REFCNT(op)--;
}

/* Py_DECREF of an exact int or float from that pool, with no call. */
PY_INLINE void Py_DecrefNumber(PyObject *number, PyPool *pool) {
    if (PY_IS_CHECKED)
        Py_DECREF(number);
    else if (--Py_REFCNT(number) == 0)
        PyPool_Put(pool, number, true);
}

/* Py_DECREF, if that can be done *quietly*: with no call, and so with no Python code. Says whether it was. */
PY_INLINE bool Py_DecrefQuietly(PyObject *op) {
    if (PY_IS_CHECKED) {
        bool is_quiet = Py_REFCNT(op) > 1 || PyFloat_CheckExact(op) || PyInt_CheckExact(op);
        if (is_quiet)
            Py_DECREF(op);
        return is_quiet;
    }
    if (Py_LIKELY(--Py_REFCNT(op)))
        return true;
    if (PyFloat_CheckExact(op))
        PyPool_Put(&py_float_pool, op, true);
    else if (PyInt_CheckExact(op))
        PyPool_Put(&py_int_pool, op, true);
    else
        return Py_REFCNT(op) = 1, false;
    return true;
}

/* The same for Py_XDECREF. */
PY_INLINE bool Py_XDecrefQuietly(PyObject *op) {
    return !op || Py_DecrefQuietly(op);
}

/* The same for Py_CLEAR. */
PY_INLINE bool Py_ClearQuietly(PyObject **variable) {
    if (!*variable)
        return true;
    if (Py_UNLIKELY(!Py_DecrefQuietly(*variable)))
        return false;
    *variable = NULL;
    return true;
}

/* A handler that calls nothing need save no register. So the commonest ops hand all else over to a slow
 * handler, and end by this, which leaves it to another if a value cannot be released quietly. */
#define PY_NEXT_RELEASING(value)                                                                             \
    do {                                                                                                     \
        PyObject *released = (value);                                                                        \
        if (Py_LIKELY(Py_DecrefQuietly(released)))                                                           \
            PY_NEXT();                                                                                       \
        *sp = released;                                                                                      \
        op++;                                                                                                \
        PY_GO(release);                                                                                      \
    } while (0)

/* Raises SystemError for a value that only hand-made bytecode could have put there. Returns -1. */
int PyOp_BadOperand(const PyOp *op, PyObject *value);

static inline void PyFrame_PushBlock(PyFrameObject *frame, const PyOp *op, PyObject **sp) {
    Py_ASSERT(frame->f_iblock < CO_MAXBLOCKS);
    frame->f_blockstack[frame->f_iblock++] = (PyTryBlock){op->opcode, op->arg, sp - frame->f_valuestack};
}
