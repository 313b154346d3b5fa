/* binascii: bytes to and from printable text. Base64, uuencoding and BinHex all cut bytes into groups of six
 * bits, and differ in their alphabets and framing. Each function takes its data as args[0]. */
#pragma once

#include "runtime/objects/native.h"
#include "runtime/objects/str.h"

/* Raise binascii.Error and binascii.Incomplete, and return NULL. */
void *binascii_error(const char *message);
void *binascii_incomplete(const char *message);

/* X(name, style, signature) */
/* clang-format off */
#define BINASCII_FUNCTIONS(X) \
    X(a2b_base64, PY_PARSE, "(text: bytes) -> str") \
    X(b2a_base64, PY_PARSE, "(data: bytes) -> str") \
    X(a2b_uu, PY_PARSE, "(line: bytes) -> str") \
    X(b2a_uu, PY_PARSE, "(data: bytes) -> str") \
    X(a2b_hqx, PY_PARSE, "(text: bytes) -> tuple") \
    X(b2a_hqx, PY_PARSE, "(data: bytes) -> str") \
    X(a2b_hex, PY_PARSE, "(digits: bytes) -> str") \
    X(b2a_hex, PY_PARSE, "(data: bytes) -> str") \
    X(a2b_qp, PY_KEYWORDS, "?(data: bytes, header: int = 0) -> str") \
    X(b2a_qp, PY_KEYWORDS, "?(data: bytes, quotetabs: int = 0, istext: int = 1, header: int = 0) -> str") \
    X(rlecode_hqx, PY_PARSE, "(data: bytes) -> str") \
    X(rledecode_hqx, PY_PARSE, "(data: bytes) -> str") \
    X(crc_hqx, PY_PARSE, "(data: bytes, crc: int) -> int") \
    X(crc32, PY_PARSE, "(data: bytes, crc: mask = 0) -> int")
/* clang-format on */

#define BINASCII(name) PyObject *binascii_##name(PyObject *self, const PyArg *args)
#define BINASCII_DECLARE(name, style, signature) BINASCII(name);
BINASCII_FUNCTIONS(BINASCII_DECLARE)
