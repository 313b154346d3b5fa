/* Longs as strings of bits in two's complement: shifts, logic and byte arrays. */
#include "runtime/objects/long/limbs.h"

#include <string.h>

/* Turns a magnitude into two's complement, or back, one limb at a time from the lowest. */
typedef struct {
    bool negative, carry;
} Complement;

static Complement complement_if(bool negative) {
    return (Complement){negative, true};
}

static mp_limb_t complement_next(Complement *state, mp_limb_t limb) {
    if (!state->negative)
        return limb;
    mp_limb_t result = ~limb + state->carry;
    state->carry = state->carry && limb == 0;
    return result;
}

static mp_limb_t limb_at(PyLimbs value, Py_ssize_t index) {
    return index < value.size ? value.limbs[index] : 0;
}

bool PyLimbs_AnyBelow(PyLimbs value, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < Py_MIN(count / LIMB_BITS, value.size); i++) {
        if (value.limbs[i])
            return true;
    }
    return limb_at(value, count / LIMB_BITS) & ((1UL << count % LIMB_BITS) - 1);
}

unsigned long PyLong_Bits(PyObject *integer, Py_ssize_t start, int count) {
    PyLimbs value = PY_LIMBS_OF(integer);
    unsigned __int128 pair = limb_at(value, start / LIMB_BITS + 1);
    pair = pair << LIMB_BITS | limb_at(value, start / LIMB_BITS);
    return (unsigned long)(pair >> start % LIMB_BITS) & ((1UL << count) - 1);
}

PyObject *PyLimbs_ShiftLeft(PyLimbs value, Py_ssize_t count) {
    if (value.size == 0)
        return PyLong_FromLong(0);
    Py_ssize_t whole = count / LIMB_BITS;
    PyObject *result = PyLong_Allocate(whole + value.size + 1);
    if (!result)
        return NULL;
    mp_limb_t *limbs = (mp_limb_t *)memset(PyLong_LIMBS(result), 0, (size_t)whole * sizeof *limbs) + whole;
    limbs[value.size] = 0;
    if (count % LIMB_BITS)
        limbs[value.size] = mpn_lshift(limbs, value.limbs, value.size, count % LIMB_BITS);
    else
        memcpy(limbs, value.limbs, (size_t)value.size * sizeof *limbs);
    return PyLong_Finish(result, value.negative);
}

static PyObject *shift_right(PyLimbs value, Py_ssize_t count) {
    Py_ssize_t whole = count / LIMB_BITS, size = value.size - whole;
    if (size <= 0)
        return PyLong_FromLong(value.negative ? -1 : 0);
    PyObject *result = Py_Charge(whole / 16) < 0 ? NULL : PyLong_Allocate(size + 1);
    if (!result)
        return NULL;
    mp_limb_t *limbs = PyLong_LIMBS(result);
    if (count % LIMB_BITS)
        mpn_rshift(limbs, value.limbs + whole, size, count % LIMB_BITS);
    else
        memcpy(limbs, value.limbs + whole, (size_t)size * sizeof *limbs);
    Py_MarkInitialized(limbs, (size_t)size * sizeof *limbs);
    limbs[size] = value.negative && PyLimbs_AnyBelow(value, count) ? mpn_add_1(limbs, limbs, size, 1) : 0;
    return PyLong_Finish(result, value.negative);
}

static PyObject *shift(PyObject *left, PyObject *right, PyObject *(*direction)(PyLimbs, Py_ssize_t)) {
    PY_LONG_OPERANDS(left, right);
    Py_ssize_t count = PyLong_AsSsize_t(right);
    if (count == -1 && PyErr_Occurred())
        return NULL;
    return b.negative ? PyErr_Format(PyExc_ValueError, "negative shift count") : direction(a, count);
}

PyObject *PyLong_Lshift(PyObject *left, PyObject *right) {
    return shift(left, right, PyLimbs_ShiftLeft);
}

PyObject *PyLong_Rshift(PyObject *left, PyObject *right) {
    return shift(left, right, shift_right);
}

static mp_limb_t combine(char symbol, mp_limb_t a, mp_limb_t b) {
    return symbol == '&' ? a & b : symbol == '|' ? a | b : a ^ b;
}

PY_INLINED static inline PyObject *logic(char symbol, PyObject *left, PyObject *right) {
    PY_LONG_OPERANDS(left, right);
    bool negative = combine(symbol, a.negative, b.negative);
    Py_ssize_t size = Py_MAX(a.size, b.size) + negative;
    if (symbol == '&')
        size = Py_MIN(a.negative ? size : a.size, b.negative ? size : b.size);
    PyObject *result = PyLong_Allocate(size);
    if (!result)
        return NULL;
    Complement first = complement_if(a.negative), second = complement_if(b.negative);
    Complement out = complement_if(negative);
    Py_ssize_t i = 0; /* the first loop can be vectorised */
    for (; !a.negative && !b.negative && i < Py_MIN(a.size, b.size); i++)
        PyLong_LIMBS(result)[i] = combine(symbol, a.limbs[i], b.limbs[i]);
    for (; i < size; i++) {
        mp_limb_t limb =
            combine(symbol, complement_next(&first, limb_at(a, i)), complement_next(&second, limb_at(b, i)));
        PyLong_LIMBS(result)[i] = complement_next(&out, limb);
    }
    return PyLong_Finish(result, negative);
}

PyObject *PyLong_And(PyObject *left, PyObject *right) {
    return logic('&', left, right);
}

PyObject *PyLong_Xor(PyObject *left, PyObject *right) {
    return logic('^', left, right);
}

PyObject *PyLong_Or(PyObject *left, PyObject *right) {
    return logic('|', left, right);
}

PyObject *PyLong_FromByteArray(const unsigned char *bytes, size_t size, bool little_endian, bool is_signed) {
    Complement state = complement_if(is_signed && size > 0 && bytes[little_endian ? size - 1 : 0] >= 0x80);
    PyObject *result = PyLong_Allocate((Py_ssize_t)((size + 7) / 8));
    if (!result)
        return NULL;
    for (size_t at = 0; at < size; at += 8) {
        mp_limb_t limb = state.negative ? ~0UL : 0;
        for (size_t i = Py_MIN(at + 8, size); i-- > at;)
            limb = limb << 8 | bytes[little_endian ? i : size - 1 - i];
        PyLong_LIMBS(result)[at / 8] = complement_next(&state, limb);
    }
    return PyLong_Finish(result, state.negative);
}

int PyLong_AsByteArray(PyObject *integer, unsigned char *bytes, size_t size, bool little_endian,
                       bool is_signed) {
    PyLimbs value = PY_LIMBS_OF(integer);
    if (value.negative && !is_signed)
        return PyErr_Fail(PyExc_OverflowError, "can't convert negative long to unsigned");
    Py_ssize_t bits = PyLimbs_BitLength(value);
    if (is_signed && bits > 0 && (!value.negative || PyLimbs_AnyBelow(value, bits - 1)))
        bits++;
    if (((size_t)bits + 7) / 8 > size)
        return PyErr_Fail(PyExc_OverflowError, "long too big to convert");
    Complement state = complement_if(value.negative);
    mp_limb_t limb = 0;
    for (size_t i = 0; i < size; i++) {
        limb = i % 8 ? limb >> 8 : complement_next(&state, limb_at(value, (Py_ssize_t)i / 8));
        bytes[little_endian ? i : size - 1 - i] = (unsigned char)limb;
    }
    return 0;
}
