/* The module select: select() and poll objects, both over ppoll(). */
#include "runtime/core/gc.h"
#include "runtime/core/gil.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/memory.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/select/epoll.h"
#include "runtime/modules/timeval.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/file.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sys/select.h>

static PyObject *select_error PY_ROOT;

static int wait_for(struct pollfd *watched, Py_ssize_t count, const double *seconds) {
    struct timeval limit = seconds ? Py_TimevalOf(*seconds) : (struct timeval){0};
    struct timespec timeout = {limit.tv_sec, limit.tv_usec * 1000};
    if (Py_BLOCKING(ppoll(watched, (nfds_t)count, seconds ? &timeout : NULL, NULL)) >= 0)
        return 0;
    PyErr_SetFromErrno(select_error, NULL);
    return -1;
}

enum { KINDS = 3 };

/* Adds each file to `files`, and its struct pollfd to `entries`. A fileno() method may change the list. */
static int gather(PyObject *sequence, short events, PyObject *files, PyBuilder *entries) {
    Py_AUTO PyObject *given = PySequence_Fast(sequence, "arguments 1-3 must be sequences");
    for (Py_ssize_t i = 0; given && i < Py_SIZE(given); i++) {
        Py_AUTO PyObject *file = Py_NewRef(PySequence_LendItems(given)[i]);
        struct pollfd entry = {PyObject_AsFileDescriptor(file), events};
        if (entry.fd < 0)
            return -1;
        if (entry.fd >= FD_SETSIZE)
            return PyErr_Fail(PyExc_ValueError, "filedescriptor out of range in select()");
        if (i >= FD_SETSIZE)
            return PyErr_Fail(PyExc_ValueError, "too many file descriptors in select()");
        if (PyList_Append(files, file) < 0 || PyBuilder_Append(entries, &entry, sizeof entry) < 0)
            return -1;
    }
    return given ? 0 : -1;
}

static PyObject *select_select(PyObject *self, const PyArg *args) {
    static const short asked[KINDS] = {POLLIN, POLLOUT, POLLPRI};
    static const short ready[KINDS] = {POLLIN | POLLHUP | POLLERR, POLLOUT | POLLERR, POLLPRI};
    bool timed = args[KINDS].o && args[KINDS].o != Py_None;
    if (timed && !PyNumber_Check(args[KINDS].o))
        return PyErr_Format(PyExc_TypeError, "timeout must be a float or None");
    double seconds = timed ? PyFloat_AsDouble(args[KINDS].o) : 0;
    if (seconds > 0x1p63)
        return PyErr_Format(PyExc_OverflowError, "timeout period too long");
    Py_AUTO PyObject *files = PyErr_Occurred() ? NULL : PyList_New(0);
    if (!files)
        return NULL;
    /* It must stay in step with the entries, so the module gc must not find it. */
    PyGC_Untrack(files);
    Py_AUTO_BUILDER entries = {0};
    Py_ssize_t ends[KINDS];
    for (int kind = 0; kind < KINDS; kind++) {
        if (gather(args[kind].o, asked[kind], files, &entries) < 0)
            return NULL;
        ends[kind] = Py_SIZE(files);
    }
    struct pollfd *watched = (void *)entries.data;
    if (wait_for(watched, Py_SIZE(files), timed ? &seconds : NULL) < 0)
        return NULL;
    Py_AUTO PyObject *result = Py_BuildValue("[][][]");
    for (Py_ssize_t i = 0; result && i < Py_SIZE(files); i++) {
        int kind = (i >= ends[0]) + (i >= ends[1]);
        errno = EBADF;
        if (watched[i].revents & POLLNVAL)
            return PyErr_SetFromErrno(select_error, NULL);
        if (watched[i].revents & ready[kind] &&
            PyList_Append(PyTuple_ITEMS(result)[kind], PyList_ITEMS(files)[i]) < 0)
            return NULL;
    }
    return take(result);
}

typedef struct {
    PyObject_HEAD
    PyObject *events; /* a dict from descriptor to mask, both ints */
    bool is_polling;
} PollObject;

#define EVENTS(op) (((PollObject *)(op))->events)

static PyObject *descriptor_key(PyObject *file) {
    return PyInt_UnlessFailed(PyObject_AsFileDescriptor(file));
}

static PyObject *poll_register(PyObject *self, const PyArg *args) {
    unsigned long events = args[1].o ? PyLong_AsUnsignedLong(args[1].o) : POLLIN | POLLPRI | POLLOUT;
    if (events > USHRT_MAX)
        return PyErr_Occurred()
                   ? NULL
                   : PyErr_Format(PyExc_OverflowError, "Python int too large for C unsigned short");
    Py_AUTO PyObject *key = descriptor_key(args[0].o);
    Py_AUTO PyObject *mask = key ? PyInt_FromLong((long)events) : NULL;
    return Py_NoneUnlessFailed(mask ? PyDict_SetItem(EVENTS(self), key, mask) : -1);
}

static PyObject *poll_modify(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *key = descriptor_key(args[0].o);
    if (!key || PyDict_Lend(EVENTS(self), key))
        return key ? poll_register(self, args) : NULL;
    errno = ENOENT;
    return PyErr_SetFromErrno(PyExc_IOError, NULL);
}

static PyObject *poll_unregister(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *key = descriptor_key(args[0].o);
    return Py_NoneUnlessFailed(key ? PyDict_DelItem(EVENTS(self), key) : -1);
}

static int poll_alone(PollObject *self, struct pollfd *watched, Py_ssize_t count, double seconds) {
    if (self->is_polling)
        return PyErr_Fail(PyExc_RuntimeError, "concurrent poll() invocation");
    self->is_polling = true;
    int status = wait_for(watched, count, seconds >= 0 ? &seconds : NULL);
    self->is_polling = false;
    return status;
}

static PyObject *poll_poll(PyObject *self, const PyArg *args) {
    bool timed = args[0].o && args[0].o != Py_None;
    if (timed && !PyNumber_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "timeout must be an integer or None");
    long milliseconds = timed ? PyInt_AsLong(args[0].o) : -1;
    if (milliseconds != (int)milliseconds)
        return PyErr_Format(PyExc_OverflowError, "Python int too large to convert to C int");
    double seconds = (double)milliseconds / 1000;
    Py_ssize_t count = 0;
    Py_AUTO_MEM struct pollfd *watched =
        PyErr_Occurred() ? NULL : PyMem_New(struct pollfd, PyDict_Size(EVENTS(self)));
    PyObject *key, *mask;
    for (Py_ssize_t position = 0; watched && PyDict_LendNext(EVENTS(self), &position, &key, &mask);)
        watched[count++] = (struct pollfd){(int)PyInt_AS_LONG(key), (short)PyInt_AS_LONG(mask)};
    Py_AUTO PyObject *result =
        !watched || poll_alone((PollObject *)self, watched, count, seconds) < 0 ? NULL : PyList_New(0);
    for (Py_ssize_t i = 0; result && i < count; i++) {
        if (watched[i].revents &&
            PyList_AppendStealing(result, Py_BuildValue("ii", watched[i].fd, watched[i].revents)) < 0)
            return NULL;
    }
    return take(result);
}

static PyMethodDef poll_methods[] = {
    {"register", poll_register, PY_PARSE, "(file: any, events: integer = _) -> None"},
    {"modify", poll_modify, PY_PARSE, "(file: any, events: integer) -> None"},
    {"unregister", poll_unregister, PY_FIXED, "(file: any) -> None"},
    {"poll", poll_poll, PY_UNPACK, "(milliseconds: real = _) -> list"},
    {0},
};

PY_TYPE(PyPoll_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "select.poll",
    .tp_basicsize = sizeof(PollObject),
    .tp_fields = PY_FIELDS(offsetof(PollObject, events)),
    .tp_methods = poll_methods,
};

static PyObject *select_poll(PyObject *self, const PyArg *args) {
    Py_AUTO PollObject *poll = PyType_Alloc(&PyPoll_Type, 0);
    return poll && (poll->events = PyDict_New()) ? (PyObject *)take(poll) : NULL;
}

static PyMethodDef functions[] = {
    {"select", select_select, PY_UNPACK,
     "(readers: sequence, writers: sequence, urgent: sequence, seconds: real = _) -> tuple"},
    {"poll", select_poll, PY_FIXED, "() -> any"},
    {0},
};

#define C PY_C_CONSTANT
static const PyIntConstant constants[] = {
    C(PIPE_BUF),   C(POLLIN),     C(POLLPRI),    C(POLLOUT),    C(POLLERR), C(POLLHUP), C(POLLNVAL),
    C(POLLRDNORM), C(POLLRDBAND), C(POLLWRNORM), C(POLLWRBAND), C(POLLMSG), {0},
};

static int populate(PyObject *module) {
    return PyModule_AddException(module, &select_error, "select.error", PyExc_Exception) < 0 ||
                   PyEpoll_AddTo(module) < 0
               ? -1
               : PyModule_AddConstants(module, constants);
}

PY_MODULE(select) = {"select", "Waiting for file descriptors.", functions, populate, .host = true};
