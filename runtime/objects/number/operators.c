/* Finds the slot that carries an operator out: the operands' own, then coercion, then the sequence suite. */
#include "runtime/core/borrow.h"
#include "runtime/core/errors.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/attempt.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/special_methods.h"

#define NB(slot) offsetof(PyNumberMethods, nb_##slot)

static void *slot_of(PyObject *op, size_t slot) {
    PyNumberMethods *suite = Py_TYPE(op)->tp_as_number;
    return suite ? *(void **)((char *)suite + slot) : NULL;
}

static bool takes_any_operand(PyObject *op) {
    return PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_CHECKTYPES);
}

static void *uncoerced_slot_of(PyObject *op, size_t slot) {
    return takes_any_operand(op) ? slot_of(op, slot) : NULL;
}

int PyNumber_CoerceEx(PyObject **left, PyObject **right) {
    if (Py_TYPE(*left) == Py_TYPE(*right) && !takes_any_operand(*left)) {
        Py_INCREF(*left);
        Py_INCREF(*right);
        return 0;
    }
    int (*coerce)(PyObject **, PyObject **) = slot_of(*left, NB(coerce));
    int status = coerce ? coerce(left, right) : 1;
    if (status <= 0)
        return status;
    coerce = slot_of(*right, NB(coerce));
    return coerce ? coerce(right, left) : 1;
}

/* Coerces two owned operands in place. */
static int coerce_owned(PyObject **left, PyObject **right) {
    PyObject *new_left = *left, *new_right = *right;
    int status = PyNumber_CoerceEx(&new_left, &new_right);
    if (status == 0) {
        Py_STEAL_INTO(*left, new_left);
        Py_STEAL_INTO(*right, new_right);
    }
    return status;
}

static PyObject *try_coerced(PyObject *left, PyObject *right, size_t slot) {
    int status = PyNumber_CoerceEx(&left, &right);
    if (status != 0)
        return status < 0 ? NULL : Py_NewRef(Py_NotImplemented);
    Py_AUTO PyObject *second = right;
    Py_AUTO PyObject *first = left;
    binaryfunc function = slot_of(first, slot);
    return function ? function(first, second) : Py_NewRef(Py_NotImplemented);
}

/* The two operands' slots in the order to try them: a subclass on the right goes first. */
static inline void order_slots(PyObject *left, PyObject *right, size_t slot, void *order[2]) {
    void *own = uncoerced_slot_of(left, slot), *other = uncoerced_slot_of(right, slot);
    if (other == own)
        other = NULL;
    bool swap = own && other && PyType_IsSubtype(Py_TYPE(right), Py_TYPE(left));
    order[swap] = own;
    order[!swap] = other;
}

static PyObject *try_binary(PyObject *left, PyObject *right, size_t slot) {
    Py_CHECK_HELD(left, right);
    void *order[2];
    order_slots(left, right, slot, order);
    PyObject *result;
    for (int i = 0; i < 2; i++) {
        if (order[i] && !Py_DeclinedStealing(result = ((binaryfunc)order[i])(left, right)))
            return result;
    }
    if (takes_any_operand(left) && takes_any_operand(right))
        Py_RETURN_NOTIMPLEMENTED;
    return try_coerced(left, right, slot);
}

static PyObject *repeat(ssizeargfunc function, PyObject *sequence, PyObject *times) {
    if (!PyIndex_Check(times))
        return PyErr_Format(PyExc_TypeError, "can't multiply sequence by non-int of type '%.200s'",
                            Py_TYPE_NAME(times));
    Py_ssize_t count = PyNumber_AsSsize_t(times, PyExc_OverflowError);
    return count == -1 && PyErr_Occurred() ? NULL : function(sequence, count);
}

/* What is left to try when no number slot has answered. */
static PyObject *fall_back(PyObject *left, PyObject *right, size_t slot, bool in_place, const char *symbol) {
    PySequenceMethods *own = Py_TYPE(left)->tp_as_sequence, *other = Py_TYPE(right)->tp_as_sequence;
    if (slot == NB(add) && own) {
        binaryfunc concat = in_place && own->sq_inplace_concat ? own->sq_inplace_concat : own->sq_concat;
        if (concat)
            return concat(left, right);
    } else if (slot == NB(multiply)) {
        if (own && in_place && own->sq_inplace_repeat)
            return repeat(own->sq_inplace_repeat, left, right);
        if (own && own->sq_repeat)
            return repeat(own->sq_repeat, left, right);
        if (other && other->sq_repeat && !(in_place && own))
            return repeat(other->sq_repeat, right, left);
    }
    return PyErr_Format(PyExc_TypeError, "unsupported operand type(s) for %s%s: '%.100s' and '%.100s'",
                        symbol, in_place ? "=" : "", Py_TYPE_NAME(left), Py_TYPE_NAME(right));
}

static PyObject *binary(PyObject *left, PyObject *right, size_t slot, const char *symbol) {
    PyObject *result = try_binary(left, right, slot);
    return Py_DeclinedStealing(result) ? fall_back(left, right, slot, false, symbol) : result;
}

static PyObject *try_in_place(PyObject *left, PyObject *right, size_t own_slot, size_t slot) {
    Py_CHECK_HELD(left, right);
    binaryfunc function = slot_of(left, own_slot);
    PyObject *result;
    return function && !Py_DeclinedStealing(result = function(left, right)) ? result
                                                                            : try_binary(left, right, slot);
}

static PyObject *binary_in_place(PyObject *left, PyObject *right, size_t own_slot, size_t slot,
                                 const char *symbol) {
    PyObject *result = try_in_place(left, right, own_slot, slot);
    return Py_DeclinedStealing(result) ? fall_back(left, right, slot, true, symbol) : result;
}

PyObject *PyNumber_TryAdd(PyObject *left, PyObject *right, bool in_place) {
    return in_place ? try_in_place(left, right, NB(inplace_add), NB(add)) : try_binary(left, right, NB(add));
}

PyObject *PyNumber_TryMultiply(PyObject *left, PyObject *right, bool in_place) {
    return in_place ? try_in_place(left, right, NB(inplace_multiply), NB(multiply))
                    : try_binary(left, right, NB(multiply));
}

#define DEFINE_OPERATOR(name, slot, symbol)                                                                  \
    PyObject *PyNumber_##name(PyObject *left, PyObject *right) {                                             \
        return binary(left, right, NB(slot), symbol);                                                        \
    }                                                                                                        \
    PyObject *PyNumber_InPlace##name(PyObject *left, PyObject *right) {                                      \
        return binary_in_place(left, right, NB(inplace_##slot), NB(slot), symbol);                           \
    }
PY_BINARY_OPERATORS(DEFINE_OPERATOR)

PyObject *PyNumber_Divmod(PyObject *left, PyObject *right) {
    return binary(left, right, NB(divmod), "divmod()");
}

static PyObject *refuse_power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    if (modulus == Py_None)
        return fall_back(base, exponent, NB(power), false, "** or pow()");
    return PyErr_Format(PyExc_TypeError,
                        "unsupported operand type(s) for pow(): '%.100s', '%.100s', '%.100s'",
                        Py_TYPE_NAME(base), Py_TYPE_NAME(exponent), Py_TYPE_NAME(modulus));
}

/* Any failure to coerce, even an exception, becomes the operator's TypeError. */
static PyObject *coerced_power(PyObject *base, PyObject *exponent, PyObject *modulus, size_t slot) {
    Py_AUTO PyObject *first = Py_NewRef(base);
    Py_AUTO PyObject *second = Py_NewRef(exponent);
    Py_AUTO PyObject *third = Py_NewRef(modulus);
    int status = coerce_owned(&first, &second);
    /* The error names the operands as the first coercion left them. */
    Py_AUTO PyObject *named_base = Py_NewRef(first);
    Py_AUTO PyObject *named_exponent = Py_NewRef(second);
    if (status == 0 && modulus != Py_None && (status = coerce_owned(&first, &third)) == 0)
        status = coerce_owned(&second, &third);
    ternaryfunc function = status == 0 ? slot_of(first, slot) : NULL;
    if (function)
        return function(first, second, third);
    if (status < 0 && PyErr_Ignore() < 0)
        return NULL;
    return refuse_power(named_base, named_exponent, modulus);
}

static PyObject *power(PyObject *base, PyObject *exponent, PyObject *modulus, size_t slot) {
    Py_CHECK_HELD(base, exponent, modulus);
    void *order[3];
    order_slots(base, exponent, slot, order);
    order[2] = uncoerced_slot_of(modulus, slot);
    if (order[2] == order[0] || order[2] == order[1])
        order[2] = NULL;
    PyObject *result;
    for (int i = 0; i < 3; i++) {
        if (order[i] && !Py_DeclinedStealing(result = ((ternaryfunc)order[i])(base, exponent, modulus)))
            return result;
    }
    if (takes_any_operand(base) && takes_any_operand(exponent) &&
        (modulus == Py_None || takes_any_operand(modulus)))
        return refuse_power(base, exponent, modulus);
    return coerced_power(base, exponent, modulus, slot);
}

PyObject *PyNumber_Power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    return power(base, exponent, modulus, NB(power));
}

PyObject *PyNumber_InPlacePower(PyObject *base, PyObject *exponent, PyObject *modulus) {
    return power(base, exponent, modulus, slot_of(base, NB(inplace_power)) ? NB(inplace_power) : NB(power));
}

static PyObject *unary(PyObject *op, size_t slot, const char *symbol) {
    Py_CHECK_HELD(op);
    unaryfunc function = slot_of(op, slot);
    if (function)
        return function(op);
    return PyErr_Format(PyExc_TypeError, "bad operand type for %s: '%.200s'", symbol, Py_TYPE_NAME(op));
}

PyObject *PyNumber_Negative(PyObject *op) {
    return unary(op, NB(negative), "unary -");
}

PyObject *PyNumber_Positive(PyObject *op) {
    return unary(op, NB(positive), "unary +");
}

PyObject *PyNumber_Absolute(PyObject *op) {
    return unary(op, NB(absolute), "abs()");
}

PyObject *PyNumber_Invert(PyObject *op) {
    return unary(op, NB(invert), "unary ~");
}
