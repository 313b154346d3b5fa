#include "runtime/objects/buffer.h"
#include "runtime/core/nondeterminism.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer/window.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

typedef struct {
    PyWindow window;
    long hash; /* -1 until computed; it then stays, even if the bytes change */
} Buffer;

static PyObject *buffer_new(PyObject *type, const PyArg *args) {
    PyObject *base = args[0].o;
    Py_ssize_t offset = args[1].i, size = args[2].i;
    if (!PyObject_HasBuffer(base, PY_BUFFER_READ))
        return PyErr_Format(PyExc_TypeError, "buffer object expected");
    if (offset < 0)
        return PyErr_Format(PyExc_ValueError, "offset must be zero or positive");
    if (size < Py_END_OF_BUFFER)
        return PyErr_Format(PyExc_ValueError, "size must be zero or positive");
    Buffer *self = (Buffer *)PyWindow_New(&PyBuffer_Type, base, offset, size);
    if (self)
        self->hash = -1;
    return (PyObject *)self;
}

static int refuse_change(void) {
    return PyErr_Fail(PyExc_TypeError, "buffer is read-only");
}

static int buffer_get(PyObject *self, PyBuffer *buffer, PyBufferUse use) {
    if (use == PY_BUFFER_WRITE)
        return refuse_change();
    if (use == PY_BUFFER_CHARS && !PyObject_HasBuffer(PyWindow_BASE(self), use))
        return PyErr_Fail(PyExc_TypeError, "char buffer type not available");
    int status = PyWindow_Get(self, buffer, use == PY_BUFFER_CHARS ? use : PY_BUFFER_READ);
    buffer->readonly = true;
    return status;
}

static PyObject *buffer_repr(PyObject *op) {
    PyWindow *self = (PyWindow *)op;
    return PyString_FromFormat("<read-only buffer for %p, size %zd, offset %zd at %p>",
                               Py_ShowAddress(self->base), self->size, self->offset, Py_ShowAddress(self));
}

static long buffer_hash(PyObject *op) {
    Buffer *self = (Buffer *)op;
    Py_AUTO PyObject *copy = self->hash == -1 ? PyWindow_CopyAll(op) : NULL;
    if (copy)
        self->hash = PyString_Hash(copy);
    return self->hash;
}

static int buffer_compare(PyObject *self, PyObject *other) {
    Py_AUTO_BUFFER left = {0};
    Py_AUTO_BUFFER right = {0};
    if (PyWindow_Open(self, &left) < 0 || PyWindow_Open(other, &right) < 0)
        return -1;
    return PyWindow_CompareBytes(&left, &right);
}

static PyObject *buffer_concat(PyObject *self, PyObject *other) {
    if (!PyObject_HasBuffer(other, PY_BUFFER_READ))
        return PyErr_Format(PyExc_TypeError, "bad argument type for built-in operation");
    Py_AUTO_BUFFER left = {0};
    Py_AUTO_BUFFER right = {0};
    if (PyWindow_Open(self, &left) < 0 || PyObject_GetBuffer(other, &right, PY_BUFFER_READ) < 0)
        return NULL;
    if (left.size == 0)
        return Py_NewRef(other);
    Py_AUTO_BUILDER joined = {0};
    PyBuilder_Append(&joined, left.data, left.size);
    PyBuilder_Append(&joined, right.data, right.size);
    return PyBuilder_Finish(&joined);
}

static PyObject *buffer_repeat(PyObject *self, Py_ssize_t count) {
    Py_AUTO PyObject *copy = PyWindow_CopyAll(self);
    if (copy && Py_SIZE(copy) == 0)
        Py_KNOWN_DIFFERENCE(buffer_repeat_empty);
    if (copy && count > 0 && Py_SIZE(copy) > PY_SSIZE_T_MAX / count)
        return PyErr_Format(PyExc_MemoryError, "result too large");
    if (copy && count > 0 && Py_SIZE(copy) * count > PY_SSIZE_T_MAX - PyString_Type.tp_basicsize)
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    return copy ? PySequence_Repeat(copy, count) : NULL;
}

static PyObject *buffer_item(PyObject *self, Py_ssize_t index) {
    Py_AUTO_BUFFER bytes = {0};
    if (PyWindow_Open(self, &bytes) < 0)
        return NULL;
    if (index < 0 || index >= bytes.size)
        return PyErr_Format(PyExc_IndexError, "buffer index out of range");
    return Py_NewRef(PyString_LendChar(bytes.data[index]));
}

static PyObject *buffer_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    return PyWindow_Copy(self, (PySpan){Py_MAX(low, 0), Py_MAX(high, 0), 1});
}

static PyObject *buffer_subscript(PyObject *self, PyObject *key) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        return index == -1 && PyErr_Occurred() ? NULL : PySequence_GetItem(self, index);
    }
    if (!PySlice_Check(key))
        return PyErr_Format(PyExc_TypeError, "sequence index must be integer");
    PySpan span;
    return PySlice_Unpack(key, &span) < 0 ? NULL : PyWindow_Copy(self, span);
}

static int buffer_assign_item(PyObject *self, Py_ssize_t index, PyObject *value) {
    return refuse_change();
}

static int buffer_assign_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    return refuse_change();
}

static int buffer_assign_subscript(PyObject *self, PyObject *key, PyObject *value) {
    return refuse_change();
}

static PySequenceMethods buffer_as_sequence = {
    .sq_length = PyWindow_Length,
    .sq_concat = buffer_concat,
    .sq_repeat = buffer_repeat,
    .sq_item = buffer_item,
    .sq_slice = buffer_slice,
    .sq_ass_item = buffer_assign_item,
    .sq_ass_slice = buffer_assign_slice,
};

static const PyBufferProcs buffer_as_buffer = {
    PY_BUFFER_READ | PY_BUFFER_WRITE | PY_BUFFER_CHARS | PY_BUFFER_VIEW, buffer_get, PyWindow_Release};

PY_TYPE(PyBuffer_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "buffer",
    .tp_doc = "buffer(object[, offset[, size]]) shows a range of the object's bytes without copying them.",
    .tp_basicsize = sizeof(Buffer),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_dealloc = PyWindow_Dealloc,
    .tp_traverse = PyWindow_Traverse,
    .tp_new = PY_NATIVE("buffer", buffer_new, PY_PARSE | PY_REFUSES_KEYWORDS,
                        "(object: text, offset: ssize = 0, size: ssize = -1) -> buffer"),
    .tp_repr = buffer_repr,
    .tp_str = PyWindow_CopyAll,
    .tp_hash = buffer_hash,
    .tp_compare = buffer_compare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_sequence = &buffer_as_sequence,
    .tp_as_mapping = &(PyMappingMethods){PyWindow_Length, buffer_subscript, buffer_assign_subscript},
    .tp_as_buffer = &buffer_as_buffer,
};
