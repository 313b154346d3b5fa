/* An old-style instance as a sequence, a mapping and an iterator. */
#include "runtime/objects/classic/instance.h"
#include "runtime/objects/int.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/slice.h"

static Py_ssize_t instance_length(PyObject *self) {
    Py_AUTO PyObject *result = PyInstance_Call(self, PY_ID(__len__), PY_NO_ARGS);
    if (!result)
        return -1;
    if (!PyInt_Check(result))
        return PyErr_Fail(PyExc_TypeError, "__len__() should return an int");
    return PyInt_AS_LONG(result) >= 0 ? PyInt_AS_LONG(result)
                                      : PyErr_Fail(PyExc_ValueError, "__len__() should return >= 0");
}

static PyObject *instance_subscript(PyObject *self, PyObject *key) {
    return PyInstance_Call(self, PY_ID(__getitem__), PY_ARGS(key));
}

static int instance_assign_subscript(PyObject *self, PyObject *key, PyObject *value) {
    return Py_StatusStealing(value ? PyInstance_Call(self, PY_ID(__setitem__), PY_ARGS(key, value))
                                   : PyInstance_Call(self, PY_ID(__delitem__), PY_ARGS(key)));
}

static PyObject *instance_item(PyObject *self, Py_ssize_t index) {
    Py_AUTO PyObject *key = PyInt_FromLong(index);
    return key ? instance_subscript(self, key) : NULL;
}

static int instance_assign_item(PyObject *self, Py_ssize_t index, PyObject *value) {
    Py_AUTO PyObject *key = PyInt_FromLong(index);
    return key ? instance_assign_subscript(self, key, value) : -1;
}

/* Without the slice method, the item method gets a slice object. `value` may be NULL. */
static PyObject *call_slicing(PyObject *self, PyObject *slice_method, PyObject *item_method, Py_ssize_t low,
                              Py_ssize_t high, PyObject *value) {
    Py_AUTO PySliceObject *slice = (PySliceObject *)PySlice_FromIndices(low, high);
    if (!slice)
        return NULL;
    PyObject *result = PyInstance_TryCall(
        self, slice_method, &(PyArgs){(PyObject *[]){slice->start, slice->stop, value}, value ? 3 : 2});
    if (!PyInstance_Lacked(result))
        return result;
    return PyInstance_Call(self, item_method,
                           &(PyArgs){(PyObject *[]){(PyObject *)slice, value}, value ? 2 : 1});
}

static PyObject *instance_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high) {
    return call_slicing(self, PY_ID(__getslice__), PY_ID(__getitem__), low, high, NULL);
}

static int instance_assign_slice(PyObject *self, Py_ssize_t low, Py_ssize_t high, PyObject *value) {
    return Py_StatusStealing(
        value ? call_slicing(self, PY_ID(__setslice__), PY_ID(__setitem__), low, high, value)
              : call_slicing(self, PY_ID(__delslice__), PY_ID(__delitem__), low, high, NULL));
}

static int instance_contains(PyObject *self, PyObject *item) {
    PyObject *result = PyInstance_TryCall(self, PY_ID(__contains__), PY_ARGS(item));
    return PyInstance_Lacked(result) ? PySequence_IterContains(self, item) : Py_TruthStealing(result);
}

PyObject *PyInstance_Iter(PyObject *self) {
    Py_AUTO PyObject *iterator = PyInstance_TryCall(self, PY_ID(__iter__), PY_NO_ARGS);
    if (iterator && !PyIter_Check(iterator))
        return PyErr_Format(PyExc_TypeError, "__iter__ returned non-iterator of type '%.100s'",
                            Py_TYPE_NAME(iterator));
    if (!PyInstance_Lacked(iterator))
        return take(iterator);
    if (!PyObject_HasAttr(self, PY_ID(__getitem__)))
        return PyErr_Format(PyExc_TypeError, "iteration over non-sequence");
    return PySeqIter_New(self);
}

PyObject *PyInstance_Next(PyObject *self) {
    PyObject *item = PyInstance_TryCall(self, PY_ID(next), PY_NO_ARGS);
    if (PyInstance_Lacked(item))
        return PyErr_Format(PyExc_TypeError, "instance has no next() method");
    if (!item)
        PyErr_Catch(PyExc_StopIteration);
    return item;
}

PySequenceMethods PyInstance_AsSequence = {
    .sq_length = instance_length,
    .sq_item = instance_item,
    .sq_slice = instance_slice,
    .sq_ass_item = instance_assign_item,
    .sq_ass_slice = instance_assign_slice,
    .sq_contains = instance_contains,
};

PyMappingMethods PyInstance_AsMapping = {instance_length, instance_subscript, instance_assign_subscript};
