#include "runtime/modules/select/epoll.h"

#include "runtime/core/gil.h"
#include "runtime/core/memory.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"

#include <errno.h>
#include <limits.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <unistd.h>

typedef struct {
    PyObject_HEAD
    int descriptor; /* -1 once closed */
} EpollObject;

#define DESCRIPTOR(op) (((EpollObject *)(op))->descriptor)

static int require_open(PyObject *self) {
    return DESCRIPTOR(self) < 0 ? PyErr_Fail(PyExc_ValueError, "I/O operation on closed epoll fd") : 0;
}

static PyObject *epoll_fromfd(PyObject *type, const PyArg *args) {
    PyObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (self && (DESCRIPTOR(self) = args[0].i == -1 ? epoll_create1(0) : (int)args[0].i) < 0) {
        PyErr_SetFromErrno(PyExc_IOError, NULL);
        Py_CLEAR(self);
    }
    return self;
}

static PyObject *epoll_new(PyObject *type, const PyArg *args) {
    if (args[0].i < 1 && args[0].i != -1)
        return PyErr_Format(PyExc_ValueError, "sizehint must be greater zero, got %ld", args[0].i);
    return epoll_fromfd(type, &(PyArg){.i = -1});
}

static void release(PyObject *self) {
    if (DESCRIPTOR(self) >= 0)
        close(DESCRIPTOR(self));
    DESCRIPTOR(self) = -1;
}

static void epoll_dealloc(PyObject *self) {
    release(self);
    PyObject_Free(self);
}

static PyObject *epoll_close(PyObject *self, const PyArg *args) {
    release(self);
    Py_RETURN_NONE;
}

static PyObject *epoll_fileno(PyObject *self, const PyArg *args) {
    return require_open(self) < 0 ? NULL : PyInt_FromLong(DESCRIPTOR(self));
}

static PyObject *control(PyObject *self, int operation, PyObject *file, long events) {
    int target = require_open(self) < 0 ? -1 : PyObject_AsFileDescriptor(file);
    if (target < 0)
        return NULL;
    struct epoll_event event = {(uint32_t)events, {.fd = target}};
    /* Closing a file has already unregistered it. */
    if (epoll_ctl(DESCRIPTOR(self), operation, target, &event) < 0 &&
        (operation != EPOLL_CTL_DEL || errno != EBADF))
        return PyErr_SetFromErrno(PyExc_IOError, NULL);
    Py_RETURN_NONE;
}

static PyObject *epoll_register(PyObject *self, const PyArg *args) {
    return control(self, EPOLL_CTL_ADD, args[0].o, args[1].o ? args[1].i : EPOLLIN | EPOLLOUT | EPOLLPRI);
}

static PyObject *epoll_modify(PyObject *self, const PyArg *args) {
    return control(self, EPOLL_CTL_MOD, args[0].o, args[1].i);
}

static PyObject *epoll_unregister(PyObject *self, const PyArg *args) {
    return control(self, EPOLL_CTL_DEL, args[0].o, 0);
}

static PyObject *epoll_poll(PyObject *self, const PyArg *args) {
    double milliseconds = args[0].d * 1000;
    if (milliseconds > INT_MAX)
        return PyErr_Format(PyExc_OverflowError, "timeout is too large");
    int most = args[1].i == -1 ? FD_SETSIZE - 1 : (int)args[1].i;
    if (most < 1)
        return PyErr_Format(PyExc_ValueError, "maxevents must be greater than 0, got %d", most);
    Py_AUTO_MEM struct epoll_event *events = PyMem_New(struct epoll_event, most);
    if (!events)
        return NULL;
    int descriptor = DESCRIPTOR(self);
    int count = Py_BLOCKING(epoll_wait(descriptor, events, most, milliseconds >= 0 ? (int)milliseconds : -1));
    Py_AUTO PyObject *ready = count < 0 ? PyErr_SetFromErrno(PyExc_IOError, NULL) : PyList_New(0);
    for (int i = 0; ready && i < count; i++) {
        if (PyList_AppendStealing(ready, Py_BuildValue("il", events[i].data.fd, (long)events[i].events)) < 0)
            return NULL;
    }
    return take(ready);
}

static PyObject *epoll_get_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(DESCRIPTOR(self) < 0);
}

static PyMethodDef epoll_methods[] = {
    {"close", epoll_close, PY_FIXED, "() -> None"},
    {"fileno", epoll_fileno, PY_FIXED, "() -> int"},
    {"fromfd", epoll_fromfd, PY_PARSE | PY_CLASSMETHOD | PY_HOST, "(fd: int) -> self"},
    {"modify", epoll_modify, PY_KEYWORDS, "(fd: any, eventmask: mask) -> None"},
    {"poll", epoll_poll, PY_KEYWORDS, "(timeout: double = -1, maxevents: int = -1) -> list", require_open},
    {"register", epoll_register, PY_KEYWORDS, "(fd: any, eventmask: mask = _) -> None"},
    {"unregister", epoll_unregister, PY_KEYWORDS, "(fd: any) -> None"},
    {0},
};

static const PyGetSetDef epoll_getset[] = {{"closed", epoll_get_closed}, {0}};

PY_TYPE(PyEpoll_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "select.epoll",
    .tp_doc = "A set of descriptors that the kernel watches.",
    .tp_basicsize = sizeof(EpollObject),
    .tp_dealloc = epoll_dealloc,
    .tp_new = PY_NATIVE("epoll", epoll_new, PY_KEYWORDS | PY_HOST, "(sizehint: int = -1)"),
    .tp_methods = epoll_methods,
    .tp_getset = epoll_getset,
};

int PyEpoll_AddTo(PyObject *module) {
#define C PY_C_CONSTANT
    static const PyIntConstant constants[] = {
        C(EPOLLIN),
        C(EPOLLOUT),
        C(EPOLLPRI),
        C(EPOLLERR),
        C(EPOLLHUP),
        C(EPOLLET),
        C(EPOLLONESHOT),
        C(EPOLLRDNORM),
        C(EPOLLRDBAND),
        C(EPOLLWRNORM),
        C(EPOLLWRBAND),
        C(EPOLLMSG),
        {0},
    };
    return PyModule_AddType(module, &PyEpoll_Type) < 0 ? -1 : PyModule_AddConstants(module, constants);
}
