/* Numbers and addresses to and from the form that they have on the network. */
#include "runtime/core/errors.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/str.h"

#include <arpa/inet.h>

static PyObject *refuse_negative(void) {
    return PyErr_Format(PyExc_OverflowError, "can't convert negative number to unsigned long");
}

/* Each swap is its own inverse. */
static PyObject *swap_short(PyObject *module, const PyArg *args) {
    return args[0].i < 0 ? refuse_negative() : PyInt_FromLong(htons(args[0].i));
}

static PyObject *swap_long(PyObject *module, const PyArg *args) {
    PyObject *given = args[0].o;
    if (!PyInteger_Check(given))
        return PyErr_Format(PyExc_TypeError, "expected int/long, %s found", Py_TYPE_NAME(given));
    if (PyInt_Check(given) && PyInt_AS_LONG(given) < 0)
        return refuse_negative();
    unsigned long value = PyLong_AsUnsignedLong(given);
    if (PyErr_Occurred())
        return NULL;
    if (PyLong_Check(given) && value > UINT32_MAX)
        return PyErr_Format(PyExc_OverflowError, "long int larger than 32 bits");
    return PyLong_FromUnsignedLong(htonl(value));
}

static Py_ssize_t packed_size(long family) {
    return family == AF_INET ? sizeof(struct in_addr) : sizeof(struct in6_addr);
}

static PyObject *show_packed(int family, const char *packed) {
    char text[INET6_ADDRSTRLEN];
    return PyString_FromString(inet_ntop(family, packed, text, sizeof text));
}

static PyObject *socket_inet_aton(PyObject *module, const PyArg *args) {
    struct in_addr packed;
    return inet_aton(args[0].data, &packed)
               ? PyString_FromStringAndSize((char *)&packed, sizeof packed)
               : PyErr_Format(socket_error, "illegal IP address string passed to inet_aton");
}

static PyObject *socket_inet_ntoa(PyObject *module, const PyArg *args) {
    return args[0].size == packed_size(AF_INET)
               ? show_packed(AF_INET, args[0].data)
               : PyErr_Format(socket_error, "packed IP wrong length for inet_ntoa");
}

static PyObject *socket_inet_pton(PyObject *module, const PyArg *args) {
    struct in6_addr packed;
    int status = inet_pton((int)args[0].i, args[1].data, &packed);
    if (status <= 0)
        return status < 0 ? Socket_RaiseErrno()
                          : PyErr_Format(socket_error, "illegal IP address string passed to inet_pton");
    return PyString_FromStringAndSize((char *)&packed, packed_size(args[0].i));
}

static PyObject *socket_inet_ntop(PyObject *module, const PyArg *args) {
    int family = (int)args[0].i;
    if (family != AF_INET && family != AF_INET6)
        return PyErr_Format(PyExc_ValueError, "unknown address family %d", family);
    return args[1].size == packed_size(family)
               ? show_packed(family, args[1].data)
               : PyErr_Format(PyExc_ValueError, "invalid length of packed IP address string");
}

PyMethodDef socket_conversions[] = {
    {"htons", swap_short, PY_PARSE, "(number: int) -> int"},
    {"ntohs", swap_short, PY_PARSE, "(number: int) -> int"},
    {"htonl", swap_long, PY_FIXED, "(number: integer) -> long"},
    {"ntohl", swap_long, PY_FIXED, "(number: integer) -> long"},
    {"inet_aton", socket_inet_aton, PY_PARSE, "(text: cstr) -> str"},
    {"inet_ntoa", socket_inet_ntoa, PY_PARSE, "(packed: readonly) -> str"},
    {"inet_pton", socket_inet_pton, PY_PARSE, "(family: int, text: cstr) -> str"},
    {"inet_ntop", socket_inet_ntop, PY_PARSE, "(family: int, packed: readonly) -> str"},
    {0},
};
