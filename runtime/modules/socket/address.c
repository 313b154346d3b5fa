/* Addresses, between the system's structures and Python's strings and tuples. */
#include "runtime/core/gil.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/convert.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <string.h>

enum { PATH_OFFSET = offsetof(struct sockaddr_un, sun_path) };

int SocketAddress_Resolve(SocketAddress *address, int family, const char *host) {
    *address = SOCKET_BLANK_ADDRESS;
    bool is_broadcast = strcmp(host, "<broadcast>") == 0;
    if (is_broadcast && family == AF_INET6)
        return PyErr_Fail(socket_error, "address family mismatched");
    if (is_broadcast || (family != AF_INET6 && inet_pton(AF_INET, host, &address->inet.sin_addr) == 1)) {
        address->inet.sin_family = AF_INET;
        address->inet.sin_addr.s_addr |= is_broadcast ? INADDR_BROADCAST : 0;
        address->size = sizeof address->inet;
        return 0;
    }
    struct addrinfo hints = {.ai_flags = *host ? 0 : AI_PASSIVE,
                             .ai_family = family,
                             .ai_socktype = SOCK_DGRAM},
                    *found;
    int code = Py_BLOCKING(getaddrinfo(*host ? host : NULL, "0", &hints, &found));
    if (code != 0) {
        Socket_RaiseLookupError(code);
        return -1;
    }
    bool is_ambiguous = !*host && found->ai_next;
    memcpy(&address->room, found->ai_addr, address->size = found->ai_addrlen);
    freeaddrinfo(found);
    return is_ambiguous ? PyErr_Fail(socket_error, "wildcard resolved to multiple address") : 0;
}

/* A path that starts with a NUL is in Linux's abstract namespace, and needs none at its end. */
static int parse_path(SocketAddress *address, PyObject *value) {
    Py_AUTO_BUFFER held = {0};
    PyArg path = {value};
    const char *expected = NULL;
    if (PyParameter_Convert(&(PyParameter){.kind = PY_KIND_CHARS}, &path, &held, &expected) < 0)
        return expected ? PyErr_Fail(PyExc_TypeError, "argument must be %s, not %.50s", expected,
                                     PyArg_KindOf(value))
                        : -1;
    if (path.size > Py_COUNT(address->local.sun_path) - (path.size == 0 || path.data[0] != '\0'))
        return PyErr_Fail(socket_error, "AF_UNIX path too long");
    *address = SOCKET_BLANK_ADDRESS;
    address->local.sun_family = AF_UNIX;
    if (path.size > 0)
        memcpy(address->local.sun_path, path.data, path.size);
    address->size = PATH_OFFSET + path.size;
    return 0;
}

/* The first item of an Internet address, as a str. */
static PyObject *encode_host(PyObject *host, const char *where) {
    Py_AUTO PyObject *text = PyString_Check(host) ? NULL : PyUnicode_FromObject(host);
    if (!text && !PyString_Check(host))
        return NULL;
    Py_AUTO PyObject *name = text ? PyUnicode_AsEncodedString(text, "idna", NULL) : Py_NewRef(host);
    if (name && (Py_ssize_t)strlen(PyString_AS_STRING(name)) != Py_SIZE(name))
        return PyErr_Format(PyExc_TypeError,
                            "%sargument 1 must be encoded string without null bytes, not %.50s", where,
                            Py_TYPE_NAME(host));
    return take(name);
}

/* `args` are the host and the port, and for AF_INET6 the flow and the scope. Gives the structure as a str. */
static PyObject *pack(int family, const PyArg *args) {
    SocketAddress address;
    Py_AUTO PyObject *host = encode_host(args[0].o, family == AF_INET ? "getsockaddrarg() " : "");
    if (!host || SocketAddress_Resolve(&address, family, PyString_AS_STRING(host)) < 0)
        return NULL;
    if (args[1].i < 0 || args[1].i > UINT16_MAX)
        return PyErr_Format(PyExc_OverflowError, "getsockaddrarg: port must be 0-65535.");
    address.inet.sin_port = htons(args[1].i); /* at the same place in both families */
    if (family == AF_INET6 && SocketAddress_SetFlow(&address, args + 2) < 0)
        return NULL;
    return PyString_FromStringAndSize((char *)&address, sizeof address);
}

int SocketAddress_SetFlow(SocketAddress *address, const PyArg *flow_and_scope) {
    enum { LARGEST_FLOW = 0xfffff };
    if ((uint32_t)flow_and_scope[0].i > LARGEST_FLOW)
        return PyErr_Fail(PyExc_OverflowError, "getsockaddrarg: flowinfo must be 0-1048575.");
    address->inet6.sin6_flowinfo = htonl(flow_and_scope[0].i);
    address->inet6.sin6_scope_id = flow_and_scope[1].i;
    return 0;
}

static PyObject *pack_inet(PyObject *unused, const PyArg *args) {
    return pack(AF_INET, args);
}

static PyObject *pack_inet6(PyObject *unused, const PyArg *args) {
    return pack(AF_INET6, args);
}

int SocketAddress_Parse(SocketAddress *address, int family, PyObject *value) {
    static PyMethodDef inet = {"getsockaddrarg", pack_inet, PY_PARSE, "(host: text, port: int)"},
                       inet6 = {"getsockaddrarg", pack_inet6, PY_PARSE,
                                "?(host: text, port: int, flow: mask = 0, scope: mask = 0)"};
    if (family == AF_UNIX)
        return parse_path(address, value);
    if (family != AF_INET && family != AF_INET6) {
        Py_Flag(PY_FLAG_UNSUPPORTED);
        return PyErr_Fail(socket_error, "getsockaddrarg: bad family");
    }
    if (!PyTuple_Check(value))
        return PyErr_Fail(PyExc_TypeError, "getsockaddrarg: AF_INET%s address must be tuple, not %.500s",
                          family == AF_INET ? "" : "6", Py_TYPE_NAME(value));
    Py_AUTO PyObject *packed = PyNative_Call(family == AF_INET ? &inet : &inet6, NULL,
                                             &(PyArgs){PyTuple_ITEMS(value), Py_SIZE(value)});
    if (packed)
        memcpy(address, PyString_AS_STRING(packed), sizeof *address);
    return packed ? 0 : -1;
}

PyObject *SocketAddress_ShowHost(const SocketAddress *address) {
    char host[NI_MAXHOST];
    int code = getnameinfo(&address->any, address->size, host, sizeof host, NULL, 0, NI_NUMERICHOST);
    return code == 0 ? PyString_FromString(host) : Socket_RaiseLookupError(code);
}

PyObject *SocketAddress_Show(const SocketAddress *address) {
    if (address->size == 0)
        Py_RETURN_NONE;
    const char *path = address->local.sun_path;
    size_t path_size = address->size - PATH_OFFSET;
    switch (address->any.sa_family) {
    case AF_INET:
        return Py_BuildValue("Ni", SocketAddress_ShowHost(address), ntohs(address->inet.sin_port));
    case AF_INET6:
        return Py_BuildValue("Nill", SocketAddress_ShowHost(address), ntohs(address->inet6.sin6_port),
                             (long)ntohl(address->inet6.sin6_flowinfo), (long)address->inet6.sin6_scope_id);
    case AF_UNIX:
        return PyString_FromStringAndSize(path, (Py_ssize_t)(*path ? strnlen(path, path_size) : path_size));
    default:
        Py_Flag(PY_FLAG_UNSUPPORTED);
        return Py_BuildValue("iN", address->any.sa_family,
                             PyString_FromStringAndSize(address->any.sa_data, sizeof address->any.sa_data));
    }
}
