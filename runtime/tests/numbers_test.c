/* What Python cannot see of numbers, and seeded comparisons with GMP's mpz layer and the C library. */
#include "runtime/core/lifecycle.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"
#include "runtime/tests/unit.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BITS = 400 };

/* Long runs of equal bits make carries likely. */
static PyObject *random_integer(gmp_randstate_t random, mpz_t value) {
    char text[MOST_BITS];
    mpz_rrandomb(value, random, gmp_urandomm_ui(random, 2) ? gmp_urandomm_ui(random, MOST_BITS) : 64);
    if (gmp_urandomm_ui(random, 2))
        mpz_neg(value, value);
    mpz_get_str(text, 10, value);
    return PyInt_FromString(text, (Py_ssize_t)strlen(text), 10);
}

static void assert_same_stealing(PyObject *integer, const mpz_t expected) {
    char text[MOST_BITS];
    assert_non_null(integer);
    PyObject_Check(integer);
    Py_AUTO PyObject *digits = PyLong_Format(integer, 36, "", "");
    Py_DECREF(integer);
    assert_string_equal(PyString_AS_STRING(digits), mpz_get_str(text, 36, expected));
}

PY_TEST(integer_arithmetic_agrees_with_mpz) {
    static const struct {
        binaryfunc ours;
        void (*theirs)(mpz_ptr, mpz_srcptr, mpz_srcptr);
    } operations[] = {
        {PyNumber_Add, mpz_add},          {PyNumber_Subtract, mpz_sub},
        {PyNumber_Multiply, mpz_mul},     {PyNumber_FloorDivide, mpz_fdiv_q},
        {PyNumber_Remainder, mpz_fdiv_r}, {PyNumber_And, mpz_and},
        {PyNumber_Or, mpz_ior},           {PyNumber_Xor, mpz_xor},
    };
    gmp_randstate_t random;
    gmp_randinit_default(random);
    mpz_t a, b, expected;
    mpz_inits(a, b, expected, NULL);
    for (int round = 0; round < 2000; round++) {
        Py_AUTO PyObject *left = random_integer(random, a);
        Py_AUTO PyObject *right = random_integer(random, b);
        for (int i = 0; mpz_sgn(b) && i < Py_COUNT(operations); i++) {
            operations[i].theirs(expected, a, b);
            assert_same_stealing(operations[i].ours(left, right), expected);
        }
        double near = mpz_get_d(a);
        int order = mpz_cmp_d(a, near);
        assert_int_equal(PyLong_CompareDouble(left, near), (order > 0) - (order < 0));
        unsigned char bytes[MOST_BITS / 8 + 1];
        assert_int_equal(PyLong_AsByteArray(left, bytes, sizeof bytes, round % 2, true), 0);
        assert_same_stealing(PyLong_FromByteArray(bytes, sizeof bytes, round % 2, true), a);
    }
    mpz_clears(a, b, expected, NULL);
    gmp_randclear(random);
}

PY_TEST(byte_array_refuses_just_past_its_range) {
    static const struct {
        long value;
        bool is_signed, fits;
    } cases[] = {{127, true, true},  {128, true, false},  {-128, true, true}, {-129, true, false},
                 {255, false, true}, {256, false, false}, {-1, false, false}};
    for (int i = 0; i < Py_COUNT(cases); i++) {
        unsigned char byte;
        Py_AUTO PyObject *integer = PyLong_FromLong(cases[i].value);
        assert_int_equal(PyLong_AsByteArray(integer, &byte, 1, true, cases[i].is_signed),
                         cases[i].fits ? 0 : -1);
        assert_int_equal(PyErr_Catch(PyExc_OverflowError), !cases[i].fits);
    }
}

static int significant_digits(const char *text) {
    int count = 0, zeros = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text >= '1' && *text <= '9') {
            count += zeros + 1;
            zeros = 0;
        }
        zeros += *text == '0' && count > 0;
    }
    return count;
}

PY_TEST(float_repr_reads_back_and_has_no_digit_to_spare) {
    unsigned short seed[3] = {2, 7, 18};
    for (int round = 0; round < 10000; round++) {
        double value = ldexp(round % 4 ? 1 + erand48(seed) : 1, round % 2098 - 1074), read;
        Py_AUTO PyObject *repr = PyFloat_Format(value, 'r', 0, 0);
        const char *text = PyString_AS_STRING(repr), *end = text + Py_SIZE(repr);
        assert_true(strtod(text, NULL) == value);
        assert_ptr_equal(PyFloat_Scan(text, end, &read), end);
        assert_true(read == value);
        char shorter[32];
        snprintf(shorter, sizeof shorter, "%.*g", significant_digits(text) - 1, value);
        assert_true(significant_digits(text) == 1 || strtod(shorter, NULL) != value);
    }
}

static PyStop stop_reason(binaryfunc operation, long left, long right) {
    PyCore_BeginRun(&(PyLimits){.steps = 1000000, .memory = 1 << 24});
    Py_AUTO PyObject *operands = Py_BuildValue("ll", left, right);
    Py_AUTO PyObject *result = operation(PyTuple_ITEMS(operands)[0], PyTuple_ITEMS(operands)[1]);
    PyErr_Clear();
    return py_budget.stop;
}

static PyObject *power(PyObject *base, PyObject *exponent) {
    return PyNumber_Power(base, exponent, Py_None);
}

PY_TEST(huge_integers_stop_a_run_before_the_work) {
    assert_int_equal(stop_reason(power, 9, 9999), PY_RUNNING);
    assert_int_equal(stop_reason(power, 9, 387420489), PY_STOP_STEPS);
    assert_true(py_budget.memory > (1 << 24) - 1000);
    assert_int_equal(stop_reason(power, 9, LONG_MAX), PY_STOP_STEPS);
    assert_int_equal(stop_reason(power, -1, LONG_MAX), PY_RUNNING);
    assert_int_equal(stop_reason(PyNumber_Lshift, 1, 10000000000), PY_STOP_MEMORY);
    assert_int_equal(stop_reason(PyNumber_Lshift, 1, 1000000000000), PY_RUNNING); /* a MemoryError */
}

PY_TEST(long_arithmetic_survives_each_failed_allocation) {
    static const binaryfunc operations[] = {PyNumber_Divmod, PyNumber_TrueDivide, PyNumber_Multiply, power};
    Py_AUTO PyObject *left = PyLong_FromDouble(-1e100);
    Py_AUTO PyObject *right = PyLong_FromLong(7);
    for (int i = 0; i < Py_COUNT(operations); i++) {
        Py_AUTO PyObject *result = NULL;
        long nth = 0;
        while (!result) {
            PyMem_FailAt(++nth, false);
            result = operations[i](left, right);
            assert_int_equal(PyErr_Catch(PyExc_MemoryError), !result);
        }
        PyMem_FailAt(0, false);
        assert_true(nth > 1);
    }
}
