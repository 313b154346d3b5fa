/* The four call ops, for any callable. The arguments stay on the caller's stack until the call is over, as in
 * CPython, since that decides when their finalisers run. */
#include "runtime/core/attention.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/descriptor.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/generator.h"
#include "runtime/objects/method.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/enter.h"

/* Whether the call's values start with a native method and its `self`. */
static inline bool is_native_method(const PyOp *op, PyObject **base) {
    return op->is_method && base[1] && Py_TYPE(base[0]) == &PyMethodDescr_Type;
}

/* A copy of `others` (which may be NULL) with the call's keywords. CPython adds the last one first, and the
 * order of the dict shows that. */
static PyObject *gather_keywords(const PyOp *op, PyObject *callable, const PyCallArgs *args,
                                 PyObject *others) {
    Py_AUTO PyObject *kwargs = others ? PyDict_Copy(others) : PyDict_New();
    for (Py_ssize_t i = args->keyword_count - 1; kwargs && i >= 0; i--) {
        PyObject *keyword = args->keywords[2 * i];
        if (!PyString_Check(keyword)) {
            PyOp_BadOperand(op, keyword);
            return NULL;
        }
        if (PyDict_LendQuietly(kwargs, keyword)) {
            PyCallableName callee = PyCallable_Name(callable);
            return PyErr_Format(PyExc_TypeError, "%.200s%s got multiple values for keyword argument '%.200s'",
                                callee.name, callee.kind, PyString_AS_STRING(keyword));
        }
        if (PyDict_SetItem(kwargs, keyword, args->keywords[2 * i + 1]) < 0)
            return NULL;
    }
    return take(kwargs);
}

PY_INLINE PyObject *call_object(PyFrameObject *frame, PyObject *callable, const PyArgs *args) {
    if (!PyCFunction_Check(callable))
        return PyObject_Call(callable, args);
    PyCFunctionObject *native = (PyCFunctionObject *)callable;
    PyObject *result = Py_UNLIKELY(py_tracing.active) ? PyTrace_CallNative(frame, callable, args)
                                                      : PyNative_Call(native->m_ml, native->m_self, args);
    /* A signal that the call sent or waited for is handled before the next statement. */
    if (Py_UNLIKELY(py_attention) && result && PyErr_CheckSignals() < 0)
        Py_CLEAR(result);
    return result;
}

/* The first argument is `self`. Only a profile function gets to see a bound method. */
PY_INLINE PyObject *call_native_method(PyFrameObject *frame, PyObject *descriptor, const PyArgs *args) {
    PyObject *self = args->items[0];
    PyArgs rest = {args->items + 1, args->count - 1, args->kwargs};
    if (Py_LIKELY(!py_tracing.active))
        return PyNative_Call(((PyMethodDescrObject *)descriptor)->d_method, self, &rest);
    Py_AUTO PyObject *bound = PyDescr_Bind(descriptor, self, Py_TYPE(self));
    return bound ? PyTrace_CallNative(frame, bound, &rest) : NULL;
}

/* Releases values of the stack that are held elsewhere now, or no longer needed. */
static void vacate(PyObject *const *from, PyObject **to) {
    while (to > from)
        Py_STEAL_INTO(*--to, Py_NewRef(Py_None));
}

/* For all but Python functions. Positional arguments die before keywords, which die with their dict. */
static PyObject *call_other(const PyOp *op, PyObject **sp, PyFrameObject *frame) {
    PyObject **base = sp - op->values;
    PyCallArgs given = PyOp_Arguments(op, sp);
    Py_AUTO PyObject *kwargs = NULL;
    if (given.keyword_count && !(kwargs = gather_keywords(op, base[0], &given, NULL)))
        return NULL;
    PyArgs args = {given.items, given.count, kwargs};
    bool unbound = is_native_method(op, base);
    vacate(given.keywords, sp);
    PyObject *result =
        unbound ? call_native_method(frame, base[0], &args) : call_object(frame, base[0], &args);
    if (kwargs)
        vacate(given.items + (op->is_method && base[1]), (PyObject **)given.keywords);
    return result;
}

__attribute__((noinline)) PY_HANDLER(call_other) {
    PY_FINISH_CALL(call_other(op, sp, frame));
}

__attribute__((noinline)) PY_HANDLER(call_native) {
    PyCallArgs given = PyOp_Arguments(op, sp);
    PY_FINISH_CALL(call_object(frame, *(sp - op->values), &(PyArgs){given.items, given.count}));
}

__attribute__((noinline)) PY_HANDLER(call_native_method) {
    PyObject **base = sp - op->values;
    PY_FINISH_CALL(call_native_method(frame, base[0], &(PyArgs){base + 1, op->values - 1}));
}

static void *wrong_star(PyObject *callable, const char *stars, const char *wanted, PyObject *given) {
    PyCallableName callee = PyCallable_Name(callable);
    return PyErr_Format(PyExc_TypeError, "%.200s%.200s argument after %s must be %s, not %.200s", callee.name,
                        callee.kind, stars, wanted, Py_TYPE_NAME(given));
}

static PyObject *as_dict(PyObject *callable, PyObject *mapping) {
    if (PyDict_Check(mapping))
        return Py_NewRef(mapping);
    Py_AUTO PyObject *dict = PyDict_New();
    if (dict && PyDict_Merge(dict, mapping) == 0)
        return take(dict);
    return PyErr_Catch(PyExc_AttributeError) ? wrong_star(callable, "**", "a mapping", mapping) : NULL;
}

static PyObject *as_tuple(PyObject *callable, PyObject *iterable) {
    if (PyTuple_Check(iterable))
        return Py_NewRef(iterable);
    PyObject *tuple = PySequence_Tuple(iterable);
    if (tuple || PyGen_Check(iterable) || !PyErr_Catch(PyExc_TypeError))
        return tuple;
    return wrong_star(callable, "*", "an iterable", iterable);
}

static PyObject *join_positional(const PyCallArgs *args, PyObject *rest) {
    PyObject *all = PyTuple_New(args->count + Py_SIZE(rest));
    for (Py_ssize_t i = 0; all && i < Py_SIZE(all); i++)
        PyTuple_ITEMS(all)[i] =
            Py_NewRef(i < args->count ? args->items[i] : PyTuple_ITEMS(rest)[i - args->count]);
    return all;
}

/* Here the arguments do leave the stack. They die in the order: positional ones, keywords, the rest. */
static PyObject *call_with_stars(const PyOp *op, PyObject **sp, PyFrameObject *frame) {
    PyObject *callable = *(sp - op->values);
    PyCallArgs given = PyOp_Arguments(op, sp);
    Py_AUTO PyObject *rest = NULL;
    Py_AUTO PyObject *kwargs = NULL;
    Py_Feedback(op->opcode, callable, sp[-1]);
    if (op->opcode != CALL_FUNCTION_VAR) {
        if (!(kwargs = as_dict(callable, *--sp)))
            return NULL;
        vacate(sp, sp + 1);
    }
    if (op->opcode != CALL_FUNCTION_KW) {
        if (!(rest = as_tuple(callable, *--sp)))
            return NULL;
        vacate(sp, sp + 1);
    }
    if (given.keyword_count) {
        Py_STEAL_INTO(kwargs, gather_keywords(op, callable, &given, kwargs));
        if (!kwargs)
            return NULL;
    }
    Py_AUTO PyObject *all =
        rest && !given.count ? Py_NewRef(rest) : join_positional(&given, rest ? rest : PyTuple_LendEmpty());
    if (!all || Py_Charge(Py_SIZE(all)) < 0)
        return NULL;
    vacate(given.items, sp);
    return call_object(frame, callable, &(PyArgs){PyTuple_ITEMS(all), Py_SIZE(all), kwargs});
}

PY_HANDLER(CALL_FUNCTION_VAR_KW) {
    PY_FINISH_CALL(call_with_stars(op, sp, frame));
}

PY_SAME_HANDLER(CALL_FUNCTION_VAR, CALL_FUNCTION_VAR_KW);
PY_SAME_HANDLER(CALL_FUNCTION_KW, CALL_FUNCTION_VAR_KW);
