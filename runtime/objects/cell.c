#include "runtime/objects/cell.h"

#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"

PY_POOL(pool) = {"cell", sizeof(PyCellObject), .gc = true, .keep = 80};

PyObject *PyCell_New(PyObject *contents) {
    PyObject *self = PyPool_Alloc(&pool, &PyCell_Type);
    if (!self)
        return NULL;
    PyCell_CONTENTS(self) = Py_XNewRef(contents);
    PyGC_Track(self);
    return self;
}

static void cell_dealloc(PyObject *self) {
    Py_XDECREF(PyCell_CONTENTS(self));
    PyPool_Free(&pool, self);
}

/* An empty cell goes before any other. */
static int cell_compare(PyObject *self, PyObject *other) {
    Py_AUTO PyObject *left = Py_XNewRef(PyCell_CONTENTS(self));
    Py_AUTO PyObject *right = Py_XNewRef(PyCell_CONTENTS(other));
    return left && right ? PyObject_Compare(left, right) : !!left - !!right;
}

static PyObject *cell_repr(PyObject *self) {
    PyObject *contents = PyCell_CONTENTS(self);
    if (!contents)
        return PyString_FromFormat("<cell at %p: empty>", Py_ShowAddress(self));
    return PyString_FromFormat("<cell at %p: %.80s object at %p>", Py_ShowAddress(self),
                               Py_TYPE_NAME(contents), Py_ShowAddress(contents));
}

static PyObject *cell_get_contents(PyObject *self, void *closure) {
    PyObject *contents = PyCell_CONTENTS(self);
    return contents ? Py_NewRef(contents) : PyErr_Format(PyExc_ValueError, "Cell is empty");
}

static const PyGetSetDef cell_getset[] = {{"cell_contents", cell_get_contents}, {0}};

PY_TYPE(PyCell_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "cell",
    .tp_basicsize = sizeof(PyCellObject),
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_fields = PY_FIELDS(offsetof(PyCellObject, ob_ref)),
    .tp_dealloc = cell_dealloc,
    .tp_repr = cell_repr,
    .tp_compare = cell_compare,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_getset = cell_getset,
};
