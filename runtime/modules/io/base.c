/* The abstract streams: _IOBase, _RawIOBase, _BufferedIOBase and _TextIOBase. */
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/sequence.h"

#include <stdio.h>
#include <string.h>

#define UNSUPPORTED(name)                                                                                    \
    static PyObject *unsupported_##name(PyObject *self, const PyArg *args) {                                 \
        return io_unsupported(#name);                                                                        \
    }
#define UNSUPPORTED_METHOD(name)                                                                             \
    { #name, unsupported_##name, PY_PARSE, "(*args: any)" }

UNSUPPORTED(seek)
UNSUPPORTED(truncate)
UNSUPPORTED(fileno)
UNSUPPORTED(detach)
UNSUPPORTED(read)
UNSUPPORTED(read1)
UNSUPPORTED(readline)
UNSUPPORTED(write)

static bool marked_closed(PyObject *self) {
    return PyObject_HasAttr(self, PY_ID(__IOBase_closed));
}

static PyObject *base_tell(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *zero = PyInt_FromLong(0);
    Py_AUTO PyObject *current = PyInt_FromLong(SEEK_CUR);
    return zero && current ? io_call(self, PY_ID(seek), PY_ARGS(zero, current)) : NULL;
}

static PyObject *base_flush(PyObject *self, const PyArg *args) {
    return marked_closed(self) ? PyErr_Format(PyExc_ValueError, "I/O operation on closed file.")
                               : Py_NewRef(Py_None);
}

static PyObject *base_close(PyObject *self, const PyArg *args) {
    if (marked_closed(self))
        Py_RETURN_NONE;
    io_do(self, PY_ID(flush), PY_NO_ARGS);
    Py_AUTO_ERROR error = PyErr_Fetch();
    if (PyObject_SetAttr(self, PY_ID(__IOBase_closed), Py_True) == 0 || PyErr_Ignore() == 0)
        PyErr_RestoreStealing(&error);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *base_false(PyObject *self, const PyArg *args) {
    return Py_NewRef(Py_False);
}

static PyObject *base_isatty(PyObject *self, const PyArg *args) {
    return io_require_open(self) < 0 ? NULL : Py_NewRef(Py_False);
}

static PyObject *base_check_closed(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(io_require_open(self));
}

#define CHECK_ABILITY(ability)                                                                               \
    static PyObject *base_check_##ability(PyObject *self, const PyArg *args) {                               \
        return io_require(self, PY_ID(ability)) < 0 ? NULL : Py_NewRef(Py_True);                             \
    }

CHECK_ABILITY(readable)
CHECK_ABILITY(writable)
CHECK_ABILITY(seekable)

static PyObject *base_iter(PyObject *self) {
    return io_require_open(self) < 0 ? NULL : Py_NewRef(self);
}

static PyObject *base_enter(PyObject *self, const PyArg *args) {
    return base_iter(self);
}

static PyObject *base_exit(PyObject *self, const PyArg *args) {
    return io_call(self, PY_ID(close), PY_NO_ARGS);
}

/* Calls a method that takes a size and gives bytes. */
static PyObject *bytes_from(PyObject *self, PyObject *method, Py_ssize_t size) {
    Py_AUTO PyObject *count = PyInt_FromLong(size);
    Py_AUTO PyObject *bytes = count ? io_call(self, method, PY_ARGS(count)) : NULL;
    if (bytes && !PyString_Check(bytes))
        return PyErr_Format(PyExc_IOError, "%s() should have returned a bytes object, not '%.200s'",
                            PyString_AS_STRING(method), Py_TYPE_NAME(bytes));
    return take(bytes);
}

/* How much can be read without passing a newline. */
static Py_ssize_t safe_to_read(PyObject *self) {
    Py_AUTO PyObject *ahead = bytes_from(self, PY_ID(peek), 1);
    if (!ahead)
        return -1;
    const char *newline = memchr(PyString_AS_STRING(ahead), '\n', (size_t)Py_SIZE(ahead));
    return newline ? newline + 1 - PyString_AS_STRING(ahead) : Py_MAX(Py_SIZE(ahead), 1);
}

static PyObject *base_readline(PyObject *self, const PyArg *args) {
    Py_ssize_t limit;
    if (io_size(args[0].o, &limit) < 0)
        return NULL;
    bool can_peek = PyObject_HasAttr(self, PY_ID(peek));
    Py_AUTO_BUILDER line = {0};
    while ((limit < 0 || line.size < limit) && (line.size == 0 || line.data[line.size - 1] != '\n')) {
        Py_ssize_t size = can_peek ? safe_to_read(self) : 1;
        /* As in CPython, the limit bounds each read, so the line may pass it. */
        Py_AUTO PyObject *bytes =
            size < 0 ? NULL : bytes_from(self, PY_ID(read), limit < 0 ? size : Py_MIN(size, limit));
        if (!bytes || PyBuilder_Append(&line, PyString_AS_STRING(bytes), Py_SIZE(bytes)) < 0)
            return NULL;
        if (Py_SIZE(bytes) == 0)
            break;
    }
    return PyBuilder_Finish(&line);
}

static PyObject *call_readline(PyObject *self) {
    PyObject *name = PY_ID(readline);
    if (io_has_native_method(self, &PyBufferedReader_Type, name) ||
        io_has_native_method(self, &PyBufferedRandom_Type, name))
        return io_buffered_readline(self, &(PyArg){0});
    return io_has_native_method(self, &PyStringIO_Type, name) ? io_memory_readline(self, &(PyArg){0})
                                                              : io_call(self, name, PY_NO_ARGS);
}

static PyObject *base_next(PyObject *self) {
    Py_AUTO PyObject *line = call_readline(self);
    return line && PyObject_Size(line) > 0 ? take(line) : NULL;
}

static PyObject *base_readlines(PyObject *self, const PyArg *args) {
    Py_ssize_t hint;
    if (io_size(args[0].o, &hint) < 0)
        return NULL;
    Py_AUTO PyObject *iterator = PyObject_GetIter(self);
    Py_AUTO PyObject *lines = iterator ? PyList_New(0) : NULL;
    if (!lines)
        return NULL;
    Py_ssize_t left = hint;
    PY_FOR_EACH(line, iterator) {
        Py_ssize_t size = hint > 0 ? PyObject_Size(line) : 0;
        if (size < 0 || PyList_Append(lines, line) < 0 || (hint > 0 && (left -= size) < 0))
            break;
    }
    return PyErr_Occurred() ? NULL : take(lines);
}

static PyObject *base_writelines(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *iterator = io_require_open(self) < 0 ? NULL : PyObject_GetIter(args[0].o);
    if (!iterator)
        return NULL;
    PY_FOR_EACH(line, iterator) {
        if (io_do(self, PY_ID(write), PY_ARGS(line)) < 0)
            break;
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *base_get_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(marked_closed(self));
}

static PyMethodDef base_methods[] = {
    UNSUPPORTED_METHOD(seek),
    UNSUPPORTED_METHOD(truncate),
    {"fileno", unsupported_fileno, PY_FIXED, "()"},
    {"tell", base_tell, PY_FIXED, "() -> int"},
    {"flush", base_flush, PY_FIXED, "() -> None"},
    {"close", base_close, PY_FIXED, "() -> None"},
    {"seekable", base_false, PY_FIXED, "() -> bool"},
    {"readable", base_false, PY_FIXED, "() -> bool"},
    {"writable", base_false, PY_FIXED, "() -> bool"},
    {"_checkClosed", base_check_closed, PY_FIXED, "() -> None"},
    {"_checkSeekable", base_check_seekable, PY_FIXED, "() -> bool"},
    {"_checkReadable", base_check_readable, PY_FIXED, "() -> bool"},
    {"_checkWritable", base_check_writable, PY_FIXED, "() -> bool"},
    {"isatty", base_isatty, PY_FIXED, "() -> bool"},
    {"__enter__", base_enter, PY_FIXED, "() -> self"},
    {"__exit__", base_exit, PY_PARSE, "(*exception: any) -> None"},
    {"readline", base_readline, PY_PARSE, "(limit: integer = _) -> str"},
    {"readlines", base_readlines, PY_PARSE, "(hint: integer = _) -> list"},
    {"writelines", base_writelines, PY_PARSE, "(lines: iterable) -> None"},
    {0},
};

PY_TYPE(PyIOBase_Type) = {
    IO_TYPE_SLOTS("_IOBase", PyBaseObject_Type, IOBase),
    .tp_doc = "The base of all streams.",
    .tp_fields = PY_FIELDS(offsetof(IOBase, dict)),
    .tp_dealloc = io_dealloc,
    .tp_dictoffset = offsetof(IOBase, dict),
    .tp_weaklistoffset = offsetof(IOBase, weakreflist),
    .tp_iter = base_iter,
    .tp_iternext = base_next,
    .tp_methods = base_methods,
    .tp_getset = (const PyGetSetDef[]){{"closed", base_get_closed}, {0}},
};

static PyObject *raw_read(PyObject *self, const PyArg *args) {
    if (args[0].i < 0)
        return io_call(self, PY_ID(readall), PY_NO_ARGS);
    Py_AUTO PyObject *room = io_new_room(args[0].i);
    Py_AUTO PyObject *result = room ? io_call(self, PY_ID(readinto), PY_ARGS(room)) : NULL;
    if (!result || result == Py_None)
        return take(result);
    Py_ssize_t count = PyNumber_AsSsize_t(result, PyExc_ValueError);
    if (PyErr_Occurred())
        return NULL;
    if (count < 0 || count > Py_SIZE(room)) {
        Py_KNOWN_DIFFERENCE(readinto_invalid_length);
        return PyErr_Format(PyExc_IOError,
                            "raw readinto() returned invalid length %zd (should have been between 0 and %zd)",
                            count, Py_SIZE(room));
    }
    io_audit_room(self, room, count);
    return PyString_FromStringAndSize(PyByteArray_AS_STRING(room), count);
}

static PyObject *raw_readall(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *size = PyInt_FromLong(IO_BUFFER_SIZE);
    Py_AUTO_BUILDER all = {0};
    for (;;) {
        Py_AUTO PyObject *bytes = size ? io_call(self, PY_ID(read), PY_ARGS(size)) : NULL;
        if (!bytes || (bytes == Py_None && all.size == 0))
            return take(bytes);
        if (bytes != Py_None && !PyString_Check(bytes))
            return PyErr_Format(PyExc_TypeError, "read() should return bytes");
        if (bytes == Py_None || Py_SIZE(bytes) == 0 ||
            PyBuilder_Append(&all, PyString_AS_STRING(bytes), Py_SIZE(bytes)) < 0)
            return PyBuilder_Finish(&all);
    }
}

static PyMethodDef raw_methods[] = {
    {"read", raw_read, PY_PARSE, "(size: ssize = -1) -> str"},
    {"readall", raw_readall, PY_FIXED, "() -> str"},
    {0},
};

PY_TYPE(PyRawIOBase_Type) = {
    IO_TYPE_SLOTS("_RawIOBase", PyIOBase_Type, IOBase),
    .tp_doc = "The base of streams of bytes with no buffer.",
    .tp_methods = raw_methods,
};

PyObject *io_readinto(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *size = PyInt_FromLong(args[0].size);
    Py_AUTO PyObject *bytes = size ? io_call(self, PY_ID(read), PY_ARGS(size)) : NULL;
    if (!bytes)
        return NULL;
    if (!PyString_Check(bytes))
        return PyErr_Format(PyExc_TypeError, "read() should return bytes");
    /* An exporter that pins nothing may have moved its bytes meanwhile. */
    Py_AUTO_BUFFER room = {0};
    if (PyObject_GetBuffer(args[0].o, &room, PY_BUFFER_WRITE | PY_BUFFER_VIEW) < 0)
        return NULL;
    if (Py_SIZE(bytes) > room.size) {
        Py_KNOWN_DIFFERENCE(read_too_much);
        return PyErr_Format(PyExc_ValueError,
                            "read() returned too much data: %zd bytes requested, %zd returned", room.size,
                            Py_SIZE(bytes));
    }
    if (Py_SIZE(bytes) > 0)
        memcpy(room.data, PyString_AS_STRING(bytes), (size_t)Py_SIZE(bytes));
    return PyLong_FromLong(Py_SIZE(bytes));
}

static PyMethodDef buffered_methods[] = {
    {"detach", unsupported_detach, PY_FIXED, "()"},
    UNSUPPORTED_METHOD(read),
    UNSUPPORTED_METHOD(read1),
    UNSUPPORTED_METHOD(write),
    {"readinto", io_readinto, PY_PARSE, "(room: writable) -> long"},
    {0},
};

PY_TYPE(PyBufferedIOBase_Type) = {
    IO_TYPE_SLOTS("_BufferedIOBase", PyIOBase_Type, IOBase),
    .tp_doc = "The base of buffered streams of bytes.",
    .tp_methods = buffered_methods,
};

static PyObject *get_none(PyObject *self, void *closure) {
    Py_RETURN_NONE;
}

static PyMethodDef text_methods[] = {
    {"detach", unsupported_detach, PY_FIXED, "()"},
    UNSUPPORTED_METHOD(read),
    UNSUPPORTED_METHOD(readline),
    UNSUPPORTED_METHOD(write),
    {0},
};

PY_TYPE(PyTextIOBase_Type) = {
    IO_TYPE_SLOTS("_TextIOBase", PyIOBase_Type, IOBase),
    .tp_doc = "The base of streams of text.",
    .tp_methods = text_methods,
    .tp_getset =
        (const PyGetSetDef[]){{"encoding", get_none}, {"newlines", get_none}, {"errors", get_none}, {0}},
};
