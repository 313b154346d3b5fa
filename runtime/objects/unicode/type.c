/* The type unicode. Most methods are in text/. */
#include "runtime/objects/type.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/unicode/private.h"

#include <string.h>

static PyObject *unicode_value(const PyArg *args) {
    if (!args[0].o)
        return PyUnicode_FromUnicode(NULL, 0);
    if (!args[1].o && !args[2].o)
        return PyObject_Unicode(args[0].o);
    return unicode_decode_object(args[0].o, args[1].data, args[2].data);
}

static PyObject *unicode_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *value = unicode_value(args);
    if (!value || type == (PyObject *)&PyUnicode_Type)
        return take(value);
    return unicode_alloc((PyTypeObject *)type, PyUnicode_AS_UNICODE(value), Py_SIZE(value));
}

static void unicode_dealloc(PyObject *self) {
    if (!unicode_is_compact(Py_TYPE(self), Py_SIZE(self)))
        PyMem_Free(PyUnicode_AS_UNICODE(self));
    Py_XDECREF(((PyUnicodeObject *)self)->defenc);
    PyObject_Free(self);
}

static void unicode_check(PyObject *self) {
    PyUnicodeObject *unicode = (PyUnicodeObject *)self;
    Py_ASSERT(unicode->str[Py_SIZE(self)] == 0);
    Py_ASSERT(unicode->hash == -1 || unicode->hash == text_hash(text_of(self)));
    Py_ASSERT(!unicode->defenc || PyString_CheckExact(unicode->defenc));
}

static long unicode_hash(PyObject *self) {
    PyUnicodeObject *unicode = (PyUnicodeObject *)self;
    if (unicode->hash == -1)
        unicode->hash = text_hash(text_of(self));
    return unicode->hash;
}

static PyObject *unicode_str(PyObject *self) {
    return PyUnicode_AsEncodedString(self, NULL, NULL);
}

/* Whether the str is the same text, with no need to decode it. So finding a name among unicode keys cannot
 * fail. */
static bool is_same_ascii(PyObject *self, PyObject *str) {
    Py_ssize_t same = 0, size = Py_SIZE(str) == Py_SIZE(self) ? Py_SIZE(self) : -1;
    const signed char *bytes = (const signed char *)PyString_AS_STRING(str);
    while (same < size && bytes[same] >= 0 && (Py_UNICODE)bytes[same] == PyUnicode_AS_UNICODE(self)[same])
        same++;
    return same == size && strcmp(PyUnicode_GetDefaultEncoding(), "ascii") == 0;
}

static PyObject *unicode_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (PyUnicode_Check(self) && PyUnicode_Check(other))
        return text_richcompare(text_of(self), text_of(other), op);
    if (PyUnicode_Check(self) && PyString_Check(other) && is_same_ascii(self, other))
        return text_charge(Py_SIZE(self)) < 0 ? NULL : PyBool_FromLong(Py_OrderSatisfies(0, op));
    if (!PyObject_HasBuffer(other, PY_BUFFER_CHARS))
        Py_RETURN_NOTIMPLEMENTED;
    int order = PyUnicode_Compare(self, other);
    if (order != -1 || !PyErr_Occurred())
        return PyBool_FromLong(Py_OrderSatisfies(order, op));
    if (PyErr_Catch(PyExc_TypeError))
        Py_RETURN_NOTIMPLEMENTED;
    if ((op != Py_EQ && op != Py_NE) || !PyErr_Catch(PyExc_UnicodeDecodeError))
        return NULL;
    if (PyErr_Warn(PyExc_UnicodeWarning, 1,
                   "Unicode %s comparison failed to convert both arguments to Unicode - interpreting them as "
                   "being unequal",
                   op == Py_EQ ? "equal" : "unequal") < 0)
        return NULL;
    return PyBool_FromLong(op == Py_NE);
}

static PyObject *unicode_remainder(PyObject *format, PyObject *args) {
    return PyUnicode_Check(format) ? PyUnicode_Format(format, args) : Py_NewRef(Py_NotImplemented);
}

static PyObject *unicode_translate(PyObject *self, const PyArg *args) {
    return text_translate_unicode(self, args[0].o);
}

static PyObject *unicode_sizeof(PyObject *self, const PyArg *args) {
    return PyInt_FromSize_t(sizeof(PyUnicodeObject) + (Py_SIZE(self) + 1) * sizeof(Py_UNICODE));
}

static int unicode_get_buffer(PyObject *self, PyBuffer *buffer, PyBufferUse use) {
    PyObject *holder = use == PY_BUFFER_CHARS ? PyUnicode_LendDefaultEncoded(self) : self;
    if (!holder)
        return -1;
    Text text = text_of(holder);
    buffer->data = text.data;
    buffer->size = (Py_ssize_t)TEXT_BYTES(text, text.size);
    buffer->readonly = true;
    return 0;
}

/* clang-format off */
static PyMethodDef unicode_methods[] = {
    TEXT_METHODS(TEXT_METHOD_ROW, "", "self")
    TEXT_STRING_METHODS(TEXT_METHOD_ROW)
    {"isdecimal", text_method_isdecimal, PY_FIXED, "() -> bool"},
    {"isnumeric", text_method_isnumeric, PY_FIXED, "() -> bool"},
    {"translate", unicode_translate, PY_FIXED, "(table: mapping) -> self"},
    {"__sizeof__", unicode_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {0},
};
/* clang-format on */

static PySequenceMethods unicode_as_sequence = {
    .sq_length = text_length,
    .sq_concat = PyUnicode_Concat,
    .sq_repeat = text_repeat,
    .sq_item = text_item,
    .sq_slice = text_slice,
    .sq_contains = text_contains,
};

PY_TYPE(PyUnicode_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "unicode",
    .tp_doc = "An immutable sequence of Unicode characters.",
    .tp_basicsize = sizeof(PyUnicodeObject),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_UNICODE_SUBCLASS,
    .tp_base = &PyBaseString_Type,
    .tp_dealloc = unicode_dealloc,
    .tp_check = unicode_check,
    .tp_new = PY_NATIVE("unicode", unicode_new, PY_KEYWORDS,
                        "(string: any = _, encoding: cstr = _, errors: cstr = _) -> unicode"),
    .tp_repr = text_repr,
    .tp_str = unicode_str,
    .tp_hash = unicode_hash,
    .tp_richcompare = unicode_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &(PyNumberMethods){.nb_remainder = unicode_remainder},
    .tp_as_sequence = &unicode_as_sequence,
    .tp_as_mapping = &text_as_mapping,
    .tp_as_buffer = &(PyBufferProcs){PY_BUFFER_READ | PY_BUFFER_CHARS, unicode_get_buffer},
    .tp_methods = unicode_methods,
};
