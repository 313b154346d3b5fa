/* Ops that take their two operands straight from fast locals and constants.
 *
 * Such an op has three functions, made from one body. The body is told how many operands are `lent`: 0 if
 * both are on the stack, 1 if it stands in for the load of the right one, and 2 if for both loads. A lent
 * operand is neither pushed nor counted, so the body may run no Python code; for that it spills them first.
 */
#pragma once

#include "runtime/vm/handler.h"
#include "runtime/vm/watch.h"

/* Each has a BINARY_ and an INPLACE_ opcode. */
// clang-format off
#define PY_DIRECT_OPERATORS(X) \
    X(ADD) X(SUBTRACT) X(MULTIPLY) X(DIVIDE) X(FLOOR_DIVIDE) X(TRUE_DIVIDE) X(MODULO) \
    X(LSHIFT) X(RSHIFT) X(AND) X(XOR) X(OR)
// clang-format on

#define PY_DECLARE_LENDING(name)                                                                             \
    PY_HANDLER(name);                                                                                        \
    PY_HANDLER(name##_lent_1);                                                                               \
    PY_HANDLER(name##_lent_2);
#define PY_DECLARE_OPERATOR(name) PY_DECLARE_LENDING(BINARY_##name)
PY_DIRECT_OPERATORS(PY_DECLARE_OPERATOR)
PY_DECLARE_LENDING(BINARY_SUBSCR)
PY_DECLARE_LENDING(STORE_SUBSCR)
PY_DECLARE_LENDING(STORE_ATTR)
PY_DECLARE_LENDING(compare_and_jump)
PY_DECLARE_LENDING(identify_and_jump)

/* What a LOAD_CONST or a LOAD_FAST would push, or NULL. Each has NULL where the other has its value. */
PY_INLINE PyObject *PyOp_LendLoaded(const PyOp *load, PyFrameObject *frame) {
    return (PyObject *)((uintptr_t)load->object | (uintptr_t)frame->f_localsplus[load->arg]);
}

/* Does a LOAD_CONST or a LOAD_FAST alone. */
PY_HANDLER(load_one);

/* The body sees `lent`, `left` and `right`, and an `op` that is past the loads. Only a LOAD_FAST can fail. */
#define PY_LENDING_HANDLER(name, count, ...)                                                                 \
    PY_HANDLER(name) {                                                                                       \
        const int lent = (count);                                                                            \
        PyObject *left = lent == 2 ? PyOp_LendLoaded(op, frame) : sp[lent - 2];                              \
        PyObject *right = lent ? PyOp_LendLoaded(op + lent - 1, frame) : sp[-1];                             \
        if (Py_UNLIKELY(lent == 2 && !left) || Py_UNLIKELY(lent && !right))                                  \
            PY_GO(load_one);                                                                                 \
        op += lent;                                                                                          \
        __VA_ARGS__                                                                                          \
    }
#define PY_LENDING_HANDLERS(name, ...)                                                                       \
    PY_LENDING_HANDLER(name, 0, __VA_ARGS__)                                                                 \
    PY_LENDING_HANDLER(name##_lent_1, 1, __VA_ARGS__)                                                        \
    PY_LENDING_HANDLER(name##_lent_2, 2, __VA_ARGS__)

/* Does the loads after all, and hands the op over. A watcher has seen only the first load. */
#define PY_SPILL(handler)                                                                                    \
    do {                                                                                                     \
        if (lent == 2)                                                                                       \
            *sp++ = Py_NewRef(left);                                                                         \
        if (lent)                                                                                            \
            *sp++ = Py_NewRef(right);                                                                        \
        frame->f_op = op;                                                                                    \
        if (PY_IS_CHECKED && lent && py_watcher)                                                             \
            __attribute__((musttail)) return py_watcher(op, sp, frame);                                      \
        PY_GO(handler);                                                                                      \
    } while (0)

/* Releases those of the operands that are on the stack: numbers from those pools. Returns the new `sp`. */
PY_INLINE PyObject **PyStack_DropNumbers(PyObject **sp, int lent, PyObject *left, PyPool *left_pool,
                                         PyObject *right, PyPool *right_pool) {
    if (lent == 0)
        Py_DecrefNumber(right, right_pool);
    if (lent < 2)
        Py_DecrefNumber(left, left_pool);
    return sp - 2 + lent;
}

/* Whether the operands on the stack would outlive their release. */
PY_INLINE bool PyStack_AreShared(int lent, PyObject *left, PyObject *right) {
    return lent == 2 || (Py_REFCNT(left) > 1 && (lent || Py_REFCNT(right) > 1 + (left == right)));
}

/* Releases such operands, and returns the new `sp`. */
PY_INLINE PyObject **PyStack_DropShared(PyObject **sp, int lent, PyObject *left, PyObject *right) {
    if (lent == 0)
        Py_DecrefShared(right);
    if (lent < 2)
        Py_DecrefShared(left);
    return sp - 2 + lent;
}

/* The number of that type which the op's result is about to replace in a fast local, if nothing else refers
 * to it, so that it can take the new value. Otherwise NULL. */
PY_INLINE PyObject *PyOp_LendReplaced(const PyOp *op, PyFrameObject *frame, PyTypeObject *type) {
    PyObject *old = op->is_stored ? frame->f_localsplus[op[1].arg] : NULL;
    return old && Py_TYPE(old) == type && Py_REFCNT(old) == 1 ? old : NULL;
}

/* These box the C value that lies at *sp, and push it. */
PY_HANDLER(push_int);
PY_HANDLER(push_float);

/* Ends an op whose result is a C long or double. */
#define PY_PRODUCE_NUMBER(value, type, field, push)                                                          \
    do {                                                                                                     \
        PyObject *replaced = PyOp_LendReplaced(op, frame, &(type));                                          \
        if (replaced) {                                                                                      \
            field(replaced) = (value);                                                                       \
            PY_RUN(op + 2);                                                                                  \
        }                                                                                                    \
        *(__typeof__(value) *)sp = (value);                                                                  \
        PY_GO(push);                                                                                         \
    } while (0)

#define PY_PRODUCE_FLOAT(value) PY_PRODUCE_NUMBER(value, PyFloat_Type, PyFloat_AS_DOUBLE, push_float)
#define PY_PRODUCE_INT(value)                                                                                \
    do {                                                                                                     \
        if (!PyInt_IsShared(value))                                                                          \
            PY_PRODUCE_NUMBER(value, PyInt_Type, PyInt_AS_LONG, push_int);                                   \
        PY_PUSH_STEALING(PyInt_New(value));                                                                  \
    } while (0)

/* Ends an op by pushing its result, or by putting that straight into the fast local that it is meant for. */
#define PY_PUSH_STEALING(result)                                                                             \
    do {                                                                                                     \
        PyObject *pushed = (result);                                                                         \
        if (!op->is_stored) {                                                                                \
            *sp++ = pushed;                                                                                  \
            PY_NEXT();                                                                                       \
        }                                                                                                    \
        op++;                                                                                                \
        PY_STORE_FAST(pushed);                                                                               \
    } while (0)

/* Ends a STORE_FAST, which need not be the frame's f_op yet. */
#define PY_STORE_FAST(value)                                                                                 \
    do {                                                                                                     \
        PyObject *old = Py_Exchange(&frame->f_localsplus[op->arg], value);                                   \
        if (Py_LIKELY(Py_XDecrefQuietly(old)))                                                               \
            PY_NEXT();                                                                                       \
        *sp = old;                                                                                           \
        frame->f_op = op++;                                                                                  \
        PY_GO(release);                                                                                      \
    } while (0)
