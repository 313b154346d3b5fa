/* The module _io: raw, buffered and text streams.
 *
 * A layer reaches the one below it only through Python methods, since any class may stand there. Those calls
 * can re-enter the layer, so it holds its own reference to what it calls, and keeps no pointer into a buffer
 * across one. */
#pragma once

#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/native.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type.h"
#include "runtime/objects/unicode.h"

enum { IO_BUFFER_SIZE = 8192 };

/* How every stream starts. */
typedef struct {
    PyObject_HEAD
    PyObject *dict, *weakreflist;
} IOBase;

extern PyTypeObject PyIOBase_Type, PyRawIOBase_Type, PyBufferedIOBase_Type, PyTextIOBase_Type, PyFileIO_Type,
    PyBytesIO_Type, PyStringIO_Type, PyBufferedReader_Type, PyBufferedWriter_Type, PyBufferedRandom_Type,
    PyBufferedRWPair_Type, PyTextIOWrapper_Type, PyNewlineDecoder_Type, PyBlockingIOError_Type;

#define IO_TYPE_SLOTS(name, base, object)                                                                    \
    PY_TYPE_HEAD, .tp_name = "_io." name, .tp_base = &(base), .tp_basicsize = sizeof(object),                \
                  .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, .tp_new = &PyType_GenericNew,        \
                  .tp_traverse = PyObject_TraverseFields, .tp_clear = io_clear

/* Closes the stream, as its finaliser, and returns whether that resurrected it. */
bool io_finalize(PyObject *self);
void io_dealloc(PyObject *self);
void io_clear(PyObject *self);

/* Raises io.UnsupportedOperation. */
void *io_unsupported(const char *what);
void *io_would_block(Py_ssize_t written);
/* Calls a method, again if a signal interrupted it. */
PyObject *io_call(PyObject *stream, PyObject *method, const PyArgs *args);
/* The same for one of a FileIO's that take bytes, which need no object then. */
PyObject *io_call_on_bytes(PyObject *file, PyNativeFunction method, const char *data, Py_ssize_t size);
/* io_call for the effect alone, and for the truth of its result. */
int io_do(PyObject *stream, PyObject *method, const PyArgs *args);
int io_ask(PyObject *stream, PyObject *method);
/* The truth of the attribute `closed`. */
int io_is_closed(PyObject *stream);
int io_require_open(PyObject *stream);
/* `ability` is readable, writable or seekable. */
int io_require(PyObject *stream, PyObject *ability);
/* A size argument, which may be left out or None for -1. */
int io_size(PyObject *given, Py_ssize_t *size);
/* "<type name=...MORE>", with the name only if it has one. */
PyObject *io_repr(PyObject *self, const char *more);
/* A bytearray for raw.readinto() to fill. CPython hands it uninitialised memory. */
PyObject *io_new_room(Py_ssize_t size);
/* Marks the run if `raw` claims `count` bytes of the room, and may not have written them all. */
void io_audit_room(PyObject *raw, PyObject *room, Py_ssize_t count);
/* Whether the stream is of exactly that type, and has not replaced the method. */
bool io_has_native_method(PyObject *stream, const PyTypeObject *type, PyObject *name);
/* stream.read1(size), as a text stream sees it: where a BufferedRandom's raw read fails, it gets None. */
PyObject *io_read_chunk(PyObject *stream, Py_ssize_t size);
/* Native methods and an attribute, for callers that know that they have not been replaced. */
PyObject *io_buffered_readline(PyObject *op, const PyArg *args);
PyObject *io_memory_readline(PyObject *op, const PyArg *args);
PyObject *io_file_readinto(PyObject *self, const PyArg *args);
PyObject *io_file_write(PyObject *self, const PyArg *args);
bool io_file_is_closed(PyObject *self);
/* The method readinto(), by way of read(). */
PyObject *io_readinto(PyObject *self, const PyArg *args);

/* Line ends in text: which ones a stream's `newline` argument recognises. */
typedef struct {
    bool universal, translate;
    char terminator[3]; /* unless universal */
} LineEnds;

/* ValueError for a bad `newline`; NULL stands for None. */
int line_ends_choose(LineEnds *ends, const char *newline);
/* The length of the first line, or -1 if no line ends in the text. */
Py_ssize_t line_ends_find(const LineEnds *ends, const Py_UNICODE *text, Py_ssize_t size);
/* The text with each "\n" replaced by the terminator. */
PyObject *line_ends_expand(const LineEnds *ends, PyObject *text);

/* A stream that wraps another starts so. `below` is NULL before __init__ and after detach(). */
typedef struct {
    IOBase base;
    PyObject *below;
    bool detached;
} IOLayer;

/* The guard of __init__, which undoes the last one even if its arguments are wrong. Returns 0. */
int layer_uninitialize(PyObject *self);
/* The stream below, or ValueError. */
PyObject *layer_below(void *op);
/* The same as a guard. */
int layer_require_below(PyObject *self);
/* For after a callback, in a call that began with a stream below. */
void layer_flag_if_detached(PyObject *self);
/* Flushes, and then calls close_below(self, below) even if that failed. */
PyObject *layer_close(PyObject *self, int (*close_below)(PyObject *, PyObject *));
/* Methods and attributes that a layer leaves to the stream below it. The attribute's name is the closure. */
PyObject *layer_detach(PyObject *self, const PyArg *args);
PyObject *layer_get(PyObject *self, void *name);
#define LAYER_QUESTIONS(X) X(seekable) X(readable) X(writable) X(fileno) X(isatty)
#define LAYER_DECLARE(name) PyObject *layer_##name(PyObject *self, const PyArg *args);
LAYER_QUESTIONS(LAYER_DECLARE)
#define LAYER_METHOD(name) {#name, layer_##name, PY_FIXED, "()"},
#define LAYER_METHODS(close)                                                                                 \
    LAYER_QUESTIONS(LAYER_METHOD){"close", close, PY_FIXED, "() -> None"}, {                                 \
        "detach", layer_detach, PY_FIXED, "()"                                                               \
    }
