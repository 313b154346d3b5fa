/* Iterating over any object. */
#include "runtime/core/borrow.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/iterator.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/sequence.h"

PyObject *PyObject_SelfIter(PyObject *op) {
    return Py_NewRef(op);
}

PyObject *PyObject_NextNotImplemented(PyObject *op) {
    return PyErr_Format(PyExc_TypeError, "'%.200s' object is not iterable", Py_TYPE_NAME(op));
}

bool PyIter_Check(PyObject *op) {
    return Py_TYPE(op)->tp_iternext && Py_TYPE(op)->tp_iternext != PyObject_NextNotImplemented;
}

PyObject *PyObject_GetIter(PyObject *op) {
    Py_CHECK_HELD(op);
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && PyDetail_LooksAhead() && PyObject_LengthHint(op, 0) < 0)
        return NULL;
    if (!Py_TYPE(op)->tp_iter)
        return PySequence_Check(op) ? PySeqIter_New(op) : PyObject_NextNotImplemented(op);
    Py_AUTO PyObject *iterator = Py_TYPE(op)->tp_iter(op);
    if (iterator && !PyIter_Check(iterator))
        return PyErr_Format(PyExc_TypeError, "iter() returned non-iterator of type '%.100s'",
                            Py_TYPE_NAME(iterator));
    return take(iterator);
}

PY_INLINED PyObject *PyIter_Next(PyObject *iterator) {
    Py_CHECK_HELD(iterator);
    PyObject *item = PyIter_NextInPlace(iterator);
    if (item)
        return item;
    if (Py_Charge(1) < 0 || Py_CheckStack() < 0)
        return NULL;
    unaryfunc next = Py_TYPE(iterator)->tp_iternext;
    item = next ? next(iterator) : PyObject_NextNotImplemented(iterator);
    if (!item && PyErr_Occurred())
        PyErr_Catch(PyExc_StopIteration);
    return item;
}
