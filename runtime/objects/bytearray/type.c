/* The type bytearray, and its iterator. The methods that it shares with str are in text/. */
#include "runtime/objects/type.h"
#include "runtime/codecs/codecs.h"
#include "runtime/core/ignore.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bytearray/private.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/interpreter.h"

static int fill_from_string(PyObject *self, PyObject *string, const char *encoding, const char *errors) {
    if (!encoding && PyUnicode_Check(string))
        return PyErr_Fail(PyExc_TypeError, "unicode argument without an encoding");
    Py_AUTO PyObject *bytes = encoding ? PyCodec_Encode(string, encoding, errors) : Py_NewRef(string);
    /* A str only has to pass through the codec: what comes out is dropped. */
    Py_AUTO PyObject *filled =
        bytes ? bytearray_inplace_concat(self, PyString_Check(string) ? string : bytes) : NULL;
    return filled ? 0 : -1;
}

static int fill_with_zeros(PyObject *self, Py_ssize_t count) {
    if (count < 0)
        return PyErr_Fail(PyExc_ValueError, "negative count");
    if (PyByteArray_Resize(self, count) < 0)
        return -1;
    text_fill(text_of(self), 0, count, 0);
    return 0;
}

static int fill(PyObject *self, PyObject *source, const char *encoding, const char *errors) {
    if (source && PyBaseString_Check(source))
        return fill_from_string(self, source, encoding, errors);
    if (encoding || errors)
        return PyErr_Fail(PyExc_TypeError, "encoding or errors without %s argument",
                          source ? "a string" : "sequence");
    if (!source)
        return 0;
    if (PyIndex_Check(source)) {
        Py_ssize_t count = PyNumber_AsSsize_t(source, PyExc_OverflowError);
        if (count != -1 || !PyErr_Occurred())
            return fill_with_zeros(self, count);
        if (!PyErr_Catch(PyExc_TypeError))
            return -1;
    }
    if (PyObject_HasBuffer(source, PY_BUFFER_VIEW))
        return bytearray_append_buffer(self, source);
    Py_AUTO PyObject *iterator = PyObject_GetIter(source);
    return iterator ? bytearray_append_each(self, iterator) : -1;
}

/* It is emptied even if the arguments are wrong. */
static int before_init(PyObject *self) {
    return PyByteArray_Resize(self, 0);
}

static PyObject *bytearray_init(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(fill(self, args[0].o, args[1].data, args[2].data));
}

static void bytearray_dealloc(PyObject *self) {
    Py_ASSERT(((PyByteArrayObject *)self)->ob_exports == 0);
    PyMem_Free(((PyByteArrayObject *)self)->ob_bytes);
    PyObject_Free(self);
}

static void bytearray_check(PyObject *self) {
    PyByteArrayObject *array = (PyByteArrayObject *)self;
    Py_ASSERT(array->ob_exports >= 0 && Py_SIZE(self) >= 0);
    Py_ASSERT(array->ob_bytes ? Py_SIZE(self) < array->ob_alloc : Py_SIZE(self) == 0 && array->ob_alloc == 0);
    Py_ASSERT(PyByteArray_AS_STRING(self)[Py_SIZE(self)] == '\0');
}

static PyObject *bytearray_str(PyObject *self) {
    return PyString_FromStringAndSize(PyByteArray_AS_STRING(self), Py_SIZE(self));
}

static PyObject *bytearray_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    int is_unicode = PyObject_IsInstance(self, (PyObject *)&PyUnicode_Type);
    is_unicode = is_unicode ? is_unicode : PyObject_IsInstance(other, (PyObject *)&PyUnicode_Type);
    if (is_unicode < 0 || (is_unicode && py_config.bytes_warning && op == Py_EQ &&
                           PyErr_Warn(PyExc_BytesWarning, 1, "Comparison between bytearray and unicode") < 0))
        return NULL;
    if (is_unicode)
        Py_RETURN_NOTIMPLEMENTED;
    TEXT_OPERAND(left);
    TEXT_OPERAND(right);
    int viewed = bytearray_view_both(&left, self, &right, other);
    if (viewed <= 0)
        return viewed < 0 ? NULL : Py_NewRef(Py_NotImplemented);
    return text_richcompare(left.text, right.text, op);
}

static int bytearray_contains(PyObject *self, PyObject *item) {
    if (!PyIndex_Check(item))
        return text_contains(self, item);
    Py_ssize_t byte = PyNumber_AsSsize_t(item, PyExc_ValueError);
    if (byte == -1 && PyErr_Occurred())
        return PyErr_Ignore() < 0 ? -1 : text_contains(self, item);
    if (bytearray_require_byte(byte) < 0 || text_charge(Py_SIZE(self)) < 0)
        return -1;
    return text_find_char(text_of(self), (Py_UNICODE)byte, 0) >= 0;
}

static PyObject *bytearray_fromhex(PyObject *type, const PyArg *args) {
    Py_ssize_t size = args[0].size, count = 0;
    Py_AUTO PyObject *self = PyByteArray_FromStringAndSize(NULL, size / 2);
    for (Py_ssize_t at = 0; self && at < size; at++) {
        if (args[0].data[at] == ' ')
            continue;
        int byte = text_hex_byte(args[0].data + at, size - at);
        if (byte < 0)
            return PyErr_Format(PyExc_ValueError,
                                "non-hexadecimal number found in fromhex() arg at position %zd", at);
        PyByteArray_AS_STRING(self)[count++] = (char)byte;
        at++;
    }
    return self && PyByteArray_Resize(self, count) == 0 ? take(self) : NULL;
}

static PyObject *bytearray_alloc(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(((PyByteArrayObject *)self)->ob_alloc);
}

static PyObject *bytearray_sizeof(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(Py_TYPE(self)->tp_basicsize + ((PyByteArrayObject *)self)->ob_alloc);
}

static PyObject *bytearray_reduce(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *text = PyUnicode_FromLatin1(PyByteArray_AS_STRING(self), Py_SIZE(self));
    Py_AUTO PyObject *state = text ? PyObject_FindAttr(self, PY_ID(__dict__)) : NULL;
    if (PyErr_Occurred())
        return NULL;
    return Py_BuildValue("(O(Os)O)", Py_TYPE(self), text, "latin-1", state ? state : Py_None);
}

static int bytearray_get_buffer(PyObject *self, PyBuffer *buffer, PyBufferUse use) {
    ((PyByteArrayObject *)self)->ob_exports++;
    buffer->data = PyByteArray_AS_STRING(self);
    buffer->size = Py_SIZE(self);
    buffer->readonly = false;
    return 0;
}

static void bytearray_release_buffer(PyObject *self) {
    ((PyByteArrayObject *)self)->ob_exports--;
}

static PyObject *bytearray_iterator_next(PyObject *self) {
    PyIndexIterator *iterator = (PyIndexIterator *)self;
    if (iterator->it_seq && iterator->it_index < Py_SIZE(iterator->it_seq))
        return PyInt_FromLong((unsigned char)PyByteArray_AS_STRING(iterator->it_seq)[iterator->it_index++]);
    Py_CLEAR(iterator->it_seq);
    return NULL;
}

/* As in CPython, it is negative once the array has shrunk past the iterator. */
static PyObject *bytearray_iterator_length_hint(PyObject *self, const PyArg *args) {
    PyIndexIterator *iterator = (PyIndexIterator *)self;
    return PyInt_FromLong(iterator->it_seq ? Py_SIZE(iterator->it_seq) - iterator->it_index : 0);
}

PY_TYPE(PyByteArrayIter_Type) = {
    PY_INDEX_ITERATOR_SLOTS,
    .tp_name = "bytearray_iterator",
    .tp_iternext = bytearray_iterator_next,
    .tp_methods = (PyMethodDef[]){{"__length_hint__", bytearray_iterator_length_hint, PY_FIXED, "() -> int"},
                                  {0}},
};

static PyObject *bytearray_iter(PyObject *self) {
    return PyIndexIterator_New(&PyByteArrayIter_Type, self, 0);
}

/* clang-format off */
static PyMethodDef bytearray_methods[] = {
    TEXT_METHODS(TEXT_METHOD_ROW, "find/rfind/index/rindex", "char")
    {"translate", text_method_translate, PY_UNPACK, "(table: self, deletechars: self = _) -> self"},
    {"append", bytearray_append, PY_FIXED, "(byte: integer) -> None"},
    {"extend", bytearray_extend, PY_FIXED, "(bytes: iterable) -> None"},
    {"insert", bytearray_insert, PY_PARSE, "(index: ssize, byte: integer) -> None"},
    {"pop", bytearray_pop, PY_PARSE, "(index: ssize = -1) -> int"},
    {"remove", bytearray_remove, PY_FIXED, "(byte: integer) -> None"},
    {"reverse", bytearray_reverse, PY_FIXED, "() -> None"},
    {"fromhex", bytearray_fromhex, PY_PARSE | PY_CLASSMETHOD, "(digits: readonly) -> bytearray"},
    {"__alloc__", bytearray_alloc, PY_FIXED | PY_INTERNALS, "() -> int"},
    {"__sizeof__", bytearray_sizeof, PY_FIXED | PY_INTERNALS, "() -> int"},
    {"__reduce__", bytearray_reduce, PY_FIXED, "() -> tuple"},
    {0},
};
/* clang-format on */

static PySequenceMethods bytearray_as_sequence = {
    .sq_length = text_length,
    .sq_concat = PyByteArray_Concat,
    .sq_repeat = text_repeat,
    .sq_item = text_item,
    .sq_ass_item = bytearray_set_item,
    .sq_contains = bytearray_contains,
    .sq_inplace_concat = bytearray_inplace_concat,
    .sq_inplace_repeat = bytearray_inplace_repeat,
};

static const PyBufferProcs bytearray_as_buffer = {
    PY_BUFFER_READ | PY_BUFFER_WRITE | PY_BUFFER_CHARS | PY_BUFFER_VIEW,
    bytearray_get_buffer,
    bytearray_release_buffer,
};

PY_TYPE(PyByteArray_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "bytearray",
    .tp_doc = "A mutable sequence of bytes.",
    .tp_basicsize = sizeof(PyByteArrayObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = bytearray_dealloc,
    .tp_check = bytearray_check,
    .tp_new = &PyType_GenericNew,
    .tp_init = PY_NATIVE("bytearray", bytearray_init, PY_KEYWORDS,
                         "(source: iterable = _, encoding: cstr = _, errors: cstr = _) -> None", before_init),
    .tp_repr = text_repr,
    .tp_str = bytearray_str,
    .tp_richcompare = bytearray_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_iter = bytearray_iter,
    .tp_as_sequence = &bytearray_as_sequence,
    .tp_as_mapping = &(PyMappingMethods){text_length, text_subscript, bytearray_set_subscript},
    .tp_as_buffer = &bytearray_as_buffer,
    .tp_methods = bytearray_methods,
};
