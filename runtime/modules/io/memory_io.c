/* BytesIO and StringIO: streams in memory, which differ in the width of a unit and in line ends. */
#include "runtime/modules/io/io.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/special_methods.h"
#include "runtime/objects/tuple.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    IOBase base;
    PyBuilder content;
    Py_ssize_t position; /* in units; it may lie past the end */
    bool closed;
    /* StringIO's own. `newline` is NULL until it is initialised. */
    LineEnds ends;
    PyObject *newline, *decoder;
} MemoryIO;

#define AS_MEMORY(op) ((MemoryIO *)(op))

static bool is_text(void *self) {
    return Py_TYPE(self) != &PyBytesIO_Type && PyObject_TypeCheck(self, &PyStringIO_Type);
}

static Py_ssize_t width(void *self) {
    return is_text(self) ? (Py_ssize_t)sizeof(Py_UNICODE) : 1;
}

static Py_ssize_t length(MemoryIO *self) {
    return is_text(self) ? self->content.size / (Py_ssize_t)sizeof(Py_UNICODE) : self->content.size;
}

static int require_open(MemoryIO *self) {
    if (is_text(self) && !self->newline)
        return PyErr_Fail(PyExc_ValueError, "I/O operation on uninitialized object");
    return self->closed
               ? PyErr_Fail(PyExc_ValueError, "I/O operation on closed file%s", is_text(self) ? "" : ".")
               : 0;
}

/* A BytesIO says that it is closed before it looks at the arguments. */
static int guard_bytes(PyObject *self) {
    return is_text(self) ? 0 : require_open(AS_MEMORY(self));
}

/* Converting a size can run code that closes the stream, so that is checked again. */
static int read_size(MemoryIO *self, PyObject *given, Py_ssize_t *size) {
    return require_open(self) < 0 || io_size(given, size) < 0 ? -1 : require_open(self);
}

static PyObject *units(MemoryIO *self, Py_ssize_t start, Py_ssize_t count) {
    const char *at = count ? self->content.data + start * width(self) : NULL;
    return is_text(self) ? PyUnicode_FromUnicode((const Py_UNICODE *)at, count)
                         : PyString_FromStringAndSize(at, count);
}

/* How many units can be read, within a limit that is none if negative. */
static Py_ssize_t available(MemoryIO *self, Py_ssize_t limit) {
    Py_ssize_t left = Py_MAX(length(self) - self->position, 0);
    return limit < 0 ? left : Py_MIN(left, limit);
}

static PyObject *consume(MemoryIO *self, Py_ssize_t count) {
    self->position += count;
    return units(self, self->position - count, count);
}

static int store(MemoryIO *self, const void *data, Py_ssize_t count) {
    Py_ssize_t end;
    if (require_open(self) < 0 || count == 0)
        return PyErr_Occurred() ? -1 : 0;
    if (__builtin_add_overflow(self->position, count, &end) || __builtin_mul_overflow(end, width(self), &end))
        return PyErr_Fail(PyExc_OverflowError, "new buffer size too large");
    Py_ssize_t more = end - self->content.size;
    if (more > 0) {
        char *room = PyBuilder_Extend(&self->content, more);
        self->content.failed = false;
        if (!room)
            return -1;
        if (more > count * width(self))
            memset(room, 0, (size_t)(more - count * width(self)));
    }
    memcpy(self->content.data + self->position * width(self), data, (size_t)(count * width(self)));
    self->position += count;
    return Py_Charge(count / 16);
}

static PyObject *memory_getvalue(PyObject *self, const PyArg *args) {
    return require_open(AS_MEMORY(self)) < 0 ? NULL : units(AS_MEMORY(self), 0, length(AS_MEMORY(self)));
}

static PyObject *memory_read(PyObject *op, const PyArg *args) {
    Py_ssize_t size;
    if (read_size(AS_MEMORY(op), args[0].o, &size) < 0)
        return NULL;
    return consume(AS_MEMORY(op), available(AS_MEMORY(op), size));
}

PyObject *io_memory_readline(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    Py_ssize_t limit;
    if (read_size(self, args[0].o, &limit) < 0)
        return NULL;
    Py_ssize_t count = available(self, limit);
    if (count > 0 && is_text(self)) {
        Py_ssize_t line =
            line_ends_find(&self->ends, (Py_UNICODE *)self->content.data + self->position, count);
        count = line < 0 ? count : line;
    } else if (count > 0) {
        const char *start = self->content.data + self->position,
                   *newline = memchr(start, '\n', (size_t)count);
        count = newline ? newline + 1 - start : count;
    }
    return consume(self, count);
}

/* Unlike other streams, it stops at a line that reaches the hint exactly. */
static PyObject *bytes_readlines(PyObject *op, const PyArg *args) {
    Py_ssize_t hint, total = 0;
    Py_AUTO PyObject *lines = io_size(args[0].o, &hint) < 0 ? NULL : PyList_New(0);
    while (lines && (hint <= 0 || total < hint)) {
        Py_AUTO PyObject *line = io_memory_readline(op, &(PyArg){0});
        if (!line || (Py_SIZE(line) > 0 && PyList_Append(lines, line) < 0))
            return NULL;
        if (Py_SIZE(line) == 0)
            break;
        total += Py_SIZE(line);
    }
    return take(lines);
}

static PyObject *memory_true(PyObject *self, const PyArg *args) {
    return require_open(AS_MEMORY(self)) < 0 ? NULL : Py_NewRef(Py_True);
}

static PyObject *memory_tell(PyObject *self, const PyArg *args) {
    return require_open(AS_MEMORY(self)) < 0 ? NULL : PyLong_FromLong(AS_MEMORY(self)->position);
}

static PyObject *memory_seek(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    Py_ssize_t offset = PyNumber_AsSsize_t(args[0].o, PyExc_OverflowError);
    long whence = args[1].i;
    if (PyErr_Occurred() || require_open(self) < 0)
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return PyErr_Format(PyExc_ValueError, "%cnvalid whence (%ld, should be 0, 1 or 2)",
                            is_text(self) ? 'I' : 'i', whence);
    if (whence == SEEK_SET && offset < 0)
        return PyErr_Format(PyExc_ValueError,
                            is_text(self) ? "Negative seek position %zd" : "negative seek value %zd", offset);
    if (whence != SEEK_SET && offset != 0 && is_text(self))
        return PyErr_Format(PyExc_IOError, "Can't do nonzero cur-relative seeks");
    if (__builtin_add_overflow(offset,
                               whence == SEEK_CUR   ? self->position
                               : whence == SEEK_END ? length(self)
                                                    : 0,
                               &offset))
        return PyErr_Format(PyExc_OverflowError, "new position too large");
    self->position = Py_MAX(offset, 0);
    return memory_tell(op, args);
}

static PyObject *memory_truncate(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    Py_ssize_t size;
    if (read_size(self, args[0].o, &size) < 0)
        return NULL;
    if (!args[0].o || args[0].o == Py_None)
        size = self->position;
    if (size < 0)
        return PyErr_Format(PyExc_ValueError, "%cegative size value %zd", is_text(self) ? 'N' : 'n', size);
    self->content.size = Py_MIN(size, length(self)) * width(self);
    return PyLong_FromLong(size);
}

static PyObject *memory_close(PyObject *self, const PyArg *args) {
    AS_MEMORY(self)->closed = true;
    PyBuilder_Discard(&AS_MEMORY(self)->content);
    AS_MEMORY(self)->content = (PyBuilder){0};
    Py_RETURN_NONE;
}

static PyObject *memory_flush(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(require_open(AS_MEMORY(self)));
}

static void memory_dealloc(PyObject *self) {
    PyBuilder_Discard(&AS_MEMORY(self)->content);
    PyObject_GenericDealloc(self);
}

static PyObject *get_closed(PyObject *self, void *closure) {
    return PyBool_FromLong(AS_MEMORY(self)->closed);
}

static PyObject *memory_getstate(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    PyObject *value = memory_getvalue(op, args);
    if (!value)
        return NULL;
    PyObject *dict = self->base.dict ? PyDict_Copy(self->base.dict) : Py_NewRef(Py_None);
    return is_text(op) ? Py_BuildValue("NOlN", value, self->newline, self->position, dict)
                       : Py_BuildValue("NlN", value, self->position, dict);
}

static int choose_newline(MemoryIO *self, const char *newline) {
    if (line_ends_choose(&self->ends, newline) < 0)
        return -1;
    Py_STEAL_INTO(self->newline, Py_BuildValue("s", newline));
    if (!self->newline)
        return -1;
    PyObject *translate = self->ends.translate ? Py_True : Py_False;
    Py_STEAL_INTO(self->decoder, self->ends.universal ? PyObject_Call((PyObject *)&PyNewlineDecoder_Type,
                                                                      PY_ARGS(Py_None, translate))
                                                      : NULL);
    return PyErr_Occurred() ? -1 : 0;
}

static PyObject *bytes_write(PyObject *self, const PyArg *args) {
    Py_AUTO_BUFFER data = {0};
    if (require_open(AS_MEMORY(self)) < 0 || PyObject_GetBuffer(args[0].o, &data, PY_BUFFER_VIEW) < 0 ||
        store(AS_MEMORY(self), data.data, data.size) < 0)
        return NULL;
    return PyLong_FromLong(data.size);
}

static PyObject *bytes_writelines(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *iterator = guard_bytes(self) < 0 ? NULL : PyObject_GetIter(args[0].o);
    if (!iterator)
        return NULL;
    PY_FOR_EACH(line, iterator) {
        if (Py_StatusStealing(bytes_write(self, &(PyArg){line})) < 0)
            break;
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *bytes_next(PyObject *self) {
    Py_AUTO PyObject *line = io_memory_readline(self, &(PyArg){0});
    return line && Py_SIZE(line) ? take(line) : NULL;
}

static PyObject *bytes_readinto(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    if (require_open(self) < 0)
        return NULL;
    Py_ssize_t count = available(self, args[0].size);
    if (count > 0)
        memcpy(args[0].data, self->content.data + self->position, (size_t)count);
    self->position += count;
    return PyLong_FromLong(count);
}

static PyObject *text_write(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    if (!PyUnicode_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "unicode argument expected, got '%s'", Py_TYPE_NAME(args[0].o));
    if (require_open(self) < 0)
        return NULL;
    Py_AUTO PyObject *text = self->decoder
                                 ? io_call(self->decoder, PY_ID(decode), PY_ARGS(args[0].o, Py_True))
                                 : line_ends_expand(&self->ends, args[0].o);
    return !text || store(self, PyUnicode_AS_UNICODE(text), Py_SIZE(text)) < 0
               ? NULL
               : PyLong_FromLong(Py_SIZE(args[0].o));
}

static PyObject *start_with(PyObject *self, const PyArg *initial, PyNativeFunction write) {
    AS_MEMORY(self)->content.size = AS_MEMORY(self)->position = 0;
    AS_MEMORY(self)->closed &= !is_text(self);
    Py_AUTO PyObject *written =
        initial->o && initial->o != Py_None ? write(self, initial) : Py_NewRef(Py_None);
    AS_MEMORY(self)->position = 0;
    return written ? Py_NewRef(Py_None) : NULL;
}

static PyObject *bytes_init(PyObject *self, const PyArg *args) {
    return start_with(self, args, bytes_write);
}

static PyObject *text_init(PyObject *self, const PyArg *args) {
    if (choose_newline(AS_MEMORY(self), args[1].o ? args[1].data : "\n") < 0)
        return NULL;
    if (args[0].o && args[0].o != Py_None && !PyUnicode_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "initial_value must be unicode or None, not %.200s",
                            Py_TYPE_NAME(args[0].o));
    return start_with(self, args, text_write);
}

static PyMethodDef text_init_def = {"__init__", text_init, PY_KEYWORDS,
                                    "(initial_value: text = _, newline: cstr|None = _)"};

/* The value was translated when it was first written, so it is stored as it is. */
static PyObject *text_restore(PyObject *self, const PyArg *args) {
    return Py_NoneUnlessFailed(store(AS_MEMORY(self), PyUnicode_AS_UNICODE(args[0].o), Py_SIZE(args[0].o)));
}

static PyObject *memory_setstate(PyObject *op, const PyArg *args) {
    MemoryIO *self = AS_MEMORY(op);
    bool text = is_text(op);
    if (text && self->closed)
        return Py_NoneUnlessFailed(require_open(self));
    if (!PyTuple_Check(args[0].o) || Py_SIZE(args[0].o) < 3 + text)
        return PyErr_Format(PyExc_TypeError, "%.200s.__setstate__ argument should be %d-tuple, got %.200s",
                            Py_TYPE_NAME(op), 3 + text, Py_TYPE_NAME(args[0].o));
    PyObject **state = PyTuple_ITEMS(args[0].o), *position = state[1 + text], *dict = state[2 + text];
    if (text && Py_StatusStealing(PyNative_Call(&text_init_def, op, PY_ARGS(state[0], state[1]))) < 0)
        return NULL;
    Py_AUTO PyObject *done = start_with(op, &(PyArg){state[0]}, text ? text_restore : bytes_write);
    if (done && !PyIndex_Check(position))
        return PyErr_Format(PyExc_TypeError, "%s item of state must be an integer, %s %.200s",
                            text ? "third" : "second", text ? "got" : "not", Py_TYPE_NAME(position));
    Py_ssize_t at = done ? PyNumber_AsSsize_t(position, PyExc_OverflowError) : -1;
    if (at < 0)
        return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_ValueError, "position value cannot be negative");
    self->position = at;
    if (dict != Py_None && !PyDict_Check(dict))
        return PyErr_Format(PyExc_TypeError, "%s item of state should be a dict, got a %.200s",
                            text ? "fourth" : "third", Py_TYPE_NAME(dict));
    Py_AUTO PyObject *own = dict == Py_None ? NULL : PyObject_GenericGetDict(op, NULL);
    return Py_NoneUnlessFailed(own ? PyDict_Merge(own, dict) : dict == Py_None ? 0 : -1);
}

#define SHARED_METHODS(unit)                                                                                 \
    {"close", memory_close, PY_FIXED, "() -> None"}, {"getvalue", memory_getvalue, PY_FIXED, "() -> " unit}, \
        {"read", memory_read, PY_PARSE, "(size: integer = _) -> " unit, guard_bytes},                        \
        {"readline", io_memory_readline, PY_PARSE, "(limit: integer = _) -> " unit, guard_bytes},            \
        {"tell", memory_tell, PY_FIXED, "() -> long"},                                                       \
        {"truncate", memory_truncate, PY_PARSE, "(size: integer = _) -> long", guard_bytes},                 \
        {"seek", memory_seek, PY_PARSE, "(offset: integer, whence: int = 0) -> long", guard_bytes},          \
        {"seekable", memory_true, PY_FIXED, "() -> bool"},                                                   \
        {"readable", memory_true, PY_FIXED, "() -> bool"},                                                   \
        {"writable", memory_true, PY_FIXED, "() -> bool"},                                                   \
        {"__getstate__", memory_getstate, PY_FIXED, "() -> tuple"}, {                                        \
        "__setstate__", memory_setstate, PY_FIXED, "(state: sequence) -> None"                               \
    }

static PyMethodDef bytes_methods[] = {
    SHARED_METHODS("str"),
    {"read1", memory_read, PY_FIXED, "(size: integer) -> str"},
    {"readinto", bytes_readinto, PY_PARSE, "?(room: writable) -> long", guard_bytes},
    {"readlines", bytes_readlines, PY_PARSE, "(hint: integer = _) -> list", guard_bytes},
    {"writelines", bytes_writelines, PY_FIXED, "(lines: iterable) -> None"},
    {"write", bytes_write, PY_FIXED, "(data: text) -> long"},
    {"flush", memory_flush, PY_FIXED, "() -> None"},
    {0},
};

PY_TYPE(PyBytesIO_Type) = {
    IO_TYPE_SLOTS("BytesIO", PyBufferedIOBase_Type, MemoryIO),
    .tp_doc = "A stream of bytes in memory.",
    .tp_dealloc = memory_dealloc,
    .tp_init = PY_NATIVE("BytesIO", bytes_init, PY_KEYWORDS, "(initial_bytes: text = _)"),
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = bytes_next,
    .tp_methods = bytes_methods,
    .tp_getset = (const PyGetSetDef[]){{"closed", get_closed}, {0}},
};

static PyObject *get_line_buffering(PyObject *self, void *closure) {
    return require_open(AS_MEMORY(self)) < 0 ? NULL : Py_NewRef(Py_False);
}

static PyObject *get_newlines(PyObject *op, void *closure) {
    MemoryIO *self = AS_MEMORY(op);
    if (require_open(self) < 0)
        return NULL;
    Py_AUTO PyObject *decoder = Py_XNewRef(self->decoder);
    return decoder ? PyObject_GetAttr(decoder, PY_ID(newlines)) : Py_NewRef(Py_None);
}

static PyMethodDef text_methods[] = {
    SHARED_METHODS("unicode"), {"write", text_write, PY_FIXED, "(text: text) -> long"}, {0}};

PY_TYPE(PyStringIO_Type) = {
    IO_TYPE_SLOTS("StringIO", PyTextIOBase_Type, MemoryIO),
    .tp_doc = "A stream of text in memory.",
    .tp_fields = PY_FIELDS(offsetof(MemoryIO, newline), offsetof(MemoryIO, decoder)),
    .tp_dealloc = memory_dealloc,
    .tp_init = &text_init_def,
    .tp_methods = text_methods,
    .tp_getset = (const PyGetSetDef[]){{"closed", get_closed},
                                       {"newlines", get_newlines},
                                       {"line_buffering", get_line_buffering},
                                       {0}},
};
