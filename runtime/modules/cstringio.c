/* cStringIO: files in memory. A reader looks into the object that it was given; a writer owns its bytes. */
#include "runtime/modules/cstringio.h"

#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/text/text.h"

#include <errno.h>
#include <stdio.h>

typedef struct {
    PyObject_HEAD
    char *data;
    Py_ssize_t size, position; /* the position may lie beyond the size */
    Py_ssize_t capacity;       /* a writer's */
    PyBuffer source;           /* a reader's */
    int softspace;
    bool closed;
} Stream;

static Stream *open_stream(PyObject *self) {
    return ((Stream *)self)->closed ? PyErr_Format(PyExc_ValueError, "I/O operation on closed file")
                                    : (Stream *)self;
}

static int require_open(PyObject *self) {
    return open_stream(self) ? 0 : -1;
}

extern PyTypeObject PyStringInput_Type, PyStringOutput_Type;

Text PycStringIO_Unread(PyObject *op) {
    Stream *stream =
        Py_TYPE(op) == &PyStringInput_Type || Py_TYPE(op) == &PyStringOutput_Type ? (Stream *)op : NULL;
    if (!stream || stream->closed || stream->position >= stream->size)
        return text_of_bytes("", 0);
    return text_of_bytes(stream->data + stream->position, stream->size - stream->position);
}

void PycStringIO_Skip(PyObject *self, Py_ssize_t count) {
    ((Stream *)self)->position += count;
}

/* Reads up to `limit` bytes, or all for a negative one. */
static PyObject *take_bytes(PyObject *self, Py_ssize_t limit, bool one_line) {
    Stream *stream = open_stream(self);
    if (!stream)
        return NULL;
    Py_ssize_t count = Py_MAX(stream->size - stream->position, 0);
    if (limit >= 0 && limit < count)
        count = limit;
    const char *start = count ? stream->data + stream->position : "";
    const char *line_end = one_line ? memchr(start, '\n', count) : NULL;
    PyObject *bytes = PyString_FromStringAndSize(start, line_end ? line_end + 1 - start : count);
    if (bytes)
        stream->position += Py_SIZE(bytes);
    return bytes;
}

static PyObject *stream_read(PyObject *self, const PyArg *args) {
    return take_bytes(self, args[0].i, false);
}

static PyObject *stream_readline(PyObject *self, const PyArg *args) {
    return take_bytes(self, args[0].i, true);
}

static PyObject *stream_next(PyObject *self) {
    Py_AUTO PyObject *line = take_bytes(self, -1, true);
    return line && Py_SIZE(line) ? take(line) : NULL;
}

static PyObject *stream_readlines(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *lines = PyList_New(0);
    for (Py_ssize_t total = 0; lines && (args[0].i <= 0 || total < args[0].i);) {
        Py_AUTO PyObject *line = stream_next(self);
        if (!line || PyList_Append(lines, line) < 0)
            break;
        total += Py_SIZE(line);
    }
    return PyErr_Occurred() ? NULL : take(lines);
}

static PyObject *stream_getvalue(PyObject *self, const PyArg *args) {
    int to_position = args[0].o ? PyObject_IsTrue(args[0].o) : 0;
    Stream *stream = to_position < 0 ? NULL : open_stream(self);
    if (!stream)
        return NULL;
    return PyString_FromStringAndSize(stream->data,
                                      to_position ? Py_MIN(stream->position, stream->size) : stream->size);
}

static PyObject *move_to(PyObject *self, Py_ssize_t offset, long whence) {
    Stream *stream = open_stream(self);
    if (!stream)
        return NULL;
    Py_ssize_t origin = whence == SEEK_END ? stream->size : whence == SEEK_CUR ? stream->position : 0;
    /* Going beyond the largest position leads to the start, as it does in CPython. */
    stream->position = offset > PY_SSIZE_T_MAX - origin ? 0 : Py_MAX(origin + offset, 0);
    Py_RETURN_NONE;
}

static PyObject *stream_seek(PyObject *self, const PyArg *args) {
    return move_to(self, args[0].i, args[1].i);
}

static PyObject *stream_reset(PyObject *self, const PyArg *args) {
    return move_to(self, 0, SEEK_SET);
}

static PyObject *stream_tell(PyObject *self, const PyArg *args) {
    return open_stream(self) ? PyInt_FromLong(((Stream *)self)->position) : NULL;
}

static PyObject *stream_truncate(PyObject *self, const PyArg *args) {
    Stream *stream = open_stream(self);
    if (!stream)
        return NULL;
    Py_ssize_t size = args[0].o ? args[0].i : stream->position;
    if (size < 0) {
        errno = EINVAL;
        return PyErr_SetFromErrno(PyExc_IOError, NULL);
    }
    stream->position = stream->size = Py_MIN(stream->size, size);
    Py_RETURN_NONE;
}

static PyObject *stream_flush(PyObject *self, const PyArg *args) {
    return open_stream(self) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *stream_isatty(PyObject *self, const PyArg *args) {
    return open_stream(self) ? Py_NewRef(Py_False) : NULL;
}

static void stream_clear(PyObject *self) {
    Stream *stream = (Stream *)self;
    if (stream->capacity)
        PyMem_Free(stream->data);
    stream->data = NULL;
    stream->size = stream->capacity = 0;
    stream->closed = true;
    PyBuffer source = stream->source;
    stream->source.owner = NULL;
    PyBuffer_Release(&source);
}

static PyObject *stream_close(PyObject *self, const PyArg *args) {
    stream_clear(self);
    Py_RETURN_NONE;
}

static int put_bytes(PyObject *self, const char *bytes, Py_ssize_t count) {
    Stream *stream = open_stream(self);
    if (!stream)
        return -1;
    if (stream->position >= PY_SSIZE_T_MAX - count)
        return PyErr_Fail(PyExc_OverflowError, "new position too large");
    Py_ssize_t end = stream->position + count;
    if (end == 0)
        return 0;
    if (text_charge(end - Py_MIN(stream->position, stream->size)) < 0 ||
        PyMem_Reserve(stream->data, stream->capacity, end) < 0)
        return -1;
    if (stream->position > stream->size)
        memset(stream->data + stream->size, 0, stream->position - stream->size);
    if (count)
        memcpy(stream->data + stream->position, bytes, count);
    stream->position = end;
    stream->size = Py_MAX(stream->size, end);
    return 0;
}

static PyObject *stream_write(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(put_bytes(self, args[0].data, args[0].size));
}

static PyObject *stream_writelines(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *iterator = PyObject_GetIter(args[0].o);
    if (!iterator)
        return NULL;
    PY_FOR_EACH(line, iterator) {
        Py_ssize_t size;
        const char *bytes = PyString_LendBytes(line, &size);
        if (!bytes || put_bytes(self, bytes, size) < 0)
            return NULL;
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static void stream_dealloc(PyObject *self) {
    stream_clear(self);
    PyObject_Free(self);
}

static void stream_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(((Stream *)self)->source.owner);
}

static void stream_check(PyObject *self) {
    Stream *stream = (Stream *)self;
    Py_ASSERT(stream->position >= 0 && stream->size >= 0);
    Py_ASSERT(stream->size <= (stream->source.owner ? stream->source.size : stream->capacity));
}

static PyObject *stream_is_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(((Stream *)self)->closed);
}

/* A reader has all but the first WRITER_METHODS. */
enum { WRITER_METHODS = 2 };
static PyMethodDef stream_methods[] = {
    {"write", stream_write, PY_PARSE, "(data: bytes) -> None"},
    {"writelines", stream_writelines, PY_FIXED, "(lines: iterable) -> None"},
    {"close", stream_close, PY_FIXED, "() -> None"},
    {"flush", stream_flush, PY_FIXED, "() -> None"},
    {"getvalue", stream_getvalue, PY_UNPACK, "getval(use_pos: any = _) -> str", require_open},
    {"isatty", stream_isatty, PY_FIXED, "() -> bool"},
    {"read", stream_read, PY_PARSE, "(size: ssize = -1) -> str"},
    {"readline", stream_readline, PY_PARSE, "(size: int = -1) -> str"},
    {"readlines", stream_readlines, PY_PARSE, "(hint: ssize = 0) -> list"},
    {"reset", stream_reset, PY_FIXED, "() -> None"},
    {"seek", stream_seek, PY_PARSE, "(offset: ssize, whence: int = 0) -> None", require_open},
    {"tell", stream_tell, PY_FIXED, "() -> int"},
    {"truncate", stream_truncate, PY_PARSE, "(size: ssize = _) -> None", require_open},
    {0},
};

static const PyGetSetDef stream_getset[] = {{"closed", stream_is_closed}, {0}};

#define STREAM_SLOTS                                                                                         \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(Stream), .tp_dealloc = stream_dealloc, .tp_check = stream_check,    \
                  .tp_iter = PyObject_SelfIter, .tp_iternext = stream_next, .tp_getset = stream_getset

PY_TYPE(PyStringInput_Type) = {
    STREAM_SLOTS,
    .tp_name = "cStringIO.StringI",
    .tp_doc = "A file that reads from a string.",
    .tp_flags = Py_TPFLAGS_HAVE_GC,
    .tp_traverse = stream_traverse,
    .tp_clear = stream_clear,
    .tp_methods = stream_methods + WRITER_METHODS,
};

PY_TYPE(PyStringOutput_Type) = {
    STREAM_SLOTS,
    .tp_name = "cStringIO.StringO",
    .tp_doc = "A file that keeps what is written to it.",
    .tp_methods = stream_methods,
    .tp_members = (PyMemberDef[]){{"softspace", T_INT, offsetof(Stream, softspace)}, {0}},
};

/* Only a view pins its bytes, so any other source is copied. */
static PyObject *new_stream(PyObject *self, const PyArg *args) {
    PyObject *given = args[0].o;
    if (!given)
        return PyType_Alloc(&PyStringOutput_Type, 0);
    bool pinned = PyString_Check(given) ||
                  (PyObject_HasBuffer(given, PY_BUFFER_VIEW) && Py_TYPE(given)->tp_as_buffer->bf_release);
    Py_AUTO PyObject *source =
        pinned ? Py_NewRef(given) : PyString_FromStringAndSize(args[0].data, args[0].size);
    Py_AUTO Stream *stream = source ? PyType_Alloc(&PyStringInput_Type, 0) : NULL;
    if (!stream || PyObject_GetBuffer(source, &stream->source, PY_BUFFER_VIEW) < 0)
        return NULL;
    stream->data = stream->source.data;
    stream->size = stream->source.size;
    return (PyObject *)take(stream);
}

static PyMethodDef functions[] = {{"StringIO", new_stream, PY_UNPACK, "(data: bytes = _) -> any"}, {0}};

static int populate(PyObject *module) {
    if (PyModule_Add(module, "InputType", &PyStringInput_Type) < 0)
        return -1;
    return PyModule_Add(module, "OutputType", &PyStringOutput_Type);
}

PY_MODULE(cStringIO) = {"cStringIO", "Files in memory.", functions, populate};
