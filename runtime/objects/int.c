#include "runtime/objects/int.h"

#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/type.h"

PyPool py_int_pool PY_IN_TABLE(py_pools) = {"int", sizeof(PyIntObject)};
PyObject *py_small_ints[PY_SMALL_INT_MAX - PY_SMALL_INT_MIN + 1];

PY_HOOK(PY_AT_START_SHARED, int_start) {
    for (long i = 0; i < Py_COUNT(py_small_ints); i++) {
        if ((py_small_ints[i] = PyPool_Take(&py_int_pool, sizeof(PyIntObject), &PyInt_Type)))
            PyInt_AS_LONG(py_small_ints[i]) = i + PY_SMALL_INT_MIN;
    }
}

PyObject *PyInt_FromLong(long value) {
    return PyInt_New(value);
}

PyObject *PyInt_FromSize_t(size_t value) {
    return value <= LONG_MAX ? PyInt_FromLong((long)value) : PyLong_FromUnsignedLong(value);
}

static void int_dealloc(PyObject *self) {
    if (PyInt_CheckExact(self))
        PyPool_Put(&py_int_pool, self, true);
    else
        PyObject_Free(self);
}

static void int_check(PyObject *self) {
    long value = PyInt_AS_LONG(self);
    Py_ASSERT(!PyInt_CheckExact(self) || !PyInt_IsShared(value) ||
              self == py_small_ints[value - PY_SMALL_INT_MIN]);
}

static PyObject *int_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *integer = PyInteger_Construct(&PyInt_Type, args);
    if (!integer || type == (PyObject *)&PyInt_Type)
        return take(integer);
    long value = PyInt_AsLong(integer);
    PyObject *self = value == -1 && PyErr_Occurred() ? NULL : PyType_Alloc((PyTypeObject *)type, 0);
    if (self)
        PyInt_AS_LONG(self) = value;
    return self;
}

static long int_hash(PyObject *self) {
    return PyInt_AS_LONG(self) == -1 ? -2 : PyInt_AS_LONG(self);
}

static int int_compare(PyObject *left, PyObject *right) {
    return (PyInt_AS_LONG(left) > PyInt_AS_LONG(right)) - (PyInt_AS_LONG(left) < PyInt_AS_LONG(right));
}

/* Opens a binary slot: declares the operands' values `a` and `b`. */
#define OPERANDS(left, right)                                                                                \
    if (!PyInt_Check(left) || !PyInt_Check(right))                                                           \
        Py_RETURN_NOTIMPLEMENTED;                                                                            \
    long a = PyInt_AS_LONG(left), b = PyInt_AS_LONG(right)

/* long's slots take ints too, and finish whatever overflows here. */
#define AS_LONGS (PyLong_Type.tp_as_number)

static PyObject *int_add(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return __builtin_add_overflow(a, b, &a) ? AS_LONGS->nb_add(left, right) : PyInt_New(a);
}

static PyObject *int_subtract(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return __builtin_sub_overflow(a, b, &a) ? AS_LONGS->nb_subtract(left, right) : PyInt_New(a);
}

static PyObject *int_multiply(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return __builtin_mul_overflow(a, b, &a) ? AS_LONGS->nb_multiply(left, right) : PyInt_New(a);
}

static PyObject *divide_as_longs(binaryfunc slot, PyObject *left, PyObject *right) {
    if (PyInt_AS_LONG(right) == 0)
        return PyErr_Format(PyExc_ZeroDivisionError, "integer division or modulo by zero");
    return slot(left, right);
}

static PyObject *int_floor_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return Py_CanDivide(a, b) ? PyInt_New(Py_FloorDivide(a, b))
                              : divide_as_longs(AS_LONGS->nb_floor_divide, left, right);
}

static PyObject *int_divide(PyObject *left, PyObject *right) {
    if (PyInt_Check(left) && PyInt_Check(right) && PyNumber_WarnClassicDivision("int", 1) < 0)
        return NULL;
    return int_floor_divide(left, right);
}

static PyObject *int_remainder(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return Py_CanDivide(a, b) ? PyInt_New(Py_FloorModulo(a, b))
                              : divide_as_longs(AS_LONGS->nb_remainder, left, right);
}

static PyObject *int_divmod(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return Py_CanDivide(a, b) ? Py_BuildValue("ll", Py_FloorDivide(a, b), Py_FloorModulo(a, b))
                              : divide_as_longs(AS_LONGS->nb_divmod, left, right);
}

static PyObject *int_true_divide(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    if (b != 0 && Py_FitsDouble(a) && Py_FitsDouble(b))
        return PyFloat_New((double)a / (double)b);
    return AS_LONGS->nb_true_divide(left, right);
}

/* Returns false if a product overflows. That makes the result a long, even where the modulus is small. */
static bool raise_in_range(long base, long exponent, long modulus, long *result) {
    long product = 1;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1 && __builtin_mul_overflow(product, base, &product))
            return false;
        if (exponent == 1 || base == 0) {
            product *= base != 0;
            break;
        }
        if (__builtin_mul_overflow(base, base, &base))
            return false;
        if (Py_CanDivide(product, modulus)) {
            product %= modulus;
            base %= modulus;
        }
    }
    *result = Py_CanDivide(product, modulus) ? Py_FloorModulo(product, modulus) : product;
    return !modulus || Py_CanDivide(product, modulus);
}

static PyObject *int_power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    OPERANDS(base, exponent);
    if (b >= 0 && modulus != Py_None && !PyInt_Check(modulus))
        Py_RETURN_NOTIMPLEMENTED;
    if (b < 0 && modulus != Py_None)
        return AS_LONGS->nb_power(base, exponent, exponent);
    long divisor = modulus == Py_None ? 0 : PyInt_AS_LONG(modulus), result;
    if (b >= 0 && (divisor || modulus == Py_None) && raise_in_range(a, b, divisor, &result))
        return PyInt_New(result);
    return AS_LONGS->nb_power(base, exponent, modulus);
}

static PyObject *int_lshift(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    if (b == 0 || (b > 0 && a == 0))
        return PyInteger_Exact(left);
    if (b < 0 || b > __builtin_clrsbl(a))
        return AS_LONGS->nb_lshift(left, right);
    return PyInt_New((long)((unsigned long)a << b));
}

static PyObject *int_rshift(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    if (b < 0)
        return AS_LONGS->nb_rshift(left, right);
    return b == 0 ? PyInteger_Exact(left) : PyInt_New(a >> Py_MIN(b, 63));
}

static PyObject *int_and(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyInt_New(a & b);
}

static PyObject *int_xor(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyInt_New(a ^ b);
}

static PyObject *int_or(PyObject *left, PyObject *right) {
    OPERANDS(left, right);
    return PyInt_New(a | b);
}

static PyObject *int_negative(PyObject *self) {
    return PyInt_AS_LONG(self) == LONG_MIN ? AS_LONGS->nb_negative(self) : PyInt_New(-PyInt_AS_LONG(self));
}

static PyObject *int_absolute(PyObject *self) {
    return PyInt_AS_LONG(self) < 0 ? int_negative(self) : PyInteger_Exact(self);
}

static PyObject *int_invert(PyObject *self) {
    return PyInt_New(~PyInt_AS_LONG(self));
}

static int int_nonzero(PyObject *self) {
    return PyInt_AS_LONG(self) != 0;
}

static int int_coerce(PyObject **self, PyObject **other) {
    return PyInt_Check(*other) ? PyNumber_CoercedStealing(self, other, Py_NewRef(*other)) : 1;
}

static PyNumberMethods int_as_number = {
    .nb_add = int_add,
    .nb_subtract = int_subtract,
    .nb_multiply = int_multiply,
    .nb_divide = int_divide,
    .nb_remainder = int_remainder,
    .nb_divmod = int_divmod,
    .nb_power = int_power,
    .nb_negative = int_negative,
    .nb_positive = PyInteger_Exact,
    .nb_absolute = int_absolute,
    .nb_nonzero = int_nonzero,
    .nb_invert = int_invert,
    .nb_lshift = int_lshift,
    .nb_rshift = int_rshift,
    .nb_and = int_and,
    .nb_xor = int_xor,
    .nb_or = int_or,
    .nb_coerce = int_coerce,
    .nb_int = PyInteger_Exact,
    .nb_long = PyLong_FromInteger,
    .nb_float = PyInteger_Float,
    .nb_oct = PyInteger_Oct,
    .nb_hex = PyInteger_Hex,
    .nb_floor_divide = int_floor_divide,
    .nb_true_divide = int_true_divide,
    .nb_index = PyInteger_Exact,
};

PY_TYPE(PyInt_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "int",
    .tp_doc = "An integer of 64 bits. A result that does not fit is a long.",
    .tp_basicsize = sizeof(PyIntObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_INT_SUBCLASS,
    .tp_dealloc = int_dealloc,
    .tp_check = int_check,
    .tp_new = PY_NATIVE("int", int_new, PY_KEYWORDS, PY_INTEGER_NEW_SIGNATURE " -> int"),
    .tp_repr = PyInteger_Str,
    .tp_str = PyInteger_Str,
    .tp_hash = int_hash,
    .tp_compare = int_compare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &int_as_number,
    .tp_methods = PyInteger_Methods + 1,
    .tp_getset = PyInteger_GetSet,
};
