/* Sums, products and quotients of longs. */
#include "runtime/objects/long/limbs.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/tuple.h"

#include <float.h>

/* GMP's scratch memory reaches SCRATCH_FACTOR times the operands. Below LARGE limbs it is negligible. */
enum { SCRATCH_FACTOR = 9, LARGE = 4096 };

int PyLimbs_ChargeProduct(Py_ssize_t first_size, Py_ssize_t second_size) {
    long work;
    if (Py_Charge(__builtin_mul_overflow(first_size, second_size, &work) ? LONG_MAX : work / 16) < 0)
        return -1;
    Py_ssize_t size = Py_MAX(first_size, second_size);
    if (size < LARGE || Py_MIN(first_size, second_size) <= 1)
        return 0;
    Py_AUTO_MEM void *trial = PyMem_ReallocArray(NULL, (size_t)size, sizeof(mp_limb_t) * 2 * SCRATCH_FACTOR);
    return trial ? 0 : -1;
}

int PyLimbs_Compare(PyLimbs a, PyLimbs b) {
    if (a.size != b.size)
        return a.size < b.size ? -1 : 1;
    return mpn_cmp(a.limbs, b.limbs, a.size);
}

/* For a magnitude of at most two limbs. */
static inline unsigned __int128 as_pair(PyLimbs value) {
    return (unsigned __int128)(value.size > 1 ? value.limbs[1] : 0) << LIMB_BITS |
           (value.size ? value.limbs[0] : 0);
}

/* Inlined, because a view that is passed on goes through memory. */
PY_INLINED PyObject *PyLimbs_Add(PyLimbs a, PyLimbs b) {
    bool same_sign = a.negative == b.negative;
    if (same_sign ? a.size < b.size : PyLimbs_Compare(a, b) < 0) {
        PyLimbs larger = b;
        b = a;
        a = larger;
    }
    if (b.size == 0)
        return PyLong_FromLimbs(a);
    PyObject *sum = PyLong_Allocate(a.size + 1);
    if (!sum)
        return NULL;
    mp_limb_t *limbs = PyLong_LIMBS(sum);
    if (a.size > 2) {
        limbs[a.size] = same_sign ? mpn_add(limbs, a.limbs, a.size, b.limbs, b.size)
                                  : mpn_sub(limbs, a.limbs, a.size, b.limbs, b.size);
    } else { /* not worth a call */
        unsigned __int128 pair = same_sign ? as_pair(a) + as_pair(b) : as_pair(a) - as_pair(b);
        limbs[a.size] = same_sign && pair < as_pair(a);
        limbs[0] = (mp_limb_t)pair;
        limbs[1] = (mp_limb_t)(pair >> LIMB_BITS);
    }
    return PyLong_Finish(sum, a.negative);
}

PyObject *PyLong_Add(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    return PyLimbs_Add(a, b);
}

PyObject *PyLong_Subtract(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    b.negative = !b.negative;
    return PyLimbs_Add(a, b);
}

Py_ssize_t PyLimbs_Multiply(mp_limb_t *product, PyLimbs a, PyLimbs b) {
    Py_ASSERT(a.size >= b.size && b.size > 0);
    if (b.size == 1)
        product[a.size] = mpn_mul_1(product, a.limbs, a.size, b.limbs[0]);
    else if (a.limbs == b.limbs)
        mpn_sqr(product, a.limbs, a.size);
    else
        mpn_mul(product, a.limbs, a.size, b.limbs, b.size);
    return PyLimbs_Trim(product, a.size + b.size);
}

PyObject *PyLong_Multiply(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    if (a.size == 0 || b.size == 0)
        return PyLong_FromLong(0);
    PyObject *product = PyLimbs_ChargeProduct(a.size, b.size) < 0 ? NULL : PyLong_Allocate(a.size + b.size);
    if (!product)
        return NULL;
    PyLimbs_Multiply(PyLong_LIMBS(product), a.size < b.size ? b : a, a.size < b.size ? a : b);
    return PyLong_Finish(product, a.negative != b.negative);
}

int PyLimbs_Divide(PyLimbs a, PyLimbs b, PyObject **quotient, PyObject **remainder) {
    if (b.size == 0)
        return PyErr_Fail(PyExc_ZeroDivisionError, "long division or modulo by zero");
    Py_ssize_t size = Py_MAX(a.size - b.size + 1, 0);
    if (PyLimbs_ChargeProduct(size, b.size) < 0)
        return -1;
    /* The extra limb takes the carry of rounding down. */
    Py_AUTO PyObject *whole = PyLong_Allocate(size + 1);
    PyObject *rest = whole ? PyLong_Allocate(b.size) : NULL;
    if (!rest)
        return -1;
    mp_limb_t *q = PyLong_LIMBS(whole), *r = PyLong_LIMBS(rest);
    q[size] = 0;
    if (size > 0) {
        mpn_tdiv_qr(q, r, 0, a.limbs, a.size, b.limbs, b.size);
        Py_MarkInitialized(q, (size_t)size * sizeof *q);
    } else {
        for (Py_ssize_t i = 0; i < b.size; i++)
            r[i] = i < a.size ? a.limbs[i] : 0;
    }
    if (a.negative != b.negative && PyLimbs_Trim(r, b.size) > 0) {
        mpn_add_1(q, q, size + 1, 1);
        mpn_sub_n(r, b.limbs, r, b.size);
    }
    PyLong_Finish(whole, a.negative != b.negative);
    if (quotient)
        *quotient = take(whole);
    *remainder = PyLong_Finish(rest, b.negative);
    return 0;
}

PyObject *PyLong_FloorDivide(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    PyObject *quotient = NULL;
    Py_AUTO PyObject *remainder = NULL;
    PyLimbs_Divide(a, b, &quotient, &remainder);
    return quotient;
}

/* Where the top 30-bit digits show that the dividend is the remainder, CPython returns that very object,
 * which may be of a subclass. */
static bool is_own_remainder(PyObject *dividend, PyObject *divisor) {
    enum { DIGIT_BITS = 30 };
    if (!PyLong_Check(dividend) || PyLong_Sign(dividend) * PyLong_Sign(divisor) < 0)
        return false;
    Py_ssize_t bits = PyLong_BitLength(divisor), top = (bits - 1) / DIGIT_BITS * DIGIT_BITS;
    return PyLong_BitLength(dividend) <= bits &&
           PyLong_Bits(dividend, top, DIGIT_BITS) < PyLong_Bits(divisor, top, DIGIT_BITS);
}

PyObject *PyLong_Remainder(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    if (is_own_remainder(left, right))
        return Py_NewRef(left);
    if (b.size == 1 && a.size > 0 && a.negative == b.negative) {
        if (Py_Charge(a.size / 16) < 0)
            return NULL;
        mp_limb_t rest = a.size == 1 ? a.limbs[0] % b.limbs[0] : mpn_mod_1(a.limbs, a.size, b.limbs[0]);
        return PyLong_FromLimbs((PyLimbs){&rest, rest != 0, b.negative});
    }
    PyObject *remainder = NULL;
    PyLimbs_Divide(a, b, NULL, &remainder);
    return remainder;
}

PyObject *PyLong_Divmod(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    Py_AUTO PyObject *quotient = NULL;
    Py_AUTO PyObject *remainder = NULL;
    if (PyLimbs_Divide(a, b, &quotient, &remainder) < 0)
        return NULL;
    return PyTuple_Of(quotient, is_own_remainder(left, right) ? left : remainder);
}

/* Of two magnitudes. One is scaled so that the quotient has a few more bits than a double. */
static double nearest_ratio(PyLimbs a, PyLimbs b) {
    Py_ssize_t shift = DBL_MANT_DIG + 3 - (PyLimbs_BitLength(a) - PyLimbs_BitLength(b));
    Py_AUTO PyObject *scaled = shift > 0 ? PyLimbs_ShiftLeft(a, shift) : PyLimbs_ShiftLeft(b, -shift);
    if (!scaled)
        return -1;
    *(shift > 0 ? &a : &b) = PY_LIMBS_OF(scaled);
    Py_AUTO PyObject *quotient = NULL;
    Py_AUTO PyObject *remainder = NULL;
    if (PyLimbs_Divide(a, b, &quotient, &remainder) < 0)
        return -1;
    return Py_RoundToDouble(PyLong_LowBits(quotient), Py_SIZE(remainder) != 0, -shift);
}

PyObject *PyLong_TrueDivide(PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    if (b.size == 0)
        return PyErr_Format(PyExc_ZeroDivisionError, "division by zero");
    bool negative = a.negative != b.negative;
    a.negative = b.negative = false;
    double ratio = a.size ? nearest_ratio(a, b) : 0;
    if (ratio < 0)
        return NULL;
    if (isinf(ratio))
        return PyErr_Format(PyExc_OverflowError, "integer division result too large for a float");
    return PyFloat_FromDouble(negative ? -ratio : ratio);
}
