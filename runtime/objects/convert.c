#include "runtime/objects/convert.h"

#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/memoryview.h"
#include "runtime/objects/number.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <limits.h>
#include <string.h>

static int convert_integer(PyParameterKind kind, PyArg *arg) {
    static const struct {
        long low, high;
        const char *name;
    } ranges[] = {
        [PY_KIND_BYTE] = {0, UCHAR_MAX, "unsigned byte"},
        [PY_KIND_SHORT] = {SHRT_MIN, SHRT_MAX, "signed short"},
        [PY_KIND_INT] = {INT_MIN, INT_MAX, "signed"},
    };
    if (PyInt_Check(arg->o))
        arg->i = PyInt_AS_LONG(arg->o);
    else if (PyFloat_Check(arg->o))
        return PyErr_Fail(PyExc_TypeError, "integer argument expected, got float");
    else if (kind == PY_KIND_MASK)
        arg->i = (long)PyInt_AsUnsignedLongMask(arg->o);
    else
        arg->i = PyInt_AsLong(arg->o);
    if (arg->i == -1 && PyErr_Occurred())
        return -1;
    if (kind > PY_KIND_INT || (arg->i >= ranges[kind].low && arg->i <= ranges[kind].high))
        return 0;
    return PyErr_Fail(PyExc_OverflowError, "%s integer is %s", ranges[kind].name,
                      arg->i < 0 ? "less than minimum" : "greater than maximum");
}

static int mismatch(const char **expected, const char *words) {
    *expected = words;
    return -1;
}

static int convert_text(PyArg *arg) {
    return (arg->data = (char *)PyString_LendBytes(arg->o, &arg->size)) ? 0 : -1;
}

static int convert_buffer(PyArg *arg, PyBuffer *held, unsigned uses, const char **expected,
                          const char *words) {
    if (!PyObject_HasBuffer(arg->o, uses))
        return mismatch(expected, words);
    if (PyObject_GetBuffer(arg->o, held, uses) < 0)
        return -1;
    arg->data = held->data;
    arg->size = held->size;
    return 0;
}

static int convert_bytes(bool readonly, PyArg *arg, PyBuffer *held, const char **expected) {
    if (PyBaseString_Check(arg->o))
        return convert_text(arg);
    if (readonly && (PyByteArray_Check(arg->o) || PyMemoryView_Check(arg->o)))
        return mismatch(expected, "string or read-only buffer");
    const char *words = readonly                                               ? "string or read-only buffer"
                        : PyType_HasFlag(Py_TYPE(arg->o), Py_TPFLAGS_HEAPTYPE) ? "convertible to a buffer"
                                                                               : "string or buffer";
    return convert_buffer(arg, held, PY_BUFFER_READ | PY_BUFFER_VIEW, expected, words);
}

static int convert_path(PyArg *arg, PyBuffer *held, const char **expected) {
    if (PyString_Check(arg->o)) {
        convert_text(arg);
    } else {
        Py_AUTO PyObject *text = PyUnicode_FromObject(arg->o);
        if (!text || !(held->owner = PyUnicode_EncodeFileSystem(text)))
            return -1;
        arg->data = PyString_AS_STRING(held->owner);
        arg->size = Py_SIZE(held->owner);
    }
    return memchr(arg->data, 0, arg->size) ? mismatch(expected, "encoded string without null bytes") : 0;
}

static int convert_cstr(bool or_none, PyArg *arg, const char **expected) {
    if (!PyBaseString_Check(arg->o))
        return mismatch(expected, or_none ? "string or None" : "string");
    if (convert_text(arg) < 0)
        return -1;
    if (memchr(arg->data, 0, arg->size))
        return mismatch(expected,
                        or_none ? "string without null bytes or None" : "string without null bytes");
    return 0;
}

int PyParameter_Convert(const PyParameter *parameter, PyArg *arg, PyBuffer *held, const char **expected) {
    if (parameter->or_none && arg->o == Py_None)
        return 0;
    switch (parameter->kind) {
    case PY_KIND_BYTE ... PY_KIND_MASK:
        return convert_integer(parameter->kind, arg);
    case PY_KIND_INDEX:
        if (!PyIndex_Check(arg->o))
            return PyErr_Fail(PyExc_TypeError, "slice indices must be integers or have an __index__ method");
        __attribute__((fallthrough));
    case PY_KIND_BOUND:
        return PySlice_Index(arg->o, &arg->i);
    case PY_KIND_TRUTH:
        return (arg->i = PyObject_IsTrue(arg->o)) < 0 ? -1 : 0;
    case PY_KIND_CHAR:
        if (!PyString_Check(arg->o) || Py_SIZE(arg->o) != 1)
            return mismatch(expected, "char");
        arg->i = (unsigned char)PyString_AS_STRING(arg->o)[0];
        return 0;
    case PY_KIND_DOUBLE:
        arg->d = PyFloat_AsDouble(arg->o);
        return arg->d == -1 && PyErr_Occurred() ? -1 : 0;
    case PY_KIND_CSTR:
        return convert_cstr(parameter->or_none, arg, expected);
    case PY_KIND_PATH:
        return convert_path(arg, held, expected);
    case PY_KIND_READONLY:
    case PY_KIND_BYTES:
        return convert_bytes(parameter->kind == PY_KIND_READONLY, arg, held, expected);
    case PY_KIND_CHARS:
        if (PyByteArray_Check(arg->o))
            return mismatch(expected, "string or pinned buffer");
        return convert_buffer(arg, held, PY_BUFFER_CHARS, expected, "string or read-only character buffer");
    case PY_KIND_WRITABLE:
        if (PyUnicode_Check(arg->o))
            return PyErr_Fail(PyExc_TypeError, "cannot use unicode as modifiable buffer");
        if (convert_buffer(arg, held, PY_BUFFER_WRITE | PY_BUFFER_VIEW, expected, "") == 0 && !held->readonly)
            return 0;
        return PyErr_Ignore() < 0 ? -1 : mismatch(expected, "read-write buffer");
    case PY_KIND_INSTANCE:
        if (PyObject_TypeCheck(arg->o, parameter->type))
            return 0;
        return mismatch(expected, parameter->type_words);
    default:
        return 0;
    }
}

PY_INLINED bool PyParameter_ConvertPlainly(const PyParameter *parameter, PyArg *arg) {
    PyParameterKind kind = parameter->kind;
    PyObject *op = arg->o;
    if (PyInt_CheckExact(op)) {
        long value = PyInt_AS_LONG(op);
        if (kind == PY_KIND_DOUBLE)
            arg->d = (double)value;
        else
            arg->i = value;
        if (kind == PY_KIND_BYTE || kind == PY_KIND_INT)
            return value == (kind == PY_KIND_BYTE ? (unsigned char)value : (int)value);
        return (kind >= PY_KIND_LONG && kind <= PY_KIND_INDEX) || kind == PY_KIND_DOUBLE;
    }
    if (kind == PY_KIND_INSTANCE)
        return Py_TYPE(op) == parameter->type;
    if (PyFloat_CheckExact(op)) {
        arg->d = PyFloat_AS_DOUBLE(op);
        return kind == PY_KIND_DOUBLE;
    }
    if (!PyString_CheckExact(op))
        return op == Py_None && (parameter->or_none || kind == PY_KIND_BOUND);
    arg->data = PyString_AS_STRING(op);
    arg->size = Py_SIZE(op);
    return kind == PY_KIND_BYTES || kind == PY_KIND_READONLY ||
           ((kind == PY_KIND_CSTR || kind == PY_KIND_PATH) && !memchr(arg->data, 0, arg->size));
}

static int convert_alone(PyParameterKind kind, PyArg *arg) {
    const char *expected = NULL;
    if (PyParameter_Convert(&(PyParameter){.kind = kind}, arg, NULL, &expected) == 0)
        return 0;
    return expected ? PyErr_Fail(PyExc_TypeError, "must be %s, not %.50s", expected, Py_TYPE_NAME(arg->o))
                    : -1;
}

PY_INLINED int PyNative_Convert(const char *kind, PyObject *value, PyArg *out) {
    PyParameter parameter = {.kind = PyParameterKind_Named(kind)};
    *out = (PyArg){value};
    if (PyInt_CheckExact(value) && PyParameter_ConvertPlainly(&parameter, out))
        return 0;
    return convert_alone(parameter.kind, out);
}
