/* Making and resizing bytearrays. */
#include "runtime/core/memory.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/bytearray/private.h"

PyObject *PyByteArray_FromStringAndSize(const char *bytes, Py_ssize_t size) {
    Py_AUTO PyObject *self = PyType_Alloc(&PyByteArray_Type, 0);
    if (!self || PyByteArray_Resize(self, size) < 0) {
        /* CPython frees the half-made object, and reads a count of exports that it never set. */
        if (size >= PY_LARGE_BLOCK)
            Py_KNOWN_DIFFERENCE(bytearray_largest_size);
        return NULL;
    }
    if (bytes && size)
        memcpy(PyByteArray_AS_STRING(self), bytes, size);
    return take(self);
}

void PyByteArray_FlagIfResized(PyObject *self, Py_ssize_t old_size) {
    if (Py_SIZE(self) != old_size)
        Py_KNOWN_DIFFERENCE(bytearray_resized_by_argument);
}

int bytearray_require_resizable(PyObject *self) {
    if (((PyByteArrayObject *)self)->ob_exports)
        return PyErr_Fail(PyExc_BufferError, "Existing exports of data: object cannot be re-sized");
    return 0;
}

/* __alloc__() shows the block's size, so the policy is CPython's: only modest growth is given room to spare.
 */
static size_t block_for(size_t size, size_t block, bool shrinks) {
    if (size < block)
        return shrinks && size < block / 2 ? size + 1 : block;
    return size <= block + block / 8 ? size + size / 8 + (size < 9 ? 3 : 6) : size + 1;
}

int bytearray_resize(PyObject *self, Py_ssize_t size, bool shrinks) {
    PyByteArrayObject *array = (PyByteArrayObject *)self;
    if (size == Py_SIZE(self))
        return 0;
    if (bytearray_require_resizable(self) < 0)
        return -1;
    size_t block = block_for(size, array->ob_alloc, shrinks);
    char *bytes = block == (size_t)array->ob_alloc ? array->ob_bytes : PyMem_Realloc(array->ob_bytes, block);
    if (bytes) {
        array->ob_bytes = bytes;
        array->ob_alloc = (Py_ssize_t)block;
    }
    /* A deletion has already moved the bytes, so it takes effect even if the block could not shrink. */
    if (size < array->ob_alloc) {
        Py_SIZE(self) = size;
        array->ob_bytes[size] = '\0';
    }
    return bytes ? 0 : -1;
}

int PyByteArray_Resize(PyObject *self, Py_ssize_t size) {
    return bytearray_resize(self, size, true);
}

int bytearray_splice(PyObject *self, Py_ssize_t start, Py_ssize_t end, Text piece) {
    Py_ssize_t size = Py_SIZE(self), growth = piece.size - (end - start);
    if (growth && (bytearray_require_resizable(self) < 0 || text_charge(size - end) < 0))
        return -1;
    if (text_charge(piece.size) < 0 || (growth > 0 && PyByteArray_Resize(self, size + growth) < 0))
        return -1;
    char *bytes = PyByteArray_AS_STRING(self);
    if (growth)
        memmove(bytes + end + growth, bytes + end, size - end);
    memmove(bytes + start, piece.data, piece.size);
    return growth < 0 ? PyByteArray_Resize(self, size + growth) : 0;
}

int bytearray_view_both(TextOperand *first, PyObject *left, TextOperand *second, PyObject *right) {
    if (!PyObject_HasBuffer(left, PY_BUFFER_VIEW) || !PyObject_HasBuffer(right, PY_BUFFER_VIEW))
        return 0;
    return text_convert(first, TEXT_BYTEARRAY, left) < 0 || text_convert(second, TEXT_BYTEARRAY, right) < 0
               ? -1
               : 1;
}

void *bytearray_refuse_concat(PyObject *first, PyObject *second) {
    return PyErr_Format(PyExc_TypeError, "can't concat %.100s to %.100s", Py_TYPE_NAME(first),
                        Py_TYPE_NAME(second));
}

PyObject *PyByteArray_Concat(PyObject *left, PyObject *right) {
    TEXT_OPERAND(first);
    TEXT_OPERAND(second);
    int viewed = bytearray_view_both(&first, left, &second, right);
    if (viewed <= 0)
        return viewed < 0 ? NULL : bytearray_refuse_concat(left, right);
    return text_concat(first.text, second.text);
}
