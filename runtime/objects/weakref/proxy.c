/* Weak proxies: each operation is passed on to the referent, while there is one. */
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/str.h"
#include "runtime/objects/weakref/common.h"

/* A proxy's referent, and anything else as it is. */
static PyObject *unwrap(PyObject *op) {
    if (Py_TYPE(op) != &PyWeakref_ProxyType && Py_TYPE(op) != &PyWeakref_CallableProxyType)
        return Py_NewRef(op);
    PyObject *referent = PyWeakref_LendObject(op);
    if (referent == Py_None)
        return PyErr_Format(PyExc_ReferenceError, "weakly-referenced object no longer exists");
    return Py_CheckStack() < 0 ? NULL : Py_NewRef(referent);
}

/* Defines a function that evaluates `expression` with `target` for the referent of `self`. */
#define FORWARD(result, failure, name, parameters, expression)                                               \
    static result proxy_##name parameters {                                                                  \
        Py_AUTO PyObject *target = unwrap(self);                                                             \
        return target ? (expression) : (failure);                                                            \
    }
#define FORWARD_UNARY(name, function) FORWARD(PyObject *, NULL, name, (PyObject * self), function(target))
#define FORWARD_BINARY(name, function)                                                                       \
    static PyObject *proxy_##name(PyObject *left, PyObject *right) {                                         \
        return apply(function, left, right);                                                                 \
    }

static PyObject *apply(binaryfunc operation, PyObject *left, PyObject *right) {
    Py_AUTO PyObject *first = unwrap(left);
    Py_AUTO PyObject *second = first ? unwrap(right) : NULL;
    return second ? operation(first, second) : NULL;
}

static PyObject *apply_power(ternaryfunc operation, PyObject *left, PyObject *right, PyObject *modulus) {
    Py_AUTO PyObject *first = unwrap(left);
    Py_AUTO PyObject *second = first ? unwrap(right) : NULL;
    Py_AUTO PyObject *third = second ? unwrap(modulus) : NULL;
    return third ? operation(first, second, third) : NULL;
}

static PyObject *proxy_power(PyObject *left, PyObject *right, PyObject *modulus) {
    return apply_power(PyNumber_Power, left, right, modulus);
}

static PyObject *proxy_inplace_power(PyObject *left, PyObject *right, PyObject *modulus) {
    return apply_power(PyNumber_InPlacePower, left, right, modulus);
}

static int proxy_compare(PyObject *left, PyObject *right) {
    Py_AUTO PyObject *first = unwrap(left);
    Py_AUTO PyObject *second = first ? unwrap(right) : NULL;
    return second ? PyObject_Compare(first, second) : -1;
}

static PyObject *next_of(PyObject *target) {
    if (!Py_TYPE(target)->tp_iternext)
        Py_KNOWN_DIFFERENCE(proxy_next);
    return PyIter_Check(target) ? PyIter_Next(target) : PyObject_NextNotImplemented(target);
}

/* Through a proxy, a refused deletion is worded as an assignment. */
static int set_slice(PyObject *target, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    PySequenceMethods *sequence = Py_TYPE(target)->tp_as_sequence;
    PyMappingMethods *mapping = Py_TYPE(target)->tp_as_mapping;
    if (sequence && sequence->sq_ass_slice)
        return PySequence_SetSlice(target, low, high, value);
    if (!mapping || !mapping->mp_ass_subscript)
        return PyErr_Fail(PyExc_TypeError, "'%.200s' object doesn't support slice assignment",
                          Py_TYPE_NAME(target));
    Py_AUTO PyObject *slice = PySlice_FromIndices(low, high);
    return slice ? PyObject_SetItem(target, slice, value) : -1;
}

static PyObject *proxy_repr(PyObject *self) {
    PyObject *referent = PyWeakref_LendObject(self);
    return PyString_FromFormat("<weakproxy at %p to %.100s at %p>", Py_ShowAddress(self),
                               Py_TYPE_NAME(referent), Py_ShowAddress(referent));
}

// clang-format off
#define UNARY_SLOTS(X)                                                                                       \
    PY_SPECIAL_UNARY_OPERATORS(X) X(Int, int, int) X(Long, long, long) X(Float, float, float) X(Index, index, index)
#define DEFINE_UNARY(Name, slot, stem) FORWARD_UNARY(slot, PyNumber_##Name)
#define DEFINE_OPERATOR(Name, slot, stem)                                                                    \
    FORWARD_BINARY(slot, PyNumber_##Name) FORWARD_BINARY(inplace_##slot, PyNumber_InPlace##Name)
#define LIST_UNARY(Name, slot, stem) .nb_##slot = proxy_##slot,
#define LIST_OPERATOR(Name, slot, stem) .nb_##slot = proxy_##slot, .nb_inplace_##slot = proxy_inplace_##slot,

UNARY_SLOTS(DEFINE_UNARY)
PY_SPECIAL_OPERATORS(DEFINE_OPERATOR)
FORWARD_BINARY(divmod, PyNumber_Divmod)
FORWARD_BINARY(getattro, PyObject_GetAttr)
FORWARD_BINARY(subscript, PyObject_GetItem)
FORWARD_UNARY(str, PyObject_Str)
FORWARD_UNARY(iter, PyObject_GetIter)
FORWARD_UNARY(next, next_of)
FORWARD(int, -1, nonzero, (PyObject *self), PyObject_IsTrue(target))
FORWARD(Py_ssize_t, -1, length, (PyObject *self), PyObject_Size(target))
FORWARD(int, -1, contains, (PyObject *self, PyObject *item), PySequence_Contains(target, item))
FORWARD(PyObject *, NULL, call, (PyObject *self, const PyArgs *args), PyObject_Call(target, args))
FORWARD(PyObject *, NULL, unicode, (PyObject *self, const PyArg *args),
        PyObject_CallMethod(target, PY_ID(__unicode__), PY_NO_ARGS))
FORWARD(int, -1, setattro, (PyObject *self, PyObject *name, PyObject *value),
        PyObject_SetAttr(target, name, value))
FORWARD(int, -1, assign_subscript, (PyObject *self, PyObject *key, PyObject *value),
        PyObject_SetItem(target, key, value))
FORWARD(PyObject *, NULL, slice, (PyObject *self, Py_ssize_t low, Py_ssize_t high),
        PySequence_GetSlice(target, low, high))
FORWARD(int, -1, assign_slice, (PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value),
        set_slice(target, low, high, value))

static PyNumberMethods proxy_as_number = {
    PY_SPECIAL_OPERATORS(LIST_OPERATOR)
    UNARY_SLOTS(LIST_UNARY)
    .nb_divmod = proxy_divmod,
    .nb_power = proxy_power,
    .nb_inplace_power = proxy_inplace_power,
    .nb_nonzero = proxy_nonzero,
};
// clang-format on

static PySequenceMethods proxy_as_sequence = {
    .sq_length = proxy_length,
    .sq_slice = proxy_slice,
    .sq_ass_slice = proxy_assign_slice,
    .sq_contains = proxy_contains,
};

static PyMappingMethods proxy_as_mapping = {proxy_length, proxy_subscript, proxy_assign_subscript};

static PyMethodDef proxy_methods[] = {{"__unicode__", proxy_unicode, PY_FIXED, "() -> unicode"}, {0}};

#define PROXY_SLOTS                                                                                          \
    PY_WEAKREF_SLOTS, .tp_flags = Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_CHECKTYPES, .tp_repr = proxy_repr,         \
                      .tp_str = proxy_str, .tp_compare = proxy_compare, .tp_getattro = proxy_getattro,       \
                      .tp_setattro = proxy_setattro, .tp_iter = proxy_iter, .tp_iternext = proxy_next,       \
                      .tp_as_number = &proxy_as_number, .tp_as_sequence = &proxy_as_sequence,                \
                      .tp_as_mapping = &proxy_as_mapping

PY_TYPE(PyWeakref_ProxyType) = {PROXY_SLOTS, .tp_name = "weakproxy", .tp_methods = proxy_methods};
PY_TYPE(PyWeakref_CallableProxyType) = {PROXY_SLOTS, .tp_name = "weakcallableproxy", .tp_call = proxy_call};
