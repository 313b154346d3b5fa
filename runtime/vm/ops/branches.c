/* Comparisons, and the jumps that depend on a value. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/float.h"
#include "runtime/objects/list.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/operands.h"

/* Longer strings are compared by their type, which charges for it. */
enum { SHORT_STRING = 64 };
enum { UNDECIDED = -2 };

_Static_assert(PY_EQUAL == true && PY_LESS == false, "an answer to == passes for a relation");

PY_INLINE bool is_among(PyRelation relation, unsigned mask) {
    return mask >> relation & 1;
}

PY_INLINE PyRelation relate_longs(long a, long b) {
    return (a >= b) + (a > b);
}

PY_INLINE PyRelation relate_doubles(double a, double b) {
    return Py_UNLIKELY(__builtin_isunordered(a, b)) ? PY_UNORDERED : (a >= b) + (a > b);
}

PY_INLINE bool is_equality(const PyOp *op) {
    return op->arg == Py_EQ || op->arg == Py_NE;
}

/* Each str ends in a NUL, so even an empty one has a first byte. */
PY_INLINE int relate_strings(const PyOp *op, PyObject *left, PyObject *right) {
    unsigned char a = PyString_AS_STRING(left)[0], b = PyString_AS_STRING(right)[0];
    if (a != b || left == right)
        return relate_longs(a, b);
    return Py_SIZE(left) != Py_SIZE(right) && is_equality(op) ? PY_UNORDERED : UNDECIDED;
}

/* For two exact ints, floats or strs, or a float and an int: the PyRelation, if it takes no call. */
PY_INLINE int relate(const PyOp *op, PyObject *left, PyObject *right) {
    if (PyInt_CheckExact(left) && PyInt_CheckExact(right))
        return relate_longs(PyInt_AS_LONG(left), PyInt_AS_LONG(right));
    if (PyFloat_CheckExact(left) && PyFloat_CheckExact(right))
        return relate_doubles(PyFloat_AS_DOUBLE(left), PyFloat_AS_DOUBLE(right));
    if (PyString_CheckExact(left) && PyString_CheckExact(right))
        return relate_strings(op, left, right);
    if (PyFloat_CheckExact(left) && PyInt_CheckExact(right) && Py_FitsDouble(PyInt_AS_LONG(right)))
        return relate_doubles(PyFloat_AS_DOUBLE(left), (double)PyInt_AS_LONG(right));
    return UNDECIDED;
}

/* Whether the type leaves equality to identity. */
PY_INLINE bool has_no_comparison(const PyTypeObject *type) {
    return !type->tp_richcompare && !type->tp_compare &&
           (!type->tp_as_number || !type->tp_as_number->nb_coerce);
}

/* The verdict, -1 for an error, or UNDECIDED if it takes a full comparison, which may give any object. */
PY_INLINE int compare_directly(const PyOp *op, PyObject *left, PyObject *right) {
    if (op->arg == PyCmp_IN || op->arg == PyCmp_NOT_IN) {
        int found =
            PyDict_CheckExact(right) ? PyDict_Contains(right, left) : PySequence_Contains(right, left);
        return found < 0 ? -1 : (found > 0) == (op->arg == PyCmp_IN);
    }
    if (op->arg > Py_GE)
        return op->arg == PyCmp_EXC_MATCH ? UNDECIDED : is_among(left == right, op->holds_if);
    int relation = relate(op, left, right);
    if (relation != UNDECIDED)
        return is_among(relation, op->holds_if);
    if (!is_equality(op))
        return UNDECIDED;
    if (PyString_CheckExact(left) && PyString_CheckExact(right) && Py_SIZE(left) <= SHORT_STRING)
        return is_among(PyString_Equal(left, right), op->holds_if);
    if (has_no_comparison(Py_TYPE(left)) && has_no_comparison(Py_TYPE(right)))
        return is_among(left == right, op->holds_if);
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
    return compare_directly(op, sp[-2], sp[-1]);
}

PY_SLOW_HANDLER(compare_any) {
    int verdict = compare_top(op, sp);
    if (verdict == UNDECIDED)
        PY_GO(compare_fully);
    PY_PRODUCE(2, PyBool_UnlessFailed(verdict));
}

PY_HANDLER(COMPARE_OP) {
    PyObject *left = sp[-2], *right = sp[-1];
    if (op->arg > Py_GE || !PyInt_CheckExact(left) || !PyInt_CheckExact(right))
        PY_GO(compare_any);
    bool verdict = is_among(relate(op, left, right), op->holds_if);
    sp = PyStack_DropNumbers(sp, 0, left, &py_int_pool, right, &py_int_pool);
    *sp++ = PyBool_FromLong(verdict);
    PY_NEXT();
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

__attribute__((noinline)) PY_HANDLER(compare_any_and_jump) {
    int verdict = compare_top(op, sp);
    if (verdict == UNDECIDED)
        PY_GO(compare_fully);
    sp = PyStack_Consume(sp, 2);
    op++;
    BRANCH(verdict, op->opcode == POP_JUMP_IF_TRUE);
}

/* Ends a comparison that has used up its operands, and the branch after it. */
#define BRANCH_BY(relation)                                                                                  \
    do {                                                                                                     \
        if (is_among(relation, (op++)->jumps_if))                                                            \
            PY_JUMP();                                                                                       \
        PY_NEXT();                                                                                           \
    } while (0)

#define COMPARE_AND_JUMP                                                                                     \
    int relation = relate(op, left, right);                                                                  \
    if (Py_LIKELY(PyInt_CheckExact(left) && PyInt_CheckExact(right))) {                                      \
        sp = PyStack_DropNumbers(sp, lent, left, &py_int_pool, right, &py_int_pool);                         \
    } else if (relation != UNDECIDED && PyFloat_CheckExact(left)) {                                          \
        PyPool *pool = PyFloat_CheckExact(right) ? &py_float_pool : &py_int_pool;                            \
        sp = PyStack_DropNumbers(sp, lent, left, &py_float_pool, right, pool);                               \
    } else if (relation != UNDECIDED && PyStack_AreShared(lent, left, right)) {                              \
        sp = PyStack_DropShared(sp, lent, left, right);                                                      \
    } else {                                                                                                 \
        PY_SPILL(compare_any_and_jump);                                                                      \
    }                                                                                                        \
    BRANCH_BY(relation);

PY_LENDING_HANDLERS(compare_and_jump, COMPARE_AND_JUMP)

#define IDENTIFY_AND_JUMP                                                                                    \
    if (Py_UNLIKELY(!PyStack_AreShared(lent, left, right)))                                                  \
        PY_SPILL(compare_any_and_jump);                                                                      \
    sp = PyStack_DropShared(sp, lent, left, right);                                                          \
    BRANCH_BY(left == right);

PY_LENDING_HANDLERS(identify_and_jump, IDENTIFY_AND_JUMP)

/* The first link of `a < b < c`, which leaves `b` if it holds. */
PY_HANDLER(compare_in_chain) {
    int relation = relate(op + 2, sp[-2], sp[-1]);
    if (relation == UNDECIDED || !is_among(relation, op[2].holds_if) || !Py_DecrefQuietly(sp[-2]))
        PY_GO(DUP_TOP);
    sp--;
    sp[-1] = *sp;
    PY_RUN(op + 4);
}

/* UNDECIDED if it takes a call. */
PY_INLINE int plain_truth(PyObject *value) {
    if (Py_LIKELY(PyBool_Check(value)) || PyInt_CheckExact(value))
        return PyInt_AS_LONG(value) != 0;
    if (value == Py_None)
        return false;
    if (PyString_CheckExact(value) || PyList_CheckExact(value) || PyTuple_CheckExact(value))
        return Py_SIZE(value) != 0;
    if (PyDict_CheckExact(value))
        return PyDict_Size(value) != 0;
    const PyTypeObject *type = Py_TYPE(value);
    bool is_always_true = PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE) && !type->tp_as_number->nb_nonzero &&
                          !type->tp_as_mapping->mp_length && !type->tp_as_sequence->sq_length;
    return is_always_true ? true : UNDECIDED;
}

PY_INLINE int truth_of(PyObject *value) {
    Py_Feedback(POP_JUMP_IF_FALSE, value, NULL);
    return PyObject_IsTrue(value);
}

PY_SLOW_HANDLER(test_any_and_jump) {
    int truth = truth_of(sp[-1]);
    Py_DECREF(*--sp);
    BRANCH(truth, op->opcode == POP_JUMP_IF_TRUE);
}

PY_SLOW_HANDLER(test_any_and_jump_or_pop) {
    int truth = truth_of(sp[-1]);
    bool wanted = op->opcode == JUMP_IF_TRUE_OR_POP;
    if ((truth > 0) != wanted)
        Py_DECREF(*--sp);
    BRANCH(truth, wanted);
}

#define BRANCH_HANDLERS(popping, keeping, loading, wanted)                                                   \
    PY_HANDLER(popping) {                                                                                    \
        int truth = plain_truth(sp[-1]);                                                                     \
        if (Py_UNLIKELY(truth == UNDECIDED) || Py_UNLIKELY(!Py_DecrefQuietly(sp[-1])))                       \
            PY_GO(test_any_and_jump);                                                                        \
        sp--;                                                                                                \
        BRANCH(truth, wanted);                                                                               \
    }                                                                                                        \
    PY_HANDLER(keeping) {                                                                                    \
        int truth = plain_truth(sp[-1]);                                                                     \
        if (truth == (wanted))                                                                               \
            PY_JUMP();                                                                                       \
        if (Py_UNLIKELY(truth == UNDECIDED))                                                                 \
            PY_GO(test_any_and_jump_or_pop);                                                                 \
        PY_NEXT_RELEASING(*--sp);                                                                            \
    }                                                                                                        \
    PY_HANDLER(loading) {                                                                                    \
        PyObject *value = PyOp_LendLoaded(op, frame);                                                        \
        int truth = Py_LIKELY(value) ? plain_truth(value) : UNDECIDED;                                       \
        if (Py_UNLIKELY(truth == UNDECIDED))                                                                 \
            PY_GO(load_one);                                                                                 \
        op++;                                                                                                \
        BRANCH(truth, wanted);                                                                               \
    }

BRANCH_HANDLERS(POP_JUMP_IF_FALSE, JUMP_IF_FALSE_OR_POP, load_and_jump_if_false, false)
BRANCH_HANDLERS(POP_JUMP_IF_TRUE, JUMP_IF_TRUE_OR_POP, load_and_jump_if_true, true)

PY_SLOW_HANDLER(negate_any) {
    int truth = truth_of(sp[-1]);
    PY_PRODUCE(1, truth < 0 ? NULL : PyBool_FromLong(!truth));
}

PY_HANDLER(UNARY_NOT) {
    int truth = plain_truth(sp[-1]);
    if (truth == UNDECIDED)
        PY_GO(negate_any);
    PY_NEXT_RELEASING(Py_Exchange(&sp[-1], PyBool_FromLong(!truth)));
}
