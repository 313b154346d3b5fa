#include "runtime/objects/buffer/window.h"

#include "runtime/core/errors.h"
#include "runtime/objects/buffer.h"
#include "runtime/objects/str.h"

#include <string.h>

PyObject *PyWindow_New(PyTypeObject *type, PyObject *base, Py_ssize_t offset, Py_ssize_t size) {
    if (Py_TYPE(base) == type) {
        PyWindow *outer = (PyWindow *)base;
        Py_ssize_t room = Py_MAX(outer->size - offset, 0);
        if (outer->size != Py_END_OF_BUFFER && (size == Py_END_OF_BUFFER || size > room))
            size = room;
        if (__builtin_add_overflow(offset, outer->offset, &offset))
            return PyErr_Format(PyExc_ValueError, "offset must be zero or positive");
        base = outer->base;
    }
    PyWindow *self = PyType_Alloc(type, 0);
    if (self)
        *self = (PyWindow){self->ob_base, Py_NewRef(base), offset, size};
    return (PyObject *)self;
}

int PyWindow_Get(PyObject *op, PyBuffer *buffer, PyBufferUse use) {
    PyWindow *self = (PyWindow *)op;
    if (Py_TYPE(self->base)->tp_as_buffer->bf_get(self->base, buffer, use) < 0)
        return -1;
    Py_ssize_t offset = Py_MIN(self->offset, buffer->size);
    buffer->data = buffer->size ? buffer->data + offset : "";
    buffer->size -= offset;
    if (self->size != Py_END_OF_BUFFER)
        buffer->size = Py_MIN(buffer->size, self->size);
    return 0;
}

void PyWindow_Release(PyObject *self) {
    const PyBufferProcs *procs = Py_TYPE(PyWindow_BASE(self))->tp_as_buffer;
    if (procs->bf_release)
        procs->bf_release(PyWindow_BASE(self));
}

void PyWindow_Traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(PyWindow_BASE(self));
}

void PyWindow_Dealloc(PyObject *self) {
    Py_DECREF(PyWindow_BASE(self));
    PyObject_Free(self);
}

int PyWindow_Open(PyObject *self, PyBuffer *buffer) {
    return PyObject_GetBuffer(self, buffer, PY_BUFFER_READ | PY_BUFFER_VIEW);
}

Py_ssize_t PyWindow_Length(PyObject *self) {
    Py_AUTO_BUFFER bytes = {0};
    return PyWindow_Open(self, &bytes) < 0 ? -1 : bytes.size;
}

PY_INLINED PyObject *PyWindow_Copy(PyObject *self, PySpan span) {
    Py_AUTO_BUFFER bytes = {0};
    if (PyWindow_Open(self, &bytes) < 0)
        return NULL;
    PySpan_Fit(&span, bytes.size);
    if (span.step == 1 || span.count == 1)
        return PyString_FromStringAndSize(bytes.data + span.start, span.count);
    PyObject *copy = PyString_FromStringAndSize(NULL, span.count);
    for (Py_ssize_t i = 0; copy && i < span.count; i++)
        PyString_AS_STRING(copy)[i] = bytes.data[span.start + i * span.step];
    return copy;
}

PyObject *PyWindow_CopyAll(PyObject *self) {
    return PyWindow_Copy(self, (PySpan){0, PY_SSIZE_T_MAX, 1});
}

int PyWindow_CompareBytes(const PyBuffer *left, const PyBuffer *right) {
    Py_ssize_t common = Py_MIN(left->size, right->size);
    if (Py_Charge(common / 16) < 0)
        return -1;
    Py_ssize_t order = common ? memcmp(left->data, right->data, common) : 0;
    if (order == 0)
        order = left->size - right->size;
    return (order > 0) - (order < 0);
}
