/* The type object of complex: making one, from numbers or text, and showing and comparing it. */
#include "runtime/objects/type.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/complex/internal.h"
#include "runtime/objects/float.h"
#include "runtime/objects/float_text.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/number_format.h"

#include <math.h>

static PyObject *complex_of_type(PyTypeObject *type, Py_complex value) {
    PyObject *self = PyType_Alloc(type, 0);
    if (self)
        PyComplex_VALUE(self) = value;
    return self;
}

PyObject *PyComplex_FromCComplex(Py_complex value) {
    return complex_of_type(&PyComplex_Type, value);
}

PyObject *PyComplex_FromDoubles(double real, double imag) {
    return PyComplex_FromCComplex((Py_complex){real, imag});
}

/* The result of __complex__, or NULL with no exception set if there is no such method. */
static PyObject *ask_for_complex(PyObject *op) {
    if (PyFloat_CheckExact(op) || PyInt_CheckExact(op))
        return NULL;
    Py_AUTO PyObject *method = PyObject_FindSpecial(op, PY_ID(__complex__));
    return method ? PyObject_Call(method, PY_NO_ARGS) : NULL;
}

int PyComplex_Convert(PyObject *op, Py_complex *value) {
    Py_AUTO PyObject *number = PyComplex_Check(op) ? Py_NewRef(op) : ask_for_complex(op);
    if (number && !PyComplex_Check(number))
        return PyErr_Fail(PyExc_TypeError, "__complex__ should return a complex object");
    if (!number && PyErr_Occurred())
        return -1;
    *value = number ? PyComplex_VALUE(number) : (Py_complex){PyFloat_AsDouble(op), 0};
    return PyErr_Occurred() ? -1 : 0;
}

static bool accept(const char **at, const char *end, char c) {
    bool found = *at < end && (**at == c || (c == 'j' && **at == 'J'));
    *at += found;
    return found;
}

/* A number, or else just an optional sign, which stands for 1. Returns whether it was a number. */
static bool scan_coefficient(const char **at, const char *end, double *value) {
    const char *start = *at;
    if ((*at = PyFloat_Scan(start, end, value)) > start)
        return true;
    *value = accept(at, end, '+') || !accept(at, end, '-') ? 1 : -1;
    return false;
}

static bool parse(const char *at, const char *end, Py_complex *value) {
    at = Py_SkipSpaces(at, end);
    bool bracketed = accept(&at, end, '(');
    at = Py_SkipSpaces(at, end);
    *value = (Py_complex){0};
    bool is_number = scan_coefficient(&at, end, &value->real);
    if (accept(&at, end, 'j')) {
        *value = (Py_complex){0, value->real};
    } else if (!is_number) {
        return false;
    } else if (at < end && (*at == '+' || *at == '-')) {
        scan_coefficient(&at, end, &value->imag);
        if (!accept(&at, end, 'j'))
            return false;
    }
    at = Py_SkipSpaces(at, end);
    return (!bracketed || accept(&at, end, ')')) && Py_SkipSpaces(at, end) == end;
}

static PyObject *complex_from_text(PyTypeObject *type, PyObject *source) {
    Py_AUTO_BUFFER text = {0};
    Py_complex value;
    if (PyNumber_GetText(source, &text) < 0)
        return NULL;
    if (!parse(text.data, text.data + text.size, &value))
        return PyErr_Format(PyExc_ValueError, "complex() arg is a malformed string");
    return complex_of_type(type, value);
}

/* One argument of complex(): itself if it is complex, and else what `to_float` makes of it. */
static int convert_part(PyObject *op, unaryfunc to_float, Py_complex *value) {
    if (PyComplex_Check(op))
        return PyComplex_Convert(op, value);
    Py_AUTO PyObject *number = to_float(op);
    *value = (Py_complex){number ? PyFloat_AsDouble(number) : 0, 0};
    if (number && PyErr_Occurred())
        Py_KNOWN_DIFFERENCE(complex_float_error);
    return PyErr_Occurred() ? -1 : 0;
}

static PyObject *complex_from_numbers(PyTypeObject *type, PyObject *real, PyObject *imag) {
    unaryfunc imag_to_float = imag ? PyNumber_SLOT(imag, nb_float) : NULL;
    if ((real && !PyNumber_SLOT(real, nb_float)) || (imag && !imag_to_float))
        return PyErr_Format(PyExc_TypeError, "complex() argument must be a string or a number");
    Py_complex first = {0}, second;
    if (real && convert_part(real, PyNumber_Float, &first) < 0)
        return NULL;
    if (!imag)
        return complex_of_type(type, first);
    if (convert_part(imag, imag_to_float, &second) < 0)
        return NULL;
    /* Adding a part that is not there would lose the sign of a zero. */
    return complex_of_type(type, (Py_complex){first.real - second.imag, real && PyComplex_Check(real)
                                                                            ? second.real + first.imag
                                                                            : second.real});
}

static PyObject *complex_new(PyObject *cls, const PyArg *args) {
    PyTypeObject *type = (PyTypeObject *)cls;
    PyObject *real = args[0].o, *imag = args[1].o;
    if (real && !imag && PyComplex_CheckExact(real) && type == &PyComplex_Type)
        return Py_NewRef(real);
    if (real && PyBaseString_Check(real))
        return imag ? PyErr_Format(PyExc_TypeError, "complex() can't take second arg if first is a string")
                    : complex_from_text(type, real);
    if (imag && PyBaseString_Check(imag))
        return PyErr_Format(PyExc_TypeError, "complex() second arg can't be a string");
    Py_AUTO PyObject *offered = real ? ask_for_complex(real) : NULL;
    return PyErr_Occurred() ? NULL : complex_from_numbers(type, offered ? offered : real, imag);
}

static PyObject *show(Py_complex value, char code) {
    Py_AUTO_BUILDER text = {0};
    bool has_real = value.real != 0 || signbit(value.real);
    if (has_real) {
        PyBuilder_AppendChar(&text, '(');
        PyBuilder_AppendDouble(&text, value.real, code, PY_FLOAT_STR_DIGITS, 0);
    }
    PyBuilder_AppendDouble(&text, value.imag, code, PY_FLOAT_STR_DIGITS, has_real ? PY_FLOAT_SIGN : 0);
    PyBuilder_AppendText(&text, has_real ? "j)" : "j");
    return PyBuilder_Finish(&text);
}

static PyObject *complex_repr(PyObject *self) {
    return show(PyComplex_VALUE(self), 'r');
}

static PyObject *complex_str(PyObject *self) {
    return show(PyComplex_VALUE(self), 'g');
}

/* The constant decides the order of dicts and sets, so it is CPython's. */
static long complex_hash(PyObject *self) {
    Py_complex value = PyComplex_VALUE(self);
    long hash = (long)((unsigned long)Py_HashDouble(value.real) + 1000003UL * Py_HashDouble(value.imag));
    return hash == -1 ? -2 : hash;
}

static PyObject *complex_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    Py_complex value = PyComplex_VALUE(self);
    bool equal;
    if (PyComplex_Check(other))
        equal = value.real == PyComplex_VALUE(other).real && value.imag == PyComplex_VALUE(other).imag;
    else if (PyFloat_Check(other))
        equal = value.imag == 0 && value.real == PyFloat_AS_DOUBLE(other);
    else if (PyInteger_Check(other))
        equal = value.imag == 0 && !isnan(value.real) && PyLong_CompareDouble(other, value.real) == 0;
    else
        Py_RETURN_NOTIMPLEMENTED;
    if (op != Py_EQ && op != Py_NE)
        return PyErr_Format(PyExc_TypeError, "no ordering relation is defined for complex numbers");
    return PyBool_FromLong(equal == (op == Py_EQ));
}

static PyObject *complex_conjugate(PyObject *self, const PyArg *args) {
    return PyComplex_FromDoubles(PyComplex_VALUE(self).real, -PyComplex_VALUE(self).imag);
}

static PyObject *complex_getnewargs(PyObject *self, const PyArg *args) {
    return Py_BuildValue("dd", PyComplex_VALUE(self).real, PyComplex_VALUE(self).imag);
}

static PyMethodDef complex_methods[] = {
    {"conjugate", complex_conjugate, PY_FIXED, "() -> complex"},
    {"__getnewargs__", complex_getnewargs, PY_FIXED, "() -> tuple"},
    PY_NUMBER_FORMAT_METHOD,
    {0},
};

static const PyMemberDef complex_members[] = {
    {"real", T_DOUBLE, offsetof(PyComplexObject, cval.real), READONLY},
    {"imag", T_DOUBLE, offsetof(PyComplexObject, cval.imag), READONLY},
    {0},
};

PY_TYPE(PyComplex_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "complex",
    .tp_doc = "A complex number whose parts are floats.",
    .tp_basicsize = sizeof(PyComplexObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES,
    .tp_dealloc = PyObject_Free,
    .tp_new = PY_NATIVE("complex", complex_new, PY_KEYWORDS,
                        "(real: number = _, imag: number = _) -> complex"),
    .tp_repr = complex_repr,
    .tp_str = complex_str,
    .tp_hash = complex_hash,
    .tp_richcompare = complex_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &PyComplex_AsNumber,
    .tp_methods = complex_methods,
    .tp_members = complex_members,
};
