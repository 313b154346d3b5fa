#include "runtime/core/errors.h"

#include "runtime/core/attention.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/exceptions.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <errno.h>
#include <string.h>

long py_memory_errors_shown;
PyThreadState py_thread;

void PyErrState_Clear(PyErrState *state) {
    PyErrState old = *state;
    *state = (PyErrState){0};
    Py_XDECREF(old.type);
    Py_XDECREF(old.value);
    Py_XDECREF(old.traceback);
}

PyErrState PyErr_Fetch(void) {
    PyErrState state = py_thread.raised;
    py_thread.raised = (PyErrState){0};
    return state;
}

void PyErr_RestoreStealing(PyErrState *state) {
    PyErrState old = py_thread.raised;
    py_thread.raised = *state;
    *state = (PyErrState){0};
    PyErrState_Clear(&old);
}

void PyErr_Clear(void) {
    PyErrState_Clear(&py_thread.raised);
}

void *PyErr_SetObject(PyObject *type, PyObject *value) {
    PyErr_RestoreStealing(&(PyErrState){Py_NewRef(type), Py_XNewRef(value)});
    if (Py_IsPerturbed(PY_FLAG_WORDING))
        PyPerturb_RaisedMessage();
    return NULL;
}

/* If the value could not be made, that failure is the exception. So is an allocation that has just failed,
 * where the caller words any failure as its own. */
static void *raise_stealing(PyObject *type, PyObject *value) {
    if (py_thread.raised.type == PyExc_MemoryError && !py_thread.raised.value && !py_thread.raised.traceback)
        Py_XDECREF(value);
    else if (value)
        PyErr_RestoreStealing(&(PyErrState){Py_NewRef(type), value});
    if (Py_IsPerturbed(PY_FLAG_WORDING))
        PyPerturb_RaisedMessage();
    return NULL;
}

void *PyErr_Format(PyObject *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_stealing(type, PyString_FromFormatV(format, arguments));
    va_end(arguments);
    return NULL;
}

int PyErr_Fail(PyObject *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_stealing(type, PyString_FromFormatV(format, arguments));
    va_end(arguments);
    return -1;
}

void *PyErr_SetKeyError(PyObject *key) {
    return raise_stealing(PyExc_KeyError, PyTuple_Of(key));
}

void *PyErr_NoMemory(void) {
    Py_Flag(PY_FLAG_MEMORY);
    /* Another implementation may need no memory here, and a perturbed run stands for that by failing
     * otherwise. */
    return PyErr_SetObject(Py_IsPerturbed(PY_FLAG_DETAIL) ? PyExc_RuntimeError : PyExc_MemoryError, NULL);
}

void *PyErr_SetFromErrno(PyObject *type, PyObject *filename) {
    int number = errno;
    if (number == EINTR && PyErr_CheckSignals() < 0)
        return NULL;
    if ((number == EACCES || number == ENOENT) && filename && PyString_Check(filename))
        Py_LogEvent(number == EACCES ? "denied" : "missing", PyString_AS_STRING(filename));
    if (number == EPERM)
        Py_LogEvent("forbidden", filename && PyString_Check(filename) ? PyString_AS_STRING(filename) : "");
    const char *text = number ? strerror(number) : "Error";
    return raise_stealing(type, Py_BuildValue(filename ? "isO" : "is", number, text, filename));
}

/* A class may answer through __subclasscheck__. It gets room to run even at the recursion limit, where
 * handlers are most needed, and an exception of its own has nowhere to go. */
static bool is_subclass(PyObject *given, PyObject *wanted) {
    enum { HEADROOM = 5 };
    if (Py_TYPE(given) == &PyType_Type && Py_TYPE(wanted) == &PyType_Type)
        return PyType_IsSubtype((PyTypeObject *)given, (PyTypeObject *)wanted);
    Py_AUTO PyObject *kept = Py_NewRef(given);
    PyErrState raised = PyErr_Fetch();
    py_thread.recursion_depth -= HEADROOM;
    int verdict = PyObject_IsSubclass(given, wanted);
    py_thread.recursion_depth += HEADROOM;
    if (verdict < 0)
        PyErr_WriteUnraisable(given);
    PyErr_RestoreStealing(&raised);
    return verdict > 0;
}

bool PyErr_GivenExceptionMatches(PyObject *given, PyObject *wanted) {
    if (!given || Py_IsStopped())
        return false;
    if (PyExceptionInstance_Check(given))
        given = PyExceptionInstance_LendClass(given);
    if (PyExceptionClass_Check(given) && PyExceptionClass_Check(wanted))
        return is_subclass(given, wanted);
    return given == wanted;
}

bool PyErr_ExceptionMatches(PyObject *wanted) {
    return PyErr_GivenExceptionMatches(py_thread.raised.type, wanted);
}

bool PyErr_Catch(PyObject *wanted) {
    bool matches = PyErr_ExceptionMatches(wanted);
    if (matches)
        PyErr_Clear();
    return matches;
}

static int instantiate(PyErrState *state) {
    PyObject *value = state->value ? state->value : Py_None;
    if (PyExceptionInstance_Check(value)) {
        Py_AUTO PyObject *actual = Py_NewRef(PyExceptionInstance_LendClass(value));
        int fits = PyObject_IsSubclass(actual, state->type);
        if (fits < 0 && !PyErr_IsExhaustion())
            Py_KNOWN_DIFFERENCE(subclass_check_error);
        if (fits > 0)
            Py_STEAL_INTO(state->type, take(actual));
        if (fits)
            return fits;
    }
    PyObject *instance = PyTuple_Check(value) ? PyObject_CallTuple(state->type, value, NULL)
                         : value == Py_None   ? PyObject_Call(state->type, PY_NO_ARGS)
                                              : PyObject_Call(state->type, PY_ARGS(value));
    if (!instance)
        return -1;
    Py_STEAL_INTO(state->value, instance);
    return 0;
}

void PyErr_Normalize(PyErrState *state) {
    enum { ATTEMPTS = 32 };
    for (int attempt = 1; state->type && !Py_IsStopped() && PyExceptionClass_Check(state->type); attempt++) {
        /* Making the instance must not itself run into the limit that it may be reporting. */
        bool builtin = Py_TYPE(state->type) == &PyType_Type && ((PyTypeObject *)state->type)->tp_index;
        py_thread.recursion_depth -= builtin;
        int status = instantiate(state);
        py_thread.recursion_depth += builtin;
        if (status >= 0)
            return;
        if (attempt == ATTEMPTS && !PyErr_ExceptionMatches(PyExc_MemoryError))
            Py_RecursionExceeded("");
        Py_AUTO_ERROR old = *state;
        *state = PyErr_Fetch();
        if (!state->traceback)
            state->traceback = take(old.traceback);
        if (attempt > ATTEMPTS || (builtin && old.type == state->type && old.type == PyExc_MemoryError))
            break;
    }
    if (state->type && !state->value)
        state->value = Py_NewRef(Py_None);
}

int Py_RecursionExceeded(const char *where) {
    Py_Flag(PY_FLAG_RECURSION);
    return PyErr_Fail(PyExc_RuntimeError, "maximum recursion depth exceeded%s",
                      !Py_IsPerturbed(PY_FLAG_RECURSION) ? where
                      : py_perturbation.variant % 2      ? " elsewhere"
                                                         : "");
}
