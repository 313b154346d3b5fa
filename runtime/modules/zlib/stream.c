#include "runtime/modules/zlib/stream.h"

#include "runtime/core/errors.h"
#include "runtime/modules/foreign.h"
#include "runtime/objects/str.h"

#include <limits.h>

static void *allocate(void *context, unsigned count, unsigned size) {
    return PyLibrary_Malloc((size_t)count * size);
}

static void release(void *context, void *block) {
    PyMem_Free(block);
}

int ZlibStream_OpenCompressor(ZlibStream *stream, ZlibOptions options) {
    *stream = (ZlibStream){{.zalloc = allocate, .zfree = release}, .compresses = true};
    return stream->status = deflateInit2(&stream->z, options.level, options.method, options.window_bits,
                                         options.memory_level, options.strategy);
}

int ZlibStream_OpenDecompressor(ZlibStream *stream, int window_bits) {
    *stream = (ZlibStream){{.zalloc = allocate, .zfree = release}};
    return stream->status = inflateInit2(&stream->z, window_bits);
}

int ZlibStream_OpenCopy(ZlibStream *stream, ZlibStream *source) {
    *stream = (ZlibStream){.compresses = source->compresses};
    stream->status = (stream->compresses ? deflateCopy : inflateCopy)(&stream->z, &source->z);
    if (stream->status != Z_OK)
        stream->z.state = NULL; /* it may be the source's */
    return stream->status;
}

void ZlibStream_Close(ZlibStream *stream) {
    if (stream->z.state)
        (stream->compresses ? deflateEnd : inflateEnd)(&stream->z);
}

bool ZlibStream_HasFailed(const ZlibStream *stream) {
    return stream->status != Z_OK && stream->status != Z_STREAM_END && stream->status != Z_BUF_ERROR;
}

/* One call into zlib, which counts in 32 bits. Returns how many bytes it wrote. */
static Py_ssize_t advance(ZlibStream *stream, char *room, Py_ssize_t size, int flush) {
    z_stream *z = &stream->z;
    unsigned offered = z->avail_in = Py_MIN(stream->pending, UINT_MAX);
    z->next_out = (Bytef *)room;
    z->avail_out = Py_MIN(size, UINT_MAX);
    stream->status =
        (stream->compresses ? deflate : inflate)(z, offered == stream->pending ? flush : Z_NO_FLUSH);
    stream->pending -= offered - z->avail_in;
    Py_ssize_t written = (char *)z->next_out - room;
    Py_MarkInitialized(room, written);
    return written;
}

static bool has_more(const ZlibStream *stream) {
    return stream->status != Z_STREAM_END && !ZlibStream_HasFailed(stream) &&
           (stream->z.avail_out == 0 || stream->pending > stream->z.avail_in);
}

PyObject *ZlibStream_Run(ZlibStream *stream, ZlibJob job) {
    Py_ssize_t limit = job.limit ? job.limit : PY_SSIZE_T_MAX, used = 0;
    Py_AUTO PyObject *output = PyString_FromStringAndSize(NULL, Py_MIN(job.first_block, limit));
    /* A search for matches costs far more than a copy. */
    if (!output || Py_Charge(job.size / (stream->compresses ? 2 : 16)) < 0)
        return NULL;
    stream->z.next_in = (const Bytef *)job.data;
    stream->pending = job.size;
    do {
        if (used == Py_SIZE(output) && PyString_Resize(&output, used + Py_MIN(used, limit - used)) < 0)
            return NULL;
        used += advance(stream, PyString_AS_STRING(output) + used, Py_SIZE(output) - used, job.flush);
    } while (used < limit && has_more(stream));
    return PyErr_Occurred() || PyString_Resize(&output, used) < 0 ? NULL : take(output);
}

static const char *reason(const ZlibStream *stream) {
    return stream->z.msg                      ? stream->z.msg
           : stream->status == Z_BUF_ERROR    ? "incomplete or truncated stream"
           : stream->status == Z_STREAM_ERROR ? "inconsistent stream state"
           : stream->status == Z_DATA_ERROR   ? "invalid input data"
                                              : NULL;
}

void *ZlibStream_Raise(const ZlibStream *stream, const char *doing) {
    if (PyErr_Occurred())
        return NULL;
    const char *why = reason(stream);
    return PyErr_Format(zlib_error, "Error %d while %s%s%.200s", stream->status, doing, why ? ": " : "",
                        why ? why : "");
}
