#include "runtime/objects/special_methods.h"

#include "runtime/core/nondeterminism.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/weakref.h"

int Py_AcceptCoercion(PyObject *pair, PyObject **first, PyObject **second) {
    *first = Py_NewRef(PyTuple_ITEMS(pair)[0]);
    *second = Py_NewRef(PyTuple_ITEMS(pair)[1]);
    return 0;
}

int Py_TruthStealing(PyObject *result) {
    Py_AUTO PyObject *owned = result;
    return owned ? PyObject_IsTrue(owned) : -1;
}

static void call_del(PyObject *self, unaryfunc find) {
    Py_AUTO PyObject *method = find(self);
    if (method && !PyPerturb_PutOffDeath(self))
        Py_XDECREF(PyObject_Call(method, PY_NO_ARGS));
    if (method ? PyErr_Occurred() : PyErr_ExceptionMatches(PyExc_MemoryError))
        PyErr_WriteUnraisable(method ? method : (PyObject *)Py_TYPE(self));
}

bool PyObject_RunDel(PyObject *self, unaryfunc find) {
    if (Py_IsStopped())
        return false;
    PyObject_BeginFinalizer(self);
    PyErrState raised = PyErr_Fetch();
    call_del(self, find);
    PyErr_RestoreStealing(&raised);
    if (PyObject_EndFinalizer(self))
        return true;
    while (Py_TYPE(self)->tp_weaklistoffset && *PyWeakref_ListOf(self))
        PyWeakref_Detach(*PyWeakref_ListOf(self));
    return false;
}
