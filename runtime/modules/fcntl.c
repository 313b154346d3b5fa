/* The module fcntl. */
#include "runtime/core/gil.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/file.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>

enum { LARGEST_ARGUMENT = 1024 };

static PyObject *outcome(int result) {
    return result < 0 ? PyErr_SetFromErrno(PyExc_IOError, NULL) : PyInt_FromLong(result);
}

static int call(bool is_ioctl, int descriptor, long request, intptr_t argument) {
    return Py_BLOCKING(is_ioctl ? ioctl(descriptor, (unsigned)request, argument)
                                : fcntl(descriptor, (int)request, argument));
}

/* The argument is a number, or bytes that the system may change: in place if `mutate`, else in a copy, which
 * is then the result. */
static PyObject *control(bool is_ioctl, const PyArg *args, bool mutate) {
    int descriptor = PyObject_AsFileDescriptor(args[0].o);
    PyObject *given = args[2].o;
    if (descriptor < 0)
        return NULL;
    if (!given || !PyObject_HasBuffer(given, PY_BUFFER_READ)) {
        PyArg number = {0};
        return given && PyNative_Convert("long", given, &number) < 0
                   ? NULL
                   : outcome(call(is_ioctl, descriptor, args[1].i, number.i));
    }
    if (PyUnicode_Check(given) && !(given = PyUnicode_LendDefaultEncoded(given)))
        return NULL;
    mutate = mutate && PyObject_HasBuffer(given, PY_BUFFER_WRITE);
    Py_AUTO_BUFFER buffer = {0};
    if (PyObject_GetBuffer(given, &buffer, mutate ? PY_BUFFER_WRITE : PY_BUFFER_READ) < 0)
        return NULL;
    if (buffer.size > LARGEST_ARGUMENT)
        return mutate
                   ? outcome(call(is_ioctl, descriptor, args[1].i, (intptr_t)buffer.data))
                   : PyErr_Format(PyExc_ValueError, "%s string arg too long", is_ioctl ? "ioctl" : "fcntl");
    char copy[LARGEST_ARGUMENT + 1] = {0};
    memcpy(copy, buffer.data, (size_t)buffer.size);
    int result = call(is_ioctl, descriptor, args[1].i, (intptr_t)copy);
    if (mutate)
        memcpy(buffer.data, copy, (size_t)buffer.size);
    return mutate || result < 0 ? outcome(result) : PyString_FromStringAndSize(copy, buffer.size);
}

static PyObject *fcntl_fcntl(PyObject *self, const PyArg *args) {
    return control(false, args, false);
}

static PyObject *fcntl_ioctl(PyObject *self, const PyArg *args) {
    return control(true, args, args[3].i);
}

static PyObject *done(int result) {
    return result < 0 ? outcome(result) : Py_NewRef(Py_None);
}

static PyObject *fcntl_flock(PyObject *self, const PyArg *args) {
    int descriptor = PyObject_AsFileDescriptor(args[0].o);
    return descriptor < 0 ? NULL : done(Py_BLOCKING(flock(descriptor, (int)args[1].i)));
}

static PyObject *fcntl_lockf(PyObject *self, const PyArg *args) {
    int descriptor = PyObject_AsFileDescriptor(args[0].o);
    long how = args[1].i;
    if (descriptor < 0)
        return NULL;
    if (how != LOCK_UN && !(how & (LOCK_SH | LOCK_EX)))
        return PyErr_Format(PyExc_ValueError, "unrecognized lockf argument");
    struct flock lock = {.l_type = how == LOCK_UN  ? F_UNLCK
                                   : how & LOCK_SH ? F_RDLCK
                                                   : F_WRLCK,
                         .l_len = args[2].i,
                         .l_start = args[3].i,
                         .l_whence = (short)args[4].i};
    return done(Py_BLOCKING(fcntl(descriptor, how & LOCK_NB ? F_SETLK : F_SETLKW, &lock)));
}

static PyMethodDef functions[] = {
    {"fcntl", fcntl_fcntl, PY_PARSE, "(file: any, request: int, argument: any = _) -> any"},
    {"ioctl", fcntl_ioctl, PY_PARSE, "(file: any, request: mask, argument: any = _, mutate: int = 1) -> any"},
    {"flock", fcntl_flock, PY_PARSE, "(file: any, how: int) -> None"},
    {"lockf", fcntl_lockf, PY_PARSE,
     "(file: any, how: int, size: long = 0, start: long = 0, whence: int = 0) -> None"},
    {0},
};

#define C PY_C_CONSTANT
static const PyIntConstant constants[] = {
    C(LOCK_SH),   C(LOCK_EX),    C(LOCK_NB),   C(LOCK_UN),    C(F_DUPFD),      C(F_GETFD),    C(F_SETFD),
    C(F_GETFL),   C(F_SETFL),    C(F_GETLK),   C(F_SETLK),    C(F_SETLKW),     C(F_GETOWN),   C(F_SETOWN),
    C(F_GETSIG),  C(F_SETSIG),   C(F_RDLCK),   C(F_WRLCK),    C(F_UNLCK),      C(F_SETLEASE), C(F_GETLEASE),
    C(F_NOTIFY),  C(FD_CLOEXEC), C(FASYNC),    C(F_GETLK64),  C(F_SETLK64),    C(F_SETLKW64), C(F_EXLCK),
    C(F_SHLCK),   C(LOCK_MAND),  C(LOCK_READ), C(LOCK_WRITE), C(LOCK_RW),      C(DN_ACCESS),  C(DN_MODIFY),
    C(DN_CREATE), C(DN_DELETE),  C(DN_RENAME), C(DN_ATTRIB),  C(DN_MULTISHOT), {0},
};

static int populate(PyObject *module) {
    return PyModule_AddConstants(module, constants);
}

PY_MODULE(fcntl) = {"fcntl", "Control over file descriptors.", functions, populate, .host = true};
