#include "runtime/objects/slice.h"

#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/native.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/xrange.h"

PY_POOL(slice_pool) = {"slice", sizeof(PySliceObject), .gc = true, .keep = 4};

PyObject *PySlice_New(PyObject *start, PyObject *stop, PyObject *step) {
    PySliceObject *self = PyPool_Alloc(&slice_pool, &PySlice_Type);
    if (!self)
        return NULL;
    self->start = Py_NewRef(start ? start : Py_None);
    self->stop = Py_NewRef(stop ? stop : Py_None);
    self->step = Py_NewRef(step ? step : Py_None);
    PyGC_Track(self);
    return (PyObject *)self;
}

PyObject *PySlice_FromIndices(Py_ssize_t start, Py_ssize_t stop) {
    Py_AUTO PyObject *low = PyInt_FromLong(start);
    Py_AUTO PyObject *high = low ? PyInt_FromLong(stop) : NULL;
    return high ? PySlice_New(low, high, NULL) : NULL;
}

static const uint16_t fields[] = {offsetof(PySliceObject, step), offsetof(PySliceObject, start),
                                  offsetof(PySliceObject, stop), 0};

static void slice_dealloc(PyObject *self) {
    PyObject_ClearListed(self, fields);
    PyPool_Free(&slice_pool, self);
}

__attribute__((noinline)) static int convert_bound(PyObject *bound, Py_ssize_t *index) {
    if (!PyIndex_Check(bound))
        return PyErr_Fail(PyExc_TypeError,
                          "slice indices must be integers or None or have an __index__ method");
    *index = PyNumber_AsSsize_t(bound, NULL);
    return *index == -1 && PyErr_Occurred() ? -1 : 0;
}

int PySlice_Index(PyObject *bound, Py_ssize_t *index) {
    if (!bound || bound == Py_None)
        return 0;
    if (Py_UNLIKELY(!PyInt_Check(bound)))
        return convert_bound(bound, index);
    *index = PyInt_AS_LONG(bound);
    return 0;
}

int PySlice_Unpack(PyObject *slice, PySpan *span) {
    PySliceObject *self = (PySliceObject *)slice;
    span->step = 1;
    if (PySlice_Index(self->step, &span->step) < 0)
        return -1;
    if (span->step == 0)
        return PyErr_Fail(PyExc_ValueError, "slice step cannot be zero");
    /* So that it can be negated. */
    span->step = Py_MAX(span->step, -PY_SSIZE_T_MAX);
    span->start = span->step < 0 ? PY_SSIZE_T_MAX : 0;
    span->stop = span->step < 0 ? PY_SSIZE_T_MIN : PY_SSIZE_T_MAX;
    return PySlice_Index(self->start, &span->start) < 0 ? -1 : PySlice_Index(self->stop, &span->stop);
}

/* Wraps around, because slice.indices() accepts a negative length. */
static Py_ssize_t fit_bound(Py_ssize_t bound, size_t length, bool backward) {
    if (bound >= 0)
        return bound >= (Py_ssize_t)length ? (Py_ssize_t)(length - backward) : bound;
    bound = (Py_ssize_t)(bound + length);
    return bound < 0 ? -backward : bound;
}

void PySpan_Fit(PySpan *span, Py_ssize_t length) {
    span->start = fit_bound(span->start, length, span->step < 0);
    span->stop = fit_bound(span->stop, length, span->step < 0);
    span->count = (Py_ssize_t)PyRange_Count(span->start, span->stop, span->step);
}

static PyObject *slice_new(PyObject *type, const PyArg *args) {
    return args[1].o ? PySlice_New(args[0].o, args[1].o, args[2].o) : PySlice_New(NULL, args[0].o, NULL);
}

static PyObject *slice_repr(PyObject *op) {
    PySliceObject *self = (PySliceObject *)op;
    PyObject *parts[] = {self->start, self->stop, self->step};
    Py_AUTO_BUILDER text = {0};
    for (int i = 0; i < Py_COUNT(parts); i++) {
        if (PyBuilder_AppendText(&text, i ? ", " : "slice(") < 0 || PyBuilder_AppendRepr(&text, parts[i]) < 0)
            return NULL;
    }
    PyBuilder_AppendChar(&text, ')');
    return PyBuilder_Finish(&text);
}

static int slice_compare(PyObject *left, PyObject *right) {
    PySliceObject *self = (PySliceObject *)left, *other = (PySliceObject *)right;
    int order = PyObject_Compare(self->start, other->start);
    if (!order && !PyErr_Occurred())
        order = PyObject_Compare(self->stop, other->stop);
    return order || PyErr_Occurred() ? order : PyObject_Compare(self->step, other->step);
}

static long slice_hash(PyObject *self) {
    return PyErr_Fail(PyExc_TypeError, "unhashable type");
}

static PyObject *slice_indices(PyObject *self, const PyArg *args) {
    Py_ssize_t length = PyNumber_AsSsize_t(args[0].o, PyExc_OverflowError);
    PySpan span;
    if ((length == -1 && PyErr_Occurred()) || PySlice_Unpack(self, &span) < 0)
        return NULL;
    PySpan_Fit(&span, length);
    return Py_BuildValue("lll", span.start, span.stop, span.step);
}

static PyObject *slice_reduce(PyObject *op, const PyArg *args) {
    PySliceObject *self = (PySliceObject *)op;
    return Py_BuildValue("O(OOO)", Py_TYPE(op), self->start, self->stop, self->step);
}

static PyMethodDef slice_methods[] = {
    {"indices", slice_indices, PY_FIXED, "(length: integer) -> tuple"},
    {"__reduce__", slice_reduce, PY_FIXED, "() -> tuple"},
    {0},
};

static const PyMemberDef slice_members[] = {
    {"start", T_OBJECT, offsetof(PySliceObject, start), READONLY},
    {"stop", T_OBJECT, offsetof(PySliceObject, stop), READONLY},
    {"step", T_OBJECT, offsetof(PySliceObject, step), READONLY},
    {0},
};

PY_TYPE(PySlice_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "slice",
    .tp_doc = "The start, stop and step of an extended slice.",
    .tp_basicsize = sizeof(PySliceObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = fields,
    .tp_dealloc = slice_dealloc,
    .tp_new = PY_NATIVE("slice", slice_new, PY_UNPACK | PY_REFUSES_KEYWORDS,
                        "(start: integer, stop: integer = _, step: integer = _) -> slice"),
    .tp_repr = slice_repr,
    .tp_hash = slice_hash,
    .tp_compare = slice_compare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = slice_methods,
    .tp_members = slice_members,
};
