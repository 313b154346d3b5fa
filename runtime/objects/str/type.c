/* The types str and basestring. Most methods are in text/. */
#include "runtime/objects/type.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str/private.h"
#include "runtime/objects/text/methods.h"

static PyObject *basestring_new(PyObject *type, const PyArg *args) {
    return PyErr_Format(PyExc_TypeError, "The basestring type cannot be instantiated");
}

PY_TYPE(PyBaseString_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "basestring",
    .tp_doc = "The abstract base of str and unicode.",
    .tp_basicsize = sizeof(PyObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_new = PY_NATIVE("basestring", basestring_new, PY_KEYWORDS, "(*ignored: any)"),
};

static PyObject *str_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *text = args[0].o ? PyObject_Str(args[0].o) : PyString_FromString("");
    if (!text || type == (PyObject *)&PyString_Type)
        return take(text);
    return str_alloc((PyTypeObject *)type, PyString_AS_STRING(text), Py_SIZE(text));
}

static void str_dealloc(PyObject *self) {
    if (((PyStringObject *)self)->ob_sstate)
        str_unintern(self);
    PyObject_Free(self);
}

static void str_check(PyObject *self) {
    PyStringObject *string = (PyStringObject *)self;
    Py_ASSERT(string->ob_sval[Py_SIZE(self)] == '\0');
    Py_ASSERT(string->ob_shash == -1 || string->ob_shash == text_hash(text_of_str(self)));
    Py_ASSERT(!string->ob_sstate || (PyString_CheckExact(self) && str_is_in_intern_table(self)));
}

static PyObject *str_str(PyObject *self) {
    return text_part(self, text_of_str(self));
}

static PyObject *str_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if (!PyString_Check(self) || !PyString_Check(other))
        Py_RETURN_NOTIMPLEMENTED;
    return text_richcompare(text_of_str(self), text_of_str(other), op);
}

static PyObject *str_remainder(PyObject *format, PyObject *args) {
    return PyString_Check(format) ? PyString_Format(format, args) : Py_NewRef(Py_NotImplemented);
}

static PyObject *str_sizeof(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(PyString_Type.tp_basicsize + Py_SIZE(self));
}

static int str_get_buffer(PyObject *self, PyBuffer *buffer, PyBufferUse use) {
    buffer->data = PyString_AS_STRING(self);
    buffer->size = Py_SIZE(self);
    buffer->readonly = true;
    return 0;
}

/* clang-format off */
static PyMethodDef str_methods[] = {
    TEXT_METHODS(TEXT_METHOD_ROW, "find/rfind/index/rindex", "char")
    TEXT_STRING_METHODS(TEXT_METHOD_ROW)
    {"translate", text_method_translate, PY_UNPACK, "(table: self, deletechars: self = _) -> self"},
    {"__sizeof__", str_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {0},
};
/* clang-format on */

static PySequenceMethods str_as_sequence = {
    .sq_length = text_length,
    .sq_concat = PyString_Concat,
    .sq_repeat = text_repeat,
    .sq_item = text_item,
    .sq_slice = text_slice,
    .sq_contains = text_contains,
};

PY_TYPE(PyString_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "str",
    .tp_doc = "An immutable sequence of bytes.",
    .tp_basicsize = offsetof(PyStringObject, ob_sval) + 1,
    .tp_itemsize = 1,
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_CHECKTYPES | Py_TPFLAGS_STRING_SUBCLASS,
    .tp_base = &PyBaseString_Type,
    .tp_dealloc = str_dealloc,
    .tp_check = str_check,
    .tp_new = PY_NATIVE("str", str_new, PY_KEYWORDS, "(object: any = _) -> str"),
    .tp_repr = text_repr,
    .tp_str = str_str,
    .tp_hash = PyString_Hash,
    .tp_richcompare = str_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_number = &(PyNumberMethods){.nb_remainder = str_remainder},
    .tp_as_sequence = &str_as_sequence,
    .tp_as_mapping = &text_as_mapping,
    .tp_as_buffer = &(PyBufferProcs){PY_BUFFER_READ | PY_BUFFER_CHARS | PY_BUFFER_VIEW, str_get_buffer},
    .tp_methods = str_methods,
};
