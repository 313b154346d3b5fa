/* Making, resizing, hashing and comparing strings. */
#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/str/private.h"
#include "runtime/objects/text/text.h"

static PyObject *empty, *characters[256];

/* Sets all but the bytes of a string whose size is settled. NULL passes. */
static PyObject *seal(PyStringObject *self) {
    if (self) {
        self->ob_shash = -1;
        self->ob_sstate = SSTATE_NOT_INTERNED;
        self->ob_sval[Py_SIZE(self)] = '\0';
    }
    return (PyObject *)self;
}

PyObject *str_alloc(PyTypeObject *type, const char *bytes, Py_ssize_t size) {
    if (Py_UNLIKELY(size > PY_SSIZE_T_MAX - PyString_Type.tp_basicsize))
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    PyObject *self = seal(type == &PyString_Type ? PyType_AllocRaw(type, size) : PyType_Alloc(type, size));
    if (self && bytes)
        text_copy_bytes(PyString_AS_STRING(self), bytes, size);
    return self;
}

PY_HOOK(PY_AT_START_SHARED, str_start) {
    empty = str_immortalize(str_alloc(&PyString_Type, NULL, 0));
    for (int c = 0; c < Py_COUNT(characters); c++)
        characters[c] = str_immortalize(str_alloc(&PyString_Type, &(char){(char)c}, 1));
}

PyObject *PyString_LendChar(unsigned char c) {
    return characters[c];
}

PyObject *PyString_FromStringAndSize(const char *bytes, Py_ssize_t size) {
    if (size == 0)
        return Py_NewRef(empty);
    if (size == 1 && bytes)
        return Py_NewRef(characters[(unsigned char)*bytes]);
    return str_alloc(&PyString_Type, bytes, size);
}

PyObject *PyString_FromString(const char *text) {
    return PyString_FromStringAndSize(text, (Py_ssize_t)strlen(text));
}

int PyString_Resize(PyObject **string, Py_ssize_t size) {
    if (size == Py_SIZE(*string))
        return 0;
    if (size == 0 || *string == empty) {
        Py_STEAL_INTO(*string, PyString_FromStringAndSize(NULL, size));
        return *string ? 0 : -1;
    }
    PyObject *resized = seal(PyObject_Resize(*string, size));
    if (!resized)
        Py_DECREF(*string);
    *string = resized;
    return resized ? 0 : -1;
}

int PyString_AppendInPlace(PyObject **string, PyObject *tail) {
    Py_ASSERT(PyString_IsAppendable(*string) && *string != tail);
    Py_ssize_t size = Py_SIZE(*string);
    PyObject *resized = seal(PyObject_Resize(*string, size + Py_SIZE(tail)));
    if (!resized)
        return -1;
    memcpy(PyString_AS_STRING(resized) + size, PyString_AS_STRING(tail), Py_SIZE(tail));
    *string = resized;
    return 0;
}

PyObject *PyString_Concat(PyObject *left, PyObject *right) {
    if (PyUnicode_Check(right))
        return PyUnicode_Concat(left, right);
    if (!PyString_Check(right) && PyByteArray_Check(right))
        return PyByteArray_Concat(left, right);
    if (!PyString_Check(right))
        return PyErr_Format(PyExc_TypeError, "cannot concatenate 'str' and '%.200s' objects",
                            Py_TYPE_NAME(right));
    if ((Py_SIZE(left) == 0 || Py_SIZE(right) == 0) && PyString_CheckExact(left) &&
        PyString_CheckExact(right))
        return Py_NewRef(Py_SIZE(left) ? left : right);
    return text_concat(text_of_str(left), text_of_str(right));
}

const char *PyString_LendBytes(PyObject *op, Py_ssize_t *size) {
    if (!PyBaseString_Check(op))
        return PyErr_Format(PyExc_TypeError, "expected string or Unicode object, %.200s found",
                            Py_TYPE_NAME(op));
    if (PyUnicode_Check(op) && !(op = PyUnicode_LendDefaultEncoded(op)))
        return NULL;
    if (size)
        *size = Py_SIZE(op);
    else if (memchr(PyString_AS_STRING(op), 0, Py_SIZE(op)))
        return PyErr_Format(PyExc_TypeError, "expected string without null bytes");
    return PyString_AS_STRING(op);
}

/* Untraced, because a lasting string keeps its hash from an earlier run. */
PY_UNTRACED long PyString_Hash(PyObject *self) {
    PyStringObject *string = (PyStringObject *)self;
    if (string->ob_shash == -1)
        string->ob_shash = text_hash((Text){string->ob_sval, Py_SIZE(self), TEXT_STR});
    return string->ob_shash;
}

bool PyString_Equal(PyObject *left, PyObject *right) {
    return Py_SIZE(left) == Py_SIZE(right) &&
           memcmp(PyString_AS_STRING(left), PyString_AS_STRING(right), Py_SIZE(left)) == 0;
}

bool PyString_EqualsText(PyObject *self, const char *text) {
    return strcmp(PyString_AS_STRING(self), text) == 0 && (size_t)Py_SIZE(self) == strlen(text);
}
