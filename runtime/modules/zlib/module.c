/* zlib: checksums, and compression of a whole string at once. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/zlib/stream.h"
#include "runtime/objects/int.h"
#include "runtime/objects/library_version.h"
#include "runtime/objects/str.h"

PyObject *zlib_error PY_ROOT;

/* The result is signed. Given NULL for the data, zlib would start afresh. */
static PyObject *checksum(uLong (*update)(uLong, const Bytef *, z_size_t), const PyArg *args) {
    if (Py_Charge(args[0].size / 16) < 0)
        return NULL;
    const char *data = args[0].size ? args[0].data : "";
    return PyInt_FromLong((int32_t)update((uint32_t)args[1].i, (const Bytef *)data, args[0].size));
}

static PyObject *zlib_adler32(PyObject *module, const PyArg *args) {
    return checksum(adler32_z, args);
}

static PyObject *zlib_crc32(PyObject *module, const PyArg *args) {
    return checksum(crc32_z, args);
}

static PyObject *run_to_end(ZlibStream *stream, const PyArg *input, Py_ssize_t first_block,
                            const char *doing) {
    Py_AUTO PyObject *output =
        ZlibStream_Run(stream, (ZlibJob){input->data, input->size, Z_FINISH, first_block});
    return stream->status == Z_STREAM_END ? take(output) : ZlibStream_Raise(stream, doing);
}

static PyObject *zlib_compress(PyObject *module, const PyArg *args) {
    ZLIB_AUTO_STREAM stream = {0};
    ZlibOptions options = {(int)args[1].i, Z_DEFLATED, MAX_WBITS, ZLIB_MEMORY_LEVEL, Z_DEFAULT_STRATEGY};
    if (ZlibStream_OpenCompressor(&stream, options) == Z_STREAM_ERROR)
        return PyErr_Format(zlib_error, "Bad compression level");
    return stream.status == Z_OK ? run_to_end(&stream, args, ZLIB_FIRST_BLOCK, "compressing data")
                                 : ZlibStream_Raise(&stream, "compressing data");
}

static PyObject *zlib_decompress(PyObject *module, const PyArg *args) {
    ZLIB_AUTO_STREAM stream = {0};
    if (ZlibStream_OpenDecompressor(&stream, (int)args[1].i) != Z_OK)
        return ZlibStream_Raise(&stream, "preparing to decompress data");
    return run_to_end(&stream, args, Py_MAX(args[2].i, 1), "decompressing data");
}

static PyMethodDef functions[] = {
    {"adler32", zlib_adler32, PY_PARSE, "(data: readonly, value: mask = 1) -> int"},
    {"crc32", zlib_crc32, PY_PARSE, "(data: readonly, value: mask = 0) -> int"},
    {"compress", zlib_compress, PY_PARSE, "(data: readonly, level: int = -1) -> str"},
    {"decompress", zlib_decompress, PY_PARSE,
     "(compressed: readonly, wbits: int = 15, bufsize: ssize = 16384) -> str"},
    {"compressobj", zlib_compressobj, PY_PARSE,
     "(level: int = -1, method: int = 8, wbits: int = 15, memlevel: int = 8, strategy: int = 0) -> Compress"},
    {"decompressobj", zlib_decompressobj, PY_PARSE, "(wbits: int = 15) -> Decompress"},
    {0},
};

static int populate(PyObject *module) {
#define C PY_C_CONSTANT
    static const PyIntConstant constants[] = {{"DEFLATED", Z_DEFLATED},
                                              {"DEF_MEM_LEVEL", ZLIB_MEMORY_LEVEL},
                                              C(MAX_WBITS),
                                              C(Z_BEST_COMPRESSION),
                                              C(Z_BEST_SPEED),
                                              C(Z_DEFAULT_COMPRESSION),
                                              C(Z_DEFAULT_STRATEGY),
                                              C(Z_FILTERED),
                                              C(Z_HUFFMAN_ONLY),
                                              C(Z_FINISH),
                                              C(Z_FULL_FLUSH),
                                              C(Z_NO_FLUSH),
                                              C(Z_SYNC_FLUSH),
                                              {0}};
    if (PyModule_AddException(module, &zlib_error, "zlib.error", PyExc_Exception) < 0 ||
        PyModule_AddLibraryVersionStealing(module, "ZLIB_VERSION", PyString_FromString(ZLIB_VERSION)) < 0 ||
        PyModule_AddString(module, "__version__", "1.0") < 0)
        return -1;
    return PyModule_AddConstants(module, constants);
}

PY_MODULE(zlib) = {"zlib", "Compression in the deflate format, and its checksums.", functions, populate};
