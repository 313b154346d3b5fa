/* timedelta. */
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/datetime/datetime.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"

#include <limits.h>
#include <math.h>

#define DELTA(op) ((PyDelta *)(op))

static PyObject *too_many_days(void) {
    return PyErr_Format(PyExc_OverflowError, "Python int too large to convert to C int");
}

static PyObject *delta_of_type(PyTypeObject *type, PyMicroseconds amount) {
    PyMicroseconds days = PyMicroseconds_TakeDays(&amount);
    if (days < INT_MIN || days > INT_MAX)
        return too_many_days();
    if (days < -MAX_DELTA_DAYS || days > MAX_DELTA_DAYS)
        return PyErr_Format(PyExc_OverflowError, "days=%d; must have magnitude <= %d", (int)days,
                            MAX_DELTA_DAYS);
    PyDelta *self = PyType_Alloc(type, 0);
    if (self)
        *self =
            (PyDelta){self->ob_base, (int)days, (int)((long)amount / 1000000), (int)((long)amount % 1000000)};
    return (PyObject *)self;
}

PyObject *PyDelta_New(PyMicroseconds amount) {
    return delta_of_type(&PyDelta_Type, amount);
}

PyMicroseconds PyDelta_Amount(PyObject *self) {
    return DELTA(self)->days * PY_DAY + DELTA(self)->seconds * PY_SECOND + DELTA(self)->microseconds;
}

static PyObject *to_integer(PyMicroseconds amount) {
    if (amount == (long)amount)
        return PyInt_FromLong((long)amount);
    return PyLong_FromByteArray((unsigned char *)&amount, sizeof amount, true, true);
}

/* Adds a small `extra`. NULL passes an exception on. */
static PyObject *delta_from_integer_stealing(PyTypeObject *type, PyObject *integer, PyMicroseconds extra) {
    Py_AUTO PyObject *held = integer;
    if (!held)
        return NULL;
    if (PyLong_BitLength(held) > 120)
        return too_many_days();
    PyMicroseconds amount;
    PyLong_AsByteArray(held, (unsigned char *)&amount, sizeof amount, true, true);
    return delta_of_type(type, amount + extra);
}

/* Arguments of any size may cancel out, so what could overflow `small` goes into `large`. */
typedef struct {
    PyMicroseconds small;
    PyObject *large;
    double fraction;
} Total;

static void discard_total(Total *total) {
    Py_XDECREF(total->large);
}

static int add_integer(Total *total, PyObject *count, long unit) {
    long value;
    if (PyLong_FitsLong(count, &value)) {
        total->small += (PyMicroseconds)value * unit;
        return 0;
    }
    Py_AUTO PyObject *factor = PyInt_FromLong(unit);
    Py_AUTO PyObject *product = factor ? PyLong_Type.tp_as_number->nb_multiply(count, factor) : NULL;
    Py_STEAL_INTO(total->large,
                  product && total->large ? PyNumber_Add(total->large, product) : take(product));
    return total->large ? 0 : -1;
}

static int add_component(Total *total, PyObject *count, const char *name, long unit) {
    if (PyInteger_Check(count) && PyType_HasFlag(Py_TYPE(count), Py_TPFLAGS_HEAPTYPE))
        Py_KNOWN_DIFFERENCE(operators_in_timedelta);
    if (PyInteger_Check(count))
        return add_integer(total, count, unit);
    if (!PyFloat_Check(count))
        return PyErr_Fail(PyExc_TypeError, "unsupported type for timedelta %s component: %s", name,
                          Py_TYPE_NAME(count));
    double whole, fraction = modf(PyFloat_AS_DOUBLE(count), &whole);
    Py_AUTO PyObject *integer = PyLong_FromDouble(whole);
    if (!integer)
        return -1;
    total->fraction += modf(fraction * (double)unit, &whole);
    total->small += (long)whole;
    return add_integer(total, integer, unit);
}

static PyObject *delta_new(PyObject *type, const PyArg *args) {
    static const struct {
        int parameter;
        const char *name;
        long unit;
    } components[] = {{2, "microseconds", 1},    {3, "milliseconds", 1000}, {1, "seconds", PY_SECOND},
                      {4, "minutes", PY_MINUTE}, {5, "hours", PY_HOUR},     {0, "days", PY_DAY},
                      {6, "weeks", 7 * PY_DAY}};
    __attribute__((cleanup(discard_total))) Total total = {0};
    for (int i = 0; i < Py_COUNT(components); i++) {
        PyObject *count = args[components[i].parameter].o;
        if (count && add_component(&total, count, components[i].name, components[i].unit) < 0)
            return NULL;
    }
    total.small += (long)copysign(floor(fabs(total.fraction) + 0.5), total.fraction);
    if (total.large)
        return delta_from_integer_stealing((PyTypeObject *)type, take(total.large), total.small);
    return delta_of_type((PyTypeObject *)type, total.small);
}

static PyObject *delta_add(PyObject *left, PyObject *right) {
    if (!PyDelta_Check(left) || !PyDelta_Check(right))
        Py_RETURN_NOTIMPLEMENTED;
    return PyDelta_New(PyDelta_Amount(left) + PyDelta_Amount(right));
}

static PyObject *delta_subtract(PyObject *left, PyObject *right) {
    if (!PyDelta_Check(left) || !PyDelta_Check(right))
        Py_RETURN_NOTIMPLEMENTED;
    return PyDelta_New(PyDelta_Amount(left) - PyDelta_Amount(right));
}

static PyObject *scale(PyObject *delta, PyObject *integer, binaryfunc operation) {
    if (!PyDelta_Check(delta) || !PyInteger_Check(integer))
        Py_RETURN_NOTIMPLEMENTED;
    Py_AUTO PyObject *amount = to_integer(PyDelta_Amount(delta));
    /* A subclass of int has no say. */
    Py_AUTO PyObject *exact =
        PyInt_Check(integer) ? PyInt_FromLong(PyInt_AS_LONG(integer)) : PyLong_FromInteger(integer);
    return amount && exact ? delta_from_integer_stealing(&PyDelta_Type, operation(amount, exact), 0) : NULL;
}

static PyObject *delta_multiply(PyObject *left, PyObject *right) {
    return PyDelta_Check(left) ? scale(left, right, PyNumber_Multiply)
                               : scale(right, left, PyNumber_Multiply);
}

static PyObject *delta_divide(PyObject *left, PyObject *right) {
    return scale(left, right, PyNumber_FloorDivide);
}

static PyObject *delta_negative(PyObject *self) {
    return PyDelta_New(-PyDelta_Amount(self));
}

static PyObject *delta_positive(PyObject *self) {
    return PyDelta_New(PyDelta_Amount(self));
}

static PyObject *delta_absolute(PyObject *self) {
    return DELTA(self)->days < 0 ? delta_negative(self) : delta_positive(self);
}

static int delta_nonzero(PyObject *self) {
    return PyDelta_Amount(self) != 0;
}

static PyObject *delta_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyDelta_Check(other))
        return PyDateTime_CompareUnrelated(self, other, op);
    PyMicroseconds difference = PyDelta_Amount(self) - PyDelta_Amount(other);
    return PyBool_FromLong(Py_OrderSatisfies((difference > 0) - (difference < 0), op));
}

static PyObject *delta_state(PyObject *self) {
    return Py_BuildValue("iii", DELTA(self)->days, DELTA(self)->seconds, DELTA(self)->microseconds);
}

static long delta_hash(PyObject *self) {
    if (DELTA(self)->hash)
        return DELTA(self)->hash;
    Py_AUTO PyObject *state = delta_state(self);
    long hash = state ? PyObject_Hash(state) : -1;
    return hash == -1 ? -1 : (DELTA(self)->hash = hash);
}

static PyObject *delta_repr(PyObject *self) {
    PyDelta *delta = DELTA(self);
    return PyString_FromFormat(delta->microseconds ? "%s(%d, %d, %d)"
                               : delta->seconds    ? "%s(%d, %d)"
                                                   : "%s(%d)",
                               Py_TYPE_NAME(self), delta->days, delta->seconds, delta->microseconds);
}

static PyObject *delta_str(PyObject *self) {
    PyDelta *delta = DELTA(self);
    Py_AUTO_BUILDER text = {0};
    if (delta->days)
        PyBuilder_AppendFormat(&text, "%d day%s, ", delta->days,
                               delta->days == 1 || delta->days == -1 ? "" : "s");
    PyBuilder_AppendFormat(&text, "%d:%02d:%02d", delta->seconds / 3600, delta->seconds / 60 % 60,
                           delta->seconds % 60);
    if (delta->microseconds)
        PyBuilder_AppendFormat(&text, ".%06d", delta->microseconds);
    return PyBuilder_Finish(&text);
}

static PyObject *delta_total_seconds(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *amount = to_integer(PyDelta_Amount(self));
    Py_AUTO PyObject *second = amount ? to_integer(PY_SECOND) : NULL;
    return second ? PyNumber_TrueDivide(amount, second) : NULL;
}

static PyObject *delta_reduce(PyObject *self, const PyArg *args) {
    return Py_BuildValue("ON", Py_TYPE(self), delta_state(self));
}

static void delta_check(PyObject *self) {
    Py_ASSERT(DELTA(self)->seconds >= 0 && DELTA(self)->seconds < PY_DAY / PY_SECOND);
    Py_ASSERT(DELTA(self)->microseconds >= 0 && DELTA(self)->microseconds < PY_SECOND);
}

static PyMethodDef delta_methods[] = {
    {"total_seconds", delta_total_seconds, PY_FIXED, "() -> float"},
    {"__reduce__", delta_reduce, PY_FIXED, "() -> tuple"},
    {0},
};

static const PyMemberDef delta_members[] = {
    {"days", T_INT, offsetof(PyDelta, days), READONLY},
    {"seconds", T_INT, offsetof(PyDelta, seconds), READONLY},
    {"microseconds", T_INT, offsetof(PyDelta, microseconds), READONLY},
    {0},
};

static PyNumberMethods delta_as_number = {
    .nb_add = delta_add,
    .nb_subtract = delta_subtract,
    .nb_multiply = delta_multiply,
    .nb_divide = delta_divide,
    .nb_negative = delta_negative,
    .nb_positive = delta_positive,
    .nb_absolute = delta_absolute,
    .nb_nonzero = delta_nonzero,
    .nb_floor_divide = delta_divide,
};

PY_TYPE(PyDelta_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "datetime.timedelta",
    .tp_doc = "A duration, to the microsecond.",
    .tp_basicsize = sizeof(PyDelta),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES,
    .tp_dealloc = PyObject_Free,
    .tp_check = delta_check,
    .tp_new = PY_NATIVE(
        "timedelta", delta_new, PY_KEYWORDS,
        "__new__(days: real = _, seconds: real = _, microseconds: real = _, milliseconds: real = _, "
        "minutes: real = _, hours: real = _, weeks: real = _) -> self"),
    .tp_repr = delta_repr,
    .tp_str = delta_str,
    .tp_hash = delta_hash,
    .tp_richcompare = delta_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &delta_as_number,
    .tp_methods = delta_methods,
    .tp_members = delta_members,
};
