/* thread.lock */
#include "runtime/modules/thread/thread.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/native.h"

typedef struct {
    PyObject_HEAD
    PyLock lock;
    PyObject *weak_references;
} LockObject;

#define LOCK_OF(op) (&((LockObject *)(op))->lock)

static PyObject *lock_acquire(PyObject *self, const PyArg *args) {
    if (!args[0].i && LOCK_OF(self)->owner)
        return PyBool_FromLong(false);
    return PyLock_Acquire(LOCK_OF(self)) < 0 ? NULL : PyBool_FromLong(true);
}

static PyObject *lock_release(PyObject *self, const PyArg *args) {
    if (!LOCK_OF(self)->owner)
        return PyErr_Format(py_thread_error, "release unlocked lock");
    PyLock_Release(LOCK_OF(self));
    Py_RETURN_NONE;
}

static PyObject *lock_locked(PyObject *self, const PyArg *args) {
    return PyBool_FromLong(LOCK_OF(self)->owner != NULL);
}

static PyMethodDef methods[] = {
    {"acquire_lock", lock_acquire, PY_PARSE, "acquire(waits: int = 1) -> bool"},
    {"acquire", lock_acquire, PY_PARSE, "(waits: int = 1) -> bool"},
    {"release_lock", lock_release, PY_FIXED, "() -> None"},
    {"release", lock_release, PY_FIXED, "() -> None"},
    {"locked_lock", lock_locked, PY_FIXED, "() -> bool"},
    {"locked", lock_locked, PY_FIXED, "() -> bool"},
    {"__enter__", lock_acquire, PY_PARSE, "acquire(waits: int = 1) -> bool"},
    {"__exit__", lock_release, PY_PARSE, "(*exception: any) -> None"},
    {0},
};

PY_TYPE(PyThreadLock_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "thread.lock",
    .tp_doc = "A lock that any thread may release.",
    .tp_basicsize = sizeof(LockObject),
    .tp_dealloc = PyObject_GenericDealloc,
    .tp_methods = methods,
    .tp_weaklistoffset = offsetof(LockObject, weak_references),
};
