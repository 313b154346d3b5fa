/* Turns any object into a number. */
#include "runtime/core/borrow.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/number/common.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/interpreter.h"

#include <string.h>

bool PyNumber_Check(PyObject *op) {
    return PyNumber_SLOT(op, nb_int) || PyNumber_SLOT(op, nb_float);
}

int PyNumber_WarnClassicDivision(const char *type_name, int level) {
    if (py_config.division_warning < level)
        return 0;
    return PyErr_Warn(PyExc_DeprecationWarning, 1, "classic %s division", type_name);
}

int PyNumber_GetText(PyObject *op, PyBuffer *text) {
    if (!PyBaseString_Check(op)) {
        if (!PyObject_HasBuffer(op, PY_BUFFER_CHARS))
            return 1;
        if (PyObject_GetBuffer(op, text, PY_BUFFER_CHARS) < 0)
            return PyErr_Catch(PyExc_TypeError) ? 1 : -1;
    } else {
        if (!(text->owner = PyUnicode_Check(op) ? PyUnicode_EncodeDecimal(op) : Py_NewRef(op)))
            return -1;
        text->data = PyString_AS_STRING(text->owner);
        text->size = Py_SIZE(text->owner);
    }
    return Py_Charge(text->size / 8);
}

/* Passes an int, a long or a failure on. `complaint` may name the type of anything else. */
static PyObject *require_integer_stealing(PyObject *result, const char *complaint) {
    if (!result || PyInteger_Check(result))
        return result;
    PyErr_Format(PyExc_TypeError, complaint, Py_TYPE_NAME(result));
    Py_DECREF(result);
    return NULL;
}

PyObject *PyNumber_Index(PyObject *op) {
    Py_CHECK_HELD(op);
    if (PyInteger_Check(op))
        return Py_NewRef(op);
    if (!PyIndex_Check(op))
        return PyErr_Format(PyExc_TypeError, "'%.200s' object cannot be interpreted as an index",
                            Py_TYPE_NAME(op));
    return require_integer_stealing(Py_TYPE(op)->tp_as_number->nb_index(op),
                                    "__index__ returned non-(int,long) (type %.200s)");
}

Py_ssize_t PyNumber_AsSsize_t(PyObject *op, PyObject *overflow) {
    if (PyInt_Check(op))
        return PyInt_AS_LONG(op);
    Py_AUTO PyObject *index = PyNumber_Index(op);
    long value;
    if (!index)
        return -1;
    if (!PyLong_FitsLong(index, &value) && overflow)
        return PyErr_Fail(overflow, "cannot fit '%.200s' into an index-sized integer", Py_TYPE_NAME(op));
    return value;
}

PyObject *PyNumber_ToBase(PyObject *op, int base) {
    Py_AUTO PyObject *index = PyNumber_Index(op);
    const char *prefix = base == 2 ? "0b" : base == 8 ? "0o" : base == 16 ? "0x" : "";
    return index ? PyLong_Format(index, base, prefix, "") : NULL;
}

/* The result of __int__, on the way to a C integer. */
static PyObject *through_int(PyObject *op, const char *complaint) {
    Py_CHECK_HELD(op);
    unaryfunc to_int = PyNumber_SLOT(op, nb_int);
    if (!to_int)
        return PyErr_Format(PyExc_TypeError, "an integer is required");
    return require_integer_stealing(to_int(op), complaint);
}

static long to_long(PyObject *integer) {
    long value;
    if (PyLong_FitsLong(integer, &value))
        return value;
    return PyErr_Fail(PyExc_OverflowError, "Python int too large to convert to C long");
}

static const char not_an_integer[] = "__int__ method should return an integer";

long PyInt_AsLong(PyObject *op) {
    if (PyInt_Check(op))
        return PyInt_AS_LONG(op);
    Py_AUTO PyObject *integer = through_int(op, not_an_integer);
    return integer ? to_long(integer) : -1;
}

long PyLong_AsLong(PyObject *op) {
    if (PyInteger_Check(op))
        return to_long(op);
    Py_AUTO PyObject *integer = through_int(op, "nb_int should return int object");
    return integer ? to_long(integer) : -1;
}

Py_ssize_t PyInt_AsSsize_t(PyObject *op) {
    return PyInteger_Check(op) ? PyLong_AsSsize_t(op) : PyInt_AsLong(op);
}

unsigned long PyInt_AsUnsignedLongMask(PyObject *op) {
    Py_AUTO PyObject *integer = PyInteger_Check(op) ? Py_NewRef(op) : through_int(op, not_an_integer);
    return integer ? PyLong_LowBits(integer) : (unsigned long)-1;
}

/* Calls a __trunc__ method, and then __int__ if the result needs it. */
static PyObject *truncate_with(PyObject *method) {
    Py_AUTO PyObject *result = PyObject_Call(method, PY_NO_ARGS);
    if (!result || PyInteger_Check(result))
        return take(result);
    Py_AUTO PyObject *to_int = PyObject_GetAttr(result, PY_ID(__int__));
    if (to_int)
        Py_STEAL_INTO(result, PyObject_Call(to_int, PY_NO_ARGS));
    else if (PyErr_Ignore() < 0)
        return NULL;
    if (!result || PyInteger_Check(result))
        return take(result);
    return PyErr_Format(PyExc_TypeError, "__trunc__ returned non-Integral (type %.200s)",
                        PyInstance_Check(result) ? PyString_AS_STRING(PyClass_NAME(PyInstance_CLASS(result)))
                                                 : Py_TYPE_NAME(result));
}

static PyObject *parse_integer(PyTypeObject *type, const PyBuffer *text, int base) {
    return (type == &PyInt_Type ? PyInt_FromString : PyLong_FromString)(text->data, text->size, base);
}

/* int(op) or long(op) for an object that lacks the slot. */
static PyObject *integer_without_slot(PyTypeObject *type, PyObject *op) {
    if (!PyString_CheckExact(op) && !PyUnicode_CheckExact(op)) {
        Py_AUTO PyObject *method = PyObject_GetAttr(op, PY_ID(__trunc__));
        if (method)
            return truncate_with(method);
        if (PyErr_Ignore() < 0)
            return NULL;
    }
    Py_AUTO_BUFFER text = {0};
    int status = PyNumber_GetText(op, &text);
    if (status > 0)
        PyErr_Format(PyExc_TypeError, "%s() argument must be a string or a number, not '%.200s'",
                     type->tp_name, Py_TYPE_NAME(op));
    if (status != 0)
        return NULL;
    /* Only the text before a NUL is read, and its own faults go first. */
    Py_ssize_t size = (Py_ssize_t)strnlen(text.data, (size_t)text.size);
    Py_AUTO PyObject *result = parse_integer(type, &(PyBuffer){.data = text.data, .size = size}, 10);
    if (result && size < text.size)
        return PyErr_Format(PyExc_ValueError, "null byte in argument for %s()", type->tp_name);
    return take(result);
}

PyObject *PyNumber_Int(PyObject *op) {
    Py_CHECK_HELD(op);
    unaryfunc to_int = PyNumber_SLOT(op, nb_int);
    if (!to_int)
        return integer_without_slot(&PyInt_Type, op);
    return require_integer_stealing(to_int(op), "__int__ returned non-int (type %.200s)");
}

PyObject *PyNumber_Long(PyObject *op) {
    Py_CHECK_HELD(op);
    unaryfunc slot = PyNumber_SLOT(op, nb_long);
    Py_AUTO PyObject *result =
        slot ? require_integer_stealing(slot(op), "__long__ returned non-long (type %.200s)")
             : integer_without_slot(&PyLong_Type, op);
    return result && PyInt_Check(result) ? PyLong_FromInteger(result) : take(result);
}

PyObject *PyInteger_Construct(PyTypeObject *type, const PyArg *args) {
    enum { NO_BASE = -909 }; /* CPython takes this base for one that was left out */
    PyObject *source = args[0].o;
    bool has_base = args[1].o && args[1].i != NO_BASE;
    if (!source && has_base)
        return PyErr_Format(PyExc_TypeError, "%s() missing string argument", type->tp_name);
    if (!source)
        return type == &PyInt_Type ? PyInt_FromLong(0) : PyLong_FromLong(0);
    if (!has_base)
        return type == &PyInt_Type ? PyNumber_Int(source) : PyNumber_Long(source);
    if (!PyBaseString_Check(source))
        return PyErr_Format(PyExc_TypeError, "%s() can't convert non-string with explicit base",
                            type->tp_name);
    Py_AUTO_BUFFER text = {0};
    if (PyNumber_GetText(source, &text) < 0)
        return NULL;
    if (!memchr(text.data, 0, (size_t)text.size))
        return parse_integer(type, &text, (int)args[1].i);
    Py_AUTO PyObject *shown = PyObject_Repr(source);
    return shown ? PyErr_Format(PyExc_ValueError, "invalid literal for %s() with base %ld: %s", type->tp_name,
                                args[1].i, PyString_AS_STRING(shown))
                 : NULL;
}

PyObject *PyNumber_Float(PyObject *op) {
    Py_CHECK_HELD(op);
    unaryfunc to_float = PyNumber_SLOT(op, nb_float);
    if (!to_float)
        return PyFloat_FromString(op);
    Py_AUTO PyObject *result = to_float(op);
    if (result && !PyFloat_Check(result))
        return PyErr_Format(PyExc_TypeError, "__float__ returned non-float (type %.200s)",
                            Py_TYPE_NAME(result));
    return take(result);
}

double PyFloat_AsDouble(PyObject *op) {
    Py_CHECK_HELD(op);
    if (PyInt_CheckExact(op))
        return (double)PyInt_AS_LONG(op);
    if (PyFloat_Check(op))
        return PyFloat_AS_DOUBLE(op);
    unaryfunc to_float = PyNumber_SLOT(op, nb_float);
    if (!to_float)
        return PyErr_Fail(PyExc_TypeError, "a float is required");
    Py_AUTO PyObject *result = to_float(op);
    if (!result)
        return -1;
    if (!PyFloat_Check(result))
        return PyErr_Fail(PyExc_TypeError, "nb_float should return float object");
    return PyFloat_AS_DOUBLE(result);
}
