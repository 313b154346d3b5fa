/* Builtins that calculate. */
#include "runtime/core/gc.h"
#include "runtime/modules/builtins/tables.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/xrange.h"

#include <limits.h>

static PyObject *builtin_abs(PyObject *self, const PyArg *args) {
    return PyNumber_Absolute(args[0].o);
}

static PyObject *builtin_bin(PyObject *self, const PyArg *args) {
    return PyNumber_ToBase(args[0].o, 2);
}

static PyObject *text_through(unaryfunc slot, PyObject *number, const char *name) {
    if (!slot)
        return PyErr_Format(PyExc_TypeError, "%s() argument can't be converted to %s", name, name);
    Py_AUTO PyObject *text = slot(number);
    if (text && !PyString_Check(text))
        return PyErr_Format(PyExc_TypeError, "__%s__ returned non-string (type %.200s)", name,
                            Py_TYPE_NAME(text));
    return take(text);
}

static PyObject *builtin_hex(PyObject *self, const PyArg *args) {
    PyNumberMethods *methods = Py_TYPE(args[0].o)->tp_as_number;
    return text_through(methods ? methods->nb_hex : NULL, args[0].o, "hex");
}

static PyObject *builtin_oct(PyObject *self, const PyArg *args) {
    PyNumberMethods *methods = Py_TYPE(args[0].o)->tp_as_number;
    return text_through(methods ? methods->nb_oct : NULL, args[0].o, "oct");
}

static PyObject *builtin_coerce(PyObject *self, const PyArg *args) {
    PyObject *left = args[0].o, *right = args[1].o;
    int status = PyNumber_CoerceEx(&left, &right);
    if (status)
        return status < 0 ? NULL : PyErr_Format(PyExc_TypeError, "number coercion failed");
    return Py_BuildValue("NN", left, right);
}

static PyObject *builtin_divmod(PyObject *self, const PyArg *args) {
    return PyNumber_Divmod(args[0].o, args[1].o);
}

static PyObject *builtin_pow(PyObject *self, const PyArg *args) {
    return PyNumber_Power(args[0].o, args[1].o, args[2].o ? args[2].o : Py_None);
}

static PyObject *builtin_round(PyObject *self, const PyArg *args) {
    Py_ssize_t digits = args[1].o ? PyNumber_AsSsize_t(args[1].o, NULL) : 0;
    return digits == -1 && PyErr_Occurred() ? NULL : PyFloat_Round(args[0].d, digits);
}

/* Adds in place, if the total is an int or a float that nothing else refers to, and stays one. */
static bool accumulate(PyObject *total, PyObject *item) {
    if (Py_REFCNT(total) > 1 || Py_TYPE(item) != Py_TYPE(total))
        return false;
    long sum;
    if (PyFloat_CheckExact(total))
        PyFloat_AS_DOUBLE(total) += PyFloat_AS_DOUBLE(item);
    else if (PyInt_CheckExact(total) &&
             !__builtin_add_overflow(PyInt_AS_LONG(total), PyInt_AS_LONG(item), &sum) && !PyInt_IsShared(sum))
        PyInt_AS_LONG(total) = sum;
    else
        return false;
    return true;
}

static PyObject *builtin_sum(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[0].o);
    if (!iterator)
        return NULL;
    if (args[1].o && PyBaseString_Check(args[1].o))
        return PyErr_Format(PyExc_TypeError, "sum() can't sum strings [use ''.join(seq) instead]");
    Py_AUTO PyObject *total = args[1].o ? Py_NewRef(args[1].o) : PyInt_FromLong(0);
    while (total) {
        Py_AUTO PyObject *item = PyIter_Next(iterator);
        if (!item)
            break;
        if (!accumulate(total, item))
            Py_STEAL_INTO(total, PyNumber_Add(total, item));
    }
    return PyErr_Occurred() ? NULL : take(total);
}

static PyObject *too_many_items(void) {
    return PyErr_Format(PyExc_OverflowError, "range() result has too many items");
}

static PyObject *small_range(long start, long stop, long step) {
    unsigned long count = PyRange_Count(start, stop, step);
    if (count > LONG_MAX)
        return too_many_items();
    Py_AUTO PyObject *list = PyList_New((Py_ssize_t)count);
    for (unsigned long i = 0; list && i < count; i++) {
        if (!(PyList_ITEMS(list)[i] = PyInt_FromLong((long)((unsigned long)start + i * (unsigned long)step))))
            return NULL;
    }
    return take(list);
}

/* How many steps of a positive size lead from `low` to `high` or beyond, or -1. The operands' own operators
 * are used, which a subclass may define. */
static Py_ssize_t count_steps(PyObject *low, PyObject *high, PyObject *step) {
    int order = PyObject_Compare(low, high);
    if (PyErr_Occurred() || order >= 0)
        return PyErr_Occurred() ? -1 : 0;
    Py_AUTO PyObject *one = PyLong_FromLong(1);
    Py_AUTO PyObject *span = one ? PyNumber_Subtract(high, low) : NULL;
    Py_AUTO PyObject *inside = span ? PyNumber_Subtract(span, one) : NULL;
    Py_AUTO PyObject *further = inside ? PyNumber_FloorDivide(inside, step) : NULL;
    Py_AUTO PyObject *count = further ? PyNumber_Add(further, one) : NULL;
    return count ? PyNumber_AsSsize_t(count, PyExc_OverflowError) : -1;
}

static PyObject *large_range(PyObject *start, PyObject *stop, PyObject *step) {
    Py_AUTO PyObject *zero = PyLong_FromLong(0);
    int direction = zero ? PyObject_Compare(step, zero) : 0;
    if (PyErr_Occurred())
        return NULL;
    if (direction == 0)
        return PyErr_Format(PyExc_ValueError, "range() step argument must not be zero");
    Py_AUTO PyObject *stride = direction > 0 ? Py_NewRef(step) : PyNumber_Negative(step);
    if (!stride)
        return NULL;
    Py_ssize_t count = direction > 0 ? count_steps(start, stop, stride) : count_steps(stop, start, stride);
    if (count < 0)
        return Py_IsStopped() || PyErr_ExceptionMatches(PyExc_MemoryError) ? NULL : too_many_items();
    /* The collector must not show the operators' code a list with holes. */
    Py_AUTO PyObject *list = PyList_New(count);
    Py_AUTO PyObject *value = Py_NewRef(start);
    if (!list)
        return NULL;
    PyGC_Untrack(list);
    for (Py_ssize_t i = 0; value && i < count; i++) {
        PyList_ITEMS(list)[i] = PyNumber_Long(value);
        PyObject *next = PyList_ITEMS(list)[i] ? PyNumber_Add(value, step) : NULL;
        Py_STEAL_INTO(value, next);
    }
    if (!value)
        return NULL;
    PyGC_Track(list);
    return take(list);
}

/* An int or a long, or an instance of a subclass. */
static PyObject *range_argument(PyObject *given, long fallback, const char *role) {
    if (!given)
        return PyLong_FromLong(fallback);
    PyNumberMethods *methods = Py_TYPE(given)->tp_as_number;
    if (PyFloat_Check(given) || !methods || !methods->nb_int)
        return PyErr_Format(PyExc_TypeError, "range() integer %s argument expected, got %s.", role,
                            Py_TYPE_NAME(given));
    Py_AUTO PyObject *integer = PyInteger_Check(given) ? Py_NewRef(given) : methods->nb_int(given);
    if (integer && !PyInteger_Check(integer))
        return PyErr_Format(PyExc_TypeError, "__int__ should return int object");
    return take(integer);
}

static PyObject *builtin_range(PyObject *self, const PyArg *args) {
    PyObject *given[] = {args[1].o ? args[0].o : NULL, args[1].o ? args[1].o : args[0].o, args[2].o};
    PyArg small[] = {{.i = 0}, {0}, {.i = 1}};
    int fitting = 0;
    for (; fitting < Py_COUNT(given); fitting++) {
        if (given[fitting] && PyInt_CheckExact(given[fitting]))
            small[fitting].i = PyInt_AS_LONG(given[fitting]);
        else if (given[fitting] && PyNative_Convert("long", given[fitting], &small[fitting]) < 0)
            break;
    }
    if (fitting == Py_COUNT(given) && small[2].i)
        return small_range(small[0].i, small[1].i, small[2].i);
    if (fitting == Py_COUNT(given))
        return PyErr_Format(PyExc_ValueError, "range() step argument must not be zero");
    if (PyErr_ExceptionMatches(PyExc_MemoryError))
        return NULL;
    PyErr_Clear();
    Py_AUTO PyObject *stop = range_argument(given[1], 0, "end");
    Py_AUTO PyObject *start = stop ? range_argument(given[0], 0, "start") : NULL;
    Py_AUTO PyObject *step = start ? range_argument(given[2], 1, "step") : NULL;
    return step ? large_range(start, stop, step) : NULL;
}

PyMethodDef builtins_of_numbers[] = {
    {"abs", builtin_abs, PY_FIXED, "(number: number) -> any"},
    {"bin", builtin_bin, PY_FIXED, "(number: integer) -> str"},
    {"coerce", builtin_coerce, PY_UNPACK, "(left: number, right: number) -> tuple"},
    {"divmod", builtin_divmod, PY_UNPACK, "(dividend: real, divisor: real) -> tuple"},
    {"hex", builtin_hex, PY_FIXED, "(number: integer) -> str"},
    {"oct", builtin_oct, PY_FIXED, "(number: integer) -> str"},
    {"pow", builtin_pow, PY_UNPACK, "(base: number, exponent: number, modulus: integer = _) -> any"},
    {"range", builtin_range, PY_UNPACK, "(start: integer, stop: integer = _, step: integer = _) -> list"},
    {"round", builtin_round, PY_KEYWORDS, "(number: double, ndigits: integer = _) -> float"},
    {"sum", builtin_sum, PY_UNPACK, "(items: iterable, start: number = _) -> any"},
    {0},
};
