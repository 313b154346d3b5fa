#include "runtime/objects/memoryview.h"

#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/buffer.h"
#include "runtime/objects/buffer/window.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

#include <string.h>

typedef struct {
    PyWindow window;
    bool pinned, readonly;
} MemoryView;

static PyObject *new_view(PyObject *base, Py_ssize_t offset, Py_ssize_t size) {
    Py_AUTO MemoryView *self = (MemoryView *)PyWindow_New(&PyMemoryView_Type, base, offset, size);
    PyBuffer pin = {0};
    if (!self || PyWindow_Get((PyObject *)self, &pin, PY_BUFFER_VIEW) < 0)
        return NULL;
    self->pinned = true;
    self->readonly = pin.readonly;
    self->window.size = pin.size;
    return (PyObject *)take(self);
}

static PyObject *view_new(PyObject *type, const PyArg *args) {
    PyObject *base = args[0].o;
    if (!PyObject_HasBuffer(base, PY_BUFFER_VIEW))
        return PyErr_Format(PyExc_TypeError,
                            "cannot make memory view because object does not have the buffer interface");
    return new_view(base, 0, Py_END_OF_BUFFER);
}

static void view_dealloc(PyObject *self) {
    if (((MemoryView *)self)->pinned)
        PyWindow_Release(self);
    PyWindow_Dealloc(self);
}

static PyObject *view_repr(PyObject *self) {
    return PyString_FromFormat("<memory at %p>", Py_ShowAddress(self));
}

static PyObject *view_richcompare(PyObject *self, PyObject *other, PyCompareOp op) {
    if ((op != Py_EQ && op != Py_NE) || !PyObject_HasBuffer(other, PY_BUFFER_VIEW))
        Py_RETURN_NOTIMPLEMENTED;
    Py_AUTO_BUFFER left = {0};
    Py_AUTO_BUFFER right = {0};
    if (PyWindow_Open(self, &left) < 0 || PyObject_GetBuffer(other, &right, PY_BUFFER_VIEW) < 0)
        return NULL;
    int order = PyWindow_CompareBytes(&left, &right);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(Py_OrderSatisfies(order, op));
}

static int locate_index(PyObject *self, Py_ssize_t index, PySpan *span) {
    Py_ssize_t length = ((PyWindow *)self)->size;
    if (index < -length || index >= length)
        return PyErr_Fail(PyExc_IndexError, "index out of bounds");
    index += index < 0 ? length : 0;
    *span = (PySpan){index, index + 1, 1};
    return 0;
}

/* Turns an index or a slice into a span that is still to be fitted. */
static int locate(PyObject *self, PyObject *key, PySpan *span) {
    if (PyIndex_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, NULL);
        return index == -1 && PyErr_Occurred() ? -1 : locate_index(self, index, span);
    }
    if (!PySlice_Check(key))
        return PyErr_Fail(PyExc_TypeError, "cannot index memory using \"%.200s\"", Py_TYPE_NAME(key));
    if (PySlice_Unpack(key, span) < 0)
        return -1;
    if (span->step == 1)
        return 0;
    PyErr_SetObject(PyExc_NotImplementedError, NULL);
    return -1;
}

static PyObject *view_item(PyObject *self, Py_ssize_t index) {
    PySpan span;
    return locate_index(self, index, &span) < 0 ? NULL : PyWindow_Copy(self, span);
}

static PyObject *view_subscript(PyObject *self, PyObject *key) {
    PySpan span;
    if (locate(self, key, &span) < 0)
        return NULL;
    if (!PySlice_Check(key))
        return PyWindow_Copy(self, span);
    PySpan_Fit(&span, ((PyWindow *)self)->size);
    return new_view(self, span.start, span.count);
}

static int view_assign_subscript(PyObject *self, PyObject *key, PyObject *value) {
    if (((MemoryView *)self)->readonly)
        return PyErr_Fail(PyExc_TypeError, "cannot modify read-only memory");
    if (!value)
        return PyErr_Fail(PyExc_TypeError, "cannot delete memory");
    PySpan span;
    Py_AUTO_BUFFER source = {0};
    Py_AUTO_BUFFER target = {0};
    if (locate(self, key, &span) < 0 || PyObject_GetBuffer(value, &source, PY_BUFFER_VIEW) < 0 ||
        PyWindow_Open(self, &target) < 0 || Py_Charge(source.size / 16) < 0)
        return -1;
    PySpan_Fit(&span, target.size);
    if (source.size != span.count)
        return PyErr_Fail(PyExc_ValueError, "cannot modify size of memoryview object");
    if (span.count)
        memmove(target.data + span.start, source.data, span.count);
    return 0;
}

static PyObject *view_tobytes(PyObject *self, const PyArg *args) {
    return PyWindow_CopyAll(self);
}

static PyObject *view_tolist(PyObject *self, const PyArg *args) {
    Py_AUTO_BUFFER bytes = {0};
    Py_AUTO PyObject *list = PyWindow_Open(self, &bytes) < 0 ? NULL : PyList_New(0);
    for (Py_ssize_t i = 0; list && i < bytes.size; i++) {
        if (PyList_AppendStealing(list, PyInt_FromLong((unsigned char)bytes.data[i])) < 0)
            return NULL;
    }
    return take(list);
}

static PyObject *view_get_format(PyObject *self, void *closure) {
    return Py_NewRef(PyString_LendChar('B'));
}

static PyObject *view_get_one(PyObject *self, void *closure) {
    return PyLong_FromLong(1);
}

static PyObject *view_get_shape(PyObject *self, void *closure) {
    return Py_BuildValue("(N)", PyLong_FromLong(((PyWindow *)self)->size));
}

static PyObject *view_get_strides(PyObject *self, void *closure) {
    return Py_BuildValue("(N)", PyLong_FromLong(1));
}

static PyObject *view_get_suboffsets(PyObject *self, void *closure) {
    Py_RETURN_NONE;
}

static PyObject *view_get_readonly(PyObject *self, void *closure) {
    return PyBool_FromLong(((MemoryView *)self)->readonly);
}

static PyMethodDef view_methods[] = {
    {"tobytes", view_tobytes, PY_FIXED, "() -> str"},
    {"tolist", view_tolist, PY_FIXED, "() -> list"},
    {0},
};

static const PyGetSetDef view_getset[] = {
    {"format", view_get_format},
    {"itemsize", view_get_one},
    {"shape", view_get_shape},
    {"strides", view_get_strides},
    {"suboffsets", view_get_suboffsets},
    {"readonly", view_get_readonly},
    {"ndim", view_get_one},
    {0},
};

PY_TYPE(PyMemoryView_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "memoryview",
    .tp_doc = "memoryview(object) shows the object's bytes without copying them.",
    .tp_basicsize = sizeof(MemoryView),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_dealloc = view_dealloc,
    .tp_traverse = PyWindow_Traverse,
    .tp_new = PY_NATIVE("memoryview", view_new, PY_KEYWORDS, "(object: text) -> memoryview"),
    .tp_repr = view_repr,
    .tp_richcompare = view_richcompare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_as_sequence = &(PySequenceMethods){.sq_item = view_item},
    .tp_as_mapping = &(PyMappingMethods){PyWindow_Length, view_subscript, view_assign_subscript},
    .tp_as_buffer = &(const PyBufferProcs){PY_BUFFER_VIEW, PyWindow_Get, PyWindow_Release},
    .tp_methods = view_methods,
    .tp_getset = view_getset,
};
