/* The number slots of float. */
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float/internal.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number/common.h"

#include <errno.h>

int PyFloat_FromOperand(PyObject *op, double *value) {
    if (PyInt_Check(op))
        *value = (double)PyInt_AS_LONG(op);
    else if (PyLong_Check(op))
        return (*value = PyLong_AsDouble(op)) == -1 && PyErr_Occurred() ? -1 : 0;
    else if (PyFloat_Check(op))
        *value = PyFloat_AS_DOUBLE(op);
    else
        return 1;
    return 0;
}

/* Opens a binary slot: declares the operands' values `a` and `b`. */
#define OPERANDS(left, right)                                                                                \
    double a, b;                                                                                             \
    int status = PyFloat_FromOperand(left, &a);                                                              \
    if (status != 0 || (status = PyFloat_FromOperand(right, &b)) != 0)                                       \
    return status < 0 ? NULL : Py_NewRef(Py_NotImplemented)

static PyObject *float_add(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyFloat_New(a + b);
}

static PyObject *float_subtract(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyFloat_New(a - b);
}

static PyObject *float_multiply(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyFloat_New(a * b);
}

static PyObject *divide(double dividend, double divisor) {
    return divisor ? PyFloat_New(dividend / divisor)
                   : PyErr_Format(PyExc_ZeroDivisionError, "float division by zero");
}

static PyObject *float_true_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return divide(a, b);
}

static PyObject *float_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyNumber_WarnClassicDivision("float", 2) < 0 ? NULL : divide(a, b);
}

static PyObject *float_remainder(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return b ? PyFloat_New(Py_FloatModulo(a, b)) : PyErr_Format(PyExc_ZeroDivisionError, "float modulo");
}

/* Agrees with Py_FloatModulo, which floor(dividend / divisor) would not. */
static PyObject *floor_divide(double dividend, double divisor) {
    if (divisor == 0)
        return PyErr_Format(PyExc_ZeroDivisionError, "float divmod()");
    double remainder = fmod(dividend, divisor), quotient = (dividend - remainder) / divisor;
    if (remainder != 0 && (remainder < 0) != (divisor < 0))
        quotient -= 1;
    if (quotient == 0)
        return PyFloat_New(copysign(0, dividend / divisor));
    double whole = floor(quotient);
    return PyFloat_New(quotient - whole > 0.5 ? whole + 1 : whole);
}

static PyObject *float_floor_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return floor_divide(a, b);
}

static PyObject *float_divmod(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return Py_BuildValue("Nd", floor_divide(a, b), Py_FloatModulo(a, b));
}

static PyObject *float_power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    if (modulus != Py_None)
        return PyErr_Format(PyExc_TypeError,
                            "pow() 3rd argument not allowed unless all arguments are integers");
    OPERANDS(base, exponent);
    double result = pow(a, b);
    if (isfinite(result) || !isfinite(a) || !isfinite(b))
        return PyFloat_New(result);
    if (a == 0)
        return PyErr_Format(PyExc_ZeroDivisionError, "0.0 cannot be raised to a negative power");
    if (isnan(result))
        return PyErr_Format(PyExc_ValueError, "negative number cannot be raised to a fractional power");
    errno = ERANGE;
    return PyErr_SetFromErrno(PyExc_OverflowError, NULL);
}

static PyObject *float_negative(PyObject *self) {
    return PyFloat_New(-PyFloat_AS_DOUBLE(self));
}

static PyObject *float_exact(PyObject *self) {
    return PyFloat_CheckExact(self) ? Py_NewRef(self) : PyFloat_New(PyFloat_AS_DOUBLE(self));
}

static PyObject *float_absolute(PyObject *self) {
    return PyFloat_New(fabs(PyFloat_AS_DOUBLE(self)));
}

static int float_nonzero(PyObject *self) {
    return PyFloat_AS_DOUBLE(self) != 0;
}

static int float_coerce(PyObject **self, PyObject **other) {
    double value;
    int status = PyFloat_FromOperand(*other, &value);
    if (status != 0)
        return status;
    return PyNumber_CoercedStealing(self, other,
                                    PyFloat_Check(*other) ? Py_NewRef(*other) : PyFloat_New(value));
}

static PyObject *float_int(PyObject *self) {
    double value = PyFloat_AS_DOUBLE(self);
    return value >= -0x1p63 && value < 0x1p63 ? PyInt_New((long)value) : PyLong_FromDouble(value);
}

static PyObject *float_long(PyObject *self) {
    return PyLong_FromDouble(PyFloat_AS_DOUBLE(self));
}

PyNumberMethods PyFloat_AsNumber = {
    .nb_add = float_add,
    .nb_subtract = float_subtract,
    .nb_multiply = float_multiply,
    .nb_divide = float_divide,
    .nb_remainder = float_remainder,
    .nb_divmod = float_divmod,
    .nb_power = float_power,
    .nb_negative = float_negative,
    .nb_positive = float_exact,
    .nb_absolute = float_absolute,
    .nb_nonzero = float_nonzero,
    .nb_coerce = float_coerce,
    .nb_int = float_int,
    .nb_long = float_long,
    .nb_float = float_exact,
    .nb_floor_divide = float_floor_divide,
    .nb_true_divide = float_true_divide,
};
