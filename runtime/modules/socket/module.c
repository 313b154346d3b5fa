/* The exceptions of _socket, and its functions that make sockets. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"

#include <netdb.h>
#include <unistd.h>

PyObject *socket_error PY_ROOT, *socket_herror PY_ROOT, *socket_gaierror PY_ROOT, *socket_timeout PY_ROOT;
double socket_default_timeout = -1;

PY_HOOK(PY_AT_RESET, forget_default_timeout) {
    socket_default_timeout = -1;
}

void *Socket_RaiseErrno(void) {
    return PyErr_SetFromErrno(socket_error, NULL);
}

void *Socket_RaiseNumbered(PyObject *type, int number, const char *message) {
    Py_AUTO PyObject *arguments = Py_BuildValue("is", number, message);
    return arguments ? PyErr_SetObject(type, arguments) : NULL;
}

void *Socket_RaiseLookupError(int code) {
    return code == EAI_SYSTEM ? Socket_RaiseErrno()
                              : Socket_RaiseNumbered(socket_gaierror, code, gai_strerror(code));
}

static PyObject *socket_fromfd(PyObject *module, const PyArg *args) {
    return Socket_Adopt(dup((int)args[0].i), (int)args[1].i, (int)args[2].i, (int)args[3].i);
}

static PyObject *socket_socketpair(PyObject *module, const PyArg *args) {
    int family = (int)args[0].i, type = (int)args[1].i, protocol = (int)args[2].i, ends[2];
    if (socketpair(family, type, protocol, ends) < 0)
        return Socket_RaiseErrno();
    Py_AUTO PyObject *first = Socket_Adopt(ends[0], family, type, protocol);
    if (first)
        return Py_BuildValue("ON", first, Socket_Adopt(ends[1], family, type, protocol));
    close(ends[1]);
    return NULL;
}

static PyObject *socket_getdefaulttimeout(PyObject *module, const PyArg *args) {
    return Socket_ShowTimeout(socket_default_timeout);
}

static PyObject *socket_setdefaulttimeout(PyObject *module, const PyArg *args) {
    return Py_NoneUnlessFailed(Socket_ParseTimeout(args[0].o, &socket_default_timeout));
}

static PyMethodDef functions[] = {
    {"fromfd", socket_fromfd, PY_PARSE, "(descriptor: int, family: int, type: int, proto: int = 0) -> any"},
    {"socketpair", socket_socketpair, PY_PARSE, "(family: int = 1, type: int = 1, proto: int = 0) -> tuple"},
    {"getdefaulttimeout", socket_getdefaulttimeout, PY_FIXED, "() -> any"},
    {"setdefaulttimeout", socket_setdefaulttimeout, PY_FIXED, "(seconds: real) -> None"},
    {0},
};

static int populate(PyObject *module) {
    if (PyModule_AddException(module, &socket_error, "socket.error", PyExc_IOError) < 0 ||
        PyModule_AddException(module, &socket_herror, "socket.herror", socket_error) < 0 ||
        PyModule_AddException(module, &socket_gaierror, "socket.gaierror", socket_error) < 0 ||
        PyModule_AddException(module, &socket_timeout, "socket.timeout", socket_error) < 0 ||
        PyModule_AddType(module, &Socket_Type) < 0 || PyModule_Add(module, "SocketType", &Socket_Type) < 0 ||
        PyModule_Add(module, "has_ipv6", Py_True) < 0 ||
        PyModule_AddFunctions(module, socket_lookups, PY_ID(_socket)) < 0 ||
        PyModule_AddFunctions(module, socket_conversions, PY_ID(_socket)) < 0)
        return -1;
    return Socket_AddConstants(module);
}

PY_MODULE(socket) = {"_socket", "Sockets, and the names of hosts and services.", functions, populate,
                     .host = true};
