/* The functions of posix that work on file descriptors. */
#include "runtime/core/gil.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/file.h"
#include "runtime/objects/str.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#define DESCRIPTOR ((int)args[0].i)

POSIX_CALL(close, posix_done(close(DESCRIPTOR), NULL))
POSIX_CALL(dup, posix_number(dup(DESCRIPTOR)))
POSIX_CALL(dup2, posix_done(dup2(DESCRIPTOR, (int)args[1].i), NULL))
POSIX_CALL(fchmod, posix_done(fchmod(DESCRIPTOR, (mode_t)args[1].i), NULL))
POSIX_CALL(ftruncate, posix_done(ftruncate(DESCRIPTOR, args[1].i), NULL))
POSIX_CALL(isatty, PyBool_FromLong(isatty(DESCRIPTOR)))
POSIX_CALL(lseek, posix_number(lseek(DESCRIPTOR, args[1].i, (int)args[2].i)))
POSIX_CALL(write, posix_number(Py_BLOCKING(write(DESCRIPTOR, args[1].data, (size_t)args[1].size))))

static PyObject *on_file(int (*call)(int), PyObject *file) {
    int descriptor = PyObject_AsFileDescriptor(file);
    return descriptor < 0 ? NULL : posix_done(Py_BLOCKING(call(descriptor)), NULL);
}

POSIX_CALL(fchdir, on_file(fchdir, args[0].o))
POSIX_CALL(fdatasync, on_file(fdatasync, args[0].o))
POSIX_CALL(fsync, on_file(fsync, args[0].o))

static PyObject *posix_closerange(PyObject *self, const PyArg *args) {
    for (long descriptor = args[0].i; descriptor < args[1].i; descriptor++)
        close((int)descriptor);
    Py_RETURN_NONE;
}

static PyObject *posix_open(PyObject *self, const PyArg *args) {
    int descriptor = Py_BLOCKING(open(args[0].data, (int)args[1].i, (mode_t)args[2].i));
    return descriptor < 0 ? posix_done(-1, args) : PyInt_FromLong(descriptor);
}

static PyObject *posix_pipe(PyObject *self, const PyArg *args) {
    int ends[2];
    return pipe(ends) < 0 ? posix_done(-1, NULL) : Py_BuildValue("ii", ends[0], ends[1]);
}

static PyObject *posix_read(PyObject *self, const PyArg *args) {
    if (args[1].i < 0) {
        errno = EINVAL;
        return posix_done(-1, NULL);
    }
    Py_AUTO_BUILDER bytes = {0};
    char *room = PyBuilder_Extend(&bytes, args[1].i + 1);
    if (room && (bytes.size = Py_BLOCKING(read(DESCRIPTOR, room, (size_t)args[1].i))) < 0)
        return posix_done(-1, NULL);
    return PyBuilder_Finish(&bytes);
}

static PyObject *posix_urandom(PyObject *self, const PyArg *args) {
    if (args[0].i < 0)
        return PyErr_Format(PyExc_ValueError, "negative argument not allowed");
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(NULL, args[0].i);
    for (ssize_t filled = 0, count; bytes && filled < args[0].i; filled += count) {
        if ((count = getrandom(PyString_AS_STRING(bytes) + filled, (size_t)(args[0].i - filled), 0)) < 0)
            return posix_done(-1, NULL);
    }
    return take(bytes);
}

static PyObject *file_from(FILE *stream, const char *name, const char *mode, long buffering,
                           int (*close_stream)(FILE *)) {
    PyObject *file = stream ? PyFile_FromFile(stream, name, mode, close_stream) : posix_done(-1, NULL);
    if (file)
        PyFile_SetBufferSize(file, (int)buffering);
    return file;
}

static PyObject *posix_fdopen(PyObject *self, const PyArg *args) {
    const char *mode = args[1].o ? args[1].data : "r";
    Py_AUTO PyObject *stdio_mode = PyFile_StdioMode(mode);
    if (!stdio_mode)
        return NULL;
    /* Refused here, since a file object that failed would close the caller's descriptor. */
    struct stat status;
    if (fstat(DESCRIPTOR, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return PyErr_SetFromErrno(PyExc_IOError, PY_STR("<fdopen>"));
    }
    return file_from(fdopen(DESCRIPTOR, PyString_AS_STRING(stdio_mode)), "<fdopen>", mode, args[2].i, fclose);
}

static PyObject *posix_popen(PyObject *self, const PyArg *args) {
    const char *given = args[1].o ? args[1].data : "r";
    /* The C library knows no "b" here. */
    const char *mode = strcmp(given, "rb") == 0 ? "r" : strcmp(given, "wb") == 0 ? "w" : given;
    return file_from(popen(args[0].data, mode), args[0].data, mode, args[2].i, pclose);
}

POSIX_CALL(tmpfile, file_from(tmpfile(), "<tmpfile>", "w+b", -1, fclose))

PyMethodDef posix_of_descriptors[] = {
    {"close", posix_close, PY_PARSE, "(descriptor: int) -> None"},
    {"closerange", posix_closerange, PY_PARSE, "(low: int, high: int) -> None"},
    {"dup", posix_dup, PY_PARSE, "(descriptor: int) -> int"},
    {"dup2", posix_dup2, PY_PARSE, "(old: int, new: int) -> None"},
    {"fchdir", posix_fchdir, PY_FIXED, "(file: any) -> None"},
    {"fchmod", posix_fchmod, PY_PARSE, "(descriptor: int, mode: int) -> None"},
    {"fdatasync", posix_fdatasync, PY_FIXED, "(file: any) -> None"},
    {"fdopen", posix_fdopen, PY_PARSE, "?(descriptor: int, mode: cstr = _, buffering: int = -1) -> file"},
    {"fsync", posix_fsync, PY_FIXED, "(file: any) -> None"},
    {"ftruncate", posix_ftruncate, PY_PARSE, "(descriptor: int, size: long) -> None"},
    {"isatty", posix_isatty, PY_PARSE, "(descriptor: int) -> bool"},
    {"lseek", posix_lseek, PY_PARSE, "(descriptor: int, offset: long, whence: int) -> int"},
    {"open", posix_open, PY_PARSE, "?(path: path, flags: int, mode: int = 0777) -> int"},
    {"pipe", posix_pipe, PY_FIXED, "() -> tuple"},
    {"popen", posix_popen, PY_PARSE, "(command: cstr, mode: cstr = _, buffering: int = -1) -> file"},
    {"read", posix_read, PY_PARSE, "(descriptor: int, size: int) -> str"},
    {"tmpfile", posix_tmpfile, PY_FIXED, "() -> file"},
    {"urandom", posix_urandom, PY_PARSE, "(size: ssize) -> str"},
    {"write", posix_write, PY_PARSE, "(descriptor: int, data: bytes) -> int"},
    {0},
};
