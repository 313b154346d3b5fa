/* BufferedRWPair: a reader and a writer as one stream. */
#include "runtime/core/ignore.h"
#include "runtime/modules/io/io.h"

typedef struct {
    IOBase base;
    PyObject *reader, *writer;
} Pair;

#define AS_PAIR(op) ((Pair *)(op))

static PyObject *pair_init(PyObject *self, const PyArg *args) {
    if (args[3].o && PyErr_Warn(PyExc_DeprecationWarning, 1, "max_buffer_size is deprecated") < 0)
        return NULL;
    if (io_require(args[0].o, PY_ID(readable)) < 0 || io_require(args[1].o, PY_ID(writable)) < 0)
        return NULL;
    Py_AUTO PyObject *size = PyInt_FromLong(args[2].i);
    Py_AUTO PyObject *reader =
        size ? PyObject_Call((PyObject *)&PyBufferedReader_Type, PY_ARGS(args[0].o, size)) : NULL;
    Py_AUTO PyObject *writer =
        reader ? PyObject_Call((PyObject *)&PyBufferedWriter_Type, PY_ARGS(args[1].o, size)) : NULL;
    if (!writer)
        return NULL;
    if (AS_PAIR(self)->reader)
        Py_KNOWN_DIFFERENCE(pair_init_again);
    Py_STEAL_INTO(AS_PAIR(self)->reader, take(reader));
    Py_STEAL_INTO(AS_PAIR(self)->writer, take(writer));
    Py_RETURN_NONE;
}

#define FORWARDED(X)                                                                                         \
    X(reader, read)                                                                                          \
    X(reader, peek)                                                                                          \
    X(reader, read1)                                                                                         \
    X(reader, readinto) X(reader, readable) X(writer, write) X(writer, flush) X(writer, writable)

#define DEFINE(side, name)                                                                                   \
    static PyObject *pair_##name(PyObject *self, const PyArg *args) {                                        \
        return io_call(AS_PAIR(self)->side, PY_ID(name), &args[0].rest);                                     \
    }
FORWARDED(DEFINE)

static PyObject *pair_close(PyObject *self, const PyArg *args) {
    io_do(AS_PAIR(self)->writer, PY_ID(close), PY_NO_ARGS);
    PyErr_NoteShown(&py_thread.raised); /* the next error takes its place, as after `finally` */
    Py_AUTO_ERROR error = PyErr_Fetch();
    if (io_do(AS_PAIR(self)->reader, PY_ID(close), PY_NO_ARGS) == 0 && error.type)
        PyErr_RestoreStealing(&error);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *pair_isatty(PyObject *self, const PyArg *args) {
    int terminal = io_ask(AS_PAIR(self)->writer, PY_ID(isatty));
    return PyBool_UnlessFailed(terminal ? terminal : io_ask(AS_PAIR(self)->reader, PY_ID(isatty)));
}

static PyObject *get_closed(PyObject *self, void *closure) {
    if (!AS_PAIR(self)->writer)
        return PyErr_Format(PyExc_RuntimeError, "the BufferedRWPair object is being garbage-collected");
    return PyBool_UnlessFailed(io_is_closed(AS_PAIR(self)->writer));
}

#define METHOD(side, name) {#name, pair_##name, PY_PARSE, "(*args: any)"},
static PyMethodDef methods[] = {
    FORWARDED(METHOD){"close", pair_close, PY_FIXED, "() -> None"},
    {"isatty", pair_isatty, PY_FIXED, "() -> bool"},
    {0},
};

PY_TYPE(PyBufferedRWPair_Type) = {
    IO_TYPE_SLOTS("BufferedRWPair", PyBufferedIOBase_Type, Pair),
    .tp_doc = "Buffers one raw stream for reading and another for writing.",
    .tp_fields = PY_FIELDS(offsetof(Pair, reader), offsetof(Pair, writer)),
    .tp_dealloc = PyObject_GenericDealloc,
    .tp_init = PY_NATIVE("BufferedRWPair", pair_init, PY_PARSE | PY_IGNORES_KEYWORDS,
                         "(reader: any, writer: any, buffer_size: ssize = 8192, max_buffer_size: ssize = _)"),
    .tp_methods = methods,
    .tp_getset = (const PyGetSetDef[]){{"closed", get_closed}, {0}},
};
