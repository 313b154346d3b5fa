/* The type object of float. */
#include "runtime/objects/type.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/arithmetic.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/float/internal.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/number_format.h"
#include "runtime/objects/structseq.h"

#include <float.h>

PyPool py_float_pool PY_IN_TABLE(py_pools) = {"float", sizeof(PyFloatObject)};

PY_STRUCT_SEQUENCE(PyFloatInfo_Type, "sys.float_info", "The limits of a float, as in C's float.h.", 11, "max",
                   "max_exp", "max_10_exp", "min", "min_exp", "min_10_exp", "dig", "mant_dig", "epsilon",
                   "radix", "rounds");

PyObject *PyFloat_GetInfo(void) {
    return PyStructSequence_NewStealing(&PyFloatInfo_Type,
                                        Py_BuildValue("diidiiiidii", DBL_MAX, DBL_MAX_EXP, DBL_MAX_10_EXP,
                                                      DBL_MIN, DBL_MIN_EXP, DBL_MIN_10_EXP, DBL_DIG,
                                                      DBL_MANT_DIG, DBL_EPSILON, FLT_RADIX, FLT_ROUNDS));
}

PyObject *PyFloat_FromDouble(double value) {
    return PyFloat_New(value);
}

PyObject *PyFloat_FromString(PyObject *op) {
    Py_AUTO_BUFFER text = {0};
    int status = PyNumber_GetText(op, &text);
    if (status != 0)
        return status < 0 ? NULL
                          : PyErr_Format(PyExc_TypeError, "float() argument must be a string or a number");
    double value;
    const char *end = text.data + text.size, *start = Py_SkipSpaces(text.data, end);
    const char *stop = PyFloat_Scan(start, end, &value);
    if (stop > start && Py_SkipSpaces(stop, end) == end)
        return PyFloat_New(value);
    return PyErr_Format(PyExc_ValueError, "%s: %.*s",
                        stop > start ? "invalid literal for float()" : "could not convert string to float",
                        (int)Py_MIN(end - start, 200), start);
}

static void float_dealloc(PyObject *self) {
    if (PyFloat_CheckExact(self))
        PyPool_Put(&py_float_pool, self, true);
    else
        PyObject_Free(self);
}

static PyObject *float_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *value = args[0].o ? PyNumber_Float(args[0].o) : PyFloat_New(0);
    if (!value || type == (PyObject *)&PyFloat_Type)
        return take(value);
    PyObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (self)
        PyFloat_AS_DOUBLE(self) = PyFloat_AS_DOUBLE(value);
    return self;
}

static PyObject *float_repr(PyObject *self) {
    return PyFloat_Format(PyFloat_AS_DOUBLE(self), 'r', 0, PY_FLOAT_DOT_ZERO);
}

static PyObject *float_str(PyObject *self) {
    return PyFloat_Format(PyFloat_AS_DOUBLE(self), 'g', PY_FLOAT_STR_DIGITS, PY_FLOAT_DOT_ZERO);
}

static long float_hash(PyObject *self) {
    return Py_HashDouble(PyFloat_AS_DOUBLE(self));
}

static PyObject *float_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    double a = PyFloat_AS_DOUBLE(self), b;
    if (PyInt_Check(other) && Py_FitsDouble(PyInt_AS_LONG(other))) {
        b = (double)PyInt_AS_LONG(other);
    } else if (PyInteger_Check(other)) {
        b = 0;
        a = isnan(a) ? a : -PyLong_CompareDouble(other, a);
    } else if (PyFloat_Check(other)) {
        b = PyFloat_AS_DOUBLE(other);
    } else {
        Py_RETURN_NOTIMPLEMENTED;
    }
    return PyBool_FromLong(isunordered(a, b) ? op == Py_NE : Py_OrderSatisfies((a > b) - (a < b), op));
}

static PyObject *float_conjugate(PyObject *self, const PyArg *args) {
    return PyFloat_AsNumber.nb_float(self);
}

static PyObject *float_trunc(PyObject *self, const PyArg *args) {
    return PyFloat_AsNumber.nb_int(self);
}

static PyObject *float_is_integer(PyObject *self, const PyArg *args) {
    double value = PyFloat_AS_DOUBLE(self);
    return PyBool_FromLong(isfinite(value) && floor(value) == value);
}

static PyObject *float_getnewargs(PyObject *self, const PyArg *args) {
    return Py_BuildValue("(d)", PyFloat_AS_DOUBLE(self));
}

static PyMethodDef float_methods[] = {
    {"conjugate", float_conjugate, PY_FIXED, "() -> float"},
    {"__trunc__", float_trunc, PY_FIXED, "() -> int"},
    {"as_integer_ratio", PyFloat_AsIntegerRatio, PY_FIXED, "() -> tuple"},
    {"fromhex", PyFloat_FromHex, PY_FIXED | PY_CLASSMETHOD, "(string: text) -> float"},
    {"hex", PyFloat_Hex, PY_FIXED, "() -> str"},
    {"is_integer", float_is_integer, PY_FIXED, "() -> bool"},
    {"__getnewargs__", float_getnewargs, PY_FIXED, "() -> tuple"},
    {"__getformat__", PyFloat_GetFormat, PY_FIXED | PY_CLASSMETHOD, "(typestr: text) -> str"},
    {"__setformat__", PyFloat_SetFormat, PY_PARSE | PY_CLASSMETHOD, "(typestr: cstr, fmt: cstr) -> None"},
    PY_NUMBER_FORMAT_METHOD,
    {0},
};

static PyObject *float_get_real(PyObject *self, void *closure) {
    return PyFloat_AsNumber.nb_float(self);
}

static PyObject *float_get_imag(PyObject *self, void *closure) {
    return PyFloat_New(0);
}

static const PyGetSetDef float_getset[] = {{"real", float_get_real}, {"imag", float_get_imag}, {0}};

PY_TYPE(PyFloat_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "float",
    .tp_doc = "A floating-point number of double precision.",
    .tp_basicsize = sizeof(PyFloatObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES,
    .tp_dealloc = float_dealloc,
    .tp_new = PY_NATIVE("float", float_new, PY_KEYWORDS, "(x: real = _) -> float"),
    .tp_repr = float_repr,
    .tp_str = float_str,
    .tp_hash = float_hash,
    .tp_richcompare = float_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &PyFloat_AsNumber,
    .tp_methods = float_methods,
    .tp_getset = float_getset,
};
