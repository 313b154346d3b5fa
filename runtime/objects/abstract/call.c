/* Calling any object. */
#include "runtime/core/borrow.h"
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/tuple.h"

bool PyCallable_Check(PyObject *op) {
    return PyInstance_Check(op) ? PyObject_HasAttr(op, PY_ID(__call__)) : Py_TYPE(op)->tp_call != NULL;
}

PyObject *PyObject_Call(PyObject *callable, const PyArgs *args) {
    Py_CHECK_CALL_HELD(callable, args);
    if (!Py_TYPE(callable)->tp_call)
        return PyErr_Format(PyExc_TypeError, "'%.200s' object is not callable", Py_TYPE_NAME(callable));
    if (Py_Charge(1) < 0 || Py_EnterRecursiveCall(" while calling a Python object") < 0)
        return NULL;
    PyObject *result = Py_TYPE(callable)->tp_call(callable, args);
    Py_LeaveRecursiveCall();
    Py_ASSERT(result ? !PyErr_Occurred() : PyErr_Occurred() || Py_IsStopped());
    return result;
}

PyObject *PyObject_CallPrepending(PyObject *callable, PyObject *first, const PyArgs *args) {
    PyObject *few[8];
    Py_AUTO_MEM PyObject **many = NULL;
    if (args->count >= Py_COUNT(few) && !(many = PyMem_New(PyObject *, args->count + 1)))
        return NULL;
    PyObject **items = many ? many : few;
    items[0] = first;
    for (Py_ssize_t i = 0; i < args->count; i++)
        items[i + 1] = args->items[i];
    return PyObject_Call(callable, &(PyArgs){items, args->count + 1, args->kwargs});
}

PyObject *PyObject_CallTuple(PyObject *callable, PyObject *tuple, PyObject *kwargs) {
    Py_AUTO PyObject *kept = Py_NewRef(tuple);
    return PyObject_Call(callable, &(PyArgs){PyTuple_ITEMS(tuple), Py_SIZE(tuple), kwargs});
}

PyObject *PyObject_CallMethod(PyObject *op, PyObject *name, const PyArgs *args) {
    Py_AUTO PyObject *method = PyObject_GetAttr(op, name);
    return method ? PyObject_Call(method, args) : NULL;
}
