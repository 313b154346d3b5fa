/* The file type: opening, closing, positions and attributes. */
#include "runtime/core/memory.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/file/private.h"
#include "runtime/objects/float.h"
#include "runtime/objects/number.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/weakref.h"
#include "runtime/vm/sys.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int file_require_open(PyFileObject *self) {
    return self->f_fp ? 0 : PyErr_Fail(PyExc_ValueError, "I/O operation on closed file");
}

static int open_guard(PyObject *self) {
    return file_require_open(AS_FILE(self));
}

/* For what only a file of the host can answer. */
static int require_host_file(PyFileObject *self) {
    return file_require_open(self) < 0 ? -1 : self->captured ? Py_Stop(PY_STOP_HOST) : 0;
}

int file_fail(PyFileObject *self) {
    int number = errno;
    if (self->f_fp)
        clearerr(self->f_fp);
    errno = number;
    PyErr_SetFromErrno(PyExc_IOError, NULL);
    return -1;
}

FileUse file_begin_use(PyFileObject *self) {
    self->users++;
    FileUse use = {.stream = self->f_fp};
    if ((use.thread = PyGil_Release()))
        flockfile(use.stream);
    else
        self->users--;
    return use;
}

void file_end_use(PyFileObject *self, FileUse use) {
    funlockfile(use.stream);
    PyGil_Acquire(use.thread);
    self->users--;
}

void file_drop_read_ahead(PyFileObject *self) {
    PyMem_Free(take(self->ahead));
    self->ahead_start = self->ahead_end = 0;
}

static PyObject *file_new(PyObject *type, const PyArg *args) {
    PyFileObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    if (self) {
        self->f_name = Py_NewRef(PY_STR("<uninitialized file>"));
        self->f_mode = Py_NewRef(self->f_name);
    }
    return (PyObject *)self;
}

static int describe(PyFileObject *self, PyObject *name, const char *mode) {
    Py_STEAL_INTO(self->f_name, Py_NewRef(name));
    PyObject *text = PyString_FromString(mode);
    if (!text)
        return -1;
    Py_STEAL_INTO(self->f_mode, text);
    self->binary = strchr(mode, 'b');
    self->universal = strchr(mode, 'U');
    self->readable = strpbrk(mode, "rU+");
    self->writable = strpbrk(mode, "wa+");
    self->f_softspace = self->newlines_seen = self->after_cr = self->captured = 0;
    return 0;
}

static int refuse_directory(PyFileObject *self) {
    struct stat status;
    if (fileno(self->f_fp) < 0 || fstat(fileno(self->f_fp), &status) != 0 || !S_ISDIR(status.st_mode))
        return 0;
    errno = EISDIR;
    PyErr_SetFromErrno(PyExc_IOError, self->f_name);
    return -1;
}

PyObject *PyFile_FromFile(FILE *stream, const char *name, const char *mode, int (*close)(FILE *)) {
    Py_AUTO PyFileObject *self = AS_FILE(file_new((PyObject *)&PyFile_Type, NULL));
    if (!self) {
        if (close)
            close(stream);
        return NULL;
    }
    self->f_fp = stream;
    self->f_close = close;
    Py_AUTO PyObject *text = PyString_FromString(name);
    return !text || describe(self, text, mode) < 0 || refuse_directory(self) < 0 ? NULL
                                                                                 : (PyObject *)take(self);
}

PyObject *PyFile_StdioMode(const char *mode) {
    if (!*mode)
        return PyErr_Format(PyExc_ValueError, "empty mode string");
    const char *universal = strchr(mode, 'U');
    if (!universal && !strchr("rwa", *mode))
        return PyErr_Format(PyExc_ValueError,
                            "mode string must begin with one of 'r', 'w', 'a' or 'U', not '%.200s'", mode);
    if (!universal)
        return PyString_FromString(mode);
    char first = mode[universal == mode];
    if (first == 'w' || first == 'a')
        return PyErr_Format(PyExc_ValueError,
                            "universal newline mode can only be used with modes starting with 'r'");
    return PyString_FromString(strchr(mode, '+') ? "rb+" : "rb");
}

FILE *PyFile_LendStream(PyObject *op) {
    return PyFile_Check(op) ? AS_FILE(op)->f_fp : NULL;
}

void PyFile_SetBufferSize(PyObject *self, int size) {
    if (size >= 0)
        setvbuf(AS_FILE(self)->f_fp, NULL, size == 0 ? _IONBF : size == 1 ? _IOLBF : _IOFBF, (size_t)size);
}

/* None, or the status of a pipe's command. */
static PyObject *file_close(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    if (self->users || self->printers)
        return PyErr_Format(PyExc_IOError,
                            "close() called during concurrent operation on the same file object");
    FILE *stream = take(self->f_fp);
    int (*close)(FILE *) = self->f_close;
    file_drop_read_ahead(self);
    errno = 0;
    int status = stream && close ? Py_BLOCKING(close(stream)) : 0;
    if (status == EOF)
        return PyErr_SetFromErrno(PyExc_IOError, NULL);
    return status ? PyInt_FromLong(status) : Py_NewRef(Py_None);
}

/* An open file is closed even if the arguments are wrong. */
static int before_init(PyObject *op) {
    return Py_StatusStealing(file_close(op, NULL));
}

static PyObject *file_init(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    const char *mode = args[1].o ? args[1].data : "r";
    if (describe(self, args[0].o, mode) < 0)
        return NULL;
    /* Converting the arguments may have opened it again. */
    Py_AUTO PyObject *stdio_mode = before_init(op) < 0 ? NULL : PyFile_StdioMode(mode);
    if (!stdio_mode)
        return NULL;
    const char *stdio_text = PyString_AS_STRING(stdio_mode);
    FILE *stream = Py_BLOCKING(fopen(args[0].data, stdio_text));
    if (!stream)
        return PyErr_SetFromErrno(PyExc_IOError, args[0].o);
    if (self->f_fp) { /* another thread was first */
        fclose(stream);
        Py_RETURN_NONE;
    }
    self->f_fp = stream;
    self->f_close = fclose;
    PyFile_SetBufferSize(op, (int)args[2].i);
    return Py_NoneUnlessFailed(refuse_directory(self));
}

static void file_dealloc(PyObject *self) {
    if (AS_FILE(self)->f_fp && AS_FILE(self)->f_close && !Py_IsStopped()) {
        PyObject_BeginFinalizer(self);
        PyPerturb_PutOffDeath(self);
        if (PyObject_EndFinalizer(self))
            return;
    }
    if (AS_FILE(self)->f_weakreflist)
        PyObject_ClearWeakRefs(self);
    FILE *stream = take(AS_FILE(self)->f_fp);
    if (stream && AS_FILE(self)->f_close && AS_FILE(self)->f_close(stream) == EOF)
        PySys_WriteStderr("close failed in file object destructor:\nIOError: [Errno %d] %s\n", errno,
                          strerror(errno));
    file_drop_read_ahead(AS_FILE(self));
    PyObject_GenericDealloc(self);
}

static PyObject *file_repr(PyObject *op) {
    PyFileObject *self = AS_FILE(op);
    Py_AUTO PyObject *name = PyObject_Repr(self->f_name);
    if (!name)
        return NULL;
    return PyString_FromFormat("<%s file %s, mode '%s' at %p>", self->f_fp ? "open" : "closed",
                               PyString_AS_STRING(name), PyString_AS_STRING(self->f_mode),
                               Py_ShowAddress(self));
}

static PyObject *file_seek(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    if (PyFloat_Check(args[0].o) &&
        PyErr_Warn(PyExc_DeprecationWarning, 1, "integer argument expected, got float") < 0)
        return NULL;
    Py_AUTO PyObject *number = PyFloat_Check(args[0].o) ? Py_NewRef(args[0].o) : PyNumber_Index(args[0].o);
    long offset = number ? PyInt_AsLong(number) : -1;
    if ((offset == -1 && PyErr_Occurred()) || require_host_file(self) < 0)
        return NULL;
    file_drop_read_ahead(self);
    self->after_cr = false;
    return Py_NoneUnlessFailed(
        FILE_BLOCKING(self, fseeko(self->f_fp, offset, (int)args[1].i)) != 0 ? file_fail(self) : 0);
}

static PyObject *file_tell(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    if (require_host_file(self) < 0)
        return NULL;
    off_t position = ftello(self->f_fp);
    if (position < 0)
        return Py_NoneUnlessFailed(file_fail(self));
    /* The line feed of a CRLF belongs to the line that was read. */
    int next = self->after_cr ? getc(self->f_fp) : EOF;
    if (next == '\n') {
        self->newlines_seen |= NEWLINE_CRLF;
        self->after_cr = false;
        position++;
    } else if (next != EOF) {
        ungetc(next, self->f_fp);
    }
    return PyInt_FromLong(position);
}

static PyObject *file_truncate(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    long size = args[0].o ? PyInt_AsLong(args[0].o) : 0;
    if ((size == -1 && PyErr_Occurred()) || require_host_file(self) < 0)
        return NULL;
    off_t position = ftello(self->f_fp);
    bool failed = position < 0 || fflush(self->f_fp) != 0 ||
                  ftruncate(fileno(self->f_fp), args[0].o ? size : position) != 0 ||
                  fseeko(self->f_fp, position, SEEK_SET) != 0;
    return Py_NoneUnlessFailed(failed ? file_fail(self) : 0);
}

static PyObject *file_flush(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    return Py_NoneUnlessFailed(file_require_open(self) < 0                    ? -1
                               : FILE_BLOCKING(self, fflush(self->f_fp)) != 0 ? file_fail(self)
                                                                              : 0);
}

static PyObject *file_fileno(PyObject *self, const PyArg *args) {
    return require_host_file(AS_FILE(self)) < 0 ? NULL : PyInt_FromLong(fileno(AS_FILE(self)->f_fp));
}

static PyObject *file_isatty(PyObject *op, const PyArg *args) {
    PyFileObject *self = AS_FILE(op);
    return file_require_open(self) < 0 ? NULL
                                       : PyBool_FromLong(!self->captured && isatty(fileno(self->f_fp)));
}

static PyObject *file_iter(PyObject *self) {
    return file_require_open(AS_FILE(self)) < 0 ? NULL : Py_NewRef(self);
}

static PyObject *file_self(PyObject *self, const PyArg *args) {
    return file_iter(self);
}

static PyObject *file_exit(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *result = PyObject_CallMethod(self, PY_ID(close), PY_NO_ARGS);
    return result ? Py_NewRef(Py_None) : NULL;
}

static PyObject *get_softspace(PyObject *self, void *closure) {
    return PyInt_FromLong(AS_FILE(self)->f_softspace);
}

static int set_softspace(PyObject *self, PyObject *value, void *closure) {
    long flag = value ? PyInt_AsLong(value) : PyErr_Fail(PyExc_TypeError, "can't delete softspace attribute");
    if (flag == -1 && PyErr_Occurred())
        return -1;
    AS_FILE(self)->f_softspace = (int)flag;
    return 0;
}

static PyObject *get_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(!AS_FILE(self)->f_fp);
}

static PyObject *get_newlines(PyObject *self, void *closure) {
    PyObject *kinds[] = {PY_STR("\r"), PY_STR("\n"), PY_STR("\r\n")};
    Py_ssize_t count = 0;
    for (int i = 0; i < Py_COUNT(kinds); i++) {
        if (AS_FILE(self)->newlines_seen & 1 << i)
            kinds[count++] = kinds[i];
    }
    return count > 1 ? PyTuple_FromArray(kinds, count) : Py_NewRef(count ? kinds[0] : Py_None);
}

static PyMethodDef file_methods[] = {
    {"readline", file_readline, PY_PARSE, "(size: int = -1) -> str", file_require_readable},
    {"read", file_read, PY_PARSE, "(size: long = -1) -> str", file_require_readable},
    {"write", file_write, PY_PARSE, "?(data: text) -> None", file_require_writable},
    {"fileno", file_fileno, PY_FIXED | PY_HOST, "() -> int"},
    {"seek", file_seek, PY_PARSE | PY_HOST, "(offset: integer, whence: int = 0) -> None", open_guard},
    {"truncate", file_truncate, PY_UNPACK | PY_HOST, "(size: integer = _) -> None", file_require_writable},
    {"tell", file_tell, PY_FIXED | PY_HOST, "() -> int"},
    {"readinto", file_readinto, PY_PARSE, "?(buffer: writable) -> int", file_require_readable},
    {"readlines", file_readlines, PY_PARSE, "(hint: long = 0) -> list", file_require_readable},
    {"xreadlines", file_self, PY_FIXED, "() -> self"},
    {"writelines", file_writelines, PY_FIXED, "(lines: iterable) -> None"},
    {"flush", file_flush, PY_FIXED, "() -> None"},
    {"close", file_close, PY_FIXED, "() -> None"},
    {"isatty", file_isatty, PY_FIXED, "() -> bool"},
    {"__enter__", file_self, PY_FIXED, "() -> self"},
    {"__exit__", file_exit, PY_PARSE, "(*exception: any) -> None"},
    {0},
};

static const PyMemberDef file_members[] = {
    {"mode", T_OBJECT, offsetof(PyFileObject, f_mode), READONLY},
    {"name", T_OBJECT, offsetof(PyFileObject, f_name), READONLY},
    {"encoding", T_OBJECT, offsetof(PyFileObject, f_encoding), READONLY},
    {"errors", T_OBJECT, offsetof(PyFileObject, f_errors), READONLY},
    {0},
};

static const PyGetSetDef file_getset[] = {
    {"closed", get_closed}, {"newlines", get_newlines}, {"softspace", get_softspace, set_softspace}, {0}};

PY_TYPE(PyFile_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "file",
    .tp_doc = "An open file.",
    .tp_basicsize = sizeof(PyFileObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_fields = PY_FIELDS(offsetof(PyFileObject, f_name), offsetof(PyFileObject, f_mode),
                           offsetof(PyFileObject, f_encoding), offsetof(PyFileObject, f_errors)),
    .tp_dealloc = file_dealloc,
    .tp_new = PY_NATIVE("file", file_new, PY_KEYWORDS | PY_HOST, "(*args: any) -> file"),
    .tp_init = PY_NATIVE("file", file_init, PY_KEYWORDS | PY_HOST,
                         "(name: path, mode: cstr = _, buffering: int = -1)", before_init),
    .tp_repr = file_repr,
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_setattro = PyObject_GenericSetAttr,
    .tp_iter = file_iter,
    .tp_iternext = file_next,
    .tp_methods = file_methods,
    .tp_members = file_members,
    .tp_getset = file_getset,
    .tp_weaklistoffset = offsetof(PyFileObject, f_weakreflist),
};
