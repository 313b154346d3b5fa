/* Text as a sequence: items, slices and repetition. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/slice.h"
#include "runtime/objects/text/methods.h"

Py_ssize_t text_length(PyObject *self) {
    return Py_SIZE(self);
}

PyObject *text_item(PyObject *self, Py_ssize_t index) {
    if (index < 0 || index >= Py_SIZE(self))
        return PyErr_Format(PyExc_IndexError, "%s index out of range",
                            PyBaseString_Check(self) ? "string" : "bytearray");
    if (PyString_Check(self))
        return Py_NewRef(PyString_LendChar(PyString_AS_STRING(self)[index]));
    if (PyUnicode_Check(self))
        return PyUnicode_FromUnicode(PyUnicode_AS_UNICODE(self) + index, 1);
    return PyInt_FromLong(text_at(text_of(self), index));
}

PyObject *text_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    PySlice_Clip(&low, &high, Py_SIZE(self));
    return text_part(self, text_range(text_of(self), low, high));
}

TEXT_SPECIALIZED void copy_span(Text text, char *restrict out, PySpan span) {
    Text view = {out, span.count, text.kind};
    if (span.step == -1) { /* which the compiler can vectorise */
        for (Py_ssize_t i = 0; i < span.count; i++)
            text_put(view, i, text_at(text, span.start - i));
        return;
    }
    for (Py_ssize_t i = 0; i < span.count; i++)
        text_put(view, i, text_at(text, span.start + i * span.step));
}

static PyObject *extended_slice(PyObject *self, PyObject *slice) {
    PySpan span;
    if (PySlice_Unpack(slice, &span) < 0)
        return NULL;
    PySpan_Fit(&span, Py_SIZE(self));
    if (span.step == 1 || span.count == 0)
        return text_slice(self, span.start, span.start + span.count);
    Text text = text_of(self), view;
    if (span.count == 1)
        return text_to_object(text_range(text, span.start, span.start + 1));
    PyObject *result = text_alloc(text.kind, span.count, &view);
    if (result)
        TEXT_BY_WIDTH(copy_span, text, view.data, span);
    return result;
}

PyObject *text_subscript(PyObject *self, PyObject *key) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index =
            PyInt_CheckExact(key) ? PyInt_AS_LONG(key) : PyNumber_AsSsize_t(key, PyExc_IndexError);
        if (index == -1 && PyErr_Occurred())
            return NULL;
        return text_item(self, index < 0 ? index + Py_SIZE(self) : index);
    }
    if (PySlice_Check(key))
        return extended_slice(self, key);
    if (PyString_Check(self))
        return PyErr_Format(PyExc_TypeError, "string indices must be integers, not %.200s",
                            Py_TYPE_NAME(key));
    return PyErr_Format(PyExc_TypeError, "%s indices must be integers",
                        PyUnicode_Check(self) ? "string" : "bytearray");
}

PyMappingMethods text_as_mapping = {.mp_length = text_length, .mp_subscript = text_subscript};

void text_tile(Text text, Py_ssize_t period) {
    for (Py_ssize_t done = period; done < text.size;)
        done = text_copy(text, done, text_range(text, 0, Py_MIN(done, text.size - done)));
}

/* In CPython, 'a' * 0 is not the shared empty string. */
static PyObject *new_empty_str(void) {
    PyStringObject *empty = PyType_Alloc(&PyString_Type, 0);
    if (empty)
        empty->ob_shash = -1;
    return (PyObject *)empty;
}

PyObject *text_repeat(PyObject *self, Py_ssize_t count) {
    Text text = text_of(self), view;
    if (count == 1)
        return text_part(self, text);
    Py_ssize_t size, spare = text.kind == TEXT_STR ? PyString_Type.tp_basicsize : 0;
    count = Py_MAX(count, 0);
    size_t bytes;
    if (__builtin_mul_overflow((Py_ssize_t)text.size, count, &size) ||
        __builtin_mul_overflow((size_t)size + 1, TEXT_BYTES(text, 1), &bytes))
        return text.kind == TEXT_BYTEARRAY ? PyErr_NoMemory()
                                           : PyErr_Format(PyExc_OverflowError, "repeated string is too long");
    if (text.kind == TEXT_STR && size == 0 && text.size > 0)
        return new_empty_str();
    PyObject *result = size > PY_SSIZE_T_MAX - spare ? PyErr_NoMemory() : text_alloc(text.kind, size, &view);
    if (result && size)
        text_tile(view, text_copy(view, 0, text));
    return result;
}

TEXT_METHOD(__getnewargs__) {
    return Py_BuildValue("(N)", text_to_object(text_of(self)));
}
