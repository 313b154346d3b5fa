/* An old-style instance as a number: coercion, operators, conversions and comparison. */
#include "runtime/objects/number.h"

#include "runtime/objects/classic/instance.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

static int instance_coerce(PyObject **self, PyObject **other) {
    Py_AUTO PyObject *pair = PyInstance_TryCall(*self, PY_ID(__coerce__), PY_ARGS(*other));
    if (!pair || pair == Py_None || pair == Py_NotImplemented)
        return PyErr_Occurred() ? -1 : 1;
    if (!PyTuple_Check(pair) || Py_SIZE(pair) != 2)
        return PyErr_Fail(PyExc_TypeError, "coercion should return None or 2-tuple");
    return Py_AcceptCoercion(pair, self, other);
}

static PyObject *ask(PyObject *self, PyObject *name, PyObject *other) {
    PyObject *result = PyInstance_TryCall(self, name, PY_ARGS(other));
    return PyInstance_Lacked(result) ? Py_NewRef(Py_NotImplemented) : result;
}

/* One operand's attempt. If coercion turns it into something else, `operation` starts over with the results.
 */
static PyObject *attempt(PyObject *self, PyObject *other, PyObject *name, binaryfunc operation,
                         bool reflected) {
    if (!PyInstance_Check(self))
        Py_RETURN_NOTIMPLEMENTED;
    int status = instance_coerce(&self, &other);
    if (status != 0)
        return status < 0 ? NULL : ask(self, name, other);
    Py_AUTO PyObject *first = self;
    Py_AUTO PyObject *second = other;
    if (PyInstance_Check(first))
        return ask(first, name, second);
    if (Py_EnterRecursiveCall(" after coercion") < 0)
        return NULL;
    PyObject *result = reflected ? operation(second, first) : operation(first, second);
    Py_LeaveRecursiveCall();
    return result;
}

/* `in_place` is NULL for a plain operator. */
static PyObject *operate(PyObject *left, PyObject *right, PyObject *in_place, PyObject *name,
                         PyObject *reflected, binaryfunc operation) {
    PyObject *result = in_place ? attempt(left, right, in_place, operation, false) : NULL;
    if (in_place && !Py_DeclinedStealing(result))
        return result;
    result = attempt(left, right, name, operation, false);
    return Py_DeclinedStealing(result) ? attempt(right, left, reflected, operation, true) : result;
}

#define DEFINE_OPERATOR(Name, slot, stem)                                                                    \
    static PyObject *instance_##slot(PyObject *left, PyObject *right) {                                      \
        return operate(left, right, NULL, PY_ID(__##stem##__), PY_ID(__r##stem##__), PyNumber_##Name);       \
    }                                                                                                        \
    static PyObject *instance_inplace_##slot(PyObject *left, PyObject *right) {                              \
        return operate(left, right, PY_ID(__i##stem##__), PY_ID(__##stem##__), PY_ID(__r##stem##__),         \
                       PyNumber_InPlace##Name);                                                              \
    }
PY_SPECIAL_OPERATORS(DEFINE_OPERATOR)

static PyObject *instance_divmod(PyObject *left, PyObject *right) {
    return operate(left, right, NULL, PY_ID(__divmod__), PY_ID(__rdivmod__), PyNumber_Divmod);
}

static PyObject *power(PyObject *left, PyObject *right) {
    return PyNumber_Power(left, right, Py_None);
}

static PyObject *inplace_power(PyObject *left, PyObject *right) {
    return PyNumber_InPlacePower(left, right, Py_None);
}

/* With a modulus there is no coercion, and the left operand is asked whatever it is. */
static PyObject *instance_power(PyObject *left, PyObject *right, PyObject *modulus) {
    if (modulus == Py_None)
        return operate(left, right, NULL, PY_ID(__pow__), PY_ID(__rpow__), power);
    return PyObject_CallMethod(left, PY_ID(__pow__), PY_ARGS(right, modulus));
}

static PyObject *instance_inplace_power(PyObject *left, PyObject *right, PyObject *modulus) {
    if (modulus == Py_None)
        return operate(left, right, PY_ID(__ipow__), PY_ID(__pow__), PY_ID(__rpow__), inplace_power);
    Py_AUTO PyObject *method = PyObject_FindAttr(left, PY_ID(__ipow__));
    if (PyInstance_Lacked(method))
        return instance_power(left, right, modulus);
    return method ? PyObject_Call(method, PY_ARGS(right, modulus)) : NULL;
}

#define PLAIN_UNARY(X) PY_SPECIAL_UNARY_OPERATORS(X) X(Float, float, float) X(Oct, oct, oct) X(Hex, hex, hex)
#define DEFINE_UNARY(Name, slot, stem)                                                                       \
    static PyObject *instance_##slot(PyObject *self) {                                                       \
        return PyInstance_Call(self, PY_ID(__##stem##__), PY_NO_ARGS);                                       \
    }
PLAIN_UNARY(DEFINE_UNARY)

static PyObject *instance_int(PyObject *self) {
    if (PyObject_HasAttr(self, PY_ID(__int__)))
        return PyInstance_Call(self, PY_ID(__int__), PY_NO_ARGS);
    Py_AUTO PyObject *integral = PyInstance_Call(self, PY_ID(__trunc__), PY_NO_ARGS);
    if (integral && !PyInteger_Check(integral) && PyObject_HasAttr(integral, PY_ID(__int__)))
        Py_STEAL_INTO(integral, PyObject_CallMethod(integral, PY_ID(__int__), PY_NO_ARGS));
    if (!integral || PyInteger_Check(integral))
        return take(integral);
    return PyErr_Format(PyExc_TypeError, "__trunc__ returned non-Integral (type %.200s)",
                        PyInstance_Check(integral) ? PyInstance_CLASS_NAME(integral)
                                                   : Py_TYPE_NAME(integral));
}

static PyObject *instance_long(PyObject *self) {
    return PyObject_HasAttr(self, PY_ID(__long__)) ? PyInstance_Call(self, PY_ID(__long__), PY_NO_ARGS)
                                                   : instance_int(self);
}

static PyObject *instance_index(PyObject *self) {
    PyObject *index = PyInstance_TryCall(self, PY_ID(__index__), PY_NO_ARGS);
    return PyInstance_Lacked(index)
               ? PyErr_Format(PyExc_TypeError, "object cannot be interpreted as an index")
               : index;
}

static int instance_nonzero(PyObject *self) {
    Py_AUTO PyObject *result = PyInstance_TryCall(self, PY_ID(__nonzero__), PY_NO_ARGS);
    if (PyInstance_Lacked(result))
        result = PyInstance_TryCall(self, PY_ID(__len__), PY_NO_ARGS);
    if (!result)
        return PyErr_Occurred() ? -1 : 1;
    if (!PyInt_Check(result))
        return PyErr_Fail(PyExc_TypeError, "__nonzero__ should return an int");
    if (PyInt_AS_LONG(result) < 0)
        return PyErr_Fail(PyExc_ValueError, "__nonzero__ should return >= 0");
    return PyInt_AS_LONG(result) > 0;
}

#define LIST_OPERATOR(Name, slot, stem)                                                                      \
    .nb_##slot = instance_##slot, .nb_inplace_##slot = instance_inplace_##slot,
#define LIST_UNARY(Name, slot, stem) .nb_##slot = instance_##slot,

PyNumberMethods PyInstance_AsNumber = {.nb_divmod = instance_divmod,
                                       .nb_power = instance_power,
                                       .nb_inplace_power = instance_inplace_power,
                                       .nb_nonzero = instance_nonzero,
                                       .nb_coerce = instance_coerce,
                                       .nb_int = instance_int,
                                       .nb_long = instance_long,
                                       .nb_index = instance_index,
                                       PY_SPECIAL_OPERATORS(LIST_OPERATOR) PLAIN_UNARY(LIST_UNARY)};

static int compare_one_way(PyObject *self, PyObject *other) {
    if (!PyInstance_Check(self))
        return PY_ORDER_UNKNOWN;
    Py_AUTO PyObject *result = ask(self, PY_ID(__cmp__), other);
    if (!result || result == Py_NotImplemented)
        return result ? PY_ORDER_UNKNOWN : PY_ORDER_FAILED;
    long order = PyInt_AsLong(result);
    if (order != -1 || !PyErr_Occurred())
        return (order > 0) - (order < 0);
    PyErr_Format(PyExc_TypeError, "comparison did not return an int");
    return PY_ORDER_FAILED;
}

/* Unlike any other tp_compare, it may give PY_ORDER_UNKNOWN. */
int PyInstance_Compare(PyObject *left, PyObject *right) {
    int status = PyNumber_CoerceEx(&left, &right);
    if (status < 0)
        return -1;
    Py_AUTO PyObject *first = status == 0 ? left : Py_NewRef(left);
    Py_AUTO PyObject *second = status == 0 ? right : Py_NewRef(right);
    if (!PyInstance_Check(first) && !PyInstance_Check(second))
        return PyObject_Compare(first, second);
    int order = compare_one_way(first, second);
    if (order != PY_ORDER_UNKNOWN)
        return Py_MAX(order, -1);
    order = compare_one_way(second, first);
    return order == PY_ORDER_UNKNOWN ? order : order == PY_ORDER_FAILED ? -1 : -order;
}

PyObject *PyInstance_RichCompare(PyObject *left, PyObject *right, PyCompareOp op) {
    PyObject *result = ask(left, Py_LendComparisonName(op), right);
    if (!PyInstance_Check(right) || !Py_DeclinedStealing(result))
        return result;
    return ask(right, Py_LendComparisonName(Py_SwappedOp(op)), left);
}
