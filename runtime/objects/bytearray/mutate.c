/* Changing a bytearray in place. Converting a value can run code that resizes it, so bounds come last. */
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer.h"
#include "runtime/objects/bytearray/private.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"

#define NOTHING ((Text){"", 0, TEXT_BYTEARRAY})

int bytearray_require_byte(Py_ssize_t value) {
    return value >= 0 && value <= UINT8_MAX ? (int)value
                                            : PyErr_Fail(PyExc_ValueError, "byte must be in range(0, 256)");
}

/* The byte that an object stands for, or -1. */
static int byte_of(PyObject *op) {
    if (PyInt_Check(op))
        return bytearray_require_byte(PyInt_AS_LONG(op));
    if (PyString_CheckExact(op))
        return Py_SIZE(op) == 1 ? (unsigned char)PyString_AS_STRING(op)[0]
                                : PyErr_Fail(PyExc_ValueError, "string must be of size 1");
    Py_ssize_t value = PyNumber_AsSsize_t(op, NULL);
    if (value != -1 || !PyErr_Occurred())
        return bytearray_require_byte(value);
    if (PyErr_Catch(PyExc_TypeError))
        PyErr_Format(PyExc_TypeError, "an integer or string of size 1 is required");
    else
        Py_Flag(PY_FLAG_RELEASE); /* it used to replace any error */
    return -1;
}

static int byte_of_argument(PyObject *self, PyObject *value) {
    Py_ssize_t size = Py_SIZE(self);
    int byte = byte_of(value);
    PyByteArray_FlagIfResized(self, size);
    return byte;
}

static int append_value(PyObject *self, PyObject *value) {
    int byte = byte_of_argument(self, value);
    if (byte < 0 || PyByteArray_Resize(self, Py_SIZE(self) + 1) < 0)
        return -1;
    PyByteArray_AS_STRING(self)[Py_SIZE(self) - 1] = (char)byte;
    return 0;
}

int bytearray_append_each(PyObject *self, PyObject *iterator) {
    PY_FOR_EACH(item, iterator) {
        if (append_value(self, item) < 0)
            return -1;
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int append_bytes_of(PyObject *self, PyObject *source, Text bytes) {
    bool is_own_buffer = Py_TYPE(source) == &PyBuffer_Type &&
                         (uintptr_t)bytes.data - (uintptr_t)text_of(self).data < (size_t)Py_SIZE(self);
    int status = bytearray_splice(self, Py_SIZE(self), Py_SIZE(self), bytes);
    if (status < 0 && is_own_buffer && PyErr_ExceptionMatches(PyExc_BufferError))
        Py_KNOWN_DIFFERENCE(bytearray_own_buffer);
    return status;
}

int bytearray_append_buffer(PyObject *self, PyObject *source) {
    TEXT_OPERAND(tail);
    if (text_convert(&tail, TEXT_BYTEARRAY, source) < 0)
        return -1;
    return append_bytes_of(self, source, tail.text);
}

static int require_index(PyObject *self, Py_ssize_t index) {
    return index >= 0 && index < Py_SIZE(self) ? 0
                                               : PyErr_Fail(PyExc_IndexError, "bytearray index out of range");
}

int bytearray_set_item(PyObject *self, Py_ssize_t index, PyObject *value) {
    if (index < 0)
        index += Py_SIZE(self);
    if (require_index(self, index) < 0)
        return -1;
    if (!value)
        return bytearray_splice(self, index, index + 1, NOTHING);
    int byte = byte_of(value);
    if (byte < 0 || require_index(self, index) < 0)
        return -1;
    PyByteArray_AS_STRING(self)[index] = (char)byte;
    return 0;
}

static int delete_span(PyObject *self, PySpan span) {
    if (bytearray_require_resizable(self) < 0 || text_charge(Py_SIZE(self)) < 0)
        return -1;
    if (span.count == 0)
        return 0;
    char *bytes = PyByteArray_AS_STRING(self);
    Py_ssize_t first = Py_MIN(span.start, span.start + (span.count - 1) * span.step);
    Py_ssize_t stride = span.count > 1 ? Py_MAX(span.step, -span.step) : 0;
    for (Py_ssize_t i = 0; i < span.count; i++) {
        Py_ssize_t from = first + i * stride + 1,
                   end = i + 1 < span.count ? from + stride - 1 : Py_SIZE(self);
        memmove(bytes + from - i - 1, bytes + from, end - from);
    }
    return PyByteArray_Resize(self, Py_SIZE(self) - span.count);
}

/* The bytes to assign, as another bytearray. */
static PyObject *replacement(PyObject *self, PyObject *value) {
    if (value != self && PyByteArray_Check(value))
        return Py_NewRef(value);
    if (PyNumber_Check(value) || PyUnicode_Check(value))
        return PyErr_Format(PyExc_TypeError,
                            "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
    return PyObject_Call((PyObject *)&PyByteArray_Type, PY_ARGS(value));
}

static int set_slice(PyObject *self, PyObject *slice, PyObject *value) {
    PySpan span;
    Py_AUTO PyObject *source = NULL;
    if (PySlice_Unpack(slice, &span) < 0 || (value && !(source = replacement(self, value))))
        return -1;
    /* CPython asks for the bounds again once it has converted the value. */
    if (source != value && PySlice_Unpack(slice, &span) < 0)
        return -1;
    PySpan_Fit(&span, Py_SIZE(self));
    Text piece = source ? text_of(source) : NOTHING;
    if (span.step == 1)
        return bytearray_splice(self, span.start, span.start + span.count, piece);
    if (piece.size == 0)
        return delete_span(self, span);
    if (piece.size != span.count)
        return PyErr_Fail(PyExc_ValueError,
                          "attempt to assign bytes of size %zd to extended slice of size %zd",
                          (Py_ssize_t)piece.size, span.count);
    if (text_charge(span.count) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < span.count; i++)
        PyByteArray_AS_STRING(self)[span.start + i * span.step] = piece.data[i];
    return 0;
}

int bytearray_set_subscript(PyObject *self, PyObject *key, PyObject *value) {
    if (PySlice_Check(key))
        return set_slice(self, key, value);
    if (!PyIndex_Check(key))
        return PyErr_Fail(PyExc_TypeError, "bytearray indices must be integer");
    Py_ssize_t index = PyInt_CheckExact(key) ? PyInt_AS_LONG(key) : PyNumber_AsSsize_t(key, PyExc_IndexError);
    return index == -1 && PyErr_Occurred() ? -1 : bytearray_set_item(self, index, value);
}

PyObject *bytearray_inplace_concat(PyObject *self, PyObject *other) {
    if (!PyObject_HasBuffer(other, PY_BUFFER_VIEW))
        return bytearray_refuse_concat(other, self);
    TEXT_OPERAND(tail);
    if (text_convert(&tail, TEXT_BYTEARRAY, other) < 0 || text_charge(tail.text.size) < 0)
        return NULL;
    Py_ssize_t size = Py_SIZE(self);
    if (tail.text.size >= ((PyByteArrayObject *)self)->ob_alloc - size)
        return append_bytes_of(self, other, tail.text) < 0 ? NULL : Py_NewRef(self);
    /* The bytes stay where they are, so it does not matter who else is looking at them. */
    Py_SIZE(self) += tail.text.size;
    text_copy(text_of(self), size, tail.text);
    PyByteArray_AS_STRING(self)[Py_SIZE(self)] = '\0';
    return Py_NewRef(self);
}

PyObject *bytearray_inplace_repeat(PyObject *self, Py_ssize_t count) {
    Py_ssize_t period = Py_SIZE(self), size;
    if (__builtin_mul_overflow(period, Py_MAX(count, 0), &size))
        return PyErr_NoMemory();
    if (bytearray_resize(self, size, false) < 0)
        return NULL;
    text_tile(text_of(self), period);
    return Py_NewRef(self);
}

PyObject *bytearray_append(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(append_value(self, args[0].o));
}

PyObject *bytearray_extend(PyObject *self, const PyArg *args) {
    PyObject *source = args[0].o;
    if (PyObject_HasBuffer(source, PY_BUFFER_VIEW)) {
        Py_AUTO PyObject *other = source == self ? text_to_object(text_of(self)) : Py_NewRef(source);
        return other ? Py_NoneUnlessFailed(bytearray_append_buffer(self, other)) : NULL;
    }
    /* Gathered apart, so that a bad value leaves the bytearray as it was. */
    Py_AUTO PyObject *iterator = PyObject_GetIter(source);
    Py_ssize_t hint = iterator ? PyObject_LengthHint(source, 0) : -1;
    if (hint < 0 || PyMem_RequireRoom(hint, 1) < 0)
        return NULL;
    Py_AUTO PyObject *tail = PyByteArray_FromStringAndSize(NULL, 0);
    if (!tail)
        return NULL;
    PY_FOR_EACH(item, iterator) {
        if (append_value(tail, item) < 0)
            return NULL;
    }
    if (PyErr_Occurred()) {
        Py_KNOWN_DIFFERENCE(bytearray_extend_error);
        return NULL;
    }
    return Py_NoneUnlessFailed(bytearray_append_buffer(self, tail));
}

PyObject *bytearray_insert(PyObject *self, const PyArg *args) {
    int byte = byte_of_argument(self, args[1].o);
    if (byte < 0)
        return NULL;
    Py_ssize_t at = args[0].i < 0 ? Py_MAX(args[0].i + Py_SIZE(self), 0) : Py_MIN(args[0].i, Py_SIZE(self));
    return Py_NoneUnlessFailed(
        bytearray_splice(self, at, at, (Text){&(char){(char)byte}, 1, TEXT_BYTEARRAY}));
}

PyObject *bytearray_pop(PyObject *self, const PyArg *args) {
    Py_ssize_t at = args[0].i < 0 ? args[0].i + Py_SIZE(self) : args[0].i;
    if (at < 0 || at >= Py_SIZE(self))
        return PyErr_Format(PyExc_IndexError,
                            Py_SIZE(self) ? "pop index out of range" : "pop from empty bytearray");
    Py_UNICODE byte = text_at(text_of(self), at);
    return bytearray_splice(self, at, at + 1, NOTHING) < 0 ? NULL : PyInt_FromLong(byte);
}

PyObject *bytearray_remove(PyObject *self, const PyArg *args) {
    int byte = byte_of_argument(self, args[0].o);
    if (byte < 0 || text_charge(Py_SIZE(self)) < 0)
        return NULL;
    Py_ssize_t at = text_find_char(text_of(self), byte, 0);
    if (at < 0)
        return PyErr_Format(PyExc_ValueError, "value not found in bytearray");
    return Py_NoneUnlessFailed(bytearray_splice(self, at, at + 1, NOTHING));
}

PyObject *bytearray_reverse(PyObject *self, const PyArg *args) {
    if (text_charge(Py_SIZE(self)) < 0)
        return NULL;
    char *bytes = PyByteArray_AS_STRING(self);
    for (Py_ssize_t low = 0, high = Py_SIZE(self) - 1; low < high; low++, high--) {
        char byte = bytes[low];
        bytes[low] = bytes[high];
        bytes[high] = byte;
    }
    Py_RETURN_NONE;
}
