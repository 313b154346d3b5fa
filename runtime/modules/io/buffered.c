/* BufferedReader, BufferedWriter and BufferedRandom. The buffer is a window on the raw stream. Reads and
 * writes share it and its cursor, so a stream can turn or seek inside it without a call of the raw stream.
 * Those calls are CPython's, one for one, since a raw stream that is written in Python sees them. */
#include "runtime/core/attention.h"
#include "runtime/core/ignore.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/core/threads.h"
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
    PyBuilder window;
    /* Offsets in the window. The cursor is always from 0 to the capacity. */
    Py_ssize_t cursor;
    Py_ssize_t read_end;               /* of the bytes that can be read, or NOWHERE */
    Py_ssize_t dirty_start, dirty_end; /* of those not yet written; the end is NOWHERE after a flush */
    Py_ssize_t raw_offset;             /* where the raw stream stands, or NOWHERE */
    Py_ssize_t raw_position;           /* the same from the start of the stream, as last heard, or NOWHERE */
    bool reads, writes;
    PyLock lock;
} Buffered;

#define AS_BUFFERED(op) ((Buffered *)(op))

enum { NOWHERE = -1, WOULD_BLOCK = -2 };

/* A method's hold on the stream. The raw stream's code, or a signal handler, must not re-enter it, and
 * other threads wait. */
typedef struct {
    Buffered *self;
    PyObject *raw; /* NULL if it could not be had */
} Use;

static int refuse_reentry(Buffered *self) {
    Py_AUTO PyObject *shown = PyObject_Repr((PyObject *)self);
    return shown ? PyErr_Fail(PyExc_RuntimeError, "reentrant call inside %s", PyString_AS_STRING(shown)) : -1;
}

static int lock(Buffered *self) {
    return PyLock_IsMine(&self->lock) ? refuse_reentry(self) : PyLock_Acquire(&self->lock);
}

/* The raw stream, which the caller has seen to be there before converting its arguments. `doing` words the
 * error for a closed stream. With NULL, that is left to the raw stream. */
static PyObject *open_raw(PyObject *op, const char *doing) {
    Py_AUTO PyObject *raw = layer_below(op);
    int closed = !raw ? -1 : doing ? io_is_closed(raw) : 0;
    layer_flag_if_detached(op);
    /* A stream that cannot say counts as closed. */
    if (closed > 0 || (closed < 0 && raw && PyErr_Ignore() == 0))
        PyErr_Format(PyExc_ValueError, "%s closed file", doing);
    return closed ? NULL : take(raw);
}

PY_INLINED static Use begin(PyObject *op, const char *doing) {
    Py_AUTO PyObject *raw = open_raw(op, doing);
    return (Use){AS_BUFFERED(op), !raw || lock(AS_BUFFERED(op)) < 0 ? NULL : take(raw)};
}

static void end(Use *use) {
    if (use->raw)
        PyLock_Release(&use->self->lock);
    Py_XDECREF(use->raw);
}

#define AUTO_USE __attribute__((cleanup(end))) Use

/* A raw stream may claim any position, so sums of positions wrap. */
static Py_ssize_t moved(Py_ssize_t position, Py_ssize_t distance) {
    return (Py_ssize_t)((size_t)position + (size_t)distance);
}

static void note_progress(Buffered *self, Py_ssize_t count) {
    if (self->raw_position != NOWHERE)
        self->raw_position = moved(self->raw_position, count);
}

/* Reads the result of raw.readinto() or raw.write(), and takes it. */
static Py_ssize_t count_stealing(Use *use, PyObject *stolen, const char *method, Py_ssize_t most) {
    Py_AUTO PyObject *result = stolen;
    if (!result || result == Py_None)
        return result ? WOULD_BLOCK : -1;
    Py_ssize_t count = PyNumber_AsSsize_t(result, PyExc_ValueError);
    if (count < 0 || count > most)
        return PyErr_Fail(PyExc_IOError,
                          "raw %s() returned invalid length %zd (should have been between 0 and %zd)", method,
                          count, most);
    note_progress(use->self, count);
    return count;
}

static PyObject *view_of(PyObject *bytes) {
    return bytes ? PyObject_Call((PyObject *)&PyMemoryView_Type, PY_ARGS(bytes)) : NULL;
}

static PyObject *call_write(Use *use, const char *data, Py_ssize_t size) {
    if (io_has_native_method(use->raw, &PyFileIO_Type, PY_ID(write)))
        return io_call_on_bytes(use->raw, io_file_write, data, size);
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(data, size);
    /* The manual does not say in what kind of object a raw stream gets them. */
    Py_AUTO PyObject *view =
        Py_IsPerturbed(PY_FLAG_DETAIL) && py_perturbation.variant == 0 ? Py_XNewRef(bytes) : view_of(bytes);
    return view ? io_call(use->raw, PY_ID(write), PY_ARGS(view)) : NULL;
}

static Py_ssize_t raw_write(Use *use, const char *data, Py_ssize_t size) {
    Py_ssize_t count = count_stealing(use, call_write(use, data, size), "write", size);
    return count >= 0 && PyErr_CheckSignals() < 0 ? -1 : count;
}

static Py_ssize_t raw_read(Use *use, char *target, Py_ssize_t size) {
    if (io_has_native_method(use->raw, &PyFileIO_Type, PY_ID(readinto)))
        return count_stealing(use, io_call_on_bytes(use->raw, io_file_readinto, target, size), "readinto",
                              size);
    Py_AUTO PyObject *room = io_new_room(size);
    Py_AUTO PyObject *view = view_of(room);
    Py_ssize_t count = count_stealing(use, view ? io_call(use->raw, PY_ID(readinto), PY_ARGS(view)) : NULL,
                                      "readinto", size);
    io_audit_room(use->raw, room, count);
    if (count > 0)
        memcpy(target, PyByteArray_AS_STRING(room), (size_t)count);
    return count;
}

static int read_offset(PyObject *number, long *offset) {
    Py_AUTO PyObject *index = PyNumber_Index(number);
    if (index && !PyLong_FitsLong(index, offset))
        return PyErr_Fail(PyExc_ValueError, "cannot fit '%.200s' into an offset-sized integer",
                          Py_TYPE_NAME(number));
    return index ? 0 : -1;
}

/* Reads the result of raw.seek() or raw.tell(), and takes it. */
static Py_ssize_t position_stealing(Use *use, PyObject *stolen) {
    Py_AUTO PyObject *result = stolen;
    long position;
    if (!result || read_offset(result, &position) < 0)
        return -1;
    if (position < 0)
        return PyErr_Fail(PyExc_IOError, "Raw stream returned invalid position %ld", position);
    return use->self->raw_position = position;
}

static Py_ssize_t raw_seek(Use *use, long offset, long whence) {
    Py_AUTO PyObject *to = PyLong_FromLong(offset);
    Py_AUTO PyObject *from = to ? PyLong_FromLong(whence) : NULL;
    return position_stealing(use,
                             from ? PyObject_CallMethod(use->raw, PY_ID(seek), PY_ARGS(to, from)) : NULL);
}

static Py_ssize_t raw_tell(Use *use) {
    return position_stealing(use, PyObject_CallMethod(use->raw, PY_ID(tell), PY_NO_ARGS));
}

/* A raw stream need not be able to tell. */
static int try_to_tell(Use *use) {
    return raw_tell(use) >= 0 ? 0 : PyErr_Ignore();
}

static Py_ssize_t unread(const Buffered *self) {
    return self->read_end == NOWHERE ? 0 : Py_MAX(self->read_end - self->cursor, 0);
}

static bool has_window(const Buffered *self) {
    return self->read_end != NOWHERE || self->dirty_end != NOWHERE;
}

/* How far the raw stream is ahead of the cursor. */
static Py_ssize_t lead(const Buffered *self) {
    return has_window(self) && self->raw_offset >= 0 ? self->raw_offset - self->cursor : 0;
}

/* What was written can be read back. */
static void move_past_written(Buffered *self, Py_ssize_t cursor) {
    self->cursor = cursor;
    if (self->read_end != NOWHERE)
        self->read_end = Py_MAX(self->read_end, cursor);
}

static void forget_dirty(Buffered *self) {
    self->dirty_start = 0;
    self->dirty_end = NOWHERE;
}

/* Writes the dirty bytes. Gives 0, -1, or WOULD_BLOCK with some still unwritten. */
static int drain(Use *use) {
    Buffered *self = use->self;
    if (self->dirty_end == NOWHERE || self->dirty_start == self->dirty_end)
        return 0;
    Py_ssize_t back = lead(self) + self->cursor - self->dirty_start;
    if (back != 0 && raw_seek(use, -back, SEEK_CUR) < 0)
        return -1;
    self->raw_offset -= back;
    while (self->dirty_start < self->dirty_end) {
        Py_ssize_t count =
            raw_write(use, self->window.data + self->dirty_start, self->dirty_end - self->dirty_start);
        if (count < 0)
            return (int)count;
        self->raw_offset = self->dirty_start += count;
    }
    forget_dirty(self);
    return 0;
}

static int drain_or_raise(Use *use) {
    int status = drain(use);
    if (status == WOULD_BLOCK)
        io_would_block(0);
    return status < 0 ? -1 : 0;
}

/* A stream that can write drains, brings the raw stream to the cursor, and forgets what it has read ahead. */
static int settle(Use *use) {
    Buffered *self = use->self;
    if (!use->raw || (self->writes && drain_or_raise(use) < 0))
        return -1;
    if (!self->writes || !self->reads)
        return 0;
    Py_ssize_t position = raw_seek(use, -lead(self), SEEK_CUR);
    self->read_end = NOWHERE;
    return position < 0 ? -1 : 0;
}

/* One raw read into the rest of the window. */
static Py_ssize_t fill(Use *use) {
    Buffered *self = use->self;
    Py_ssize_t start = Py_MAX(self->read_end, 0);
    Py_ssize_t count = raw_read(use, self->window.data + start, self->capacity - start);
    if (count > 0)
        self->read_end = self->raw_offset = start + count;
    return count;
}

/* The same into a new window. */
static Py_ssize_t refill(Use *use) {
    use->self->read_end = NOWHERE;
    Py_ssize_t count = fill(use);
    if (count != -1)
        use->self->cursor = 0;
    return count;
}

static PyObject *look(const Buffered *self, Py_ssize_t count) {
    return PyString_FromStringAndSize(self->window.data + self->cursor, count);
}

static PyObject *consume(Buffered *self, Py_ssize_t limit) {
    Py_ssize_t count = Py_MIN(limit, unread(self));
    PyObject *bytes = look(self, count);
    self->cursor += bytes ? count : 0;
    return bytes;
}

static int consume_into(PyBuilder *out, Buffered *self, Py_ssize_t limit) {
    Py_ssize_t count = Py_MIN(limit, unread(self));
    self->cursor += count;
    return PyBuilder_Append(out, self->window.data + self->cursor - count, count);
}

static PyObject *gathered(const PyBuilder *out) {
    return PyString_FromStringAndSize(out->data, out->size);
}

/* The raw stream's read() is asked until it gives nothing. Mostly its first answer is all. */
static PyObject *read_all(Use *use, PyBuilder *out) {
    for (Py_AUTO PyObject *only = NULL;;) {
        Py_AUTO PyObject *more = PyObject_CallMethod(use->raw, PY_ID(read), PY_NO_ARGS);
        if (!more)
            return NULL;
        if (more != Py_None && !PyString_Check(more))
            return PyErr_Format(PyExc_TypeError, "read() should return bytes");
        if (more == Py_None || Py_SIZE(more) == 0)
            return only ? take(only) : out->size ? gathered(out) : take(more);
        note_progress(use->self, Py_SIZE(more));
        if (!only && out->size == 0 && PyString_CheckExact(more)) {
            only = take(more);
            continue;
        }
        if (only)
            PyBuilder_Append(out, PyString_AS_STRING(only), Py_SIZE(only));
        Py_CLEAR(only);
        if (Py_Charge(1) < 0 || PyBuilder_Append(out, PyString_AS_STRING(more), Py_SIZE(more)) < 0)
            return NULL;
    }
}

/* Whole blocks bypass the window, and the rest comes through it. Gives the result of the last raw read. */
static Py_ssize_t read_up_to(Use *use, PyBuilder *out, Py_ssize_t size) {
    Buffered *self = use->self;
    while (size - out->size >= self->capacity) {
        Py_ssize_t wanted = (size - out->size) / self->capacity * self->capacity;
        Py_ssize_t count = raw_read(use, out->data + out->size, wanted);
        if (count <= 0)
            return count;
        out->size += count;
    }
    self->cursor = self->raw_offset = self->read_end = 0;
    Py_ssize_t count = 1;
    while (out->size < size && (count = fill(use)) > 0) {
        if (consume_into(out, self, size - out->size) < 0)
            return -1;
    }
    return count;
}

static int leave_window(Use *use, PyBuilder *out) {
    if (consume_into(out, use->self, PY_SSIZE_T_MAX) < 0 || settle(use) < 0)
        return -1;
    use->self->read_end = NOWHERE;
    return 0;
}

/* For more than the window has. A read that would block gives None, unless it has some bytes by then. */
static PyObject *read_beyond_window(Use *use, Py_ssize_t size) {
    Py_AUTO PyObject *bytes = PyString_FromStringAndSize(NULL, size);
    if (!bytes)
        return NULL;
    PyBuilder out = {PyString_AS_STRING(bytes), .capacity = size}; /* which never has to grow */
    Py_ssize_t count = leave_window(use, &out) < 0 ? -1 : read_up_to(use, &out, size);
    if (count == WOULD_BLOCK && out.size == 0)
        Py_RETURN_NONE;
    return count == -1 || PyString_Resize(&bytes, out.size) < 0 ? NULL : take(bytes);
}

static PyObject *buffered_read(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_ssize_t size;
    if (io_size(args[0].o, &size) < 0)
        return NULL;
    if (size < -1)
        return PyErr_Format(PyExc_ValueError, "read length must be positive or -1");
    AUTO_USE use = begin(op, "read of");
    if (!use.raw)
        return NULL;
    if (size >= 0 && size <= unread(self))
        return consume(self, size);
    if (size > PY_SSIZE_T_MAX - (Py_ssize_t)sizeof(PyStringObject))
        return PyErr_Format(PyExc_OverflowError, "string is too large");
    if (size >= 0)
        return read_beyond_window(&use, size);
    Py_AUTO_BUILDER out = {0};
    return leave_window(&use, &out) < 0 ? NULL : read_all(&use, &out);
}

/* Sets `has_raw_failed` if the error is that of the raw read. */
static PyObject *read_once(PyObject *op, Py_ssize_t size, bool *has_raw_failed) {
    if (size < 0)
        return PyErr_Format(PyExc_ValueError, "read length must be positive");
    AUTO_USE use = begin(op, NULL);
    if (use.raw && (size == 0 || unread(use.self) > 0))
        return consume(use.self, size);
    if (settle(&use) < 0)
        return NULL;
    *has_raw_failed = refill(&use) == -1;
    return *has_raw_failed ? NULL : consume(use.self, size);
}

static PyObject *buffered_read1(PyObject *op, const PyArg *args) {
    bool has_raw_failed = false;
    PyObject *bytes = read_once(op, args[0].i, &has_raw_failed);
    if (has_raw_failed && AS_BUFFERED(op)->writes)
        Py_KNOWN_DIFFERENCE(read1_error);
    return bytes;
}

PyObject *io_read_chunk(PyObject *stream, Py_ssize_t size) {
    if (!io_has_native_method(stream, &PyBufferedRandom_Type, PY_ID(read1))) {
        Py_AUTO PyObject *given = PyInt_FromLong(size);
        return given ? io_call(stream, PY_ID(read1), PY_ARGS(given)) : NULL;
    }
    bool has_raw_failed = false;
    PyObject *bytes = layer_require_below(stream) < 0 ? NULL : read_once(stream, size, &has_raw_failed);
    return has_raw_failed && PyErr_Ignore() == 0 ? Py_NewRef(Py_None) : bytes;
}

static PyObject *buffered_peek(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    AUTO_USE use = begin(op, NULL);
    if (settle(&use) < 0 || (unread(self) == 0 && refill(&use) == -1))
        return NULL;
    return look(self, unread(self));
}

/* How many of the unread bytes end the line, or reach the limit. -1 if it takes more. */
static Py_ssize_t rest_of_line(const Buffered *self, Py_ssize_t limit) {
    const char *start = self->window.data + self->cursor;
    const char *newline = memchr(start, '\n', (size_t)Py_MIN(limit, unread(self)));
    return newline ? newline + 1 - start : limit <= unread(self) ? limit : -1;
}

PyObject *io_buffered_readline(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_ssize_t limit;
    if (io_size(args[0].o, &limit) < 0)
        return NULL;
    limit = limit < 0 ? PY_SSIZE_T_MAX : limit;
    AUTO_USE use = begin(op, "readline of");
    if (!use.raw)
        return NULL;
    Py_ssize_t rest = rest_of_line(self, limit);
    if (rest >= 0)
        return consume(self, rest);
    Py_AUTO_BUILDER out = {0};
    if (consume_into(&out, self, limit) < 0 || settle(&use) < 0)
        return NULL;
    /* The cursor stays as it was until the line ends. */
    for (Py_ssize_t cursor = self->cursor; rest < 0;) {
        Py_ssize_t count = refill(&use);
        rest = rest_of_line(self, limit - out.size);
        if (count == -1 || consume_into(&out, self, rest < 0 ? PY_SSIZE_T_MAX : rest) < 0)
            return NULL;
        self->cursor = rest < 0 ? cursor : rest;
        if (count <= 0)
            break;
    }
    return gathered(&out);
}

/* The bytes fit at the cursor. */
static void write_at_cursor(Buffered *self, const char *data, Py_ssize_t size) {
    memcpy(self->window.data + self->cursor, data, (size_t)size);
    if (self->dirty_end == NOWHERE || self->cursor < self->dirty_start)
        self->dirty_start = self->cursor;
    move_past_written(self, self->cursor + size);
    self->dirty_end = Py_MAX(self->dirty_end, self->cursor);
}

/* The raw stream would block, so the dirty bytes move to the front. Gives how many more fit behind them. */
static Py_ssize_t write_behind_dirty(Buffered *self, const char *data, Py_ssize_t size) {
    Py_ssize_t shift = self->dirty_start, kept = self->dirty_end - shift;
    Py_ssize_t count = Py_MIN(size, self->capacity - kept);
    /* The cursor may end up past all that the window has held. */
    Py_ssize_t held = Py_MAX(self->read_end, self->dirty_end);
    if (self->cursor > self->dirty_end)
        memset(self->window.data + held, 0, (size_t)(self->capacity - held));
    memmove(self->window.data, self->window.data + shift, (size_t)kept);
    memcpy(self->window.data + kept, data, (size_t)count);
    self->read_end = NOWHERE;
    self->dirty_start = 0;
    self->dirty_end = kept + count;
    self->raw_offset -= shift;
    self->cursor = Py_MIN(Py_MAX(self->cursor - shift + count, 0), self->capacity);
    return count;
}

/* Writes all but a windowful straight to the raw stream. Gives how many bytes were taken, or -1. */
static Py_ssize_t write_through(Use *use, const char *data, Py_ssize_t size) {
    Buffered *self = use->self;
    Py_ssize_t back = lead(self), written = 0;
    if (back != 0 && raw_seek(use, -back, SEEK_CUR) < 0)
        return -1;
    self->raw_offset -= back;
    for (Py_ssize_t count; size - written > self->capacity; written += count) {
        count = raw_write(use, data + written, size - written);
        if (count == -1)
            return -1;
        if (count == WOULD_BLOCK)
            break;
    }
    Py_ssize_t kept = Py_MIN(size - written, self->capacity);
    if (written + kept == size) {
        self->read_end = NOWHERE;
        self->dirty_start = 0;
    }
    memcpy(self->window.data, data + written, (size_t)kept);
    self->raw_offset = 0;
    move_past_written(self, self->dirty_end = kept);
    return written + kept;
}

static PyObject *buffered_write(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    Py_AUTO PyObject *bytes = PyString_CheckExact(args[0].o)
                                  ? Py_NewRef(args[0].o)
                                  : PyString_FromStringAndSize(args[0].data, args[0].size);
    if (!bytes)
        return NULL;
    AUTO_USE use = begin(op, "write to");
    if (!use.raw)
        return NULL;
    const char *data = PyString_AS_STRING(bytes);
    Py_ssize_t size = Py_SIZE(bytes);
    if (!has_window(self))
        self->cursor = self->raw_offset = 0;
    if (size <= self->capacity - self->cursor) {
        write_at_cursor(self, data, size);
        return PyLong_FromLong(size);
    }
    int status = drain(&use);
    /* A raw stream may raise this itself, in place of giving None. */
    if (status == -1 && PyErr_Catch((PyObject *)&PyBlockingIOError_Type))
        status = WOULD_BLOCK;
    Py_ssize_t taken = status == WOULD_BLOCK ? write_behind_dirty(self, data, size)
                       : status == 0         ? write_through(&use, data, size)
                                             : -1;
    return taken < 0 ? NULL : taken < size ? io_would_block(taken) : PyLong_FromLong(size);
}

static PyObject *buffered_flush(PyObject *op, const PyArg *args) {
    if (layer_require_below(op) < 0)
        return NULL;
    AUTO_USE use = begin(op, "flush of");
    return Py_NoneUnlessFailed(settle(&use));
}

static PyObject *reader_flush(PyObject *op, const PyArg *args) {
    Py_AUTO PyObject *raw = layer_below(op);
    return raw ? io_call(raw, PY_ID(flush), PY_NO_ARGS) : NULL;
}

/* It moves nothing, so it takes no lock. */
static PyObject *buffered_tell(PyObject *op, const PyArg *args) {
    if (layer_require_below(op) < 0)
        return NULL;
    Py_AUTO PyObject *raw = open_raw(op, NULL);
    Use use = {AS_BUFFERED(op), raw};
    Py_ssize_t position = raw ? raw_tell(&use) : -1;
    return position < 0 ? NULL : PyLong_FromLong(moved(position, -lead(use.self)));
}

static PyObject *seek_to(Use *use, long offset, long whence) {
    Buffered *self = use->self;
    if (self->reads && whence != SEEK_END) {
        if (self->raw_position == NOWHERE && raw_tell(use) < 0) {
            Py_KNOWN_DIFFERENCE(seek_tell_error);
            return NULL;
        }
        Py_ssize_t ahead = unread(self), here = moved(self->raw_position, -lead(self));
        Py_ssize_t distance = whence == SEEK_CUR ? offset : (Py_ssize_t)((size_t)offset - (size_t)here);
        if (ahead > 0 && distance >= -self->cursor && distance <= ahead) {
            self->cursor += distance;
            return PyLong_FromLong(moved(self->raw_position, distance - ahead));
        }
    }
    if (drain_or_raise(use) < 0)
        return NULL;
    forget_dirty(self);
    Py_ssize_t position = raw_seek(use, whence == SEEK_CUR ? moved(offset, -lead(self)) : offset, whence);
    if (position < 0)
        return NULL;
    self->raw_offset = self->read_end = NOWHERE;
    return PyLong_FromLong(position);
}

static PyObject *buffered_seek(PyObject *op, const PyArg *args) {
    if (args[1].i < SEEK_SET || args[1].i > SEEK_END)
        return PyErr_Format(PyExc_ValueError, "whence must be between 0 and 2, not %ld", args[1].i);
    Py_AUTO PyObject *raw = open_raw(op, "seek of");
    long offset;
    if (!raw || read_offset(args[0].o, &offset) < 0)
        return NULL;
    AUTO_USE use = begin(op, NULL);
    return use.raw ? seek_to(&use, offset, args[1].i) : NULL;
}

static PyObject *buffered_truncate(PyObject *op, const PyArg *args) {
    AUTO_USE use = begin(op, NULL);
    Py_AUTO PyObject *size =
        settle(&use) < 0 ? NULL
                         : PyObject_CallMethod(use.raw, PY_ID(truncate), PY_ARGS(args[0].o ?: Py_None));
    return !size || try_to_tell(&use) < 0 ? NULL : take(size);
}

static PyObject *buffered_init(PyObject *op, const PyArg *args) {
    Buffered *self = AS_BUFFERED(op);
    bool reader = PyObject_TypeCheck(op, &PyBufferedReader_Type),
         random = PyObject_TypeCheck(op, &PyBufferedRandom_Type);
    if (self->lock.owner) {
        Py_KNOWN_DIFFERENCE(buffered_init_in_use);
        return Py_NoneUnlessFailed(refuse_reentry(self));
    }
    if (!reader && args[2].o && PyErr_Warn(PyExc_DeprecationWarning, 1, "max_buffer_size is deprecated") < 0)
        return NULL;
    if ((random && io_require(args[0].o, PY_ID(seekable)) < 0) ||
        ((reader || random) && io_require(args[0].o, PY_ID(readable)) < 0) ||
        (!reader && io_require(args[0].o, PY_ID(writable)) < 0))
        return NULL;
    if (args[1].i <= 0)
        return PyErr_Format(PyExc_ValueError, "buffer size must be strictly positive");
    if (lock(self) < 0)
        return NULL;
    AUTO_USE use = {self, Py_NewRef(args[0].o)};
    self->window.size = self->window.failed = 0;
    if (!PyBuilder_Extend(&self->window, args[1].i))
        return NULL;
    self->capacity = args[1].i;
    self->reads = reader || random;
    self->writes = !reader;
    self->cursor = self->raw_offset = self->dirty_start = 0;
    self->read_end = self->dirty_end = self->raw_position = NOWHERE;
    if (try_to_tell(&use) < 0)
        return NULL;
    Py_STEAL_INTO(self->layer.below, Py_NewRef(args[0].o));
    Py_RETURN_NONE;
}

static int close_raw(PyObject *op, PyObject *raw) {
    if (lock(AS_BUFFERED(op)) < 0)
        return -1;
    AUTO_USE use = {AS_BUFFERED(op), Py_NewRef(raw)};
    return io_do(use.raw, PY_ID(close), PY_NO_ARGS);
}

static PyObject *buffered_close(PyObject *op, const PyArg *args) {
    if (lock(AS_BUFFERED(op)) < 0)
        return NULL;
    PyLock_Release(&AS_BUFFERED(op)->lock); /* flush() takes it again */
    return layer_close(op, close_raw);
}

static void buffered_dealloc(PyObject *self) {
    if (io_finalize(self))
        return;
    PyBuilder_Discard(&AS_BUFFERED(self)->window);
    PyObject_GenericDealloc(self);
}

static PyObject *buffered_repr(PyObject *self) {
    return io_repr(self, "");
}

#define POSITION_METHODS                                                                                     \
    LAYER_METHODS(buffered_close),                                                                           \
        {"seek", buffered_seek, PY_PARSE, "(offset: integer, whence: int = 0) -> long",                      \
         layer_require_below},                                                                               \
        {"tell", buffered_tell, PY_FIXED, "() -> long"}, {                                                   \
        "truncate", buffered_truncate, PY_PARSE, "(size: integer = _) -> long", layer_require_below          \
    }
#define READ_METHODS                                                                                         \
    {"read", buffered_read, PY_PARSE, "(size: integer = _) -> str", layer_require_below},                    \
        {"peek", buffered_peek, PY_PARSE, "(size: ssize = 0) -> str", layer_require_below},                  \
        {"read1", buffered_read1, PY_PARSE, "(size: ssize) -> str", layer_require_below}, {                  \
        "readline", io_buffered_readline, PY_PARSE, "(limit: integer = _) -> str", layer_require_below       \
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
