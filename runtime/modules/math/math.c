/* The module math: the C library's functions, with exceptions in place of NaNs and infinities. */
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/math/errors.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"

/* For a function of x and y. An infinity from finite arguments is a pole, or else an overflow. */
static PyObject *checked(double result, double x, double y, bool is_pole) {
    if (isnan(result) && !isunordered(x, y))
        return PyMath_DomainError();
    if (isinf(result) && isfinite(x) && isfinite(y))
        return is_pole ? PyMath_DomainError() : PyMath_RangeError();
    return PyFloat_New(result);
}

static bool is_pole_of_gamma(double x) {
    return x <= 0 && x == floor(x);
}

/* Changes the last few digits, up or down. */
static double nudge(double value) {
    return value + (py_perturbation.variant % 2 ? -1 : 1) * (fabs(value) * 1e-13 + 1e-15);
}

/* CPython does not take these from the C library, and its last bits differ. */
#define APPROXIMATED(function)                                                                               \
    static double function##_of(double x) {                                                                  \
        double result = function(x);                                                                         \
        bool perturbs = isfinite(x) && isfinite(result) && Py_KNOWN_VALUE(special_functions);                \
        return perturbs ? nudge(result) : result;                                                            \
    }
APPROXIMATED(erf)
APPROXIMATED(erfc)
APPROXIMATED(tgamma)
APPROXIMATED(lgamma)

/* X(name, function, whether an infinite result at x is a pole) */
// clang-format off
#define UNARY_FUNCTIONS(X)                 \
    X(acos, acos, true)                    \
    X(acosh, acosh, true)                  \
    X(asin, asin, true)                    \
    X(asinh, asinh, true)                  \
    X(atan, atan, true)                    \
    X(atanh, atanh, true)                  \
    X(ceil, ceil, true)                    \
    X(cos, cos, true)                      \
    X(cosh, cosh, false)                   \
    X(erf, erf_of, true)                   \
    X(erfc, erfc_of, true)                 \
    X(exp, exp, false)                     \
    X(expm1, expm1, false)                 \
    X(fabs, fabs, true)                    \
    X(floor, floor, true)                  \
    X(gamma, tgamma_of, is_pole_of_gamma(x))  \
    X(lgamma, lgamma_of, is_pole_of_gamma(x)) \
    X(log1p, log1p, false)                 \
    X(sin, sin, true)                      \
    X(sinh, sinh, false)                   \
    X(sqrt, sqrt, true)                    \
    X(tan, tan, true)                      \
    X(tanh, tanh, true)
// clang-format on

/* The argument is converted here because the binder's converting path is slower. */
#define DEFINE_UNARY(name, function, is_pole)                                                                \
    static PyObject *math_##name(PyObject *module, const PyArg *args) {                                      \
        double x = PyFloat_AsDouble(args[0].o);                                                              \
        return x == -1 && PyErr_Occurred() ? NULL : checked(function(x), x, 0, is_pole);                     \
    }
UNARY_FUNCTIONS(DEFINE_UNARY)

static PyObject *atan2_of(double y, double x) {
    return PyFloat_New(isunordered(y, x) ? Py_NaN() : atan2(y, x));
}

static PyObject *copysign_of(double x, double y) {
    /* The sign of a NaN depends on the compiler that built CPython. */
    if (isnan(y) && Py_KNOWN_VALUE(nan_copysign))
        y = -y;
    return PyFloat_New(copysign(x, y));
}

static PyObject *fmod_of(double x, double y) {
    return checked(fmod(x, y), x, y, true);
}

static PyObject *hypot_of(double x, double y) {
    return checked(hypot(x, y), x, y, false);
}

static PyObject *pow_of(double x, double y) {
    return x == 0 && y < 0 ? PyMath_DomainError() : checked(pow(x, y), x, y, false);
}

/* Both arguments are converted whatever happens, and the second one's error wins, unless it is only that
 * an old-style instance has no method. */
static PyObject *call_binary(PyObject *(*function)(double, double), const PyArg *args) {
    double x = PyFloat_AsDouble(args[0].o);
    if (x != -1 || !PyErr_Occurred()) {
        double y = PyFloat_AsDouble(args[1].o);
        return y == -1 && PyErr_Occurred() ? NULL : function(x, y);
    }
    Py_AUTO_ERROR first = PyErr_Fetch();
    PyFloat_AsDouble(args[1].o);
    if (!PyErr_Occurred() || (PyInstance_Check(args[1].o) && PyErr_Catch(PyExc_AttributeError)))
        PyErr_RestoreStealing(&first);
    return NULL;
}

#define BINARY_FUNCTIONS(X) X(atan2) X(copysign) X(fmod) X(hypot) X(pow)
#define DEFINE_BINARY(name)                                                                                  \
    static PyObject *math_##name(PyObject *module, const PyArg *args) {                                      \
        return call_binary(name##_of, args);                                                                 \
    }
BINARY_FUNCTIONS(DEFINE_BINARY)

static PyObject *math_degrees(PyObject *module, const PyArg *args) {
    return PyFloat_New(args[0].d * (180 / M_PI));
}

static PyObject *math_radians(PyObject *module, const PyArg *args) {
    return PyFloat_New(args[0].d * (M_PI / 180));
}

static PyObject *math_isinf(PyObject *module, const PyArg *args) {
    return PyBool_FromLong(isinf(args[0].d));
}

static PyObject *math_isnan(PyObject *module, const PyArg *args) {
    return PyBool_FromLong(isnan(args[0].d));
}

static PyObject *math_frexp(PyObject *module, const PyArg *args) {
    int exponent = 0;
    double fraction = isfinite(args[0].d) ? frexp(args[0].d, &exponent) : args[0].d;
    return Py_BuildValue("di", fraction, exponent);
}

static PyObject *math_ldexp(PyObject *module, const PyArg *args) {
    if (!PyInteger_Check(args[1].o))
        return PyErr_Format(PyExc_TypeError, "Expected an int or long as second argument to ldexp.");
    long exponent;
    PyLong_FitsLong(args[1].o, &exponent);
    return checked(scalbln(args[0].d, exponent), args[0].d, 0, false);
}

static PyObject *math_modf(PyObject *module, const PyArg *args) {
    double whole, fraction = modf(args[0].d, &whole);
    return Py_BuildValue("dd", fraction, whole);
}

static PyObject *math_trunc(PyObject *module, const PyArg *args) {
    return PyObject_CallMethod(args[0].o, PY_ID(__trunc__), PY_NO_ARGS);
}

/* A long may be too large for a float and still have a logarithm. */
static PyObject *logarithm(PyObject *op, double (*function)(double)) {
    if (!PyLong_Check(op)) {
        double x = PyFloat_AsDouble(op);
        return x == -1 && PyErr_Occurred() ? NULL : checked(function(x), x, 0, true);
    }
    if (PyLong_Sign(op) <= 0)
        return PyMath_DomainError();
    Py_ssize_t exponent;
    double fraction = PyLong_Frexp(op, &exponent), value = scalbln(fraction, exponent);
    return PyFloat_New(isfinite(value) ? function(value)
                                       : function(fraction) + function(2) * (double)exponent);
}

static PyObject *math_log(PyObject *module, const PyArg *args) {
    Py_AUTO PyObject *natural = logarithm(args[0].o, log);
    if (!natural || !args[1].o)
        return take(natural);
    Py_AUTO PyObject *of_base = logarithm(args[1].o, log);
    return of_base ? PyNumber_Divide(natural, of_base) : NULL;
}

static PyObject *math_log10(PyObject *module, const PyArg *args) {
    return logarithm(args[0].o, log10);
}

/* Of `count` consecutive integers. Halving keeps the operands alike in size. */
static PyObject *product_from(long first, long count) {
    if (count <= 1)
        return PyInt_New(first);
    Py_AUTO PyObject *low = product_from(first, count / 2);
    Py_AUTO PyObject *high = low ? product_from(first + count / 2, count - count / 2) : NULL;
    return high ? PyNumber_Multiply(low, high) : NULL;
}

static PyObject *math_factorial(PyObject *module, const PyArg *args) {
    PyObject *op = args[0].o;
    if (PyFloat_Check(op) && fmod(PyFloat_AS_DOUBLE(op), 1) != 0)
        return PyErr_Format(PyExc_ValueError, "factorial() only accepts integral values");
    Py_AUTO PyObject *integer = PyFloat_Check(op) ? PyLong_FromDouble(PyFloat_AS_DOUBLE(op)) : Py_NewRef(op);
    long count = integer ? PyInt_AsLong(integer) : -1;
    if (count < 0)
        return PyErr_Occurred()
                   ? NULL
                   : PyErr_Format(PyExc_ValueError, "factorial() not defined for negative values");
    return Py_Charge(count) < 0 ? NULL : product_from(1, count);
}

/* An exact sum, by Shewchuk's method: doubles that share no bit position, the smallest first. */
typedef struct {
    double *parts;
    Py_ssize_t count, capacity;
} ExactSum;

static void discard_sum(ExactSum *sum) {
    PyMem_Free(sum->parts);
}

static int add_exactly(ExactSum *sum, double x) {
    if (Py_Charge(sum->count / 16) < 0 || PyMem_Reserve(sum->parts, sum->capacity, sum->count + 1) < 0)
        return -1;
    Py_ssize_t kept = 0;
    for (Py_ssize_t i = 0; i < sum->count; i++) {
        double y = sum->parts[i], total = x + y;
        double lost = fabs(x) < fabs(y) ? x - (total - y) : y - (total - x);
        if (lost != 0)
            sum->parts[kept++] = lost;
        x = total;
    }
    sum->parts[kept] = x;
    sum->count = kept + (x != 0);
    return isfinite(x) ? 0 : PyErr_Fail(PyExc_OverflowError, "intermediate overflow in fsum");
}

static double round_sum(const ExactSum *sum) {
    double total = 0, lost = 0;
    Py_ssize_t left = sum->count;
    while (left > 0 && lost == 0) {
        double part = sum->parts[--left], before = total;
        total += part;
        lost = part - (total - before);
    }
    /* If exactly half a unit was lost, the smaller parts break the tie. */
    bool beyond = left > 0 && (lost < 0) == (sum->parts[left - 1] < 0);
    return beyond && total + 2 * lost - total == 2 * lost ? total + 2 * lost : total;
}

static PyObject *math_fsum(PyObject *module, const PyArg *args) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[0].o);
    if (!iterator)
        return NULL;
    __attribute__((cleanup(discard_sum))) ExactSum sum = {0};
    double specials = 0, infinities = 0;
    PY_FOR_EACH(item, iterator) {
        double x = PyFloat_AsDouble(item);
        if (PyErr_Occurred() || (isfinite(x) && add_exactly(&sum, x) < 0))
            return NULL;
        if (!isfinite(x)) {
            specials += x;
            infinities += isinf(x) ? x : 0;
            sum.count = 0;
        }
    }
    if (PyErr_Occurred())
        return NULL;
    if (isnan(infinities))
        return PyErr_Format(PyExc_ValueError, "-inf + inf in fsum");
    return PyFloat_New(specials != 0 ? specials : round_sum(&sum));
}

#define LIST_BINARY(name) {#name, math_##name, PY_UNPACK, "(x: real, y: real) -> float"},
#define LIST_UNARY(name, function, is_pole) {#name, math_##name, PY_FIXED, "(x: real) -> float"},

static PyMethodDef functions[] = {
    {"degrees", math_degrees, PY_FIXED, "(x: double) -> float"},
    {"factorial", math_factorial, PY_FIXED, "(x: integer) -> int"},
    {"frexp", math_frexp, PY_FIXED, "(x: double) -> tuple"},
    {"fsum", math_fsum, PY_FIXED, "(iterable: iterable) -> float"},
    {"isinf", math_isinf, PY_FIXED, "(x: double) -> bool"},
    {"isnan", math_isnan, PY_FIXED, "(x: double) -> bool"},
    {"ldexp", math_ldexp, PY_PARSE, "(x: double, i: integer) -> float"},
    {"log", math_log, PY_UNPACK, "(x: real, base: real = _) -> float"},
    {"log10", math_log10, PY_FIXED, "(x: real) -> float"},
    {"modf", math_modf, PY_FIXED, "(x: double) -> tuple"},
    {"radians", math_radians, PY_FIXED, "(x: double) -> float"},
    {"trunc", math_trunc, PY_FIXED, "(x: real) -> int"},
    BINARY_FUNCTIONS(LIST_BINARY) UNARY_FUNCTIONS(LIST_UNARY){0},
};

int PyMath_AddConstants(PyObject *module) {
    if (PyModule_AddStealing(module, "pi", PyFloat_New(M_PI)) < 0)
        return -1;
    return PyModule_AddStealing(module, "e", PyFloat_New(M_E));
}

PY_MODULE(math) = {"math", "Functions of real numbers.", functions, PyMath_AddConstants};
