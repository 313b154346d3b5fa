/* The number slots of complex. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/complex/internal.h"
#include "runtime/objects/float.h"
#include "runtime/objects/number/common.h"

#include <math.h>
#include <stdlib.h>

static const Py_complex one = {1, 0};

static Py_complex multiply(Py_complex a, Py_complex b) {
    return (Py_complex){a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
}

/* Smith's method: scaling by the divisor's larger part avoids needless overflow. */
bool Py_ComplexDivide(Py_complex dividend, Py_complex divisor, Py_complex *quotient) {
    double a = dividend.real, b = dividend.imag, c = divisor.real, d = divisor.imag;
    if (isunordered(c, d)) {
        *quotient = (Py_complex){Py_NaN(), Py_NaN()};
    } else if (fabs(c) >= fabs(d)) {
        double ratio = d / c, scale = c + d * ratio;
        *quotient = (Py_complex){(a + b * ratio) / scale, (b - a * ratio) / scale};
    } else {
        double ratio = c / d, scale = c * ratio + d;
        *quotient = (Py_complex){(a * ratio + b) / scale, (b * ratio - a) / scale};
    }
    return c != 0 || d != 0;
}

bool Py_ComplexModulus(Py_complex value, double *modulus) {
    double length = hypot(value.real, value.imag);
    *modulus = isnan(length) ? Py_NaN() : length;
    return isfinite(*modulus) || !isfinite(value.real) || !isfinite(value.imag);
}

/* As PyFloat_FromOperand. */
static int from_operand(PyObject *op, Py_complex *value) {
    bool is_complex = PyComplex_Check(op);
    *value = is_complex ? PyComplex_VALUE(op) : (Py_complex){0};
    return is_complex ? 0 : PyFloat_FromOperand(op, &value->real);
}

/* Opens a binary slot: declares the operands' values `a` and `b`. */
#define OPERANDS(left, right)                                                                                \
    Py_complex a, b;                                                                                         \
    int status = from_operand(left, &a);                                                                     \
    if (status != 0 || (status = from_operand(right, &b)) != 0)                                              \
    return status < 0 ? NULL : Py_NewRef(Py_NotImplemented)

static PyObject *complex_add(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyComplex_FromDoubles(a.real + b.real, a.imag + b.imag);
}

static PyObject *complex_subtract(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyComplex_FromDoubles(a.real - b.real, a.imag - b.imag);
}

static PyObject *complex_multiply(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyComplex_FromCComplex(multiply(a, b));
}

static PyObject *divide(Py_complex a, Py_complex b) {
    Py_complex quotient;
    if (!Py_ComplexDivide(a, b, &quotient))
        return PyErr_Format(PyExc_ZeroDivisionError, "complex division by zero");
    return PyComplex_FromCComplex(quotient);
}

static PyObject *complex_true_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return divide(a, b);
}

static PyObject *complex_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyNumber_WarnClassicDivision("complex", 2) < 0 ? NULL : divide(a, b);
}

typedef enum { QUOTIENT, REMAINDER, BOTH } Wanted;

static PyObject *floor_divide(PyObject *left, PyObject *right, Wanted wanted) {
    OPERANDS(left, right);
    /* CPython's // warns, and then calls divmod(), which warns again. */
    for (int left = wanted == QUOTIENT ? 2 : 1; left > 0; left--) {
        if (PyErr_Warn(PyExc_DeprecationWarning, 1, "complex divmod(), // and %% are deprecated") < 0)
            return NULL;
    }
    Py_complex quotient;
    if (!Py_ComplexDivide(a, b, &quotient))
        return PyErr_Format(PyExc_ZeroDivisionError, "complex %s",
                            wanted == REMAINDER ? "remainder" : "divmod()");
    quotient = (Py_complex){floor(quotient.real), 0};
    Py_complex product = multiply(b, quotient), remainder = {a.real - product.real, a.imag - product.imag};
    PyObject *first = PyComplex_FromCComplex(wanted == REMAINDER ? remainder : quotient);
    return first && wanted == BOTH ? Py_BuildValue("NN", first, PyComplex_FromCComplex(remainder)) : first;
}

static PyObject *complex_floor_divide(PyObject *left, PyObject *right) {
    return floor_divide(left, right, QUOTIENT);
}

static PyObject *complex_remainder(PyObject *left, PyObject *right) {
    return floor_divide(left, right, REMAINDER);
}

static PyObject *complex_divmod(PyObject *left, PyObject *right) {
    return floor_divide(left, right, BOTH);
}

/* This and the next return false where the power is undefined. */
static bool whole_power(Py_complex base, int exponent, Py_complex *result) {
    *result = one;
    for (int left = abs(exponent); left > 0; left >>= 1, base = multiply(base, base)) {
        if (left & 1)
            *result = multiply(*result, base);
    }
    return exponent > 0 || Py_ComplexDivide(one, *result, result);
}

static bool polar_power(Py_complex base, Py_complex exponent, Py_complex *result) {
    *result = (Py_complex){0};
    if (base.real == 0 && base.imag == 0)
        return exponent.imag == 0 && !(exponent.real < 0);
    double radius = hypot(base.real, base.imag), angle = atan2(base.imag, base.real);
    double length = pow(radius, exponent.real), phase = angle * exponent.real;
    if (exponent.imag != 0) {
        length /= exp(angle * exponent.imag);
        phase += exponent.imag * log(radius);
    }
    *result = (Py_complex){length * cos(phase), length * sin(phase)};
    return !isinf(phase);
}

static PyObject *complex_power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    enum { MOST_FACTORS = 100 };
    OPERANDS(base, exponent);
    if (modulus != Py_None)
        return PyErr_Format(PyExc_ValueError, "complex modulo");
    Py_complex result;
    bool whole = b.imag == 0 && fabs(b.real) <= MOST_FACTORS && b.real == floor(b.real);
    if (!(whole ? whole_power(a, (int)b.real, &result) : polar_power(a, b, &result)))
        return PyErr_Format(PyExc_ZeroDivisionError, "0.0 to a negative or complex power");
    if (isinf(result.real) || isinf(result.imag))
        return PyErr_Format(PyExc_OverflowError, "complex exponentiation");
    return PyComplex_FromCComplex(result);
}

static PyObject *complex_negative(PyObject *self) {
    return PyComplex_FromDoubles(-PyComplex_VALUE(self).real, -PyComplex_VALUE(self).imag);
}

static PyObject *complex_positive(PyObject *self) {
    return PyComplex_CheckExact(self) ? Py_NewRef(self) : PyComplex_FromCComplex(PyComplex_VALUE(self));
}

static PyObject *complex_absolute(PyObject *self) {
    double modulus;
    if (!Py_ComplexModulus(PyComplex_VALUE(self), &modulus))
        return PyErr_Format(PyExc_OverflowError, "absolute value too large");
    return PyFloat_FromDouble(modulus);
}

static int complex_nonzero(PyObject *self) {
    return PyComplex_VALUE(self).real != 0 || PyComplex_VALUE(self).imag != 0;
}

static int complex_coerce(PyObject **self, PyObject **other) {
    Py_complex value;
    int status = from_operand(*other, &value);
    if (status != 0)
        return status;
    return PyNumber_CoercedStealing(
        self, other, PyComplex_Check(*other) ? Py_NewRef(*other) : PyComplex_FromCComplex(value));
}

static PyObject *complex_int(PyObject *self) {
    return PyErr_Format(PyExc_TypeError, "can't convert complex to int");
}

static PyObject *complex_long(PyObject *self) {
    return PyErr_Format(PyExc_TypeError, "can't convert complex to long");
}

static PyObject *complex_float(PyObject *self) {
    return PyErr_Format(PyExc_TypeError, "can't convert complex to float");
}

PyNumberMethods PyComplex_AsNumber = {
    .nb_add = complex_add,
    .nb_subtract = complex_subtract,
    .nb_multiply = complex_multiply,
    .nb_divide = complex_divide,
    .nb_remainder = complex_remainder,
    .nb_divmod = complex_divmod,
    .nb_power = complex_power,
    .nb_negative = complex_negative,
    .nb_positive = complex_positive,
    .nb_absolute = complex_absolute,
    .nb_nonzero = complex_nonzero,
    .nb_coerce = complex_coerce,
    .nb_int = complex_int,
    .nb_long = complex_long,
    .nb_float = complex_float,
    .nb_floor_divide = complex_floor_divide,
    .nb_true_divide = complex_true_divide,
};
