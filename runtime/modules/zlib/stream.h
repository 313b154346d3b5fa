/* A zlib stream in either direction, and the one loop that drives it. */
#pragma once

#include "runtime/objects/native.h"

#define ZLIB_CONST
#include <zlib.h>

enum { ZLIB_FIRST_BLOCK = 16384, ZLIB_MEMORY_LEVEL = 8 };

/* It must not move while it is open. A closed one answers everything with Z_STREAM_ERROR. */
typedef struct {
    z_stream z;
    bool compresses;
    int status;         /* of the last call into zlib */
    Py_ssize_t pending; /* the input from z.next_in on, of which z.avail_in may hold only a part */
} ZlibStream;

typedef struct {
    int level, method, window_bits, memory_level, strategy;
} ZlibOptions;

extern PyObject *zlib_error;
extern PyTypeObject ZlibCompress_Type, ZlibDecompress_Type;

/* These return zlib's status. Only Z_MEM_ERROR comes with an exception. */
int ZlibStream_OpenCompressor(ZlibStream *stream, ZlibOptions options);
int ZlibStream_OpenDecompressor(ZlibStream *stream, int window_bits);
int ZlibStream_OpenCopy(ZlibStream *stream, ZlibStream *source);
/* Does nothing to a closed one. */
void ZlibStream_Close(ZlibStream *stream);
#define ZLIB_AUTO_STREAM __attribute__((cleanup(ZlibStream_Close))) ZlibStream

typedef struct {
    const char *data;
    Py_ssize_t size;
    int flush;              /* for the last of the input */
    Py_ssize_t first_block; /* the output starts with this much room, which then doubles */
    Py_ssize_t limit;       /* on the output; 0 for none */
} ZlibJob;

/* Runs until the input is used up, the limit is reached, the stream ends or zlib reports an error. It gives
 * the output even then: the caller looks at `status`. */
PyObject *ZlibStream_Run(ZlibStream *stream, ZlibJob job);
/* Whether `status` is an error. Z_BUF_ERROR only says that no progress was possible. */
bool ZlibStream_HasFailed(const ZlibStream *stream);
/* Raises for `status`, unless an exception is set. `doing` is as in "while flushing". Returns NULL. */
void *ZlibStream_Raise(const ZlibStream *stream, const char *doing);

PyObject *zlib_compressobj(PyObject *module, const PyArg *args);
PyObject *zlib_decompressobj(PyObject *module, const PyArg *args);
