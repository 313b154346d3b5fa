/* Comparisons, and the jumps that depend on a value. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"

/* Longer strings are compared by their type, which charges for it. */
enum { SHORT_STRING = 64 };
enum { UNDECIDED = -2 };

static inline bool compare_ints(PyObject *left, PyObject *right, PyCompareOp how) {
    long a = PyInt_AS_LONG(left), b = PyInt_AS_LONG(right);
    return Py_OrderSatisfies((a > b) - (a < b), how);
}

static inline bool compare_floats(PyObject *left, PyObject *right, PyCompareOp how) {
    double a = PyFloat_AS_DOUBLE(left), b = PyFloat_AS_DOUBLE(right);
    return __builtin_isunordered(a, b) ? how == Py_NE : Py_OrderSatisfies((a > b) - (a < b), how);
}

static inline bool is_identity(uint32_t how) {
    return how == PyCmp_IS || how == PyCmp_IS_NOT;
}

/* The verdict, -1 for an error, or UNDECIDED if it takes a full comparison, which may give any object. */
PY_INLINE int compare_directly(PyObject *left, PyObject *right, uint32_t how) {
    if (how > Py_GE) {
        if (is_identity(how))
            return (left == right) == (how == PyCmp_IS);
        if (how == PyCmp_EXC_MATCH)
            return UNDECIDED;
        int found =
            PyDict_CheckExact(right) ? PyDict_Contains(right, left) : PySequence_Contains(right, left);
        return found < 0 ? -1 : (found > 0) == (how == PyCmp_IN);
    }
    if (Py_TYPE(left) != Py_TYPE(right))
        return UNDECIDED;
    if (PyInt_CheckExact(left))
        return compare_ints(left, right, how);
    if (PyFloat_CheckExact(left))
        return compare_floats(left, right, how);
    if (PyString_CheckExact(left) && (how == Py_EQ || how == Py_NE) && Py_SIZE(left) <= SHORT_STRING)
        return (left == right || PyString_Equal(left, right)) == (how == Py_EQ);
    return UNDECIDED;
}

/* `wanted` is a class, or a tuple of classes and further tuples. Returns 1, 0 or -1. */
static int matches_any(PyObject *raised, PyObject *wanted) {
    if (!PyTuple_Check(wanted))
        return PyErr_GivenExceptionMatches(raised, wanted);
    int found = Py_Charge(Py_SIZE(wanted));
    for (Py_ssize_t i = 0; !found && i < Py_SIZE(wanted); i++) {
        PyObject *item = PyTuple_ITEMS(wanted)[i];
        found = PyTuple_Check(item) && Py_CheckStack() < 0 ? -1 : matches_any(raised, item);
    }
    return found;
}

static PyObject *match_exception(PyObject *raised, PyObject *wanted) {
    bool several = PyTuple_Check(wanted);
    for (Py_ssize_t i = 0; i < (several ? Py_SIZE(wanted) : 1); i++) {
        if (PyString_Check(several ? PyTuple_ITEMS(wanted)[i] : wanted) &&
            PyErr_Warn(PyExc_DeprecationWarning, 1, "catching of string exceptions is deprecated") < 0)
            return NULL;
    }
    return PyBool_UnlessFailed(matches_any(raised, wanted));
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

PY_SLOW_HANDLER(compare_any_and_jump) {
    int verdict = compare_top(op, sp);
    if (verdict == UNDECIDED)
        PY_GO(compare_fully);
    sp = PyStack_Consume(sp, 2);
    op++;
    BRANCH(verdict, op->opcode == POP_JUMP_IF_TRUE);
}

/* Whether the operands on the stack can be released with no call. */
PY_INLINE bool live_on(int lent, PyObject *left, PyObject *right) {
    return lent == 2 || (Py_REFCNT(left) > 1 && (lent || Py_REFCNT(right) > 1 + (left == right)));
}

#define COMPARE_AND_JUMP                                                                                     \
    bool verdict;                                                                                            \
    if (op->arg <= Py_GE && PyInt_CheckExact(left) && PyInt_CheckExact(right)) {                             \
        verdict = compare_ints(left, right, op->arg);                                                        \
        sp = PyStack_DropNumbers(sp, lent, left, right);                                                     \
    } else if (op->arg <= Py_GE && PyFloat_CheckExact(left) && PyFloat_CheckExact(right)) {                  \
        verdict = compare_floats(left, right, op->arg);                                                      \
        sp = PyStack_DropNumbers(sp, lent, left, right);                                                     \
    } else if (is_identity(op->arg) && live_on(lent, left, right)) {                                         \
        verdict = (left == right) == (op->arg == PyCmp_IS);                                                  \
        for (int i = lent; i < 2; i++)                                                                       \
            Py_DecrefShared(*--sp);                                                                          \
    } else {                                                                                                 \
        PY_SPILL(compare_any_and_jump);                                                                      \
    }                                                                                                        \
    op++;                                                                                                    \
    BRANCH(verdict, op->opcode == POP_JUMP_IF_TRUE);

PY_LENDING_HANDLERS(compare_and_jump, COMPARE_AND_JUMP)

static inline bool is_plain_int(PyObject *value) {
    return PyBool_Check(value) || PyInt_CheckExact(value);
}

PY_INLINE int truth_of(PyObject *value) {
    Py_Feedback(POP_JUMP_IF_FALSE, value, NULL);
    if (is_plain_int(value))
        return PyInt_AS_LONG(value) != 0;
    return PyObject_IsTrue(value);
}

PY_SLOW_HANDLER(test_any_and_jump) {
    int truth = truth_of(sp[-1]);
    Py_DECREF(*--sp);
    BRANCH(truth, op->opcode == POP_JUMP_IF_TRUE);
}

PY_HANDLER(POP_JUMP_IF_FALSE) {
    PyObject *value = sp[-1];
    if ((!is_plain_int(value) && value != Py_None) || Py_REFCNT(value) == 1)
        PY_GO(test_any_and_jump);
    bool truth = value != Py_None && PyInt_AS_LONG(value) != 0;
    Py_DecrefShared(*--sp);
    BRANCH(truth, op->opcode == POP_JUMP_IF_TRUE);
}

PY_SAME_HANDLER(POP_JUMP_IF_TRUE, POP_JUMP_IF_FALSE);

PY_HANDLER(JUMP_IF_FALSE_OR_POP) {
    int truth = truth_of(sp[-1]);
    bool wanted = op->opcode == JUMP_IF_TRUE_OR_POP;
    if ((truth > 0) != wanted)
        Py_DECREF(*--sp);
    BRANCH(truth, wanted);
}

PY_SAME_HANDLER(JUMP_IF_TRUE_OR_POP, JUMP_IF_FALSE_OR_POP);
