/* The methods and attributes that int and long have in common. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/number_format.h"

PyObject *PyInteger_Exact(PyObject *self) {
    if (!PyInt_Check(self))
        return PyLong_FromInteger(self);
    return PyInt_CheckExact(self) ? Py_NewRef(self) : PyInt_FromLong(PyInt_AS_LONG(self));
}

PyObject *PyInteger_Str(PyObject *self) {
    return PyLong_Format(self, 10, "", "");
}

PyObject *PyInteger_Hex(PyObject *self) {
    return PyLong_Format(self, 16, "0x", PyLong_Check(self) ? "L" : "");
}

PyObject *PyInteger_Oct(PyObject *self) {
    return PyLong_Format(self, 8, PyLong_Sign(self) ? "0" : "", PyLong_Check(self) ? "L" : "");
}

PyObject *PyInteger_Float(PyObject *self) {
    double value = PyLong_AsDouble(self);
    return value == -1 && PyErr_Occurred() ? NULL : PyFloat_FromDouble(value);
}

static PyObject *integer_itself(PyObject *self, const PyArg *args) {
    return PyInteger_Exact(self);
}

static PyObject *integer_bit_length(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(PyLong_BitLength(self));
}

static PyObject *integer_getnewargs(PyObject *self, const PyArg *args) {
    return Py_BuildValue("(N)", PyInteger_Exact(self));
}

static PyObject *long_sizeof(PyObject *self, const PyArg *args) {
    Py_ssize_t limbs = Py_MAX(Py_SIZE(self), -Py_SIZE(self));
    return PyInt_FromLong(Py_TYPE(self)->tp_basicsize + limbs * Py_TYPE(self)->tp_itemsize);
}

PyMethodDef PyInteger_Methods[] = {
    {"__sizeof__", long_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {"conjugate", integer_itself, PY_FIXED, "() -> self"},
    {"bit_length", integer_bit_length, PY_FIXED, "() -> int"},
    {"__trunc__", integer_itself, PY_FIXED, "() -> self"},
    {"__getnewargs__", integer_getnewargs, PY_FIXED, "() -> tuple"},
    PY_NUMBER_FORMAT_METHOD,
    {0},
};

static PyObject *integer_get_itself(PyObject *self, void *closure) {
    return PyInteger_Exact(self);
}

static PyObject *integer_get_constant(PyObject *self, void *value) {
    return (PyInt_Check(self) ? PyInt_FromLong : PyLong_FromLong)(*(const long *)value);
}

const PyGetSetDef PyInteger_GetSet[] = {
    {"real", integer_get_itself},
    {"imag", integer_get_constant, NULL, &(long){0}},
    {"numerator", integer_get_itself},
    {"denominator", integer_get_constant, NULL, &(long){1}},
    {0},
};
