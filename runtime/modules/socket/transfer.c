/* Sending and receiving, and waiting until that is possible. */
#include "runtime/core/attention.h"
#include "runtime/core/gil.h"
#include "runtime/modules/socket/socket.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <time.h>

int Socket_Poll(const Socket *self, short events, double seconds) {
    /* On a closed socket, the call that follows fails. */
    if (!(self->timeout > 0) || self->descriptor < 0)
        return 1;
    struct pollfd wanted = {self->descriptor, events};
    return seconds < 0 ? 0 : Py_BLOCKING(poll(&wanted, 1, (int)fmin(ceil(seconds * 1000), INT_MAX)));
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static Py_ssize_t call_system(int descriptor, const SocketCall *call) {
    struct sockaddr *peer = call->peer ? &call->peer->any : NULL;
    socklen_t *peer_size = peer ? &call->peer->size : NULL;
    return call->kind == SOCKET_ACCEPT ? accept(descriptor, peer, peer_size)
           : call->kind == SOCKET_RECEIVE
               ? recvfrom(descriptor, call->data, call->size, call->flags, peer, peer_size)
               : sendto(descriptor, call->data, call->size, call->flags, peer, peer ? *peer_size : 0);
}

/* Its result, or -1 with either errno or an exception. A socket may turn out not to be ready after all. */
static Py_ssize_t attempt(const Socket *self, const SocketCall *call) {
    double deadline = self->timeout > 0 ? now() + self->timeout : 0;
    for (double left = self->timeout;; left = deadline - now()) {
        int ready = Socket_Poll(self, call->kind == SOCKET_SEND ? POLLOUT : POLLIN, left),
            descriptor = self->descriptor;
        if (ready <= 0)
            return ready < 0 ? -1 : PyErr_Fail(socket_timeout, "timed out");
        Py_ssize_t count = Py_BLOCKING(call_system(descriptor, call));
        if (count >= 0 || errno != EAGAIN || !(self->timeout > 0))
            return count;
    }
}

Py_ssize_t Socket_Perform(const Socket *self, SocketCall call) {
    Py_ssize_t count = attempt(self, &call);
    if (count < 0 && !PyErr_Occurred())
        Socket_RaiseErrno();
    return count;
}

/* To ask for no bytes and no sender is to wait for nothing. */
static Py_ssize_t receive(PyObject *self, char *data, Py_ssize_t size, long flags, SocketAddress *sender) {
    bool is_trivial = size == 0 && !sender && AS_SOCKET(self)->descriptor >= 0;
    return is_trivial ? 0
                      : Socket_Perform(AS_SOCKET(self),
                                       (SocketCall){SOCKET_RECEIVE, data, size, (int)flags, sender});
}

static PyObject *receive_string(PyObject *self, const PyArg *args, SocketAddress *sender) {
    Py_ssize_t size = args[0].i;
    if (size < 0)
        return PyErr_Format(PyExc_ValueError, "negative buffersize in %s", sender ? "recvfrom" : "recv");
    Py_AUTO PyObject *data = PyString_FromStringAndSize(NULL, size);
    Py_ssize_t count = data ? receive(self, PyString_AS_STRING(data), size, args[1].i, sender) : -1;
    /* With MSG_TRUNC, the count is that of the whole datagram. */
    return count < 0 || (count < size && PyString_Resize(&data, count) < 0) ? NULL : take(data);
}

static PyObject *receive_into(PyObject *self, const PyArg *args, SocketAddress *sender) {
    Py_ssize_t size = args[1].i ? args[1].i : args[0].size;
    if (size < 0)
        return PyErr_Format(PyExc_ValueError, "negative buffersize in %s_into", sender ? "recvfrom" : "recv");
    if (size > args[0].size)
        return PyErr_Format(PyExc_ValueError, sender ? "nbytes is greater than the length of the buffer"
                                                     : "buffer too small for requested bytes");
    return PyInt_UnlessFailed(receive(self, args[0].data, size, args[2].i, sender));
}

static PyObject *with_sender(PyObject *self, const PyArg *args,
                             PyObject *(*function)(PyObject *, const PyArg *, SocketAddress *)) {
    SocketAddress sender = SOCKET_BLANK_ADDRESS;
    Py_AUTO PyObject *result = function(self, args, &sender);
    return result ? Py_BuildValue("ON", result, SocketAddress_Show(&sender)) : NULL;
}

PyObject *socket_recv(PyObject *self, const PyArg *args) {
    return receive_string(self, args, NULL);
}

PyObject *socket_recv_into(PyObject *self, const PyArg *args) {
    return receive_into(self, args, NULL);
}

PyObject *socket_recvfrom(PyObject *self, const PyArg *args) {
    return with_sender(self, args, receive_string);
}

PyObject *socket_recvfrom_into(PyObject *self, const PyArg *args) {
    return with_sender(self, args, receive_into);
}

PyObject *socket_send(PyObject *self, const PyArg *args) {
    return PyInt_UnlessFailed(Socket_Perform(
        AS_SOCKET(self), (SocketCall){SOCKET_SEND, args[0].data, args[0].size, (int)args[1].i}));
}

/* Unlike the others, it goes on after a signal whose handler returns. */
PyObject *socket_sendall(PyObject *self, const PyArg *args) {
    SocketCall rest = {SOCKET_SEND, args[0].data, args[0].size, (int)args[1].i};
    do {
        Py_ssize_t count = attempt(AS_SOCKET(self), &rest);
        if (count < 0 && (PyErr_Occurred() || errno != EINTR))
            return PyErr_Occurred() ? NULL : Socket_RaiseErrno();
        if (PyErr_CheckSignals() < 0)
            return NULL;
        if (count > 0) {
            rest.data += count;
            rest.size -= count;
        }
    } while (rest.size > 0);
    Py_RETURN_NONE;
}

static PyObject *send_with_flags(PyObject *self, const PyArg *args) {
    SocketAddress peer;
    if (SocketAddress_Parse(&peer, AS_SOCKET(self)->family, args[2].o) < 0)
        return NULL;
    return PyInt_UnlessFailed(Socket_Perform(
        AS_SOCKET(self), (SocketCall){SOCKET_SEND, args[0].data, args[0].size, (int)args[1].i, &peer}));
}

/* The optional argument is the middle one. */
PyObject *socket_sendto(PyObject *self, const PyArg *args) {
    static PyMethodDef full = {"sendto", send_with_flags, PY_PARSE,
                               "(data: bytes, flags: int, address: any)"};
    const PyArgs *given = &args[0].rest;
    if (given->count != 2 && given->count != 3)
        return PyErr_Format(PyExc_TypeError, "sendto() takes 2 or 3 arguments (%zd given)", given->count);
    Py_AUTO PyObject *flags = given->count == 3 ? Py_NewRef(given->items[1]) : PyInt_FromLong(0);
    return flags ? PyNative_Call(&full, self, PY_ARGS(given->items[0], flags, given->items[given->count - 1]))
                 : NULL;
}
