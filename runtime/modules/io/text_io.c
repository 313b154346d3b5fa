/* TextIOWrapper: text over a buffered stream of bytes.
 *
 * A position in text is a cookie: where the last chunk began, the decoder's flags there, and how many bytes
 * to decode and characters to skip from it. At a character boundary with a clean decoder it is just the
 * offset. */
#include "runtime/codecs/codecs.h"
#include "runtime/codecs/native.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/modules/io/io.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"
#include "runtime/vm/import.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    IOLayer layer;
    PyObject *encoding, *errors, *encoder, *decoder;
    PyObject *decoded;  /* NULL, or the last chunk as text */
    PyObject *snapshot; /* NULL, or the bytes that gave it, starting with those that the decoder held */
    PyObject *pending;  /* NULL, or a list of the bytes that wait to be written */
    unsigned long snapshot_flags;
    Py_ssize_t used, chunk_size, pending_size;
    const PyNativeCodec *plain_codec; /* NULL, or one that does just what the encoder would */
    LineEnds ends;
    bool line_buffering, seekable, telling;
} TextIO;

#define AS_TEXT(op) ((TextIO *)(op))

typedef struct {
    long start;
    unsigned flags, bytes_to_feed, characters_to_skip, final;
} Cookie;

static PyObject *open_buffer(TextIO *self) {
    Py_AUTO PyObject *buffer = layer_below(self);
    return !buffer || io_require_open(buffer) < 0 ? NULL : take(buffer);
}

/* The buffer, once it has been given what waits. */
static PyObject *drained_buffer(TextIO *self) {
    Py_AUTO PyObject *buffer = open_buffer(self);
    if (!buffer || !self->pending)
        return take(buffer);
    Py_AUTO PyObject *pieces = take(self->pending);
    Py_AUTO PyObject *bytes = PyObject_CallMethod(PY_STR(""), PY_ID(join), PY_ARGS(pieces));
    return !bytes || io_do(buffer, PY_ID(write), PY_ARGS(bytes)) < 0 ? NULL : take(buffer);
}

static PyObject *call_stealing(PyObject *stream, PyObject *method, PyObject *stolen) {
    Py_AUTO PyObject *args = stolen;
    return args ? io_call(stream, method, &(PyArgs){PyTuple_ITEMS(args), Py_SIZE(args)}) : NULL;
}

static int do_stealing(PyObject *stream, PyObject *method, PyObject *stolen) {
    Py_AUTO PyObject *result = call_stealing(stream, method, stolen);
    return result ? 0 : -1;
}

static void forget_chunk(TextIO *self) {
    self->used = 0;
    Py_CLEAR(self->decoded);
    Py_CLEAR(self->snapshot);
}

static PyObject *decode(TextIO *self, PyObject *bytes, bool final) {
    if (!self->decoder)
        return PyErr_Format(PyExc_IOError, "not readable");
    Py_AUTO PyObject *text =
        io_call(self->decoder, PY_ID(decode), PY_ARGS(bytes, final ? Py_True : Py_False));
    if (text && !PyUnicode_Check(text))
        return PyErr_Format(PyExc_TypeError, "decoder should return a string result, not '%.200s'",
                            Py_TYPE_NAME(text));
    return take(text);
}

/* The bytes that the decoder holds. */
static PyObject *decoder_state(TextIO *self, unsigned long *flags) {
    Py_AUTO PyObject *state = io_call(self->decoder, PY_ID(getstate), PY_NO_ARGS);
    if (state && !PyTuple_Check(state) && !PyList_Check(state))
        return PyErr_Format(PyExc_TypeError, "argument must be 2-item sequence, not %.50s",
                            PyArg_KindOf(state));
    if (state && (!PyTuple_Check(state) || Py_SIZE(state) != 2 || !PyString_Check(PyTuple_ITEMS(state)[0])))
        return PyErr_Format(PyExc_TypeError, "illegal decoder state");
    *flags = state ? PyInt_AsUnsignedLongMask(PyTuple_ITEMS(state)[1]) : 0;
    return PyErr_Occurred() ? NULL : Py_NewRef(PyTuple_ITEMS(state)[0]);
}

static PyObject *require_bytes_stealing(PyObject *method, PyObject *stolen) {
    Py_AUTO PyObject *bytes = stolen;
    if (bytes && !PyString_Check(bytes))
        return PyErr_Format(PyExc_TypeError,
                            "underlying %s() should have returned a bytes object, not '%.200s'",
                            PyString_AS_STRING(method), Py_TYPE_NAME(bytes));
    return take(bytes);
}

/* With no new snapshot, the last one stays. */
static void keep_chunk(TextIO *self, PyObject *text, PyObject *snapshot, unsigned long flags) {
    Py_AUTO PyObject *old = Py_Exchange(&self->decoded, Py_NewRef(text));
    self->used = 0;
    if (!snapshot)
        return;
    self->snapshot_flags = flags;
    Py_STEAL_INTO(self->snapshot, Py_NewRef(snapshot));
}

/* Replaces the chunk. 1 if there may be more, 0 at the end, or -1. */
static int read_chunk(TextIO *self, PyObject *buffer) {
    if (!self->decoder)
        return PyErr_Fail(PyExc_IOError, "not readable");
    unsigned long flags = 0;
    Py_AUTO PyObject *held = self->telling ? decoder_state(self, &flags) : NULL;
    Py_AUTO PyObject *bytes =
        PyErr_Occurred() ? NULL
                         : require_bytes_stealing(PY_ID(read1), io_read_chunk(buffer, self->chunk_size));
    Py_AUTO PyObject *text = bytes ? decode(self, bytes, Py_SIZE(bytes) == 0) : NULL;
    Py_AUTO PyObject *snapshot = text && held ? PyString_Type.tp_as_sequence->sq_concat(held, bytes) : NULL;
    if (PyErr_Occurred())
        return -1;
    keep_chunk(self, text, snapshot, flags);
    return Py_SIZE(bytes) > 0 || Py_SIZE(text) > 0;
}

static Py_ssize_t unread(TextIO *self) {
    return self->decoded ? Py_SIZE(self->decoded) - self->used : 0;
}

static int move_to(PyBuilder *out, TextIO *self, Py_ssize_t count) {
    self->used += count;
    return count
               ? PyUnicodeBuilder_Append(out, PyUnicode_AS_UNICODE(self->decoded) + self->used - count, count)
               : 0;
}

static PyObject *consume(TextIO *self, Py_ssize_t count) {
    self->used += count;
    return PyUnicode_FromUnicode(PyUnicode_AS_UNICODE(self->decoded) + self->used - count, count);
}

/* How many of the next `reach` characters end the line that `out` has begun, or -1. */
static Py_ssize_t rest_of_line(TextIO *self, const PyBuilder *out, Py_ssize_t reach) {
    const Py_UNICODE *text = PyUnicode_AS_UNICODE(self->decoded) + self->used;
    bool after_cr = out->size > 0 && ((const Py_UNICODE *)(out->data + out->size))[-1] == '\r';
    return after_cr && self->ends.terminator[1] && text[0] == '\n' ? 1
                                                                   : line_ends_find(&self->ends, text, reach);
}

/* Whether the next `reach` characters end the chunk with what may be the first half of a line's end. */
static bool ends_in_half(TextIO *self, Py_ssize_t reach) {
    return self->ends.terminator[1] && reach > 0 && reach == unread(self) &&
           PyUnicode_AS_UNICODE(self->decoded)[self->used + reach - 1] == '\r';
}

/* Up to `limit` characters, which is none if negative, and with `by_line` no further than the end of a line.
 */
static PyObject *read_text(TextIO *self, Py_ssize_t limit, bool by_line) {
    Py_AUTO PyObject *buffer = drained_buffer(self);
    Py_AUTO_BUILDER out = {0};
    Py_ssize_t left = limit < 0 ? PY_SSIZE_T_MAX : limit;
    int more = buffer ? 1 : -1;
    for (; more != 0; more = read_chunk(self, buffer)) {
        Py_ssize_t reach = Py_MIN(unread(self), left);
        Py_ssize_t line = by_line && reach > 0 ? rest_of_line(self, &out, reach) : -1;
        /* CPython looks at the next chunk then, even at the limit. */
        bool is_undecided = by_line && ends_in_half(self, reach);
        if (more > 0 && out.size == 0 && (line >= 0 || (reach == left && reach > 0 && !is_undecided)))
            return consume(self, line < 0 ? reach : line);
        if (more < 0 || move_to(&out, self, line < 0 ? reach : line) < 0)
            return NULL;
        /* Even a line of no characters is looked for in a chunk. */
        bool needs_chunk = is_undecided || (by_line && !(self->decoded && Py_SIZE(self->decoded) > 0));
        if (line >= 0 || ((left -= reach) == 0 && !needs_chunk))
            break;
        /* Should the next read fail, tell() gives the start of this chunk, as in CPython. */
        if (by_line) {
            Py_CLEAR(self->decoded);
            self->used = 0;
        }
    }
    /* While iterating, the snapshot is that of an earlier chunk. */
    if (by_line && more == 0)
        forget_chunk(self);
    return PyUnicodeBuilder_Finish(&out);
}

static PyObject *text_read(PyObject *op, const PyArg *args) {
    TextIO *self = AS_TEXT(op);
    Py_ssize_t size;
    if (io_size(args[0].o, &size) < 0)
        return NULL;
    if (size >= 0)
        return read_text(self, size, false);
    Py_AUTO PyObject *buffer = drained_buffer(self);
    if (buffer && !self->decoder)
        return PyErr_Format(PyExc_IOError, "not readable");
    Py_AUTO PyObject *bytes = buffer ? io_call(buffer, PY_ID(read), PY_NO_ARGS) : NULL;
    Py_AUTO PyObject *rest = bytes ? decode(self, bytes, true) : NULL;
    Py_AUTO_BUILDER out = {0};
    if (!rest || move_to(&out, self, unread(self)) < 0)
        return NULL;
    forget_chunk(self);
    if (out.size == 0 && PyUnicode_CheckExact(rest))
        return take(rest);
    PyUnicodeBuilder_Append(&out, PyUnicode_AS_UNICODE(rest), Py_SIZE(rest));
    return PyUnicodeBuilder_Finish(&out);
}

static PyObject *text_readline(PyObject *self, const PyArg *args) {
    Py_ssize_t limit;
    if (args[0].o == Py_None)
        return PyErr_Format(PyExc_TypeError, "integer argument expected, got 'NoneType'");
    return io_size(args[0].o, &limit) < 0 ? NULL : read_text(AS_TEXT(self), limit, true);
}

/* Iterating takes no snapshots, so tell() is off until it ends. */
static PyObject *text_next(PyObject *op) {
    TextIO *self = AS_TEXT(op);
    self->telling = false;
    Py_AUTO PyObject *line = io_has_native_method(op, &PyTextIOWrapper_Type, PY_ID(readline))
                                 ? read_text(self, -1, true)
                                 : io_call(op, PY_ID(readline), PY_NO_ARGS);
    if (line && !PyUnicode_Check(line))
        return PyErr_Format(PyExc_IOError, "readline() should have returned an str object, not '%.200s'",
                            Py_TYPE_NAME(line));
    if (!line || Py_SIZE(line) > 0)
        return take(line);
    forget_chunk(self);
    self->telling = self->seekable;
    return NULL;
}

static bool has_line_end(PyObject *text) {
    return line_ends_find(&(LineEnds){.universal = true, .terminator = "\n"}, PyUnicode_AS_UNICODE(text),
                          Py_SIZE(text)) >= 0;
}

static int add_pending(TextIO *self, PyObject *bytes) {
    if (!PyString_Check(bytes)) {
        Py_KNOWN_DIFFERENCE(encoder_result_type);
        return PyErr_Fail(PyExc_TypeError, "encoder should return a bytes object, not '%.200s'",
                          Py_TYPE_NAME(bytes));
    }
    self->pending_size = (self->pending ? self->pending_size : 0) + Py_SIZE(bytes);
    return self->pending || (self->pending = PyList_New(0)) ? PyList_Append(self->pending, bytes) : -1;
}

static PyObject *encode(TextIO *self, PyObject *text) {
    Py_AUTO PyObject *errors = Py_XNewRef(self->errors);
    if (!self->plain_codec || !errors)
        return io_call(self->encoder, PY_ID(encode), PY_ARGS(text));
    PyCoder coder = PyCoder_For(self->plain_codec, PyString_AS_STRING(errors));
    return PyCoder_Encode(&coder, text);
}

static PyObject *text_write(PyObject *op, const PyArg *args) {
    TextIO *self = AS_TEXT(op);
    Py_AUTO PyObject *buffer = open_buffer(self);
    if (buffer && !self->encoder)
        return PyErr_Format(PyExc_IOError, "not writable");
    Py_AUTO PyObject *text = buffer ? line_ends_expand(&self->ends, args[0].o) : NULL;
    Py_AUTO PyObject *bytes = text ? encode(self, text) : NULL;
    if (!bytes || add_pending(self, bytes) < 0)
        return NULL;
    bool flushes = self->line_buffering && has_line_end(text);
    if (flushes || self->pending_size > self->chunk_size)
        Py_STEAL_INTO(buffer, drained_buffer(self));
    if (!buffer || (flushes && io_do(buffer, PY_ID(flush), PY_NO_ARGS) < 0))
        return NULL;
    if (unread(self))
        Py_Flag(PY_FLAG_RELEASE); /* earlier releases of CPython still give what was decoded */
    forget_chunk(self);
    if (self->decoder && io_do(self->decoder, PY_ID(reset), PY_NO_ARGS) < 0)
        return NULL;
    return PyLong_FromLong(Py_SIZE(args[0].o));
}

static PyObject *text_flush(PyObject *op, const PyArg *args) {
    Py_AUTO PyObject *buffer = drained_buffer(AS_TEXT(op));
    AS_TEXT(op)->telling = AS_TEXT(op)->seekable;
    return buffer ? io_call(buffer, PY_ID(flush), PY_NO_ARGS) : NULL;
}

static PyObject *text_truncate(PyObject *op, const PyArg *args) {
    Py_AUTO PyObject *buffer = io_do(op, PY_ID(flush), PY_NO_ARGS) < 0 ? NULL : layer_below(op);
    return buffer ? io_call(buffer, PY_ID(truncate), PY_ARGS(args[0].o ? args[0].o : Py_None)) : NULL;
}

static int start_decoder(TextIO *self, const Cookie *at) {
    if (at->start == 0 && at->flags == 0)
        return io_do(self->decoder, PY_ID(reset), PY_NO_ARGS);
    return do_stealing(self->decoder, PY_ID(setstate), Py_BuildValue("((sl))", "", (long)at->flags));
}

/* Away from the start, an encoder must not write another byte order mark. */
static int start_encoder(TextIO *self, bool at_start) {
    if (!self->encoder)
        return 0;
    return at_start ? io_do(self->encoder, PY_ID(reset), PY_NO_ARGS)
                    : do_stealing(self->encoder, PY_ID(setstate), Py_BuildValue("(i)", 0));
}

/* Decodes the snapshot again a byte at a time, moving the cookie's start to each point where the decoder is
 * clean. */
static int locate(TextIO *self, PyObject *snapshot, Cookie *cookie) {
    Py_ssize_t decoded = 0, wanted = self->used;
    for (Py_ssize_t i = 0; decoded < wanted; i++) {
        if (i > Py_SIZE(snapshot))
            return PyErr_Fail(PyExc_IOError, "can't reconstruct logical file position");
        cookie->final = i == Py_SIZE(snapshot);
        Py_AUTO PyObject *byte = PyString_FromStringAndSize(PyString_AS_STRING(snapshot) + i, !cookie->final);
        Py_AUTO PyObject *text = byte ? decode(self, byte, cookie->final) : NULL;
        unsigned long flags = 0;
        Py_AUTO PyObject *held = text ? decoder_state(self, &flags) : NULL;
        if (!held)
            return -1;
        decoded += Py_SIZE(text);
        cookie->bytes_to_feed += !cookie->final;
        if (Py_SIZE(held) == 0 && decoded <= wanted && !cookie->final) {
            *cookie = (Cookie){(long)((size_t)cookie->start + cookie->bytes_to_feed), (unsigned)flags};
            wanted -= decoded;
            decoded = 0;
        }
    }
    cookie->characters_to_skip = (unsigned)wanted;
    return 0;
}

static PyObject *seekable_buffer(TextIO *self) {
    Py_AUTO PyObject *buffer = open_buffer(self);
    return buffer && !self->seekable ? PyErr_Format(PyExc_IOError, "underlying stream is not seekable")
                                     : take(buffer);
}

static PyObject *text_tell(PyObject *op, const PyArg *args) {
    TextIO *self = AS_TEXT(op);
    Py_AUTO PyObject *buffer = seekable_buffer(self);
    if (buffer && !self->telling)
        return PyErr_Format(PyExc_IOError, "telling position disabled by next() call");
    Py_AUTO PyObject *position =
        !buffer || io_do(op, PY_ID(flush), PY_NO_ARGS) < 0 ? NULL : io_call(buffer, PY_ID(tell), PY_NO_ARGS);
    Py_AUTO PyObject *snapshot = Py_XNewRef(self->snapshot);
    if (!position || !snapshot)
        return take(position);
    Cookie cookie = {(long)((size_t)PyInt_AsLong(position) - (size_t)Py_SIZE(snapshot)),
                     (unsigned)self->snapshot_flags};
    Py_AUTO PyObject *state = PyErr_Occurred() ? NULL : io_call(self->decoder, PY_ID(getstate), PY_NO_ARGS);
    if (!state || start_decoder(self, &cookie) < 0 || locate(self, snapshot, &cookie) < 0 ||
        io_do(self->decoder, PY_ID(setstate), PY_ARGS(state)) < 0)
        return NULL;
    return PyLong_FromByteArray((unsigned char *)&cookie, sizeof cookie, true, false);
}

static int compare_with_zero(PyObject *cookie, PyCompareOp op) {
    Py_AUTO PyObject *zero = PyLong_FromLong(0);
    return zero ? PyObject_RichCompareBool(cookie, zero, op) : -1;
}

static int refuse_negative(PyObject *cookie) {
    int negative = compare_with_zero(cookie, Py_LT);
    if (negative <= 0)
        return negative;
    Py_AUTO PyObject *shown = PyObject_Repr(cookie);
    return shown ? PyErr_Fail(PyExc_ValueError, "negative seek position %s", PyString_AS_STRING(shown)) : -1;
}

static int seek_cookie(TextIO *self, PyObject *buffer, PyObject *given) {
    Py_AUTO PyObject *number = PyNumber_Long(given);
    Cookie cookie;
    if (!number || PyLong_AsByteArray(number, (unsigned char *)&cookie, sizeof cookie, true, false) < 0 ||
        do_stealing(buffer, PY_ID(seek), Py_BuildValue("(l)", cookie.start)) < 0 ||
        (self->decoder && start_decoder(self, &cookie) < 0))
        return -1;
    forget_chunk(self);
    if (self->decoder && !cookie.characters_to_skip) {
        self->snapshot_flags = cookie.flags;
        Py_STEAL_INTO(self->snapshot, Py_NewRef(PY_STR("")));
    } else if (self->decoder) {
        Py_AUTO PyObject *bytes = require_bytes_stealing(
            PY_ID(read),
            call_stealing(buffer, PY_ID(read), Py_BuildValue("(l)", (long)cookie.bytes_to_feed)));
        Py_AUTO PyObject *text = bytes ? decode(self, bytes, cookie.final) : NULL;
        if (!text || Py_SIZE(text) < cookie.characters_to_skip)
            return text ? PyErr_Fail(PyExc_IOError, "can't restore logical file position") : -1;
        keep_chunk(self, text, bytes, cookie.flags);
        self->used = self->decoded == text ? cookie.characters_to_skip : 0;
    }
    return start_encoder(self, cookie.start == 0 && cookie.flags == 0);
}

static PyObject *seek_end(TextIO *self, PyObject *buffer) {
    forget_chunk(self);
    if (self->decoder && io_do(self->decoder, PY_ID(reset), PY_NO_ARGS) < 0)
        return NULL;
    return call_stealing(buffer, PY_ID(seek), Py_BuildValue("ii", 0, SEEK_END));
}

static PyObject *text_seek(PyObject *op, const PyArg *args) {
    TextIO *self = AS_TEXT(op);
    long whence = args[1].i;
    Py_AUTO PyObject *buffer = seekable_buffer(self);
    if (!buffer)
        return NULL;
    if (whence < SEEK_SET || whence > SEEK_END)
        return PyErr_Format(PyExc_ValueError, "invalid whence (%ld, should be 0, 1 or 2)", whence);
    int zero = whence == SEEK_SET ? 1 : compare_with_zero(args[0].o, Py_EQ);
    if (zero <= 0)
        return zero < 0 ? NULL
                        : PyErr_Format(PyExc_IOError, "can't do nonzero %s-relative seeks",
                                       whence == SEEK_CUR ? "cur" : "end");
    Py_AUTO PyObject *cookie =
        whence == SEEK_CUR ? io_call(op, PY_ID(tell), PY_NO_ARGS) : Py_NewRef(args[0].o);
    if (!cookie || (whence != SEEK_END && refuse_negative(cookie) < 0) ||
        io_do(op, PY_ID(flush), PY_NO_ARGS) < 0)
        return NULL;
    return whence == SEEK_END                      ? seek_end(self, buffer)
           : seek_cookie(self, buffer, cookie) < 0 ? NULL
                                                   : take(cookie);
}

static PyObject *preferred_encoding(void) {
    Py_AUTO PyObject *ask = PyImport_Incidentally(PY_ID(locale)) < 0
                                ? NULL
                                : PyImport_ImportUnlessLoaded(PY_ID(locale), PY_ID(getpreferredencoding));
    PyObject *name = ask ? PyObject_Call(ask, PY_NO_ARGS) : NULL;
    return !name && PyErr_Catch(PyExc_ImportError) ? Py_NewRef(PY_ID(ascii)) : name;
}

/* NULL with no exception set if the buffer lacks the ability. */
static PyObject *make_coder(PyObject *codec, PyObject *errors, PyObject *buffer, PyObject *ability,
                            PyObject *factory) {
    return io_ask(buffer, ability) <= 0 ? NULL : PyObject_CallMethod(codec, factory, PY_ARGS(errors));
}

/* As in CPython, a codec that has one of these names is taken to be that one, and its encoder is passed over.
 */
static int choose_plain_codec(TextIO *self, PyObject *codec) {
    static const struct {
        const char *name;
        const PyNativeCodec *codec;
    } stateless[] = {{"utf-8", &py_utf_8},         {"ascii", &py_ascii},         {"iso8859-1", &py_latin_1},
                     {"utf-16-le", &py_utf_16_le}, {"utf-16-be", &py_utf_16_be}, {"utf-32-le", &py_utf_32_le},
                     {"utf-32-be", &py_utf_32_be}};
    Py_AUTO PyObject *name = PyObject_FindAttr(codec, PY_ID(name));
    for (int i = 0; name && PyString_Check(name) && i < Py_COUNT(stateless); i++) {
        if (PyString_EqualsText(name, stateless[i].name))
            self->plain_codec = stateless[i].codec;
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int make_coders(TextIO *self, PyObject *buffer) {
    Py_AUTO PyObject *encoding = Py_XNewRef(self->encoding);
    Py_AUTO PyObject *errors = Py_XNewRef(self->errors);
    if (!encoding || !errors)
        return PyErr_Fail(PyExc_ValueError, "I/O operation on uninitialized object");
    const char *name = PyString_LendBytes(encoding, NULL);
    Py_AUTO PyObject *codec = name ? PyCodec_Lookup(name) : NULL;
    if (!codec)
        return -1;
    Py_AUTO PyObject *decoder = make_coder(codec, errors, buffer, PY_ID(readable), PY_ID(incrementaldecoder));
    if (decoder && self->ends.universal)
        Py_STEAL_INTO(decoder, PyObject_Call((PyObject *)&PyNewlineDecoder_Type,
                                             PY_ARGS(decoder, self->ends.translate ? Py_True : Py_False)));
    Py_STEAL_INTO(self->decoder, take(decoder));
    Py_STEAL_INTO(self->encoder, PyErr_Occurred() ? NULL
                                                  : make_coder(codec, errors, buffer, PY_ID(writable),
                                                               PY_ID(incrementalencoder)));
    self->plain_codec = NULL;
    return PyErr_Occurred() ? -1 : self->encoder ? choose_plain_codec(self, codec) : 0;
}

static PyObject *text_init(PyObject *op, const PyArg *args) {
    TextIO *self = AS_TEXT(op);
    PyObject *buffer = args[0].o;
    layer_uninitialize(op);
    forget_chunk(self);
    Py_CLEAR(self->pending);
    if (line_ends_choose(&self->ends, args[3].data) < 0)
        return NULL;
    self->chunk_size = IO_BUFFER_SIZE;
    self->line_buffering = args[4].i;
    Py_STEAL_INTO(self->errors, PyString_FromString(args[2].data ? args[2].data : "strict"));
    Py_STEAL_INTO(self->encoding, PyErr_Occurred() ? NULL
                                  : args[1].data   ? PyString_FromString(args[1].data)
                                                   : preferred_encoding());
    int seekable = PyErr_Occurred() || make_coders(self, buffer) < 0 ? -1 : io_ask(buffer, PY_ID(seekable));
    int moved = seekable > 0 && self->encoder ? io_ask(buffer, PY_ID(tell)) : 0;
    if (seekable < 0 || moved < 0 || (moved && start_encoder(self, false) < 0))
        return NULL;
    self->seekable = self->telling = seekable;
    Py_STEAL_INTO(self->layer.below, Py_NewRef(buffer));
    Py_RETURN_NONE;
}

static PyObject *text_repr(PyObject *op) {
    Py_AUTO PyObject *encoding = Py_XNewRef(AS_TEXT(op)->encoding);
    if (!encoding || (!AS_TEXT(op)->layer.below && !AS_TEXT(op)->layer.detached))
        return PyErr_Format(PyExc_ValueError, "I/O operation on uninitialized object");
    Py_AUTO PyObject *shown = PyObject_Repr(encoding);
    Py_AUTO PyObject *more = shown ? PyString_FromFormat(" encoding=%s", PyString_AS_STRING(shown)) : NULL;
    return more ? io_repr(op, PyString_AS_STRING(more)) : NULL;
}

static PyObject *get_newlines(PyObject *op, void *closure) {
    Py_AUTO PyObject *decoder = Py_XNewRef(AS_TEXT(op)->decoder);
    PyObject *seen = decoder ? PyObject_FindAttr(decoder, PY_ID(newlines)) : NULL;
    return seen || PyErr_Occurred() ? seen : Py_NewRef(Py_None);
}

static PyObject *get_errors(PyObject *op, void *closure) {
    return Py_NewRef(AS_TEXT(op)->errors ? AS_TEXT(op)->errors : Py_None);
}

static PyObject *get_chunk_size(PyObject *op, void *closure) {
    return PyLong_FromLong(AS_TEXT(op)->chunk_size);
}

static int set_chunk_size(PyObject *op, PyObject *value, void *closure) {
    Py_ssize_t size = value ? PyNumber_AsSsize_t(value, PyExc_TypeError)
                            : PyErr_Fail(PyExc_AttributeError, "cannot delete attribute");
    if (size <= 0)
        return PyErr_Occurred() ? -1
                                : PyErr_Fail(PyExc_ValueError, "a strictly positive integer is required");
    AS_TEXT(op)->chunk_size = size;
    return 0;
}

static int close_buffer(PyObject *self, PyObject *buffer) {
    return io_do(buffer, PY_ID(close), PY_NO_ARGS);
}

static PyObject *text_close(PyObject *self, const PyArg *args) {
    return layer_close(self, close_buffer);
}

static PyMethodDef methods[] = {
    LAYER_METHODS(text_close),
    {"write", text_write, PY_PARSE, "(text: unicode!) -> long", layer_require_below},
    {"read", text_read, PY_PARSE, "(size: integer = _) -> unicode", layer_require_below},
    {"readline", text_readline, PY_PARSE, "(limit: integer = _) -> unicode", layer_require_below},
    {"flush", text_flush, PY_FIXED, "() -> None"},
    {"seek", text_seek, PY_PARSE, "(cookie: integer, whence: int = 0) -> long", layer_require_below},
    {"tell", text_tell, PY_FIXED, "() -> long"},
    {"truncate", text_truncate, PY_PARSE, "(size: integer = _) -> long", layer_require_below},
    {0},
};

static const PyMemberDef members[] = {
    {"encoding", T_OBJECT, offsetof(TextIO, encoding), READONLY},
    {"buffer", T_OBJECT, offsetof(IOLayer, below), READONLY},
    {"line_buffering", T_BOOL, offsetof(TextIO, line_buffering), READONLY},
    {0},
};

static const PyGetSetDef getset[] = {
    {"name", layer_get, NULL, "name"},
    {"closed", layer_get, NULL, "closed"},
    {"newlines", get_newlines},
    {"errors", get_errors},
    {"_CHUNK_SIZE", get_chunk_size, set_chunk_size},
    {0},
};

PY_TYPE(PyTextIOWrapper_Type) = {
    IO_TYPE_SLOTS("TextIOWrapper", PyTextIOBase_Type, TextIO),
    .tp_doc = "Text over a buffered stream of bytes.",
    .tp_fields = PY_FIELDS(offsetof(IOLayer, below), offsetof(TextIO, encoding), offsetof(TextIO, errors),
                           offsetof(TextIO, encoder), offsetof(TextIO, decoder), offsetof(TextIO, decoded),
                           offsetof(TextIO, snapshot), offsetof(TextIO, pending)),
    .tp_dealloc = io_dealloc,
    .tp_init = PY_NATIVE("fileio", text_init, PY_KEYWORDS,
                         "(buffer: any, encoding: cstr|None = _, errors: cstr|None = _, newline: cstr|None = "
                         "_, line_buffering: int = 0)",
                         layer_uninitialize),
    .tp_repr = text_repr,
    .tp_iternext = text_next,
    .tp_methods = methods,
    .tp_members = members,
    .tp_getset = getset,
};
