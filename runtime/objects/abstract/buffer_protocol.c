#include "runtime/objects/buffer_protocol.h"

#include "runtime/core/errors.h"

bool PyObject_HasBuffer(PyObject *op, unsigned uses) {
    return Py_TYPE(op)->tp_as_buffer && (Py_TYPE(op)->tp_as_buffer->bf_uses & uses);
}

static int refuse(PyObject *op, unsigned uses) {
    if (uses & PY_BUFFER_READ)
        return PyErr_Fail(PyExc_TypeError, "expected a readable buffer object");
    if (uses & PY_BUFFER_WRITE)
        return PyErr_Fail(PyExc_TypeError, "expected a writeable buffer object");
    if (uses & PY_BUFFER_CHARS)
        return PyErr_Fail(PyExc_TypeError, "expected a string or other character buffer object");
    return PyErr_Fail(PyExc_TypeError, "'%.100s' does not have the buffer interface", Py_TYPE_NAME(op));
}

int PyObject_GetBuffer(PyObject *op, PyBuffer *buffer, unsigned uses) {
    *buffer = (PyBuffer){0};
    if (!PyObject_HasBuffer(op, uses))
        return refuse(op, uses);
    const PyBufferProcs *procs = Py_TYPE(op)->tp_as_buffer;
    uses &= procs->bf_uses;
    if (procs->bf_get(op, buffer, uses & PY_BUFFER_VIEW ? PY_BUFFER_VIEW : uses & -uses) < 0)
        return -1;
    buffer->owner = Py_NewRef(op);
    return 0;
}

void PyBuffer_Release(PyBuffer *buffer) {
    Py_AUTO PyObject *owner = take(buffer->owner);
    if (owner && Py_TYPE(owner)->tp_as_buffer->bf_release)
        Py_TYPE(owner)->tp_as_buffer->bf_release(owner);
}
