/* Powers of longs, by squaring. The whole job is charged before any of it is done. */
#include "runtime/objects/long/limbs.h"

static bool has_bit(PyLimbs value, Py_ssize_t bit) {
    return value.limbs[bit / LIMB_BITS] >> (bit % LIMB_BITS) & 1;
}

static PyObject *plain_power(PyObject *base, PyObject *exponent) {
    PyLimbs a = PY_LIMBS_OF(base), b = PY_LIMBS_OF(exponent);
    Py_ssize_t base_bits = PyLimbs_BitLength(a), bits;
    PyLimbs one = {&(mp_limb_t){1}, 1, a.negative && b.size && has_bit(b, 0)};
    if (b.size == 0 || base_bits == 1)
        return PyLong_FromLimbs(one);
    if (base_bits == 0)
        return PyLong_FromLong(0);
    long times;
    PyLong_FitsLong(exponent, &times);
    if (__builtin_mul_overflow(base_bits, times, &bits))
        return Py_Charge(LONG_MAX) < 0 ? NULL : PyErr_NoMemory();
    if (PyLimbs_ChargeProduct(bits / LIMB_BITS / 2, bits / LIMB_BITS / 2) < 0)
        return NULL;
    if (!PyLimbs_AnyBelow(a, base_bits - 1))
        return PyLimbs_ShiftLeft(one, bits - times);
    Py_AUTO PyObject *result = PyLong_FromLimbs(a);
    for (Py_ssize_t bit = PyLimbs_BitLength(b) - 2; result && bit >= 0; bit--) {
        Py_STEAL_INTO(result, PyLong_Multiply(result, result));
        if (result && has_bit(b, bit))
            Py_STEAL_INTO(result, PyLong_Multiply(result, base));
    }
    return take(result);
}

/* residue = residue * factor % modulus. `residue` has the modulus's size, and `scratch` thrice that and one.
 */
static void multiply_modulo(mp_limb_t *residue, PyLimbs factor, PyLimbs modulus, mp_limb_t *scratch) {
    Py_ssize_t size = modulus.size;
    if (size == 1) {
        residue[0] = (mp_limb_t)((unsigned __int128)residue[0] * factor.limbs[0] % modulus.limbs[0]);
        return;
    }
    PyLimbs_Multiply(scratch, (PyLimbs){residue, size}, factor);
    mpn_tdiv_qr(scratch + 2 * size, residue, 0, scratch, size + factor.size, modulus.limbs, size);
}

static PyObject *modular_power(PyLimbs base, PyLimbs exponent, PyLimbs modulus) {
    PyLimbs positive = {modulus.limbs, modulus.size};
    Py_ssize_t bits = PyLimbs_BitLength(exponent), size = modulus.size;
    Py_AUTO PyObject *reduced = NULL;
    if (PyLimbs_Divide(base, positive, NULL, &reduced) < 0)
        return NULL;
    base = PY_LIMBS_OF(reduced);
    if (base.size == 0 && bits > 0)
        return take(reduced);
    long work;
    if (__builtin_mul_overflow(size, size, &work) || __builtin_mul_overflow(work / 4 + 1, bits, &work))
        work = LONG_MAX;
    if (Py_Charge(work) < 0 || PyLimbs_ChargeProduct(size, size) < 0)
        return NULL;
    Py_AUTO_MEM mp_limb_t *residue = PyMem_Calloc(4 * (size_t)size + 1, sizeof *residue);
    if (!residue)
        return NULL;
    residue[0] = 1;
    while (bits-- > 0) {
        multiply_modulo(residue, (PyLimbs){residue, size}, positive, residue + size);
        if (has_bit(exponent, bits))
            multiply_modulo(residue, base, positive, residue + size);
    }
    PyObject *result = NULL;
    PyLimbs_Divide((PyLimbs){residue, PyLimbs_Trim(residue, size)}, modulus, NULL, &result);
    return result;
}

PyObject *PyLong_Power(PyObject *base, PyObject *exponent, PyObject *modulus) {
    PY_LONG_OPERANDS(base, exponent);
    if (modulus == Py_None)
        return b.negative ? PyFloat_Type.tp_as_number->nb_power(base, exponent, modulus)
                          : plain_power(base, exponent);
    if (!PyInteger_Check(modulus))
        Py_RETURN_NOTIMPLEMENTED;
    if (b.negative)
        return PyErr_Format(PyExc_TypeError,
                            "pow() 2nd argument cannot be negative when 3rd argument specified");
    if (PyLong_Sign(modulus) == 0)
        return PyErr_Format(PyExc_ValueError, "pow() 3rd argument cannot be 0");
    return modular_power(a, b, PY_LIMBS_OF(modulus));
}
