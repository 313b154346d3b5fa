/* Comparing any two objects: rich comparisons, three-way comparisons, and the order of last resort. Each kind
 * falls back on the other. */
#include "runtime/core/borrow.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/float.h"
#include "runtime/objects/number.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/str.h"
#include "runtime/objects/text/text.h"
#include "runtime/objects/type.h"

#include <string.h>

static int sign(long value) {
    return (value > 0) - (value < 0);
}

int Py_CompareAddresses(const void *left, const void *right) {
    if (left == right)
        return 0;
    return Py_UniqueAddress(left) < Py_UniqueAddress(right) ? -1 : 1;
}

static PyObject *ask(PyObject *left, PyObject *right, PyCompareOp op) {
    return Py_TYPE(left)->tp_richcompare ? Py_TYPE(left)->tp_richcompare(left, right, op)
                                         : Py_NewRef(Py_NotImplemented);
}

static PyObject *try_rich(PyObject *left, PyObject *right, PyCompareOp op) {
    PyObject *answer;
    if (Py_TYPE(left) != Py_TYPE(right) && PyType_IsSubtype(Py_TYPE(right), Py_TYPE(left)) &&
        !Py_DeclinedStealing(answer = ask(right, left, Py_SwappedOp(op))))
        return answer;
    return Py_DeclinedStealing(answer = ask(left, right, op)) ? ask(right, left, Py_SwappedOp(op)) : answer;
}

static int try_rich_as_order(PyObject *left, PyObject *right) {
    static const PyCompareOp questions[] = {Py_EQ, Py_LT, Py_GT};
    static const int orders[] = {0, -1, 1};
    for (int i = 0; i < Py_COUNT(questions); i++) {
        Py_AUTO PyObject *answer = try_rich(left, right, questions[i]);
        int holds = !answer ? -1 : answer == Py_NotImplemented ? 0 : PyObject_IsTrue(answer);
        if (holds)
            return holds < 0 ? PY_ORDER_FAILED : orders[i];
    }
    return PY_ORDER_UNKNOWN;
}

/* The slot of old-style instances may be undecided, and takes operands of any type, as that of classes does.
 */
static int call_slot(PyTypeObject *type, PyObject *left, PyObject *right) {
    int order = type->tp_compare(left, right);
    return PyErr_Occurred()                                        ? PY_ORDER_FAILED
           : order == PY_ORDER_UNKNOWN && type == &PyInstance_Type ? PY_ORDER_UNKNOWN
                                                                   : sign(order);
}

static bool share_slot(PyObject *left, PyObject *right) {
    return Py_TYPE(left)->tp_compare && Py_TYPE(left)->tp_compare == Py_TYPE(right)->tp_compare;
}

static int try_three_way(PyObject *left, PyObject *right) {
    if (PyInstance_Check(left) || PyInstance_Check(right))
        return call_slot(&PyInstance_Type, left, right);
    if (share_slot(left, right) || Py_TYPE(left)->tp_compare == PyType_SlotCompare)
        return call_slot(Py_TYPE(left), left, right);
    if (Py_TYPE(right)->tp_compare == PyType_SlotCompare)
        return call_slot(Py_TYPE(right), left, right);
    int coerced = PyNumber_CoerceEx(&left, &right);
    if (coerced)
        return coerced < 0 ? PY_ORDER_FAILED : PY_ORDER_UNKNOWN;
    Py_AUTO PyObject *second = right;
    Py_AUTO PyObject *first = left;
    return share_slot(first, second) ? call_slot(Py_TYPE(first), first, second) : PY_ORDER_UNKNOWN;
}

/* None comes first, then numbers, then the rest by the name of their type. Addresses break ties, which a
 * question of equality does not show. */
static int last_resort(PyObject *left, PyObject *right, bool equality) {
    if (equality)
        return left != right;
    if (Py_TYPE(left) == Py_TYPE(right))
        return Py_CompareAddresses(left, right);
    if (left == Py_None || right == Py_None)
        return left == Py_None ? -1 : 1;
    int order = strcmp(PyNumber_Check(left) ? "" : Py_TYPE_NAME(left),
                       PyNumber_Check(right) ? "" : Py_TYPE_NAME(right));
    return order ? sign(order) : Py_CompareAddresses(Py_TYPE(left), Py_TYPE(right));
}

static int compare(PyObject *left, PyObject *right) {
    int order = PY_ORDER_UNKNOWN;
    if (Py_TYPE(left) == Py_TYPE(right) && Py_TYPE(left)->tp_compare)
        order = call_slot(Py_TYPE(left), left, right);
    if (order == PY_ORDER_UNKNOWN)
        order = try_rich_as_order(left, right);
    if (order == PY_ORDER_UNKNOWN)
        order = try_three_way(left, right);
    return order == PY_ORDER_UNKNOWN ? last_resort(left, right, false) : order;
}

int PyObject_Compare(PyObject *left, PyObject *right) {
    Py_CHECK_HELD(left, right);
    if (left == right)
        return 0;
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(" in cmp") < 0)
        return -1;
    int order = compare(left, right);
    Py_LeaveRecursiveCall();
    return order == PY_ORDER_FAILED ? -1 : order;
}

static PyObject *rich_compare(PyObject *left, PyObject *right, PyCompareOp op) {
    PyObject *answer;
    int order = PY_ORDER_UNKNOWN;
    bool equality = op == Py_EQ || op == Py_NE;
    if (Py_TYPE(left) == Py_TYPE(right) && !PyInstance_Check(left)) {
        if (!Py_DeclinedStealing(answer = ask(left, right, op)))
            return answer;
        if (Py_TYPE(left)->tp_compare)
            order = call_slot(Py_TYPE(left), left, right);
    }
    if (order == PY_ORDER_UNKNOWN && !Py_DeclinedStealing(answer = try_rich(left, right, op)))
        return answer;
    if (order == PY_ORDER_UNKNOWN)
        order = try_three_way(left, right);
    if (order == PY_ORDER_UNKNOWN)
        order = last_resort(left, right, equality);
    return order == PY_ORDER_FAILED ? NULL : PyBool_FromLong(Py_OrderSatisfies(order, op));
}

PyObject *PyObject_RichCompare(PyObject *left, PyObject *right, PyCompareOp op) {
    Py_CHECK_HELD(left, right);
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(" in cmp") < 0)
        return NULL;
    PyObject *answer = rich_compare(left, right, op);
    Py_LeaveRecursiveCall();
    return answer;
}

__attribute__((noinline)) static int compare_to_truth(PyObject *left, PyObject *right, PyCompareOp op) {
    if (Py_TYPE(left) == Py_TYPE(right) && (PyString_CheckExact(left) || PyUnicode_CheckExact(left))) {
        if (Py_Charge(1 + Py_MIN(Py_SIZE(left), Py_SIZE(right)) / 16) < 0)
            return -1;
        return (op != Py_EQ || Py_SIZE(left) == Py_SIZE(right)) &&
               Py_OrderSatisfies(text_compare(text_of(left), text_of(right)), op);
    }
    if (PyFloat_CheckExact(left) && PyFloat_CheckExact(right)) {
        double a = PyFloat_AS_DOUBLE(left), b = PyFloat_AS_DOUBLE(right);
        return Py_Charge(1) < 0              ? -1
               : __builtin_isunordered(a, b) ? op == Py_NE
                                             : Py_OrderSatisfies((a > b) - (a < b), op);
    }
    Py_AUTO PyObject *answer = PyObject_RichCompare(left, right, op);
    if (answer && Py_IsPerturbed(PY_FLAG_DETAIL) && (PyDetail_AsksTwice(left) || PyDetail_AsksTwice(right)))
        Py_STEAL_INTO(answer, PyObject_RichCompare(left, right, op));
    return answer ? PyObject_IsTrue(answer) : -1;
}

PY_INLINED int PyObject_RichCompareBool(PyObject *left, PyObject *right, PyCompareOp op) {
    if (left == right && (op == Py_EQ || op == Py_NE))
        return op == Py_EQ;
    if (!PyInt_CheckExact(left) || !PyInt_CheckExact(right))
        return compare_to_truth(left, right, op);
    long a = PyInt_AS_LONG(left), b = PyInt_AS_LONG(right);
    return Py_Charge(1) < 0 ? -1 : op == Py_EQ ? a == b : Py_OrderSatisfies((a > b) - (a < b), op);
}
