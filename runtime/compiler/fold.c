/* Arithmetic on constants, under the run's budgets. */
#include "runtime/compiler/opcode.h"
#include "runtime/compiler/peephole.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

/* A longer sequence would only bloat the code. */
enum { MAX_FOLDED_LENGTH = 20 };

static bool is_sequence(PyObject *op) {
    return PyBaseString_Check(op) || PyTuple_Check(op);
}

/* Spares computing a result that would be thrown away. */
static bool repeats_too_often(PyObject *sequence, PyObject *count) {
    if (!is_sequence(sequence) || !PyInteger_Check(count))
        return false;
    long times;
    PyLong_FitsLong(count, &times);
    return Py_SIZE(sequence) > 0 && times > MAX_FOLDED_LENGTH / Py_SIZE(sequence);
}

static PyObject *power(PyObject *base, PyObject *exponent) {
    return PyNumber_Power(base, exponent, Py_None);
}

/* An error is left for run time. That includes a result too big for memory, but no other lack of it. */
static PyObject *keep_or_decline(PyObject *result, bool may_be_huge) {
    if (result && is_sequence(result) && Py_SIZE(result) > MAX_FOLDED_LENGTH)
        Py_CLEAR(result);
    if (!result && (may_be_huge || !PyErr_ExceptionMatches(PyExc_MemoryError)) &&
        PyErr_ExceptionMatches(PyExc_Exception))
        PyErr_Drop();
    return result;
}

PyObject *PyFold_Binary(int opcode, PyObject *left, PyObject *right) {
    /* What the classic division means is decided at run time, by -Q. */
    static const binaryfunc operations[HAVE_ARGUMENT] = {
        [BINARY_POWER] = power,
        [BINARY_MULTIPLY] = PyNumber_Multiply,
        [BINARY_TRUE_DIVIDE] = PyNumber_TrueDivide,
        [BINARY_FLOOR_DIVIDE] = PyNumber_FloorDivide,
        [BINARY_MODULO] = PyNumber_Remainder,
        [BINARY_ADD] = PyNumber_Add,
        [BINARY_SUBTRACT] = PyNumber_Subtract,
        [BINARY_SUBSCR] = PyObject_GetItem,
        [BINARY_LSHIFT] = PyNumber_Lshift,
        [BINARY_RSHIFT] = PyNumber_Rshift,
        [BINARY_AND] = PyNumber_And,
        [BINARY_XOR] = PyNumber_Xor,
        [BINARY_OR] = PyNumber_Or,
    };
    /* Items of unicode differ between narrow and wide builds, which share .pyc files. */
    if (!operations[opcode] || (opcode == BINARY_SUBSCR && PyUnicode_Check(left)))
        return NULL;
    if (opcode == BINARY_MULTIPLY && (repeats_too_often(left, right) || repeats_too_often(right, left)))
        return NULL;
    bool may_be_huge =
        opcode == BINARY_POWER || opcode == BINARY_LSHIFT || (opcode == BINARY_MODULO && is_sequence(left));
    return keep_or_decline(operations[opcode](left, right), may_be_huge);
}

PyObject *PyFold_Unary(int opcode, PyObject *operand) {
    PyObject *result = NULL;
    if (opcode == UNARY_CONVERT)
        result = PyObject_Repr(operand);
    else if (opcode == UNARY_INVERT)
        result = PyNumber_Invert(operand);
    else if (opcode == UNARY_NEGATIVE && PyObject_IsTrue(operand) > 0)
        result = PyNumber_Negative(operand);
    return result ? result : keep_or_decline(NULL, false);
}
