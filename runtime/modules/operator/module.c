/* operator: the operators as functions. Each list below gives both the functions and their table entries. */
#include "runtime/objects/module.h"

#include "runtime/modules/operator/getters.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/unicode.h"

#define A args[0].o
#define B args[1].o

#define UNARY(result) PY_FIXED, "(a: any) -> " result
#define NUMERIC(error_name) PY_UNPACK, error_name "(a: number, b: number) -> any"
#define BINARY(error_name, result) PY_UNPACK, error_name "(a: any, b: any) -> " result
#define SEARCH(error_name, result) PY_UNPACK, error_name "(a: sequence, b: any) -> " result

/* X(name, special name, value, style, signature), for the functions that have both names. */
#define ARITHMETIC(X, name, Name)                                                                            \
    X(name, name, PyNumber_##Name(A, B), NUMERIC("op_" #name))                                               \
    X(i##name, i##name, PyNumber_InPlace##Name(A, B), NUMERIC("op_i" #name))
#define COMPARISON(X, name, op) X(name, name, PyObject_RichCompare(A, B, op), BINARY("op_" #name, "any"))

/* clang-format off */
#define OPERATORS(X)                                                                                         \
    ARITHMETIC(X, add, Add) ARITHMETIC(X, sub, Subtract) ARITHMETIC(X, mul, Multiply)                        \
    ARITHMETIC(X, div, Divide) ARITHMETIC(X, floordiv, FloorDivide) ARITHMETIC(X, truediv, TrueDivide)       \
    ARITHMETIC(X, mod, Remainder) ARITHMETIC(X, lshift, Lshift) ARITHMETIC(X, rshift, Rshift)                \
    ARITHMETIC(X, xor, Xor)                                                                                  \
    COMPARISON(X, lt, Py_LT) COMPARISON(X, le, Py_LE) COMPARISON(X, eq, Py_EQ)                               \
    COMPARISON(X, ne, Py_NE) COMPARISON(X, gt, Py_GT) COMPARISON(X, ge, Py_GE)                               \
    X(and_, and, PyNumber_And(A, B), NUMERIC("op_and_"))                                                     \
    X(iand, iand, PyNumber_InPlaceAnd(A, B), NUMERIC("op_iand"))                                             \
    X(or_, or, PyNumber_Or(A, B), NUMERIC("op_or_"))                                                         \
    X(ior, ior, PyNumber_InPlaceOr(A, B), NUMERIC("op_ior"))                                                 \
    X(pow, pow, PyNumber_Power(A, B, Py_None), NUMERIC("pow"))                                               \
    X(ipow, ipow, PyNumber_InPlacePower(A, B, Py_None), NUMERIC("ipow"))                                     \
    X(neg, neg, PyNumber_Negative(A), UNARY("any"))                                                          \
    X(pos, pos, PyNumber_Positive(A), UNARY("any"))                                                          \
    X(abs, abs, PyNumber_Absolute(A), UNARY("any"))                                                          \
    X(inv, inv, PyNumber_Invert(A), UNARY("any"))                                                            \
    X(invert, invert, PyNumber_Invert(A), UNARY("any"))                                                      \
    X(index, index, PyNumber_Index(A), UNARY("int"))                                                         \
    X(not_, not, negation(PyObject_IsTrue(A)), UNARY("bool"))                                                \
    X(concat, concat, PySequence_Concat(A, B), SEARCH("op_concat", "any"))                                   \
    X(iconcat, iconcat, PySequence_InPlaceConcat(A, B), SEARCH("op_iconcat", "any"))                         \
    X(contains, contains, PyBool_UnlessFailed(PySequence_Contains(A, B)), SEARCH("op_contains", "bool"))     \
    X(repeat, repeat, PySequence_Repeat(A, args[1].i),                                                       \
      PY_PARSE, "op_repeat(a: sequence, n: int) -> any")                                                   \
    X(irepeat, irepeat, PySequence_InPlaceRepeat(A, args[1].i),                                              \
      PY_PARSE, "op_irepeat(a: sequence, n: int) -> any")                                                  \
    X(getitem, getitem, PyObject_GetItem(A, B), SEARCH("op_getitem", "any"))                                 \
    X(delitem, delitem, Py_NoneUnlessFailed(PyObject_SetItem(A, B, NULL)), SEARCH("op_delitem", "None"))     \
    X(setitem, setitem, Py_NoneUnlessFailed(PyObject_SetItem(A, B, args[2].o)),                              \
      PY_UNPACK, "op_setitem(a: sequence, key: any, value: any) -> None")                                    \
    X(getslice, getslice, PySequence_GetSlice(A, args[1].i, args[2].i),                                      \
      PY_PARSE, "getslice(a: sequence, low: ssize, high: ssize) -> any")                                     \
    X(delslice, delslice, Py_NoneUnlessFailed(PySequence_SetSlice(A, args[1].i, args[2].i, NULL)),           \
      PY_PARSE, "delslice(a: sequence, low: ssize, high: ssize) -> None")                                    \
    X(setslice, setslice, Py_NoneUnlessFailed(PySequence_SetSlice(A, args[1].i, args[2].i, args[3].o)),      \
      PY_PARSE, "setslice(a: sequence, low: ssize, high: ssize, items: iterable) -> None")

/* The same, for those with no special name. */
#define PREDICATES(X)                                                                                        \
    X(truth, , PyBool_UnlessFailed(PyObject_IsTrue(A)), UNARY("bool"))                                       \
    X(isCallable, , PyBool_FromLong(PyCallable_Check(A)), UNARY("bool"))                                     \
    X(isNumberType, , PyBool_FromLong(PyNumber_Check(A)), UNARY("bool"))                                     \
    X(isSequenceType, , PyBool_FromLong(PySequence_Check(A)), UNARY("bool"))                                 \
    X(isMappingType, , PyBool_FromLong(PyMapping_Check(A)), UNARY("bool"))                                   \
    X(is_, , PyBool_FromLong(A == B), BINARY("", "bool"))                                                    \
    X(is_not, , PyBool_FromLong(A != B), BINARY("", "bool"))                                                 \
    X(sequenceIncludes, , PyBool_UnlessFailed(PySequence_Contains(A, B)), SEARCH("", "bool"))                \
    X(indexOf, , PyInt_UnlessFailed(PySequence_Index(A, B)), SEARCH("", "int"))                              \
    X(countOf, , PyInt_UnlessFailed(PySequence_Count(A, B)), SEARCH("", "int"))                              \
    X(_compare_digest, , compare_digest(A, B), PY_PARSE, "compare_digest(a: text, b: text) -> bool")
/* clang-format on */

static PyObject *negation(int truth) {
    return truth < 0 ? NULL : PyBool_FromLong(!truth);
}

/* Takes a time that depends only on the size of `right`. */
static PyObject *equal_in_constant_time(const void *left, Py_ssize_t left_size, const void *right,
                                        Py_ssize_t size) {
    if (Py_Charge(size / 16) < 0)
        return NULL;
    const volatile unsigned char *first = left_size == size ? left : right, *second = right;
    unsigned difference = left_size != size;
    for (Py_ssize_t i = 0; i < size; i++)
        difference |= first[i] ^ second[i];
    return PyBool_FromLong(difference == 0);
}

static PyObject *compare_digest(PyObject *left, PyObject *right) {
    if (PyUnicode_Check(left) && PyUnicode_Check(right))
        return equal_in_constant_time(
            PyUnicode_AS_UNICODE(left), Py_SIZE(left) * (Py_ssize_t)sizeof(Py_UNICODE),
            PyUnicode_AS_UNICODE(right), Py_SIZE(right) * (Py_ssize_t)sizeof(Py_UNICODE));
    if (!PyObject_HasBuffer(left, PY_BUFFER_VIEW) && !PyObject_HasBuffer(right, PY_BUFFER_VIEW))
        return PyErr_Format(PyExc_TypeError,
                            "unsupported operand types(s) or combination of types: '%.100s' and '%.100s'",
                            Py_TYPE_NAME(left), Py_TYPE_NAME(right));
    Py_AUTO_BUFFER first = {0};
    Py_AUTO_BUFFER second = {0};
    if (PyObject_GetBuffer(left, &first, PY_BUFFER_VIEW) < 0 ||
        PyObject_GetBuffer(right, &second, PY_BUFFER_VIEW) < 0)
        return NULL;
    return equal_in_constant_time(first.data, first.size, second.data, second.size);
}

#define DEFINE(name, special, value, ...)                                                                    \
    static PyObject *operator_##name(PyObject *module, const PyArg *args) {                                  \
        return value;                                                                                        \
    }
OPERATORS(DEFINE)
PREDICATES(DEFINE)

#define ENTRY(name, special, value, ...) {#name, operator_##name, __VA_ARGS__},
#define SPECIAL_ENTRY(name, special, value, ...) {"__" #special "__", operator_##name, __VA_ARGS__},
static PyMethodDef functions[] = {OPERATORS(ENTRY) OPERATORS(SPECIAL_ENTRY) PREDICATES(ENTRY){0}};

static int populate(PyObject *module) {
    if (PyModule_AddType(module, &PyItemGetter_Type) < 0 || PyModule_AddType(module, &PyAttrGetter_Type) < 0)
        return -1;
    return PyModule_AddType(module, &PyMethodCaller_Type);
}

PY_MODULE(operator) = {"operator", "The operators as functions.", functions, populate};
