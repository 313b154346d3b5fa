/* The names of hosts, services and protocols. */
#include "runtime/core/gil.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/unicode.h"

#include <limits.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void free_results(struct addrinfo **results) {
    if (*results)
        freeaddrinfo(*results);
}

#define AUTO_RESULTS __attribute__((cleanup(free_results))) struct addrinfo

static SocketAddress address_of(const struct addrinfo *result) {
    SocketAddress address = SOCKET_BLANK_ADDRESS;
    memcpy(&address.room, result->ai_addr, address.size = result->ai_addrlen);
    return address;
}

static PyObject *lookup_gethostname(PyObject *module, const PyArg *args) {
    char name[HOST_NAME_MAX + 1] = "";
    return gethostname(name, sizeof name) < 0 ? Socket_RaiseErrno() : PyString_FromString(name);
}

static PyObject *lookup_gethostbyname(PyObject *module, const PyArg *args) {
    SocketAddress address;
    return SocketAddress_Resolve(&address, AF_INET, args[0].data) < 0 ? NULL
                                                                      : SocketAddress_ShowHost(&address);
}

typedef struct {
    struct hostent entry, *found;
    char room[16384]; /* the C library takes it to be aligned for pointers */
    int error;
} HostAnswer;

static void *host_part(SocketAddress *address) {
    return address->any.sa_family == AF_INET ? (void *)&address->inet.sin_addr : &address->inet6.sin6_addr;
}

/* `address` is of the family that was asked for. */
static PyObject *show_host(const HostAnswer *answer, SocketAddress *address) {
    if (!answer->found)
        return Socket_RaiseNumbered(socket_herror, answer->error, hstrerror(answer->error));
    Py_AUTO PyObject *aliases = PyList_New(0);
    Py_AUTO PyObject *numbers = aliases ? PyList_New(0) : NULL;
    for (char **alias = answer->entry.h_aliases; numbers && alias && *alias; alias++) {
        if (PyList_AppendStealing(aliases, PyString_FromString(*alias)) < 0)
            return NULL;
    }
    for (char **number = answer->entry.h_addr_list; numbers && *number; number++) {
        memcpy(host_part(address), *number, answer->entry.h_length);
        if (PyList_AppendStealing(numbers, SocketAddress_ShowHost(address)) < 0)
            return NULL;
    }
    return numbers ? Py_BuildValue("sOO", answer->entry.h_name, aliases, numbers) : NULL;
}

static PyObject *lookup_gethostbyname_ex(PyObject *module, const PyArg *args) {
    SocketAddress address;
    if (SocketAddress_Resolve(&address, AF_INET, args[0].data) < 0)
        return NULL;
    HostAnswer answer = {0};
    Py_BLOCKING(gethostbyname_r(args[0].data, &answer.entry, answer.room, sizeof answer.room, &answer.found,
                                &answer.error));
    return show_host(&answer, &address);
}

static PyObject *lookup_gethostbyaddr(PyObject *module, const PyArg *args) {
    SocketAddress address;
    if (SocketAddress_Resolve(&address, AF_UNSPEC, args[0].data) < 0)
        return NULL;
    int family = address.any.sa_family;
    socklen_t size = family == AF_INET ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    HostAnswer answer = {0};
    Py_BLOCKING(gethostbyaddr_r(host_part(&address), size, family, &answer.entry, answer.room,
                                sizeof answer.room, &answer.found, &answer.error));
    return show_host(&answer, &address);
}

/* These two give a str, or None. */
static PyObject *host_argument(PyObject *host) {
    if (PyUnicode_Check(host))
        return PyUnicode_AsEncodedString(host, "idna", NULL);
    return host == Py_None || PyString_Check(host)
               ? Py_NewRef(host)
               : PyErr_Format(PyExc_TypeError, "getaddrinfo() argument 1 must be string or None");
}

static PyObject *port_argument(PyObject *port) {
    if (PyInteger_Check(port)) {
        long number = PyInt_AsLong(port);
        return PyErr_Occurred() ? NULL : PyString_FromFormat("%ld", number);
    }
    return port == Py_None || PyString_Check(port)
               ? Py_NewRef(port)
               : PyErr_Format(socket_error, "getaddrinfo() argument 2 must be integer or string");
}

static const char *text_or_null(PyObject *text) {
    return text == Py_None ? NULL : PyString_AS_STRING(text);
}

static PyObject *lookup_getaddrinfo(PyObject *module, const PyArg *args) {
    Py_AUTO PyObject *host = host_argument(args[0].o);
    Py_AUTO PyObject *port = host ? port_argument(args[1].o) : NULL;
    if (!port)
        return NULL;
    struct addrinfo hints = {(int)args[5].i, (int)args[2].i, (int)args[3].i, (int)args[4].i};
    const char *name = text_or_null(host), *service = text_or_null(port);
    AUTO_RESULTS *results = NULL;
    int code = Py_BLOCKING(getaddrinfo(name, service, &hints, &results));
    Py_AUTO PyObject *all = code == 0 ? PyList_New(0) : Socket_RaiseLookupError(code);
    for (const struct addrinfo *at = results; all && at; at = at->ai_next) {
        SocketAddress address = address_of(at);
        if (PyList_AppendStealing(all, Py_BuildValue("iiisN", at->ai_family, at->ai_socktype, at->ai_protocol,
                                                     at->ai_canonname ? at->ai_canonname : "",
                                                     SocketAddress_Show(&address))) < 0)
            return NULL;
    }
    return take(all);
}

/* `flags` is an int, and `args` are the items of the address. */
static PyObject *name_address(PyObject *flags, const PyArg *args) {
    SocketAddress flow = SOCKET_BLANK_ADDRESS;
    if (SocketAddress_SetFlow(&flow, args + 2) < 0)
        return NULL;
    char host[NI_MAXHOST], service[NI_MAXSERV];
    snprintf(service, sizeof service, "%ld", args[1].i);
    AUTO_RESULTS *results = NULL;
    int code = Py_BLOCKING(
        getaddrinfo(args[0].data, service, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &results));
    if (code != 0)
        return Socket_RaiseLookupError(code);
    if (results->ai_next)
        return PyErr_Format(socket_error, "sockaddr resolved to multiple addresses");
    if (results->ai_family == AF_INET && args[2].o)
        return PyErr_Format(socket_error, "IPv4 sockaddr must be 2 tuple");
    SocketAddress address = address_of(results);
    if (results->ai_family == AF_INET6)
        SocketAddress_SetFlow(&address, args + 2);
    int wanted = (int)PyInt_AS_LONG(flags);
    code = Py_BLOCKING(
        getnameinfo(&address.any, address.size, host, sizeof host, service, sizeof service, wanted));
    return code == 0 ? Py_BuildValue("ss", host, service) : Socket_RaiseLookupError(code);
}

static PyObject *lookup_getnameinfo(PyObject *module, const PyArg *args) {
    static PyMethodDef name = {"getnameinfo", name_address, PY_PARSE,
                               "?(host: cstr, port: int, flow: mask = 0, scope: mask = 0)"};
    PyObject *address = args[0].o;
    if (!PyTuple_Check(address))
        return PyErr_Format(PyExc_TypeError, "getnameinfo() argument 1 must be a tuple");
    Py_AUTO PyObject *flags = PyInt_FromLong(args[1].i);
    return flags ? PyNative_Call(&name, flags, &(PyArgs){PyTuple_ITEMS(address), Py_SIZE(address)}) : NULL;
}

/* These three read a local file into static memory, and so keep the interpreter lock. */
static PyObject *lookup_getservbyname(PyObject *module, const PyArg *args) {
    const struct servent *service = getservbyname(args[0].data, args[1].data);
    return service ? PyInt_FromLong(ntohs(service->s_port))
                   : PyErr_Format(socket_error, "service/proto not found");
}

static PyObject *lookup_getservbyport(PyObject *module, const PyArg *args) {
    if (args[0].i < 0 || args[0].i > UINT16_MAX)
        return PyErr_Format(PyExc_OverflowError, "getservbyport: port must be 0-65535.");
    const struct servent *service = getservbyport(htons(args[0].i), args[1].data);
    return service ? PyString_FromString(service->s_name)
                   : PyErr_Format(socket_error, "port/proto not found");
}

static PyObject *lookup_getprotobyname(PyObject *module, const PyArg *args) {
    const struct protoent *protocol = getprotobyname(args[0].data);
    return protocol ? PyInt_FromLong(protocol->p_proto) : PyErr_Format(socket_error, "protocol not found");
}

PyMethodDef socket_lookups[] = {
    {"gethostname", lookup_gethostname, PY_PARSE, "() -> str"},
    {"gethostbyname", lookup_gethostbyname, PY_PARSE, "(host: cstr) -> str"},
    {"gethostbyname_ex", lookup_gethostbyname_ex, PY_PARSE, "(host: cstr) -> tuple"},
    {"gethostbyaddr", lookup_gethostbyaddr, PY_PARSE, "(host: cstr) -> tuple"},
    {"getaddrinfo", lookup_getaddrinfo, PY_PARSE,
     "(host: text, port: any, family: int = 0, type: int = 0, proto: int = 0, flags: int = 0) -> list"},
    {"getnameinfo", lookup_getnameinfo, PY_PARSE, "(address: any, flags: int) -> tuple"},
    {"getservbyname", lookup_getservbyname, PY_PARSE, "(service: cstr, protocol: cstr = _) -> int"},
    {"getservbyport", lookup_getservbyport, PY_PARSE, "(port: int, protocol: cstr = _) -> str"},
    {"getprotobyname", lookup_getprotobyname, PY_PARSE, "(name: cstr) -> int"},
    {0},
};
