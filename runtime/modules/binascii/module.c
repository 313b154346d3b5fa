/* The module itself, hexadecimal, and the checksums. */
#include "runtime/objects/module.h"
#include "runtime/core/lifecycle.h"
#include "runtime/modules/binascii/binascii.h"
#include "runtime/modules/constants.h"
#include "runtime/objects/int.h"
#include "runtime/objects/text/text.h"

static PyObject *error_class PY_ROOT;
static PyObject *incomplete_class PY_ROOT;

void *binascii_error(const char *message) {
    return PyErr_Format(error_class, "%s", message);
}

void *binascii_incomplete(const char *message) {
    return PyErr_Format(incomplete_class, "%s", message);
}

BINASCII(b2a_hex) {
    PyObject *result = PyString_FromStringAndSize(NULL, 2 * args[0].size);
    for (Py_ssize_t i = 0; result && i < 2 * args[0].size; i++)
        PyString_AS_STRING(result)[i] =
            "0123456789abcdef"[(unsigned char)args[0].data[i / 2] >> (i % 2 ? 0 : 4) & 15];
    return result;
}

BINASCII(a2b_hex) {
    if (args[0].size % 2)
        return PyErr_Format(PyExc_TypeError, "Odd-length string");
    Py_AUTO PyObject *result = PyString_FromStringAndSize(NULL, args[0].size / 2);
    for (Py_ssize_t i = 0; result && i < Py_SIZE(result); i++) {
        int byte = text_hex_byte(args[0].data + 2 * i, 2);
        if (byte < 0)
            return PyErr_Format(PyExc_TypeError, "Non-hexadecimal digit found");
        PyString_AS_STRING(result)[i] = (char)byte;
    }
    return take(result);
}

/* What each byte adds to a checksum: CRC-32 takes the low bit first, and CRC-CCITT the high one. */
static uint32_t crc32_steps[256];
static uint16_t ccitt_steps[256];

PY_HOOK(PY_AT_START_SHARED, binascii_start) {
    for (unsigned byte = 0; byte < 256; byte++) {
        uint32_t low_first = byte, high_first = byte << 8;
        for (int bit = 0; bit < 8; bit++) {
            low_first = low_first >> 1 ^ (low_first & 1 ? 0xedb88320 : 0);
            high_first = high_first << 1 ^ (high_first & 0x8000 ? 0x1021 : 0);
        }
        crc32_steps[byte] = low_first;
        ccitt_steps[byte] = (uint16_t)high_first;
    }
}

BINASCII(crc32) {
    if (text_charge(args[0].size) < 0)
        return NULL;
    uint32_t crc = ~(uint32_t)args[1].i;
    for (Py_ssize_t i = 0; i < args[0].size; i++)
        crc = crc >> 8 ^ crc32_steps[(crc ^ args[0].data[i]) & 0xff];
    return PyInt_FromLong((int32_t)~crc);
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
