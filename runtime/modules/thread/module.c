/* The module thread. */
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/signal.h"
#include "runtime/modules/thread/thread.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/report.h"
#include "runtime/vm/trace.h"

enum { SMALLEST_STACK_SIZE = 32768 };

PyObject *py_thread_error PY_ROOT;
static long stack_size;
/* Of the threads that are inside their function. */
static long running_count;

PY_HOOK(PY_AT_RESET, forget_stack_size) {
    stack_size = 0;
}

PyObject *PyThread_Ident(PyThread *thread) {
    return PyInt_FromLong((long)Py_UniqueAddress(thread));
}

/* The task is a tuple of the function, its arguments, and its keywords or None. */
static void run_task(PyObject *task) {
    PyObject **parts = PyTuple_ITEMS(task);
    running_count++;
    Py_XDECREF(PyObject_CallTuple(parts[0], parts[1], parts[2] == Py_None ? NULL : parts[2]));
    if (PyErr_Occurred() && !PyErr_Catch(PyExc_SystemExit))
        PyErr_ReportFromThread(parts[0]);
    running_count--;
}

static PyObject *thread_start(PyObject *self, const PyArg *args) {
    if (!PyCallable_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "first arg must be callable");
    if (!PyTuple_Check(args[1].o))
        return PyErr_Format(PyExc_TypeError, "2nd arg must be a tuple");
    if (args[2].o && !PyDict_Check(args[2].o))
        return PyErr_Format(PyExc_TypeError, "optional 3rd arg must be a dictionary");
    PyObject *task = PyTuple_Of(args[0].o, args[1].o, args[2].o ?: Py_None);
    PyThread *thread = task ? PyThread_Start(run_task, task, (size_t)stack_size) : NULL;
    if (!thread) {
        Py_XDECREF(task);
        return PyErr_Occurred() ? NULL : PyErr_Format(py_thread_error, "can't start new thread");
    }
    for (PyFrameObject *frame = py_thread.frame; frame; frame = frame->f_back)
        PyTrace_AllowSwitches(frame);
    return PyThread_Ident(thread);
}

static PyObject *thread_allocate(PyObject *self, const PyArg *args) {
    return PyType_Alloc(&PyThreadLock_Type, 0);
}

static PyObject *thread_exit(PyObject *self, const PyArg *args) {
    return PyErr_SetObject(PyExc_SystemExit, NULL);
}

static PyObject *thread_interrupt_main(PyObject *self, const PyArg *args) {
    PySignal_Interrupt();
    Py_RETURN_NONE;
}

static PyObject *thread_get_ident(PyObject *self, const PyArg *args) {
    return PyThread_Ident(py_current_thread);
}

static PyObject *thread_count(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(running_count);
}

static PyObject *thread_stack_size(PyObject *self, const PyArg *args) {
    if (args[0].i < 0)
        return PyErr_Format(PyExc_ValueError, "size must be 0 or a positive value");
    if (args[0].i > 0 && args[0].i < SMALLEST_STACK_SIZE)
        return PyErr_Format(PyExc_ValueError, "size not valid: %ld bytes", args[0].i);
    long old = stack_size;
    stack_size = args[0].i;
    return PyInt_FromLong(old);
}

#define START_SIGNATURE "start_new_thread(function: callable, args: sequence, keywords: mapping = _) -> any"

static PyMethodDef functions[] = {
    {"start_new_thread", thread_start, PY_UNPACK, START_SIGNATURE},
    {"start_new", thread_start, PY_UNPACK, START_SIGNATURE},
    {"allocate_lock", thread_allocate, PY_FIXED, "() -> lock"},
    {"allocate", thread_allocate, PY_FIXED, "() -> lock"},
    {"exit_thread", thread_exit, PY_FIXED, "()"},
    {"exit", thread_exit, PY_FIXED, "()"},
    {"interrupt_main", thread_interrupt_main, PY_FIXED | PY_HOST, "() -> None"},
    {"get_ident", thread_get_ident, PY_FIXED, "() -> any"},
    {"_count", thread_count, PY_FIXED, "() -> int"},
    {"stack_size", thread_stack_size, PY_PARSE, "(size: ssize = 0) -> int"},
    {0},
};

static int populate(PyObject *module) {
    return PyModule_AddException(module, &py_thread_error, "thread.error", PyExc_Exception) < 0 ||
                   PyModule_Add(module, "LockType", (PyObject *)&PyThreadLock_Type) < 0
               ? -1
               : PyModule_Add(module, "_local", (PyObject *)&PyThreadLocal_Type);
}

PY_MODULE(thread) = {"thread", "Threads and their locks.", functions, populate};
