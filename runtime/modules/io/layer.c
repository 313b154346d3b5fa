/* What streams that wrap another stream share. */
#include "runtime/core/ignore.h"
#include "runtime/modules/io/io.h"

int layer_uninitialize(PyObject *self) {
    ((IOLayer *)self)->detached = false;
    Py_CLEAR(((IOLayer *)self)->below);
    return 0;
}

PyObject *layer_below(void *op) {
    IOLayer *self = op;
    if (self->below)
        return Py_NewRef(self->below);
    if (!self->detached)
        return PyErr_Format(PyExc_ValueError, "I/O operation on uninitialized object");
    return PyErr_Format(PyExc_ValueError, "%s has been detached",
                        PyObject_TypeCheck(op, &PyTextIOBase_Type) ? "underlying buffer" : "raw stream");
}

int layer_require_below(PyObject *self) {
    Py_AUTO PyObject *below = layer_below(self);
    return below ? 0 : -1;
}

void layer_flag_if_detached(PyObject *self) {
    if (!((IOLayer *)self)->below)
        Py_KNOWN_DIFFERENCE(detached_by_argument);
}

/* The stream below is closed even if flushing fails. */
PyObject *layer_close(PyObject *self, int (*close_below)(PyObject *, PyObject *)) {
    Py_AUTO PyObject *below = layer_below(self);
    int closed = below ? io_is_closed(below) : -1;
    if (closed)
        return Py_NoneUnlessFailed(closed);
    io_do(self, PY_ID(flush), PY_NO_ARGS);
    PyErr_NoteShown(&py_thread.raised); /* the next error takes its place, as after `finally` */
    Py_AUTO_ERROR error = PyErr_Fetch();
    if (close_below(self, below) == 0 && error.type)
        PyErr_RestoreStealing(&error);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

PyObject *layer_detach(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *below = layer_below(self);
    if (!below || io_do(self, PY_ID(flush), PY_NO_ARGS) < 0)
        return NULL;
    ((IOLayer *)self)->detached = true;
    Py_CLEAR(((IOLayer *)self)->below);
    return take(below);
}

PyObject *layer_get(PyObject *self, void *name) {
    Py_AUTO PyObject *below = Py_CheckStack() < 0 ? NULL : layer_below(self);
    Py_AUTO PyObject *attribute = below ? PyString_InternFromString(name) : NULL;
    if (!attribute)
        return NULL;
    PyObject *value = PyObject_GetAttr(below, attribute);
    layer_flag_if_detached(self);
    return value;
}

#define LAYER_DEFINE(name)                                                                                   \
    PyObject *layer_##name(PyObject *self, const PyArg *args) {                                              \
        Py_AUTO PyObject *below = layer_below(self);                                                         \
        return below ? io_call(below, PY_ID(name), PY_NO_ARGS) : NULL;                                       \
    }
LAYER_QUESTIONS(LAYER_DEFINE)
