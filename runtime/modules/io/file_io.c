/* FileIO: a file descriptor as a raw stream. */
#include "runtime/core/attention.h"
#include "runtime/core/gil.h"
#include "runtime/core/ignore.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/file/unread.h"
#include "runtime/objects/float.h"
#include "runtime/objects/long.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    IOBase base;
    int descriptor;
    bool open, readable, writable, appending, owns_descriptor;
} FileIO;

#define AS_FILE(op) ((FileIO *)(op))

static PyObject *failure(void) {
    return PyErr_SetFromErrno(PyExc_IOError, NULL);
}

static int require_open(PyObject *self) {
    return AS_FILE(self)->open ? 0 : PyErr_Fail(PyExc_ValueError, "I/O operation on closed file");
}

static int require_mode(PyObject *self, bool allowed, const char *doing) {
    if (require_open(self) < 0)
        return -1;
    return allowed ? 0 : PyErr_Fail(PyExc_ValueError, "File not open for %s", doing);
}

static int release_descriptor(FileIO *self) {
    bool ours = self->open && self->owns_descriptor;
    self->open = false;
    return ours ? close(self->descriptor) : 0;
}

static void file_dealloc(PyObject *self) {
    if (io_finalize(self))
        return;
    release_descriptor(AS_FILE(self));
    PyObject_GenericDealloc(self);
}

/* Returns the flags for open(). */
static int read_mode(FileIO *self, const char *mode) {
    if (mode[strspn(mode, "rwab+")])
        return PyErr_Fail(PyExc_ValueError, "invalid mode: %.200s", mode);
    const char *direction = strpbrk(mode, "rwa"), *plus = strchr(mode, '+');
    if (!direction || strpbrk(direction + 1, "rwa") || (plus && strchr(plus + 1, '+')))
        return PyErr_Fail(PyExc_ValueError,
                          "Must have exactly one of read/write/append mode and at most one plus");
    /* A second __init__ adds to the mode of the first. */
    self->readable |= plus || *direction == 'r';
    self->writable |= plus || *direction != 'r';
    self->appending |= *direction == 'a';
    return (!self->writable  ? O_RDONLY
            : self->readable ? O_RDWR
                             : O_WRONLY) |
           (*direction == 'r' ? 0 : O_CREAT) | (*direction == 'w' ? O_TRUNC : 0) |
           (self->appending ? O_APPEND : 0);
}

static PyObject *encode_path(PyObject *name) {
    if (PyString_Check(name))
        return Py_NewRef(name);
    if (PyByteArray_Check(name))
        return PyString_FromStringAndSize(text_of(name).data, Py_SIZE(name));
    Py_AUTO PyObject *text = PyUnicode_FromObject(name);
    return text ? PyUnicode_EncodeFileSystem(text) : NULL;
}

/* Whatever does not convert to a C int is taken for a name. Sets either the descriptor or the path. */
static int read_file_argument(PyObject *file, int *descriptor, PyObject **path) {
    PyArg number;
    if (PyNative_Convert("int", file, &number) == 0) {
        *descriptor = (int)number.i;
        return number.i < 0 ? PyErr_Fail(PyExc_ValueError, "negative file descriptor") : 0;
    }
    if (PyFloat_Check(file) || PyErr_Ignore() < 0 || !(*path = encode_path(file)))
        return -1;
    bool has_nul = memchr(PyString_AS_STRING(*path), 0, Py_SIZE(*path));
    return has_nul ? PyErr_Fail(PyExc_TypeError, "embedded NUL character") : 0;
}

static int open_named(FileIO *self, PyObject *path, int flags) {
    if (!self->owns_descriptor)
        return PyErr_Fail(PyExc_ValueError, "Cannot use closefd=False with file name");
    if ((self->descriptor = Py_BLOCKING(open(PyString_AS_STRING(path), flags, DEFFILEMODE))) < 0)
        PyErr_SetFromErrno(PyExc_IOError, path);
    return self->descriptor;
}

static int adopt(FileIO *self, int descriptor) {
    if (fcntl(descriptor, F_GETFD) >= 0)
        return self->descriptor = descriptor;
    PyErr_SetFromErrno(PyExc_OSError, NULL);
    return -1;
}

static PyObject *file_init(PyObject *op, const PyArg *args) {
    FileIO *self = AS_FILE(op);
    int descriptor = -1;
    Py_AUTO PyObject *path = NULL;
    if (release_descriptor(self) < 0)
        return failure();
    if (read_file_argument(args[0].o, &descriptor, &path) < 0)
        return NULL;
    int flags = read_mode(self, args[1].o ? args[1].data : "r");
    self->owns_descriptor = args[2].i;
    if (flags < 0 || (path ? open_named(self, path, flags) : adopt(self, descriptor)) < 0)
        return NULL;
    struct stat status;
    if (fstat(self->descriptor, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        PyErr_SetFromErrno(PyExc_IOError, args[0].o);
    } else if (PyObject_SetAttr(op, PY_ID(name), args[0].o) == 0) {
        if (self->appending)
            lseek(self->descriptor, 0, SEEK_END);
        self->open = true;
        Py_RETURN_NONE;
    }
    if (path)
        close(self->descriptor);
    return NULL;
}

static PyObject *file_close(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *result =
        PyObject_CallMethod((PyObject *)&PyRawIOBase_Type, PY_ID(close), PY_ARGS(self));
    return release_descriptor(AS_FILE(self)) < 0 ? failure() : take(result);
}

/* None where the call would have blocked. */
static PyObject *transferred(ssize_t count) {
    return count >= 0 ? PyLong_FromLong(count) : errno == EAGAIN ? Py_NewRef(Py_None) : failure();
}

static ssize_t read_some(PyObject *self, char *room, size_t size) {
    int descriptor = AS_FILE(self)->descriptor;
    return Py_BLOCKING(read(descriptor, room, size));
}

PyObject *io_file_readinto(PyObject *self, const PyArg *args) {
    if (require_mode(self, AS_FILE(self)->readable, "reading") < 0)
        return NULL;
    return transferred(read_some(self, args[0].data, (size_t)args[0].size));
}

static PyObject *file_readall(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *all = PyString_FromStringAndSize(NULL, 0);
    Py_ssize_t size = 0;
    for (ssize_t count = 1; count != 0;) {
        if (require_open(self) < 0 ||
            (size == Py_SIZE(all) && PyFile_GrowString(&all, AS_FILE(self)->descriptor, PY_SSIZE_T_MAX) < 0))
            return NULL;
        count = read_some(self, PyString_AS_STRING(all) + size, (size_t)(Py_SIZE(all) - size));
        size += Py_MAX(count, 0);
        if (count < 0 && errno == EAGAIN && size > 0)
            break;
        if (count < 0 && errno != EINTR)
            return transferred(count);
        if (PyErr_CheckSignals() < 0)
            return NULL;
    }
    return PyString_Resize(&all, size) < 0 ? NULL : take(all);
}

static PyObject *file_read(PyObject *self, const PyArg *args) {
    Py_ssize_t size;
    if (io_size(args[0].o, &size) < 0 || require_mode(self, AS_FILE(self)->readable, "reading") < 0)
        return NULL;
    if (size < 0)
        return file_readall(self, args);
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(NULL, size);
    if (!bytes || size == 0)
        return take(bytes);
    ssize_t count = read_some(self, PyString_AS_STRING(bytes), (size_t)size);
    return count < 0 ? transferred(count) : PyString_Resize(&bytes, count) < 0 ? NULL : take(bytes);
}

PyObject *io_file_write(PyObject *self, const PyArg *args) {
    if (require_mode(self, AS_FILE(self)->writable, "writing") < 0)
        return NULL;
    int descriptor = AS_FILE(self)->descriptor;
    ssize_t count = Py_BLOCKING(write(descriptor, args[0].data, (size_t)args[0].size));
    /* A signal may have cut it short, and the next safe point can be far off. */
    return count >= 0 && PyErr_CheckSignals() < 0 ? NULL : transferred(count);
}

static PyObject *seek(PyObject *self, long offset, int whence) {
    if (require_open(self) < 0)
        return NULL;
    off_t position = lseek(AS_FILE(self)->descriptor, offset, whence);
    return position < 0 ? failure() : PyLong_FromLong(position);
}

static PyObject *file_seek(PyObject *self, const PyArg *args) {
    return seek(self, args[0].i, (int)args[1].i);
}

static PyObject *file_tell(PyObject *self, const PyArg *args) {
    return seek(self, 0, SEEK_CUR);
}

static PyObject *file_truncate(PyObject *self, const PyArg *args) {
    if (require_mode(self, AS_FILE(self)->writable, "writing") < 0)
        return NULL;
    Py_AUTO PyObject *size = args[0].o && args[0].o != Py_None ? Py_NewRef(args[0].o) : file_tell(self, args);
    long bytes = size ? PyInt_AsLong(size) : -1;
    if (PyErr_Occurred() || require_open(self) < 0)
        return NULL;
    return ftruncate(AS_FILE(self)->descriptor, bytes) < 0 ? failure() : take(size);
}

#define QUESTION(name, answer)                                                                               \
    static PyObject *file_##name(PyObject *op, const PyArg *args) {                                          \
        FileIO *self = AS_FILE(op);                                                                          \
        return require_open(op) < 0 ? NULL : answer;                                                         \
    }

QUESTION(readable, PyBool_FromLong(self->readable))
QUESTION(writable, PyBool_FromLong(self->writable))
QUESTION(seekable, PyBool_FromLong(lseek(self->descriptor, 0, SEEK_CUR) >= 0))
QUESTION(isatty, PyBool_FromLong(isatty(self->descriptor)))
QUESTION(fileno, PyInt_FromLong(self->descriptor))

static const char *mode_of(FileIO *self) {
    if (self->appending)
        return self->readable ? "ab+" : "ab";
    return !self->readable ? "wb" : self->writable ? "rb+" : "rb";
}

static PyObject *file_repr(PyObject *op) {
    FileIO *self = AS_FILE(op);
    if (!self->open)
        return PyString_FromString("<_io.FileIO [closed]>");
    if (!PyObject_HasAttr(op, PY_ID(name)))
        return PyString_FromFormat("<_io.FileIO fd=%d mode='%s'>", self->descriptor, mode_of(self));
    Py_AUTO PyObject *more = PyString_FromFormat(" mode='%s'", mode_of(self));
    return more ? io_repr(op, PyString_AS_STRING(more)) : NULL;
}

bool io_file_is_closed(PyObject *self) {
    return !AS_FILE(self)->open;
}

static PyObject *get_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(io_file_is_closed(self));
}

static PyObject *get_closefd(PyObject *self, void *closure) {
    return PyBool_FromLong(AS_FILE(self)->owns_descriptor);
}

static PyObject *get_mode(PyObject *self, void *closure) {
    return PyUnicode_FromLatin1(mode_of(AS_FILE(self)), (Py_ssize_t)strlen(mode_of(AS_FILE(self))));
}

static PyMethodDef methods[] = {
    {"read", file_read, PY_PARSE, "?(size: integer = _) -> str", require_open},
    {"readall", file_readall, PY_FIXED, "() -> str"},
    {"readinto", io_file_readinto, PY_PARSE, "?(room: writable) -> long", require_open},
    {"write", io_file_write, PY_PARSE, "?(data: bytes) -> long", require_open},
    {"seek", file_seek, PY_PARSE, "?(offset: long, whence: int = 0) -> long", require_open},
    {"tell", file_tell, PY_FIXED, "() -> long"},
    {"truncate", file_truncate, PY_PARSE, "?(size: integer = _) -> long", require_open},
    {"close", file_close, PY_FIXED, "() -> None"},
    {"seekable", file_seekable, PY_FIXED, "() -> bool"},
    {"readable", file_readable, PY_FIXED, "() -> bool"},
    {"writable", file_writable, PY_FIXED, "() -> bool"},
    {"fileno", file_fileno, PY_FIXED, "() -> int"},
    {"isatty", file_isatty, PY_FIXED, "() -> bool"},
    {0},
};

PY_TYPE(PyFileIO_Type) = {
    IO_TYPE_SLOTS("FileIO", PyRawIOBase_Type, FileIO),
    .tp_doc = "A file descriptor as a stream of bytes with no buffer.",
    .tp_dealloc = file_dealloc,
    .tp_init = PY_NATIVE("fileio", file_init, PY_KEYWORDS | PY_HOST,
                         "(file: any, mode: cstr = _, closefd: int = 1)"),
    .tp_repr = file_repr,
    .tp_methods = methods,
    .tp_getset =
        (const PyGetSetDef[]){{"closed", get_closed}, {"closefd", get_closefd}, {"mode", get_mode}, {0}},
};
