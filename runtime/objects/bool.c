#include "runtime/objects/bool.h"

#include "runtime/objects/native.h"

PyIntObject Py_FalseStruct = {{1, &PyBool_Type}, 0}, Py_TrueStruct = {{1, &PyBool_Type}, 1};

static void bool_check(PyObject *self) {
    Py_ASSERT(self == (PyInt_AS_LONG(self) ? Py_True : Py_False));
}

static PyObject *bool_new(PyObject *type, const PyArg *args) {
    return PyBool_FromLong(args[0].o && args[0].i);
}

static PyObject *bool_repr(PyObject *self) {
    return Py_NewRef(self == Py_True ? PY_ID(True) : PY_ID(False));
}

#define LOGICAL_OPERATOR(name, operator)                                                                     \
    static PyObject *bool_##name(PyObject *left, PyObject *right) {                                          \
        if (PyBool_Check(left) && PyBool_Check(right))                                                       \
            return PyBool_FromLong(PyInt_AS_LONG(left) operator PyInt_AS_LONG(right));                       \
        return PyInt_Type.tp_as_number->nb_##name(left, right);                                              \
    }
LOGICAL_OPERATOR(and, &)
LOGICAL_OPERATOR(xor, ^)
LOGICAL_OPERATOR(or, |)

static PyNumberMethods bool_as_number = {.nb_and = bool_and, .nb_xor = bool_xor, .nb_or = bool_or};

PY_TYPE(PyBool_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "bool",
    .tp_doc = "A truth value: True or False.",
    .tp_basicsize = sizeof(PyIntObject),
    .tp_flags = Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_INT_SUBCLASS,
    .tp_base = &PyInt_Type,
    .tp_check = bool_check,
    .tp_new = PY_NATIVE("bool", bool_new, PY_KEYWORDS, "(x: truth = _) -> bool"),
    .tp_repr = bool_repr,
    .tp_str = bool_repr,
    .tp_as_number = &bool_as_number,
};
