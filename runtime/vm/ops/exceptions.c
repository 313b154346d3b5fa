/* raise, the end of `finally` and `except` clauses, and the with statement. */
#include "runtime/objects/exceptions.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/classic.h"
#include "runtime/objects/int.h"
#include "runtime/objects/traceback.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/handler.h"

/* Turns the operands of a raise statement into a class and its instance. */
static int instantiate(PyErrState *error) {
    while (PyTuple_Check(error->type) && Py_SIZE(error->type) > 0) {
        if (Py_Charge(1) < 0)
            return -1;
        Py_STEAL_INTO(error->type, Py_NewRef(PyTuple_ITEMS(error->type)[0]));
    }
    if (PyExceptionClass_Check(error->type)) {
        PyErr_Normalize(error);
        if (Py_IsStopped() || PyExceptionInstance_Check(error->value))
            return 0;
        return PyErr_Fail(PyExc_TypeError,
                          "calling %s() should have returned an instance of BaseException, not '%s'",
                          PyExceptionClass_Name(error->type), Py_TYPE_NAME(error->value));
    }
    if (!PyExceptionInstance_Check(error->type))
        return PyErr_Fail(PyExc_TypeError,
                          "exceptions must be old-style classes or derived from BaseException, not %s",
                          Py_TYPE_NAME(error->type));
    if (error->value != Py_None)
        return PyErr_Fail(PyExc_TypeError, "instance exception may not have a separate value");
    Py_STEAL_INTO(error->value, take(error->type));
    error->type = Py_NewRef(PyExceptionInstance_LendClass(error->value));
    return 0;
}

/* Raises, and returns whether the exception came with its own traceback. */
static bool raise_stealing(PyObject **operands, uint32_t count) {
    const PyErrState *handled = &py_thread.handled;
    Py_AUTO_ERROR error = {
        count ? operands[0] : Py_NewRef(handled->type ? handled->type : Py_None),
        count > 1 ? operands[1] : Py_NewRef(!count && handled->value ? handled->value : Py_None),
        count > 2 ? operands[2] : Py_XNewRef(count ? NULL : handled->traceback),
    };
    Py_Feedback(RAISE_VARARGS, error.type, error.value);
    if (error.traceback == Py_None)
        Py_CLEAR(error.traceback);
    if (error.traceback && !PyTraceBack_Check(error.traceback))
        PyErr_Format(PyExc_TypeError, "raise: arg 3 must be a traceback or None");
    else if (instantiate(&error) == 0)
        PyErr_RestoreStealing(&error);
    return py_thread.raised.traceback;
}

PY_HANDLER(RAISE_VARARGS) {
    sp -= op->arg;
    if (raise_stealing(sp, op->arg))
        PY_GO(reraise);
    PY_FAIL();
}

static void restore_stealing(PyObject **reason) {
    PyErrState error = {reason[2], reason[1], reason[0]};
    if (!PyTraceBack_Check(error.traceback))
        Py_CLEAR(error.traceback);
    PyErr_RestoreStealing(&error);
}

PY_HANDLER(END_FINALLY) {
    if (sp[-1] == Py_None)
        PY_CONSUME(1, 0);
    if (PyInt_CheckExact(sp[-1]))
        PY_GO(unwind);
    sp -= 3;
    restore_stealing(sp);
    PY_GO(reraise);
}

static PyObject *context_method(PyObject *manager, PyObject *name) {
    if (PyInstance_Check(manager))
        return PyObject_GetAttr(manager, name);
    PyObject *method = PyObject_FindSpecial(manager, name);
    return method || PyErr_Occurred() ? method : PyErr_SetObject(PyExc_AttributeError, name);
}

/* Replaces the manager by its __exit__, and gives what its __enter__ returns. */
static PyObject *enter_context(PyObject **slot) {
    PyObject *leave = context_method(*slot, PY_ID(__exit__));
    if (!leave)
        return NULL;
    Py_AUTO PyObject *enter = context_method(*slot, PY_ID(__enter__));
    Py_STEAL_INTO(*slot, leave);
    return enter ? PyObject_Call(enter, PY_NO_ARGS) : NULL;
}

PY_HANDLER(SETUP_WITH) {
    Py_Feedback(SETUP_WITH, sp[-1], NULL);
    PyObject *value = enter_context(&sp[-1]);
    if (!value)
        PY_FAIL();
    PyFrame_PushBlock(frame, op, sp);
    *sp++ = value;
    PY_NEXT();
}

static int size_of_reason(PyObject *top) {
    if (PyInt_CheckExact(top))
        return PyInt_AS_LONG(top) == PY_REASON_RETURN ? 2 : 1;
    return top == Py_None ? 1 : 3;
}

/* Takes __exit__ from under the reason and calls it. Returns whether it swallowed an exception, or -1. */
static int leave_context(PyObject **sp) {
    int size = size_of_reason(sp[-1]);
    PyObject *leave = sp[-size - 1];
    for (int i = size; i > 0; i--)
        sp[-i - 1] = sp[-i];
    Py_AUTO PyObject *result = PyObject_Call(leave, size == 3 ? PY_ARGS(sp[-2], sp[-3], sp[-4])
                                                              : PY_ARGS(Py_None, Py_None, Py_None));
    Py_DECREF(leave);
    return !result ? -1 : size == 3 ? PyObject_IsTrue(result) : 0;
}

PY_HANDLER(WITH_CLEANUP) {
    int swallowed = leave_context(sp--);
    if (swallowed < 0)
        PY_FAIL();
    if (swallowed) {
        sp = PyStack_Cut(sp, sp - 3);
        *sp++ = Py_NewRef(Py_None);
    }
    PY_NEXT();
}
