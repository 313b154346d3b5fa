/* A socket's life, its settings and its connections. */
#include "runtime/objects/type.h"
#include "runtime/core/attention.h"
#include "runtime/core/gil.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/file.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"

#include <errno.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define DESCRIPTOR(op) (AS_SOCKET(op)->descriptor)

static PyObject *none_or_errno(int status) {
    return status < 0 ? Socket_RaiseErrno() : Py_NewRef(Py_None);
}

int Socket_ParseTimeout(PyObject *value, double *seconds) {
    double given = value == Py_None ? -1 : PyFloat_AsDouble(value);
    if (given < 0 && value != Py_None)
        return PyErr_Occurred() ? -1 : PyErr_Fail(PyExc_ValueError, "Timeout value out of range");
    *seconds = given;
    return 0;
}

PyObject *Socket_ShowTimeout(double seconds) {
    return seconds < 0 ? Py_NewRef(Py_None) : PyFloat_FromDouble(seconds);
}

static void set_timeout(Socket *self, double seconds) {
    self->timeout = seconds;
    ioctl(self->descriptor, FIONBIO, &(int){!(seconds < 0)});
}

static void attach(Socket *self, int descriptor, int family, int type, int protocol) {
    *self = (Socket){self->ob_base, descriptor, family, type, protocol, -1, self->weakreflist};
    if (socket_default_timeout >= 0)
        set_timeout(self, socket_default_timeout);
}

static PyObject *socket_new(PyObject *type, const PyArg *args) {
    Socket *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (self)
        self->timeout = self->descriptor = -1;
    return (PyObject *)self;
}

PyObject *Socket_Adopt(int descriptor, int family, int type, int protocol) {
    if (descriptor < 0)
        return Socket_RaiseErrno();
    Socket *self = PyType_Alloc(&Socket_Type, 0);
    if (self)
        attach(self, descriptor, family, type, protocol);
    else
        close(descriptor);
    return (PyObject *)self;
}

static PyObject *adopt_like(const Socket *model, int descriptor) {
    return Socket_Adopt(descriptor, model->family, model->type, model->protocol);
}

/* A second call leaves the first descriptor open, as it does in CPython. */
static PyObject *socket_init(PyObject *self, const PyArg *args) {
    int family = (int)args[0].i, type = (int)args[1].i, protocol = (int)args[2].i;
    int descriptor = socket(family, type, protocol);
    if (descriptor >= 0)
        attach(AS_SOCKET(self), descriptor, family, type, protocol);
    return none_or_errno(descriptor);
}

static PyObject *socket_close(PyObject *self, const PyArg *args) {
    int descriptor = DESCRIPTOR(self);
    DESCRIPTOR(self) = -1;
    if (descriptor >= 0)
        Py_BLOCKING(close(descriptor));
    Py_RETURN_NONE;
}

static void socket_dealloc(PyObject *self) {
    if (DESCRIPTOR(self) >= 0) {
        Py_Flag(PY_FLAG_FINALISER);
        close(DESCRIPTOR(self));
    }
    PyObject_GenericDealloc(self);
}

static PyObject *socket_repr(PyObject *op) {
    const Socket *self = AS_SOCKET(op);
    return PyString_FromFormat("<socket object, fd=%d, family=%d, type=%d, protocol=%d>", self->descriptor,
                               self->family, self->type, self->protocol);
}

static PyObject *socket_fileno(PyObject *self, const PyArg *args) {
    return PyInt_FromLong(DESCRIPTOR(self));
}

static PyObject *socket_dup(PyObject *self, const PyArg *args) {
    return adopt_like(AS_SOCKET(self), dup(DESCRIPTOR(self)));
}

static PyObject *socket_makefile(PyObject *self, const PyArg *args) {
    const char *mode = args[0].o ? args[0].data : "r";
    int descriptor = dup(DESCRIPTOR(self));
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    PyObject *file = stream ? PyFile_FromFile(stream, "<socket>", mode, fclose) : Socket_RaiseErrno();
    if (file)
        PyFile_SetBufferSize(file, (int)args[1].i);
    if (!stream && descriptor >= 0)
        close(descriptor);
    return file;
}

static PyObject *socket_gettimeout(PyObject *self, const PyArg *args) {
    return Socket_ShowTimeout(AS_SOCKET(self)->timeout);
}

static PyObject *socket_settimeout(PyObject *self, const PyArg *args) {
    double seconds;
    if (Socket_ParseTimeout(args[0].o, &seconds) < 0)
        return NULL;
    set_timeout(AS_SOCKET(self), seconds);
    Py_RETURN_NONE;
}

static PyObject *socket_setblocking(PyObject *self, const PyArg *args) {
    long blocks = PyInt_AsLong(args[0].o);
    if (PyErr_Occurred())
        return NULL;
    set_timeout(AS_SOCKET(self), blocks ? -1 : 0);
    Py_RETURN_NONE;
}

static PyObject *socket_getsockopt(PyObject *self, const PyArg *args) {
    union {
        int number;
        char bytes[1024];
    } value = {.bytes = {0}};
    if (args[2].i < 0 || args[2].i > (long)sizeof value)
        return PyErr_Format(socket_error, "getsockopt buflen out of range");
    socklen_t size = args[2].i ? (socklen_t)args[2].i : sizeof value.number;
    if (getsockopt(DESCRIPTOR(self), (int)args[0].i, (int)args[1].i, &value, &size) < 0)
        return Socket_RaiseErrno();
    return args[2].i ? PyString_FromStringAndSize(value.bytes, Py_MIN(size, args[2].i))
                     : PyInt_FromLong(value.number);
}

static PyObject *set_option_to_bytes(PyObject *self, const PyArg *args) {
    return none_or_errno(
        setsockopt(DESCRIPTOR(self), (int)args[0].i, (int)args[1].i, args[2].data, args[2].size));
}

static PyObject *set_option_to_number(PyObject *self, const PyArg *args) {
    int number = (int)args[2].i;
    return set_option_to_bytes(self,
                               (PyArg[]){args[0], args[1], {.data = (char *)&number, .size = sizeof number}});
}

static PyObject *socket_setsockopt(PyObject *self, const PyArg *args) {
    static PyMethodDef number = {"setsockopt", set_option_to_number, PY_PARSE,
                                 "(level: int, option: int, value: int)"},
                       bytes = {"setsockopt", set_option_to_bytes, PY_PARSE,
                                "(level: int, option: int, value: readonly)"};
    PyObject *result = PyNative_Call(&number, self, &args[0].rest);
    if (result || !(PyErr_Catch(PyExc_TypeError) || PyErr_Catch(PyExc_OverflowError)))
        return result;
    return PyNative_Call(&bytes, self, &args[0].rest);
}

static PyObject *socket_bind(PyObject *self, const PyArg *args) {
    SocketAddress address;
    if (SocketAddress_Parse(&address, AS_SOCKET(self)->family, args[0].o) < 0)
        return NULL;
    return none_or_errno(bind(DESCRIPTOR(self), &address.any, address.size));
}

static int parse_int(PyObject *value, int *number) {
    long given = PyInt_AsLong(value);
    if (given != (*number = (int)given))
        return PyErr_Fail(PyExc_OverflowError, "Python int too large to convert to C int");
    return PyErr_Occurred() ? -1 : 0;
}

static PyObject *socket_listen(PyObject *self, const PyArg *args) {
    int backlog;
    return parse_int(args[0].o, &backlog) < 0 ? NULL
                                              : none_or_errno(listen(DESCRIPTOR(self), Py_MAX(backlog, 0)));
}

static PyObject *socket_shutdown(PyObject *self, const PyArg *args) {
    int how;
    return parse_int(args[0].o, &how) < 0 ? NULL : none_or_errno(shutdown(DESCRIPTOR(self), how));
}

static PyObject *socket_accept(PyObject *self, const PyArg *args) {
    SocketAddress peer = SOCKET_BLANK_ADDRESS;
    int descriptor = (int)Socket_Perform(AS_SOCKET(self), (SocketCall){SOCKET_ACCEPT, .peer = &peer});
    Py_AUTO PyObject *connection = descriptor < 0 ? NULL : adopt_like(AS_SOCKET(self), descriptor);
    return connection ? Py_BuildValue("ON", connection, SocketAddress_Show(&peer)) : NULL;
}

enum { TIMED_OUT = -2 };

/* 0, an error number, TIMED_OUT, or -1 with an exception. */
static int connect_to(Socket *self, PyObject *value) {
    SocketAddress address;
    if (SocketAddress_Parse(&address, self->family, value) < 0)
        return -1;
    int descriptor = self->descriptor;
    int error = Py_BLOCKING(connect(descriptor, &address.any, address.size)) < 0 ? errno : 0;
    if (error != EINPROGRESS || !(self->timeout > 0))
        return error;
    int ready = Socket_Poll(self, POLLOUT, self->timeout);
    if (ready == 0)
        return TIMED_OUT;
    return ready < 0 || getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error}) < 0
               ? errno
               : error;
}

static PyObject *socket_connect(PyObject *self, const PyArg *args) {
    int error = connect_to(AS_SOCKET(self), args[0].o);
    if (error < 0)
        return error == TIMED_OUT ? PyErr_Format(socket_timeout, "timed out") : NULL;
    errno = error;
    return none_or_errno(-error);
}

static PyObject *socket_connect_ex(PyObject *self, const PyArg *args) {
    int error = connect_to(AS_SOCKET(self), args[0].o);
    return error == EINTR && PyErr_CheckSignals() < 0
               ? NULL
               : PyInt_UnlessFailed(error == TIMED_OUT ? EAGAIN : error);
}

static PyObject *socket_getsockname(PyObject *self, const PyArg *args) {
    SocketAddress own = SOCKET_BLANK_ADDRESS;
    return getsockname(DESCRIPTOR(self), &own.any, &own.size) < 0 ? Socket_RaiseErrno()
                                                                  : SocketAddress_Show(&own);
}

static PyObject *socket_getpeername(PyObject *self, const PyArg *args) {
    SocketAddress peer = SOCKET_BLANK_ADDRESS;
    return getpeername(DESCRIPTOR(self), &peer.any, &peer.size) < 0 ? Socket_RaiseErrno()
                                                                    : SocketAddress_Show(&peer);
}

#define INTO "(buffer: writable, nbytes: int = 0, flags: int = 0)"

static PyMethodDef socket_methods[] = {
    {"accept", socket_accept, PY_FIXED, "() -> tuple"},
    {"bind", socket_bind, PY_FIXED, "(address: any) -> None"},
    {"close", socket_close, PY_FIXED, "() -> None"},
    {"connect", socket_connect, PY_FIXED, "(address: any) -> None"},
    {"connect_ex", socket_connect_ex, PY_FIXED, "(address: any) -> int"},
    {"dup", socket_dup, PY_FIXED, "() -> self"},
    {"fileno", socket_fileno, PY_FIXED, "() -> int"},
    {"getpeername", socket_getpeername, PY_FIXED, "() -> any"},
    {"getsockname", socket_getsockname, PY_FIXED, "() -> any"},
    {"getsockopt", socket_getsockopt, PY_PARSE, "(level: int, option: int, size: int = 0) -> any"},
    {"gettimeout", socket_gettimeout, PY_FIXED, "() -> any"},
    {"listen", socket_listen, PY_FIXED, "(backlog: integer) -> None"},
    {"makefile", socket_makefile, PY_PARSE, "(mode: cstr = _, buffering: int = -1) -> file"},
    {"recv", socket_recv, PY_PARSE, "(size: int, flags: int = 0) -> str"},
    {"recv_into", socket_recv_into, PY_KEYWORDS, INTO " -> int"},
    {"recvfrom", socket_recvfrom, PY_PARSE, "(size: int, flags: int = 0) -> tuple"},
    {"recvfrom_into", socket_recvfrom_into, PY_KEYWORDS, INTO " -> tuple"},
    {"send", socket_send, PY_PARSE, "(data: bytes, flags: int = 0) -> int"},
    {"sendall", socket_sendall, PY_PARSE, "(data: bytes, flags: int = 0) -> None"},
    {"sendto", socket_sendto, PY_PARSE, "(*data_flags_address: any) -> int"},
    {"setblocking", socket_setblocking, PY_FIXED, "(flag: integer) -> None"},
    {"setsockopt", socket_setsockopt, PY_PARSE, "(*level_option_value: any) -> None"},
    {"settimeout", socket_settimeout, PY_FIXED, "(seconds: real) -> None"},
    {"shutdown", socket_shutdown, PY_FIXED, "(how: integer) -> None"},
    {0},
};

static const PyMemberDef socket_members[] = {
    {"family", T_INT, offsetof(Socket, family), READONLY},
    {"type", T_INT, offsetof(Socket, type), READONLY},
    {"proto", T_INT, offsetof(Socket, protocol), READONLY},
    {"timeout", T_DOUBLE, offsetof(Socket, timeout), READONLY},
    {0},
};

PY_TYPE(Socket_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_socket.socket",
    .tp_doc = "One end of a connection, or a source and sink of datagrams.",
    .tp_basicsize = sizeof(Socket),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = socket_dealloc,
    .tp_new = PY_NATIVE("socket", socket_new, PY_KEYWORDS | PY_HOST, "(*arguments: any)"),
    .tp_init = PY_NATIVE("socket", socket_init, PY_KEYWORDS,
                         "(family: int = 2, type: int = 1, proto: int = 0) -> None"),
    .tp_repr = socket_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = socket_methods,
    .tp_members = socket_members,
    .tp_weaklistoffset = offsetof(Socket, weakreflist),
};
