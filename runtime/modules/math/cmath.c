/* The module cmath.
 *
 * Finite arguments go through the formulas of Kahan's "Branch Cuts for Complex Elementary Functions", as they
 * do in CPython, so that the last bits agree. Infinities and NaNs are left to the C library, which follows
 * the C standard's Annex G. The circular functions are the hyperbolic ones, rotated. */
#include "runtime/modules/math/errors.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/complex.h"
#include "runtime/objects/float.h"
#include "runtime/objects/number/common.h"

#include <complex.h>
#include <float.h>
#include <math.h>

/* Beyond this, intermediate results could overflow. */
static const double large = DBL_MAX / 4;

static bool is_finite(Py_complex z) {
    return isfinite(z.real) && isfinite(z.imag);
}

static bool has_infinity(Py_complex z) {
    return isinf(z.real) || isinf(z.imag);
}

static bool has_nan(Py_complex z) {
    return isunordered(z.real, z.imag);
}

static bool exceeds(Py_complex z, double limit) {
    return fabs(z.real) > limit || fabs(z.imag) > limit;
}

static bool is_subnormal(Py_complex z) {
    return fabs(z.real) < DBL_MIN && fabs(z.imag) < DBL_MIN;
}

static double half_modulus(Py_complex z) {
    return hypot(z.real / 2, z.imag / 2);
}

static double log_of_double_modulus(Py_complex z) {
    return log(half_modulus(z)) + 2 * M_LN2;
}

static Py_complex finite_sqrt(Py_complex z) {
    double x = fabs(z.real), y = fabs(z.imag), major;
    if (x == 0 && y == 0)
        return (Py_complex){0, z.imag};
    if (is_subnormal(z))
        major = sqrt(x * 0x1p53 + hypot(x * 0x1p53, y * 0x1p53)) * 0x1p-27;
    else
        major = 2 * sqrt(x / 8 + hypot(x / 8, y / 8));
    double minor = y / (2 * major);
    return z.real >= 0 ? (Py_complex){major, copysign(minor, z.imag)}
                       : (Py_complex){minor, copysign(major, z.imag)};
}

static Py_complex finite_acos(Py_complex z) {
    if (exceeds(z, large))
        return (Py_complex){atan2(fabs(z.imag), z.real), -copysign(log_of_double_modulus(z), z.imag)};
    Py_complex a = finite_sqrt((Py_complex){1 - z.real, -z.imag}),
               b = finite_sqrt((Py_complex){1 + z.real, z.imag});
    return (Py_complex){2 * atan2(a.real, b.real), asinh(b.real * a.imag - b.imag * a.real)};
}

static Py_complex finite_acosh(Py_complex z) {
    if (exceeds(z, large))
        return (Py_complex){log_of_double_modulus(z), atan2(z.imag, z.real)};
    Py_complex a = finite_sqrt((Py_complex){z.real - 1, z.imag}),
               b = finite_sqrt((Py_complex){z.real + 1, z.imag});
    return (Py_complex){asinh(a.real * b.real + a.imag * b.imag), 2 * atan2(a.imag, b.real)};
}

static Py_complex finite_asinh(Py_complex z) {
    if (exceeds(z, large))
        return (Py_complex){copysign(log_of_double_modulus(z), z.real), atan2(z.imag, fabs(z.real))};
    Py_complex a = finite_sqrt((Py_complex){1 + z.imag, -z.real}),
               b = finite_sqrt((Py_complex){1 - z.imag, z.real});
    return (Py_complex){asinh(a.real * b.imag - b.real * a.imag),
                        atan2(z.imag, a.real * b.real - a.imag * b.imag)};
}

static Py_complex finite_atanh(Py_complex z) {
    double x = z.real, y = fabs(z.imag);
    if (x < 0) {
        Py_complex mirrored = finite_atanh((Py_complex){-x, -z.imag});
        return (Py_complex){-mirrored.real, -mirrored.imag};
    }
    if (exceeds(z, sqrt(large)))
        return (Py_complex){x / 4 / half_modulus(z) / half_modulus(z), copysign(M_PI_2, z.imag)};
    if (x == 1 && y < sqrt(DBL_MIN))
        return (Py_complex){-log(sqrt(y) / sqrt(hypot(y, 2))), copysign(atan2(2, -y) / 2, z.imag)};
    return (Py_complex){log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4,
                        -atan2(-2 * z.imag, (1 - x) * (1 + x) - y * y) / 2};
}

/* cos(y) f(x) + i sin(y) g(x), where f and g grow like exp. A factor of e is held back to put overflow off.
 */
static Py_complex spiral(Py_complex z, double (*f)(double), double (*g)(double), bool is_large) {
    double x = is_large ? z.real - copysign(1, z.real) : z.real, factor = is_large ? M_E : 1;
    return (Py_complex){cos(z.imag) * f(x) * factor, sin(z.imag) * g(x) * factor};
}

static Py_complex finite_exp(Py_complex z) {
    return spiral(z, exp, exp, z.real > log(large));
}

static Py_complex finite_cosh(Py_complex z) {
    return spiral(z, cosh, sinh, fabs(z.real) > log(large));
}

static Py_complex finite_sinh(Py_complex z) {
    return spiral(z, sinh, cosh, fabs(z.real) > log(large));
}

static Py_complex finite_tanh(Py_complex z) {
    if (fabs(z.real) > log(large))
        return (Py_complex){copysign(1, z.real), 4 * sin(z.imag) * cos(z.imag) * exp(-2 * fabs(z.real))};
    double a = tanh(z.real), b = tan(z.imag), secant = 1 / cosh(z.real), scale = 1 + a * b * (a * b);
    return (Py_complex){a * (1 + b * b) / scale, b / scale * secant * secant};
}

static double log_modulus(Py_complex z) {
    if (exceeds(z, large))
        return log(half_modulus(z)) + M_LN2;
    if (is_subnormal(z))
        return log(hypot(z.real * 0x1p53, z.imag * 0x1p53)) - 53 * M_LN2;
    double modulus = hypot(z.real, z.imag);
    if (modulus < 0.71 || modulus > 1.73)
        return log(modulus);
    double major = fmax(fabs(z.real), fabs(z.imag)), minor = fmin(fabs(z.real), fabs(z.imag));
    return log1p((major - 1) * (major + 1) + minor * minor) / 2;
}

static Py_complex finite_log(Py_complex z) {
    return (Py_complex){log_modulus(z), atan2(z.imag, z.real)};
}

/* Where Annex G leaves a sign open, CPython's is plus. It also predates two revisions, which give a number
 * for a zero with a NaN. */
static double complex special_acos(double complex z) {
    return isnan(cimag(z)) ? conj(cacos(z)) : cacos(z);
}

static double complex special_acosh(double complex z) {
    return creal(z) == 0 && isnan(cimag(z)) ? __builtin_complex((double)NAN, (double)NAN) : cacosh(z);
}

static double complex special_cosh(double complex z) {
    return ccosh(isnan(creal(z)) && cimag(z) == 0 ? creal(z) : z);
}

static double complex special_sinh(double complex z) {
    return csinh(creal(z) == 0 ? __builtin_complex(0.0, cimag(z)) : z);
}

static double complex special_exp(double complex z) {
    return cexp(isinf(cimag(z)) ? __builtin_complex(creal(z), (double)INFINITY) : z);
}

static double complex special_tanh(double complex z) {
    return ctanh(isfinite(cimag(z)) ? z : __builtin_complex(creal(z) == 0 ? 1 : creal(z), (double)NAN));
}

typedef struct {
    Py_complex (*finite)(Py_complex);
    double complex (*special)(double complex);
    bool has_poles; /* an infinity from a finite argument is a pole, and no overflow */
} Function;

static const Function acos_function = {finite_acos, special_acos},
                      acosh_function = {finite_acosh, special_acosh}, asinh_function = {finite_asinh, casinh},
                      atanh_function = {finite_atanh, catanh, true},
                      cosh_function = {finite_cosh, special_cosh}, exp_function = {finite_exp, special_exp},
                      log_function = {finite_log, clog, true}, sinh_function = {finite_sinh, special_sinh},
                      sqrt_function = {finite_sqrt, csqrt}, tanh_function = {finite_tanh, special_tanh};

static Py_complex evaluate(const Function *function, Py_complex z) {
    if (is_finite(z))
        return function->finite(z);
    double complex result =
        function->special(__builtin_complex(isnan(z.real) ? NAN : z.real, isnan(z.imag) ? NAN : z.imag));
    return (Py_complex){isnan(creal(result)) ? Py_NaN() : creal(result),
                        isnan(cimag(result)) ? Py_NaN() : cimag(result)};
}

static int apply(const Function *function, Py_complex *z) {
    Py_complex result = evaluate(function, *z);
    bool infinite = has_infinity(result) && is_finite(*z), undefined = has_nan(result) && !has_nan(*z);
    *z = result;
    if (infinite ? function->has_poles : undefined)
        PyMath_DomainError();
    else if (infinite)
        PyMath_RangeError();
    return undefined || infinite ? -1 : 0;
}

/* How a function is had from a hyperbolic one: f(z), f(iz), or -i f(iz). */
typedef enum { DIRECT, ROTATED, ROTATED_BACK } Rotation;

static PyObject *call(const Function *function, Rotation rotation, PyObject *argument) {
    Py_complex z;
    if (PyComplex_Convert(argument, &z) < 0)
        return NULL;
    if (rotation != DIRECT)
        z = (Py_complex){-z.imag, z.real};
    if (apply(function, &z) < 0)
        return NULL;
    return PyComplex_FromCComplex(rotation == ROTATED_BACK ? (Py_complex){z.imag, -z.real} : z);
}

// clang-format off
#define UNARY_FUNCTIONS(X)       \
    X(acos, acos, DIRECT)        \
    X(acosh, acosh, DIRECT)      \
    X(asin, asinh, ROTATED_BACK) \
    X(asinh, asinh, DIRECT)      \
    X(atan, atanh, ROTATED_BACK) \
    X(atanh, atanh, DIRECT)      \
    X(cos, cosh, ROTATED)        \
    X(cosh, cosh, DIRECT)        \
    X(exp, exp, DIRECT)          \
    X(sin, sinh, ROTATED_BACK)   \
    X(sinh, sinh, DIRECT)        \
    X(sqrt, sqrt, DIRECT)        \
    X(tan, tanh, ROTATED_BACK)   \
    X(tanh, tanh, DIRECT)
// clang-format on

#define DEFINE_UNARY(name, base, rotation)                                                                   \
    static PyObject *cmath_##name(PyObject *module, const PyArg *args) {                                     \
        return call(&base##_function, rotation, args[0].o);                                                  \
    }
UNARY_FUNCTIONS(DEFINE_UNARY)

static PyObject *cmath_log(PyObject *module, const PyArg *args) {
    if (!args[1].o)
        return call(&log_function, DIRECT, args[0].o);
    Py_complex z, base;
    if (PyComplex_Convert(args[0].o, &z) < 0 || PyComplex_Convert(args[1].o, &base) < 0 ||
        apply(&log_function, &base) < 0)
        return NULL;
    return Py_ComplexDivide(evaluate(&log_function, z), base, &z) ? PyComplex_FromCComplex(z)
                                                                  : PyMath_DomainError();
}

static PyObject *cmath_log10(PyObject *module, const PyArg *args) {
    Py_complex z;
    if (PyComplex_Convert(args[0].o, &z) < 0 || apply(&log_function, &z) < 0)
        return NULL;
    return PyComplex_FromDoubles(z.real / M_LN10, z.imag / M_LN10);
}

static double phase_of(Py_complex z) {
    return has_nan(z) ? Py_NaN() : atan2(z.imag, z.real);
}

static PyObject *cmath_phase(PyObject *module, const PyArg *args) {
    Py_complex z;
    if (PyComplex_Convert(args[0].o, &z) < 0)
        return NULL;
    double phase = phase_of(z);
    bool underflowed = phase == 0 && z.imag != 0 && is_finite(z);
    return underflowed ? PyMath_RangeError() : PyFloat_FromDouble(phase);
}

static PyObject *cmath_polar(PyObject *module, const PyArg *args) {
    Py_complex z;
    double modulus;
    if (PyComplex_Convert(args[0].o, &z) < 0)
        return NULL;
    return Py_ComplexModulus(z, &modulus) ? Py_BuildValue("dd", modulus, phase_of(z)) : PyMath_RangeError();
}

static PyObject *cmath_rect(PyObject *module, const PyArg *args) {
    double radius = args[0].d, angle = args[1].d;
    if (isinf(angle) && radius != 0 && !isnan(radius))
        return PyMath_DomainError();
    if (!isfinite(angle))
        return PyComplex_FromDoubles(radius == 0     ? 0
                                     : isinf(radius) ? INFINITY
                                                     : Py_NaN(),
                                     radius == 0 ? 0 : Py_NaN());
    if (angle == 0 && !isfinite(radius))
        return PyComplex_FromDoubles(radius, isnan(radius) ? 0 : copysign(1, radius) * angle);
    return PyComplex_FromDoubles(radius * cos(angle), radius * sin(angle));
}

static PyObject *cmath_isinf(PyObject *module, const PyArg *args) {
    Py_complex z;
    return PyComplex_Convert(args[0].o, &z) < 0 ? NULL : PyBool_FromLong(has_infinity(z));
}

static PyObject *cmath_isnan(PyObject *module, const PyArg *args) {
    Py_complex z;
    return PyComplex_Convert(args[0].o, &z) < 0 ? NULL : PyBool_FromLong(has_nan(z));
}

#define LIST_UNARY(name, base, rotation) {#name, cmath_##name, PY_PARSE, "?(z: number) -> complex"},

static PyMethodDef functions[] = {
    {"isinf", cmath_isinf, PY_PARSE, "isnan(z: number) -> bool"},
    {"isnan", cmath_isnan, PY_PARSE, "(z: number) -> bool"},
    {"log", cmath_log, PY_PARSE, "?(z: number, base: number = _) -> complex"},
    {"log10", cmath_log10, PY_PARSE, "?(z: number) -> complex"},
    {"phase", cmath_phase, PY_PARSE, "(z: number) -> float"},
    {"polar", cmath_polar, PY_PARSE, "(z: number) -> tuple"},
    {"rect", cmath_rect, PY_PARSE, "(r: double, phi: double) -> complex"},
    UNARY_FUNCTIONS(LIST_UNARY){0},
};

PY_MODULE(cmath) = {"cmath", "Functions of complex numbers.", functions, PyMath_AddConstants};
