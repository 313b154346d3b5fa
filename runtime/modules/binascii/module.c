/* The module itself, hexadecimal, and the checksums. */
#include "runtime/objects/module.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/binascii/binascii.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/text/text.h"

#include <zlib.h>

static PyObject *error_class PY_ROOT;
static PyObject *incomplete_class PY_ROOT;

void *binascii_error(const char *message) {
    return PyErr_Format(error_class, "%s", message);
}

void *binascii_incomplete(const char *message) {
    return PyErr_Format(incomplete_class, "%s", message);
}

static inline TextByteBlock hex_digits(TextByteBlock values) {
    return values + '0' + ((TextByteBlock)((TextVerdicts)values > 9) & ('a' - 10 - '0'));
}

static void write_hex(char *out, const unsigned char *bytes, Py_ssize_t size) {
    Py_ssize_t i = 0;
    for (; i + TEXT_BLOCK <= size; i += TEXT_BLOCK) {
        TextByteBlock block = *(const TextByteBlock *)(bytes + i), *pairs = (TextByteBlock *)(out + 2 * i);
        TextByteBlock high = hex_digits(block >> 4), low = hex_digits(block & 15);
        pairs[0] = __builtin_shufflevector(high, low, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        pairs[1] =
            __builtin_shufflevector(high, low, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
    for (; i < size; i++)
        memcpy(out + 2 * i, text_hex_pairs[bytes[i]], 2);
}

BINASCII(b2a_hex) {
    PyObject *result = PyString_FromStringAndSize(NULL, 2 * args[0].size);
    if (result)
        write_hex(PyString_AS_STRING(result), (unsigned char *)args[0].data, args[0].size);
    return result;
}

BINASCII(a2b_hex) {
    if (args[0].size % 2)
        return PyErr_Format(PyExc_TypeError, "Odd-length string");
    Py_AUTO PyObject *result = PyString_FromStringAndSize(NULL, args[0].size / 2);
    const char *digits = args[0].data;
    for (Py_ssize_t i = 0, size = result ? Py_SIZE(result) : 0; i < size; i++) {
        int byte = text_hex_byte(digits + 2 * i, 2);
        if (byte < 0)
            return PyErr_Format(PyExc_TypeError, "Non-hexadecimal digit found");
        PyString_AS_STRING(result)[i] = (char)byte;
    }
    return take(result);
}

/* What each byte adds to a CRC-CCITT. */
static uint16_t ccitt_steps[256];

PY_HOOK(PY_AT_START_SHARED, binascii_start) {
    for (unsigned byte = 0; byte < 256; byte++) {
        uint32_t crc = byte << 8;
        for (int bit = 0; bit < 8; bit++)
            crc = crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0);
        ccitt_steps[byte] = (uint16_t)crc;
    }
}

BINASCII(crc32) {
    if (text_charge(args[0].size) < 0)
        return NULL;
    uint32_t crc = (uint32_t)args[1].i;
    return PyInt_FromLong(
        (int32_t)(args[0].size ? crc32_z(crc, (const Bytef *)args[0].data, args[0].size) : crc));
}

BINASCII(crc_hqx) {
    if (text_charge(args[0].size) < 0)
        return NULL;
    uint32_t crc = (uint32_t)args[1].i;
    for (Py_ssize_t i = 0; i < args[0].size; i++)
        crc = (crc << 8 & 0xffff) ^ ccitt_steps[(crc >> 8 ^ args[0].data[i]) & 0xff];
    return PyInt_FromLong((int32_t)crc);
}

#define ROW(name, style, signature) {#name, binascii_##name, style, signature},
static PyMethodDef functions[] = {
    {"hexlify", binascii_b2a_hex, PY_PARSE, "b2a_hex(data: bytes) -> str"},
    {"unhexlify", binascii_a2b_hex, PY_PARSE, "a2b_hex(digits: bytes) -> str"},
    BINASCII_FUNCTIONS(ROW){0},
};

static int populate(PyObject *module) {
    if (PyModule_AddException(module, &error_class, "binascii.Error", PyExc_Exception) < 0)
        return -1;
    return PyModule_AddException(module, &incomplete_class, "binascii.Incomplete", PyExc_Exception);
}

PY_MODULE(binascii) = {"binascii", "Bytes to and from printable text.", functions, populate};
