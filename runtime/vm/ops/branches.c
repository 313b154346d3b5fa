/* Comparisons, and the jumps that depend on a value. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/handler.h"

/* Longer strings are compared by their type, which charges for it. */
enum { SHORT_STRING = 64 };
enum { UNDECIDED = -2 };

/* The verdict, -1 for an error, or UNDECIDED if it takes a full comparison, which may give any object. */
PY_INLINE int compare_directly(PyObject *left, PyObject *right, uint32_t how) {
    if (how > Py_GE) {
        if (how == PyCmp_IS || how == PyCmp_IS_NOT)
            return (left == right) == (how == PyCmp_IS);
        if (how == PyCmp_EXC_MATCH)
            return UNDECIDED;
        int found =
            PyDict_CheckExact(right) ? PyDict_Contains(right, left) : PySequence_Contains(right, left);
        return found < 0 ? -1 : (found > 0) == (how == PyCmp_IN);
    }
    if (Py_TYPE(left) != Py_TYPE(right))
        return UNDECIDED;
    if (PyInt_CheckExact(left)) {
        long a = PyInt_AS_LONG(left), b = PyInt_AS_LONG(right);
        return Py_OrderSatisfies((a > b) - (a < b), how);
    }
    if (PyFloat_CheckExact(left)) {
        double a = PyFloat_AS_DOUBLE(left), b = PyFloat_AS_DOUBLE(right);
        return __builtin_isunordered(a, b) ? how == Py_NE : Py_OrderSatisfies((a > b) - (a < b), how);
    }
    if (PyString_CheckExact(left) && (how == Py_EQ || how == Py_NE) && Py_SIZE(left) <= SHORT_STRING)
        return (left == right || PyString_Equal(left, right)) == (how == Py_EQ);
    return UNDECIDED;
}

static PyObject *match_exception(PyObject *raised, PyObject *wanted) {
    bool several = PyTuple_Check(wanted);
    for (Py_ssize_t i = 0; i < (several ? Py_SIZE(wanted) : 1); i++) {
        if (PyString_Check(several ? PyTuple_ITEMS(wanted)[i] : wanted) &&
            PyErr_Warn(PyExc_DeprecationWarning, 1, "catching of string exceptions is deprecated") < 0)
            return NULL;
    }
    return PyBool_FromLong(PyErr_GivenExceptionMatches(raised, wanted));
}

PY_SLOW_HANDLER(compare_fully) {
    PY_PRODUCE(2, op->arg == PyCmp_EXC_MATCH ? match_exception(sp[-2], sp[-1])
                                             : PyObject_RichCompare(sp[-2], sp[-1], op->arg));
}

PY_INLINE int compare_top(const PyOp *op, PyObject **sp) {
    Py_Feedback(COMPARE_OP | op->arg << 8, sp[-2], sp[-1]);
    return compare_directly(sp[-2], sp[-1], op->arg);
}

PY_HANDLER(COMPARE_OP) {
    int verdict = compare_top(op, sp);
    if (verdict == UNDECIDED)
        PY_GO(compare_fully);
    PY_PRODUCE(2, PyBool_UnlessFailed(verdict));
}

/* Ends an op that has used up its operands, and jumps if the truth is as `wanted`. */
#define BRANCH(truth, wanted)                                                                                \
    do {                                                                                                     \
        if (Py_UNLIKELY((truth) < 0))                                                                        \
            PY_FAIL();                                                                                       \
        if (((truth) > 0) == (wanted))                                                                       \
            PY_JUMP();                                                                                       \
        PY_NEXT();                                                                                           \
    } while (0)

PY_HANDLER(compare_and_jump) {
    int verdict = compare_top(op, sp);
    if (verdict == UNDECIDED)
        PY_GO(compare_fully);
    sp = PyStack_Consume(sp, 2);
    op++;
    BRANCH(verdict, op->opcode == POP_JUMP_IF_TRUE);
}

PY_INLINE int truth_of(PyObject *value) {
    Py_Feedback(POP_JUMP_IF_FALSE, value, NULL);
    if (PyBool_Check(value) || PyInt_CheckExact(value))
        return PyInt_AS_LONG(value) != 0;
    return value == Py_None ? 0 : PyObject_IsTrue(value);
}

PY_HANDLER(POP_JUMP_IF_FALSE) {
    int truth = truth_of(sp[-1]);
    Py_DECREF(*--sp);
    BRANCH(truth, false);
}

PY_HANDLER(POP_JUMP_IF_TRUE) {
    int truth = truth_of(sp[-1]);
    Py_DECREF(*--sp);
    BRANCH(truth, true);
}

PY_HANDLER(JUMP_IF_FALSE_OR_POP) {
    int truth = truth_of(sp[-1]);
    bool wanted = op->opcode == JUMP_IF_TRUE_OR_POP;
    if ((truth > 0) != wanted)
        Py_DECREF(*--sp);
    BRANCH(truth, wanted);
}

PY_SAME_HANDLER(JUMP_IF_TRUE_OR_POP, JUMP_IF_FALSE_OR_POP);
