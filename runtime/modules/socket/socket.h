/* _socket, with the addresses of AF_UNIX, AF_INET and AF_INET6.
 *
 * A socket with a time-out is non-blocking, and each call on it first waits in poll(). Other threads run
 * during any call that can block, and may close the socket meanwhile. */
#pragma once

#include "runtime/objects/native.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

typedef struct {
    PyObject_HEAD
    int descriptor; /* -1 once closed */
    int family, type, protocol;
    double timeout; /* in seconds; negative for none, and 0 never to wait */
    PyObject *weakreflist;
} Socket;

#define AS_SOCKET(op) ((Socket *)(op))

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_in inet;
        struct sockaddr_in6 inet6;
        struct sockaddr_un local;
        struct sockaddr_storage room;
    };
    socklen_t size;
} SocketAddress;

/* For the system to fill in. */
#define SOCKET_BLANK_ADDRESS ((SocketAddress){.room = {0}, .size = sizeof(struct sockaddr_storage)})

extern PyTypeObject Socket_Type;
extern PyObject *socket_error, *socket_herror, *socket_gaierror, *socket_timeout;
extern double socket_default_timeout;

/* socket.error from errno. Returns NULL. */
void *Socket_RaiseErrno(void);
/* socket.gaierror from a result of getaddrinfo or getnameinfo. Returns NULL. */
void *Socket_RaiseLookupError(int code);
/* An exception with these two arguments. Returns NULL. */
void *Socket_RaiseNumbered(PyObject *type, int number, const char *message);

/* Takes the descriptor even on failure. A negative one stands for the error in errno. */
PyObject *Socket_Adopt(int descriptor, int family, int type, int protocol);
/* None gives -1. */
int Socket_ParseTimeout(PyObject *value, double *seconds);
PyObject *Socket_ShowTimeout(double seconds);
/* Waits for poll's `events` if the socket has a time-out. 1 to go on, 0 once `seconds` are over, or -1 with
 * errno. */
int Socket_Poll(const Socket *self, short events, double seconds);

/* A system call that may have to wait. */
typedef struct {
    enum { SOCKET_RECEIVE, SOCKET_SEND, SOCKET_ACCEPT } kind;
    char *data;
    Py_ssize_t size;
    int flags;
    SocketAddress *peer; /* may be NULL */
} SocketCall;

/* Its result, or -1 with an exception. */
Py_ssize_t Socket_Perform(const Socket *self, SocketCall call);

int SocketAddress_Parse(SocketAddress *address, int family, PyObject *value);
/* Looks up a name or a numeric address. '' is the wildcard. `family` may be AF_UNSPEC. */
int SocketAddress_Resolve(SocketAddress *address, int family, const char *host);
/* For AF_INET6, from two arguments of the kind `mask`. */
int SocketAddress_SetFlow(SocketAddress *address, const PyArg *flow_and_scope);
/* None for an empty one. */
PyObject *SocketAddress_Show(const SocketAddress *address);
/* The host alone, in numeric form. */
PyObject *SocketAddress_ShowHost(const SocketAddress *address);

/* The methods in transfer.c. */
PyObject *socket_recv(PyObject *self, const PyArg *args);
PyObject *socket_recv_into(PyObject *self, const PyArg *args);
PyObject *socket_recvfrom(PyObject *self, const PyArg *args);
PyObject *socket_recvfrom_into(PyObject *self, const PyArg *args);
PyObject *socket_send(PyObject *self, const PyArg *args);
PyObject *socket_sendall(PyObject *self, const PyArg *args);
PyObject *socket_sendto(PyObject *self, const PyArg *args);

extern PyMethodDef socket_lookups[], socket_conversions[];
int Socket_AddConstants(PyObject *module);
