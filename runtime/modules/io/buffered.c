/* BufferedReader, BufferedWriter and BufferedRandom. A stream holds bytes read ahead or bytes not yet
 * written, never both. */
#include "runtime/core/attention.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/bytearray.h"
#include "runtime/objects/long.h"
#include "runtime/objects/memoryview.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    IOLayer layer;
    Py_ssize_t capacity;
    PyBuilder ahead, unwritten;
    Py_ssize_t consumed; /* of `ahead` */
    bool busy, has_written;
} Buffered;

#define AS_BUFFERED(op) ((Buffered *)(op))

enum { WOULD_BLOCK = -2 };

/* A method's hold on the stream. The raw stream's code, or a signal handler, must not re-enter it. */
typedef struct {
    Buffered *self;
    PyObject *raw; /* NULL if it could not be had */
} Use;

/* `doing` words the error for a closed stream. With NULL, that is left to the raw stream. */
static Use begin(PyObject *op, const char *doing) {
    Buffered *self = AS_BUFFERED(op);
    Py_AUTO PyObject *raw = layer_below(op);
    int closed = !raw ? -1 : doing ? io_is_closed(raw) : 0;
    if (closed > 0)
        PyErr_Format(PyExc_ValueError, "%s closed file", doing);
    if (!closed && self->busy)
        PyErr_Format(PyExc_RuntimeError, "reentrant call inside %s", Py_TYPE_NAME(op));
    if (closed || self->busy)
        return (Use){self};
    self->busy = true;
    self->ahead.failed = self->unwritten.failed = false;
    return (Use){self, take(raw)};
}

static void end(Use *use) {
    if (use->raw)
        use->self->busy = false;
    Py_XDECREF(use->raw);
}

#define AUTO_USE __attribute__((cleanup(end))) Use

/* Reads the result of raw.readinto() or raw.write(), and takes it. */
static Py_ssize_t count_stealing(PyObject *stolen, const char *method, Py_ssize_t most) {
    Py_AUTO PyObject *result = stolen;
    if (!result || result == Py_None)
        return result ? WOULD_BLOCK : -1;
    Py_ssize_t count = PyNumber_AsSsize_t(result, PyExc_ValueError);
    if (count >= 0 && count <= most)
        return count;
    return PyErr_Fail(PyExc_IOError,
                      "raw %s() returned invalid length %zd (should have been between 0 and %zd)", method,
                      count, most);
}

static PyObject *view_of(PyObject *bytes) {
    return bytes ? PyObject_Call((PyObject *)&PyMemoryView_Type, PY_ARGS(bytes)) : NULL;
}

static Py_ssize_t raw_seek(Use *use, PyObject *method, PyObject *stolen_args) {
    Py_AUTO PyObject *args = stolen_args;
    Py_AUTO PyObject *result =
        args ? io_call(use->raw, method, &(PyArgs){PyTuple_ITEMS(args), Py_SIZE(args)}) : NULL;
    Py_ssize_t position = result ? PyNumber_AsSsize_t(result, PyExc_ValueError) : -1;
    if (position < 0 && !PyErr_Occurred())
        return PyErr_Fail(PyExc_IOError, "Raw stream returned invalid position %zd", position);
    return position;
}

static Py_ssize_t unread(Buffered *self) {
    return self->ahead.size - self->consumed;
}

/* Moves the raw stream back over what was read ahead. */
static int give_back(Use *use) {
    if (unread(use->self) > 0 &&
        raw_seek(use, PY_ID(seek), Py_BuildValue("li", -unread(use->self), SEEK_CUR)) < 0)
        return -1;
    use->self->ahead.size = use->self->consumed = 0;
    return 0;
}

/* Writes until at most `kept` bytes are left. Gives 0, -1, or WOULD_BLOCK with more still unwritten. */
static int drain(Use *use, Py_ssize_t kept) {
    PyBuilder *unwritten = &use->self->unwritten;
    while (unwritten->size > kept) {
        Py_AUTO PyObject *bytes = PyString_FromStringAndSize(unwritten->data, unwritten->size);
        /* The manual does not say in what kind of object a raw stream gets them. */
        Py_AUTO PyObject *view = Py_IsPerturbed(PY_FLAG_DETAIL) && py_perturbation.variant == 0
                                     ? Py_XNewRef(bytes)
                                     : view_of(bytes);
        Py_ssize_t count = count_stealing(view ? io_call(use->raw, PY_ID(write), PY_ARGS(view)) : NULL,
                                          "write", unwritten->size);
        if (count < 0)
            return (int)count;
        memmove(unwritten->data, unwritten->data + count, (size_t)(unwritten->size -= count));
        if (PyErr_CheckSignals() < 0)
            return -1;
    }
    return 0;
}

static int drain_or_raise(Use *use) {
    int status = use->raw ? drain(use, 0) : -1;
    if (status == WOULD_BLOCK)
        io_would_block(0);
    return status < 0 ? -1 : 0;
}

/* One raw read of up to `size` more bytes ahead, after dropping those that were consumed. */
static Py_ssize_t fill(Use *use, Py_ssize_t size) {
    Buffered *self = use->self;
    if (self->has_written)
        io_audit_turn(use->raw);
    if (self->consumed > 0) {
        memmove(self->ahead.data, self->ahead.data + self->consumed, (size_t)unread(self));
        self->ahead.size -= self->consumed;
        self->consumed = 0;
    }
    Py_AUTO PyObject *room = io_new_room(size);
    Py_AUTO PyObject *view = view_of(room);
    Py_ssize_t count =
        count_stealing(view ? io_call(use->raw, PY_ID(readinto), PY_ARGS(view)) : NULL, "readinto", size);
    io_audit_room(use->raw, room, count);
    return count > 0 && PyBuilder_Append(&self->ahead, PyByteArray_AS_STRING(room), count) < 0 ? -1 : count;
}

static PyObject *look(Buffered *self, Py_ssize_t count) {
    return PyString_FromStringAndSize(count ? self->ahead.data + self->consumed : NULL, count);
}

static PyObject *consume(Buffered *self, Py_ssize_t limit) {
    Py_ssize_t count = limit < 0 ? unread(self) : Py_MIN(limit, unread(self));
    PyObject *bytes = look(self, count);
    self->consumed += bytes ? count : 0;
    return bytes;
}

/* A read that fails loses what it has gathered. */
static PyObject *lose_ahead(Buffered *self) {
    self->ahead.size = self->consumed = 0;
    return NULL;
}

/* The raw stream's read() is asked until it gives nothing. */
static PyObject *read_all(Use *use) {
    Buffered *self = use->self;
    for (;;) {
        Py_AUTO PyObject *more = PyObject_CallMethod(use->raw, PY_ID(read), PY_NO_ARGS);
        if (more && more != Py_None && !PyString_Check(more))
            PyErr_Format(PyExc_TypeError, "read() should return bytes");
        if (PyErr_Occurred())
            return lose_ahead(self);
        if (more == Py_None || Py_SIZE(more) == 0) {
            PyObject *all = unread(self) ? consume(self, -1) : take(more);
            lose_ahead(self);
            return all;
        }
        if (Py_Charge(1) < 0 || PyBuilder_Append(&self->ahead, PyString_AS_STRING(more), Py_SIZE(more)) < 0)
            return lose_ahead(self);
    }
}

static PyObject *buffered_read(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_ssize_t size, count = 1;
    if (io_size(args[0].o, &size) < 0)
        return NULL;
    if (size < -1)
        return PyErr_Format(PyExc_ValueError, "read length must be positive or -1");
    AUTO_USE use = begin(op, "read of");
    if (!use.raw || (size != 0 && drain_or_raise(&use) < 0))
        return NULL;
    if (size > PY_SSIZE_T_MAX - (Py_ssize_t)sizeof(PyStringObject))
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    if (size < 0)
        return read_all(&use);
    /* Whole blocks are asked for first, and then one more block for the rest. */
    for (Py_ssize_t room = self->capacity; count > 0 && unread(self) < size;) {
        Py_ssize_t blocks = (size - unread(self)) / self->capacity;
        count = fill(&use, blocks ? blocks * self->capacity : room);
        room -= blocks ? 0 : count;
    }
    return count == -1                                 ? lose_ahead(self)
           : count == WOULD_BLOCK && unread(self) == 0 ? Py_NewRef(Py_None)
                                                       : consume(self, size);
}

static int fill_if_empty(Use *use) {
    return drain_or_raise(use) < 0 || (unread(use->self) == 0 && fill(use, use->self->capacity) == -1) ? -1
                                                                                                       : 0;
}

static PyObject *buffered_read1(PyObject *op, const PyArg *args) {
    if (args[0].i < 0)
        return PyErr_Format(PyExc_ValueError, "read length must be positive");
    AUTO_USE use = begin(op, NULL);
    if (use.raw && (args[0].i == 0 || fill_if_empty(&use) == 0))
        return consume(use.self, args[0].i);
    if (use.raw && PyObject_TypeCheck(op, &PyBufferedRandom_Type))
        Py_KNOWN_DIFFERENCE(read1_error);
    return NULL;
}

static PyObject *buffered_peek(PyObject *op, const PyArg *args) {
    AUTO_USE use = begin(op, NULL);
    /* A stream that can write looks afresh from its place. */
    if (use.raw && PyObject_TypeCheck(op, &PyBufferedRandom_Type) && give_back(&use) < 0)
        return NULL;
    return fill_if_empty(&use) < 0 ? NULL : look(use.self, unread(use.self));
}

static PyObject *buffered_readline(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_ssize_t limit;
    if (io_size(args[0].o, &limit) < 0)
        return NULL;
    AUTO_USE use = begin(op, "readline of");
    /* CPython may have lost its place by then, and give the same line again and again. */
    if (self->has_written)
        Py_KNOWN_DIFFERENCE(readline_after_write);
    for (Py_ssize_t searched = 0, count = drain_or_raise(&use) < 0 ? -1 : 1; count != -1;
         count = fill(&use, self->capacity)) {
        Py_ssize_t reach = limit < 0 ? unread(self) : Py_MIN(limit, unread(self));
        const char *start = reach > searched ? self->ahead.data + self->consumed : NULL;
        const char *newline = start ? memchr(start + searched, '\n', (size_t)(reach - searched)) : NULL;
        if (newline || reach == limit || count <= 0)
            return consume(self, newline ? newline + 1 - start : reach);
        searched = reach;
    }
    return use.raw ? lose_ahead(self) : NULL;
}

static PyObject *buffered_write(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_AUTO PyObject *data = PyString_FromStringAndSize(args[0].data, args[0].size);
    if (!data)
        return NULL;
    AUTO_USE use = begin(op, "write to");
    if (use.raw && self->ahead.size > 0)
        io_audit_turn(use.raw);
    if (!use.raw || give_back(&use) < 0)
        return NULL;
    self->has_written = true;
    int status = self->unwritten.size + Py_SIZE(data) > self->capacity ? drain(&use, 0) : 0;
    if (status == -1 || PyBuilder_Append(&self->unwritten, PyString_AS_STRING(data), Py_SIZE(data)) < 0)
        return NULL;
    if (status == 0 && (status = drain(&use, self->capacity)) == -1)
        self->unwritten.size = 0;
    /* What does not fit in the buffer, and could not be written, is refused. */
    Py_ssize_t refused = Py_MAX(self->unwritten.size - self->capacity, 0);
    self->unwritten.size -= refused;
    return status == -1 ? NULL
           : refused    ? io_would_block(Py_SIZE(data) - refused)
                        : PyLong_FromLong(Py_SIZE(data));
}

static PyObject *buffered_flush(PyObject *op, const PyArg *args) {
    AUTO_USE use = begin(op, "flush of");
    return Py_NoneUnlessFailed(drain_or_raise(&use) < 0 ? -1 : give_back(&use));
}

static PyObject *reader_flush(PyObject *op, const PyArg *args) {
    Py_AUTO PyObject *raw = layer_below(op);
    return raw ? io_call(raw, PY_ID(flush), PY_NO_ARGS) : NULL;
}

static PyObject *buffered_tell(PyObject *op, const PyArg *args) {
    AUTO_USE use = begin(op, NULL);
    Py_ssize_t position = use.raw ? raw_seek(&use, PY_ID(tell), PyTuple_New(0)) : -1;
    return position < 0 ? NULL
                        : PyLong_FromLong((long)((size_t)position +
                                                 (size_t)(use.self->unwritten.size - unread(use.self))));
}

static PyObject *buffered_seek(PyObject *op, const PyArg *args) {
    Py_AUTO PyObject *raw = layer_below(op);
    if (!raw)
        return NULL;
    if (args[1].i < SEEK_SET || args[1].i > SEEK_END)
        return PyErr_Format(PyExc_ValueError, "whence must be between 0 and 2, not %ld", args[1].i);
    AUTO_USE use = begin(op, "seek of");
    Py_AUTO PyObject *index = use.raw ? PyNumber_Index(args[0].o) : NULL;
    long offset;
    if (!index)
        return NULL;
    if (!PyLong_FitsLong(index, &offset))
        return PyErr_Format(PyExc_ValueError, "cannot fit '%.200s' into an offset-sized integer",
                            Py_TYPE_NAME(args[0].o));
    if (drain_or_raise(&use) < 0)
        return NULL;
    if (unread(use.self) > 0)
        io_audit_turn(use.raw);
    if (args[1].i == SEEK_CUR)
        offset = Py_MAX(offset, PY_SSIZE_T_MIN + unread(use.self)) - unread(use.self);
    Py_ssize_t position = raw_seek(&use, PY_ID(seek), Py_BuildValue("ll", offset, args[1].i));
    if (position < 0)
        return NULL;
    use.self->ahead.size = use.self->consumed = 0;
    return PyLong_FromLong(position);
}

static PyObject *buffered_truncate(PyObject *op, const PyArg *args) {
    AUTO_USE use = begin(op, NULL);
    if (drain_or_raise(&use) < 0 || give_back(&use) < 0)
        return NULL;
    return io_call(use.raw, PY_ID(truncate), PY_ARGS(args[0].o ? args[0].o : Py_None));
}

static PyObject *buffered_init(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    bool reader = PyObject_TypeCheck(op, &PyBufferedReader_Type),
         random = PyObject_TypeCheck(op, &PyBufferedRandom_Type);
    if (self->busy)
        return PyErr_Format(PyExc_RuntimeError, "reentrant call inside %s", Py_TYPE_NAME(op));
    if (!reader && args[2].o && PyErr_Warn(PyExc_DeprecationWarning, 1, "max_buffer_size is deprecated") < 0)
        return NULL;
    if ((random && io_require(args[0].o, PY_ID(seekable)) < 0) ||
        ((reader || random) && io_require(args[0].o, PY_ID(readable)) < 0) ||
        (!reader && io_require(args[0].o, PY_ID(writable)) < 0))
        return NULL;
    if (args[1].i <= 0)
        return PyErr_Format(PyExc_ValueError, "buffer size must be strictly positive");
    self->capacity = args[1].i;
    PyBuilder *main = reader ? &self->ahead : &self->unwritten;
    main->size = main->failed = 0;
    if (!PyBuilder_Extend(main, self->capacity))
        return NULL;
    self->ahead.size = self->consumed = self->unwritten.size = 0;
    Py_STEAL_INTO(self->layer.below, Py_NewRef(args[0].o));
    Py_RETURN_NONE;
}

static void buffered_dealloc(PyObject *self) {
    if (io_finalize(self))
        return;
    PyBuilder_Discard(&AS_BUFFERED(self)->ahead);
    PyBuilder_Discard(&AS_BUFFERED(self)->unwritten);
    PyObject_GenericDealloc(self);
}

static PyObject *buffered_repr(PyObject *self) {
    return io_repr(self, "");
}

#define POSITION_METHODS                                                                                     \
    LAYER_METHODS,                                                                                           \
        {"seek", buffered_seek, PY_PARSE, "(offset: integer, whence: int = 0) -> long",                      \
         layer_require_below},                                                                               \
        {"tell", buffered_tell, PY_FIXED, "() -> long"}, {                                                   \
        "truncate", buffered_truncate, PY_PARSE, "(size: integer = _) -> long", layer_require_below          \
    }
#define READ_METHODS                                                                                         \
    {"read", buffered_read, PY_PARSE, "(size: integer = _) -> str", layer_require_below},                    \
        {"peek", buffered_peek, PY_PARSE, "(size: ssize = 0) -> str", layer_require_below},                  \
        {"read1", buffered_read1, PY_PARSE, "(size: ssize) -> str", layer_require_below}, {                  \
        "readline", buffered_readline, PY_PARSE, "(limit: integer = _) -> str", layer_require_below          \
    }
#define WRITE_METHODS                                                                                        \
    {"write", buffered_write, PY_PARSE, "(data: bytes) -> long", layer_require_below}, {                     \
        "flush", buffered_flush, PY_FIXED, "() -> None"                                                      \
    }

static PyMethodDef reader_methods[] = {
    POSITION_METHODS, READ_METHODS, {"flush", reader_flush, PY_FIXED, "() -> None"}, {0}};
static PyMethodDef writer_methods[] = {POSITION_METHODS, WRITE_METHODS, {0}};
static PyMethodDef random_methods[] = {
    POSITION_METHODS,
    READ_METHODS,
    WRITE_METHODS,
    {"readinto", io_readinto, PY_PARSE, "(room: writable) -> long", layer_require_below},
    {0},
};
static const PyMemberDef members[] = {{"raw", T_OBJECT, offsetof(IOLayer, below), READONLY}, {0}};
static const PyGetSetDef getset[] = {{"closed", layer_get, NULL, "closed"},
                                     {"name", layer_get, NULL, "name"},
                                     {"mode", layer_get, NULL, "mode"},
                                     {0}};

#define BUFFERED_SLOTS(name, more_parameters)                                                                \
    IO_TYPE_SLOTS(name, PyBufferedIOBase_Type, Buffered),                                                    \
        .tp_fields = PY_FIELDS(offsetof(IOLayer, below)), .tp_dealloc = buffered_dealloc,                    \
        .tp_repr = buffered_repr,                                                                            \
        .tp_init =                                                                                           \
            PY_NATIVE(name, buffered_init, PY_KEYWORDS,                                                      \
                      "(raw: any, buffer_size: ssize = 8192" more_parameters ")", layer_uninitialize),       \
        .tp_members = members, .tp_getset = getset

PY_TYPE(PyBufferedReader_Type) = {
    BUFFERED_SLOTS("BufferedReader", ""),
    .tp_doc = "Reads ahead of a raw stream.",
    .tp_methods = reader_methods,
};

PY_TYPE(PyBufferedWriter_Type) = {
    BUFFERED_SLOTS("BufferedWriter", ", max_buffer_size: ssize = _"),
    .tp_doc = "Gathers what is written to a raw stream.",
    .tp_methods = writer_methods,
};

PY_TYPE(PyBufferedRandom_Type) = {
    BUFFERED_SLOTS("BufferedRandom", ", max_buffer_size: ssize = _"),
    .tp_doc = "Buffers the reading and writing of a raw stream that can seek.",
    .tp_methods = random_methods,
};
