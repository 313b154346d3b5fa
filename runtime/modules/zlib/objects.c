/* zlib's Compress and Decompress objects, which take their input piece by piece. */
#include "runtime/core/errors.h"
#include "runtime/modules/zlib/stream.h"
#include "runtime/objects/own_attributes.h"
#include "runtime/objects/str.h"

typedef struct {
    PyObject_HEAD
    ZlibStream stream;
    /* For decompression: what followed the end of the stream, and what a limit on the output left unread. */
    PyObject *unused_data, *unconsumed_tail;
} Coder;

#define AS_CODER(op) ((Coder *)(op))

static Coder *new_coder(PyTypeObject *type) {
    Py_AUTO Coder *self = PyType_Alloc(type, 0);
    if (!self || !(self->unused_data = PyString_FromString("")))
        return NULL;
    self->unconsumed_tail = Py_NewRef(self->unused_data);
    return take(self);
}

/* `refusal` is the message for Z_STREAM_ERROR. */
static PyObject *if_opened(Coder *self, const char *refusal) {
    if (self->stream.status == Z_STREAM_ERROR)
        return PyErr_Format(PyExc_ValueError, "%s", refusal);
    return self->stream.status == Z_OK ? Py_NewRef(self)
                                       : ZlibStream_Raise(&self->stream, "opening a stream");
}

PyObject *zlib_compressobj(PyObject *module, const PyArg *args) {
    Py_AUTO Coder *self = new_coder(&ZlibCompress_Type);
    if (!self)
        return NULL;
    ZlibStream_OpenCompressor(&self->stream, (ZlibOptions){(int)args[0].i, (int)args[1].i, (int)args[2].i,
                                                           (int)args[3].i, (int)args[4].i});
    return if_opened(self, "Invalid initialization option");
}

PyObject *zlib_decompressobj(PyObject *module, const PyArg *args) {
    Py_AUTO Coder *self = new_coder(&ZlibDecompress_Type);
    if (!self)
        return NULL;
    ZlibStream_OpenDecompressor(&self->stream, (int)args[0].i);
    return if_opened(self, "Invalid initialization option");
}

static PyObject *coder_copy(PyObject *self, const PyArg *args) {
    Py_AUTO Coder *copy = new_coder(Py_TYPE(self));
    if (!copy)
        return NULL;
    Py_STEAL_INTO(copy->unused_data, Py_NewRef(AS_CODER(self)->unused_data));
    Py_STEAL_INTO(copy->unconsumed_tail, Py_NewRef(AS_CODER(self)->unconsumed_tail));
    ZlibStream_OpenCopy(&copy->stream, &AS_CODER(self)->stream);
    return if_opened(copy, "Inconsistent stream state");
}

static PyObject *unless_failed(const ZlibStream *stream, PyObject *output, const char *doing) {
    return !output || ZlibStream_HasFailed(stream) ? ZlibStream_Raise(stream, doing) : Py_NewRef(output);
}

static PyObject *compress_more(PyObject *self, const PyArg *args) {
    ZlibStream *stream = &AS_CODER(self)->stream;
    Py_AUTO PyObject *output =
        ZlibStream_Run(stream, (ZlibJob){args[0].data, args[0].size, Z_NO_FLUSH, ZLIB_FIRST_BLOCK});
    return unless_failed(stream, output, "compressing data");
}

static PyObject *compress_flush(PyObject *self, const PyArg *args) {
    if (args[0].i == Z_NO_FLUSH)
        return PyString_FromString("");
    ZlibStream *stream = &AS_CODER(self)->stream;
    Py_AUTO PyObject *output = ZlibStream_Run(stream, (ZlibJob){"", 0, (int)args[0].i, ZLIB_FIRST_BLOCK});
    if (stream->status == Z_STREAM_END)
        ZlibStream_Close(stream);
    return unless_failed(stream, output, "flushing");
}

/* What follows the end of the stream also replaces a tail that was there, as it does in CPython. */
static int keep_rest_of_input(Coder *self) {
    bool has_ended = self->stream.status == Z_STREAM_END;
    Py_AUTO PyObject *rest =
        PyString_FromStringAndSize((const char *)self->stream.z.next_in, self->stream.pending);
    if (!rest)
        return -1;
    if (has_ended) {
        PyObject *unused = PyString_Concat(self->unused_data, rest);
        if (!unused)
            return -1;
        Py_STEAL_INTO(self->unused_data, unused);
    }
    if (!has_ended || Py_SIZE(self->unconsumed_tail) > 0)
        Py_STEAL_INTO(self->unconsumed_tail, take(rest));
    return 0;
}

static PyObject *run_decompressor(Coder *self, ZlibJob job) {
    Py_AUTO PyObject *output = ZlibStream_Run(&self->stream, job);
    return output && keep_rest_of_input(self) == 0 ? take(output) : NULL;
}

static PyObject *decompress_more(PyObject *self, const PyArg *args) {
    if (args[1].i < 0)
        return PyErr_Format(PyExc_ValueError, "max_length must be greater than zero");
    Py_AUTO PyObject *output = run_decompressor(
        AS_CODER(self), (ZlibJob){args[0].data, args[0].size, Z_SYNC_FLUSH, ZLIB_FIRST_BLOCK, args[1].i});
    return unless_failed(&AS_CODER(self)->stream, output, "decompressing");
}

/* Bad data is no error here. */
static PyObject *decompress_flush(PyObject *op, const PyArg *args) {
    if (args[0].i <= 0)
        return PyErr_Format(PyExc_ValueError, "length must be greater than zero");
    Coder *self = AS_CODER(op);
    Py_AUTO PyObject *tail = Py_NewRef(self->unconsumed_tail);
    PyObject *output =
        run_decompressor(self, (ZlibJob){PyString_AS_STRING(tail), Py_SIZE(tail), Z_FINISH, args[0].i});
    if (output && self->stream.status == Z_STREAM_END)
        ZlibStream_Close(&self->stream);
    return output;
}

static void coder_dealloc(PyObject *self) {
    ZlibStream_Close(&AS_CODER(self)->stream);
    PyObject_GenericDealloc(self);
}

static PyMethodDef compress_methods[] = {
    {"compress", compress_more, PY_PARSE, "(data: readonly) -> str"},
    {"flush", compress_flush, PY_PARSE, "(mode: int = 4) -> str"},
    {"copy", coder_copy, PY_FIXED, "() -> self"},
    {0},
};

static PyMethodDef decompress_methods[] = {
    {"decompress", decompress_more, PY_PARSE, "(compressed: readonly, max_length: ssize = 0) -> str"},
    {"flush", decompress_flush, PY_PARSE, "(length: ssize = 16384) -> str"},
    {"copy", coder_copy, PY_FIXED, "() -> self"},
    {0},
};

static const PyMemberDef decompress_members[] = {
    {"unused_data", T_OBJECT, offsetof(Coder, unused_data), READONLY},
    {"unconsumed_tail", T_OBJECT, offsetof(Coder, unconsumed_tail), READONLY},
    {0},
};

#define CODER_SLOTS                                                                                          \
    PY_TYPE_HEAD, .tp_basicsize = sizeof(Coder), .tp_dealloc = coder_dealloc,                                \
                  .tp_fields = PY_FIELDS(offsetof(Coder, unused_data), offsetof(Coder, unconsumed_tail)),    \
                  .tp_getattro = PyObject_GetOwnAttr

PY_TYPE(ZlibCompress_Type) = {CODER_SLOTS, .tp_name = "zlib.Compress", .tp_methods = compress_methods};

PY_TYPE(ZlibDecompress_Type) = {
    CODER_SLOTS,
    .tp_name = "zlib.Decompress",
    .tp_methods = decompress_methods,
    .tp_members = decompress_members,
};
