/* From a number slot to a special method. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type/slots.h"

#define DISPATCHES(op, field, dispatcher)                                                                    \
    (Py_TYPE(op)->tp_as_number && Py_TYPE(op)->tp_as_number->field == (dispatcher))

/* Whether the class of `right` has a method of that name other than the one that the class of `left` has. */
static int overrides(PyObject *left, PyObject *right, PyObject *name) {
    Py_AUTO PyObject *left_type = Py_NewRef(Py_TYPE(left));
    Py_AUTO PyObject *right_type = Py_NewRef(Py_TYPE(right));
    Py_AUTO PyObject *own = PyObject_FindAttr(right_type, name);
    Py_AUTO PyObject *inherited = own ? PyObject_FindAttr(left_type, name) : NULL;
    if (inherited)
        return PyObject_RichCompareBool(inherited, own, Py_NE);
    return PyErr_Occurred() ? -1 : own != NULL;
}

/* A slot is called once even when both operands have it, so it asks both. A subclass that overrides the
 * reflected method goes first. */
static PyObject *dispatch_binary(PyObject *left, PyObject *right, PyObject *name, PyObject *reflected,
                                 bool ask_left, bool ask_right) {
    ask_right &= Py_TYPE(left) != Py_TYPE(right);
    if (ask_left && ask_right && PyObject_TypeCheck(right, Py_TYPE(left))) {
        int first = overrides(left, right, reflected);
        if (first < 0)
            return NULL;
        if (first) {
            PyObject *result = PySlot_TryNamed(right, reflected, PY_ARGS(left));
            if (!Py_DeclinedStealing(result))
                return result;
            ask_right = false;
        }
    }
    if (ask_left) {
        PyObject *result = PySlot_TryNamed(left, name, PY_ARGS(right));
        if (!Py_DeclinedStealing(result))
            return result;
    }
    return ask_right ? PySlot_TryNamed(right, reflected, PY_ARGS(left)) : Py_NewRef(Py_NotImplemented);
}

#define DISPATCH_BINARY(field, dispatcher, name, reflected)                                                  \
    dispatch_binary(left, right, PY_ID(name), PY_ID(reflected), DISPATCHES(left, field, dispatcher),         \
                    DISPATCHES(right, field, dispatcher))

#define DEFINE_OPERATOR(Name, slot, stem)                                                                    \
    PyObject *PySlot_##Name(PyObject *left, PyObject *right) {                                               \
        return DISPATCH_BINARY(nb_##slot, PySlot_##Name, __##stem##__, __r##stem##__);                       \
    }                                                                                                        \
    PyObject *PySlot_InPlace##Name(PyObject *left, PyObject *right) {                                        \
        return PySlot_CallNamed(left, PY_ID(__i##stem##__), PY_ARGS(right));                                 \
    }
PY_SPECIAL_OPERATORS(DEFINE_OPERATOR)

#define DEFINE_UNARY(Name, slot, stem)                                                                       \
    PyObject *PySlot_##Name(PyObject *self) {                                                                \
        return PySlot_CallNamed(self, PY_ID(__##stem##__), PY_NO_ARGS);                                      \
    }
PY_UNARY_SLOTS(DEFINE_UNARY)

PyObject *PySlot_Divmod(PyObject *left, PyObject *right) {
    return DISPATCH_BINARY(nb_divmod, PySlot_Divmod, __divmod__, __rdivmod__);
}

/* With a modulus there is no reflected method. */
PyObject *PySlot_Power(PyObject *left, PyObject *right, PyObject *modulus) {
    if (modulus == Py_None)
        return DISPATCH_BINARY(nb_power, PySlot_Power, __pow__, __rpow__);
    if (!DISPATCHES(left, nb_power, PySlot_Power))
        Py_RETURN_NOTIMPLEMENTED;
    return PySlot_CallNamed(left, PY_ID(__pow__), PY_ARGS(right, modulus));
}

PyObject *PySlot_InPlacePower(PyObject *left, PyObject *right, PyObject *modulus) {
    return PySlot_CallNamed(left, PY_ID(__ipow__), PY_ARGS(right));
}

int PySlot_Nonzero(PyObject *self) {
    Py_AUTO PyObject *result = PySlot_CallNamed(self, PY_ID(__nonzero__), PY_NO_ARGS);
    if (!result)
        return -1;
    if (!PyInt_CheckExact(result) && !PyBool_Check(result))
        return PyErr_Fail(PyExc_TypeError, "__nonzero__ should return bool or int, returned %s",
                          Py_TYPE_NAME(result));
    return PyInt_AS_LONG(result) != 0;
}

static int coerce_one_way(PyObject **self, PyObject **other) {
    if (!DISPATCHES(*self, nb_coerce, PySlot_Coerce))
        return 1;
    Py_AUTO PyObject *pair = PySlot_TryNamed(*self, PY_ID(__coerce__), PY_ARGS(*other));
    if (!pair || pair == Py_NotImplemented)
        return pair ? 1 : -1;
    if (!PyTuple_Check(pair) || Py_SIZE(pair) != 2)
        return PyErr_Fail(PyExc_TypeError, "__coerce__ didn't return a 2-tuple");
    return Py_AcceptCoercion(pair, self, other);
}

int PySlot_Coerce(PyObject **left, PyObject **right) {
    int status = coerce_one_way(left, right);
    return status == 1 ? coerce_one_way(right, left) : status;
}
