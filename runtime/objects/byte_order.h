/* Unsigned integers of 1, 2, 4 or 8 bytes, at any address and in either byte order. */
#pragma once

#include "runtime/core/base.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the low bytes of an integer come first");

/* With a constant size, each copy is one instruction. */
static inline void Py_CopyWord(void *to, const void *from, int size) {
    if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else if (size == 2)
        memcpy(to, from, 2);
    else
        memcpy(to, from, 1);
}

static inline uint64_t Py_SwapBytes(uint64_t bits, int size) {
    return size == 2   ? __builtin_bswap16((uint16_t)bits)
           : size == 4 ? __builtin_bswap32((uint32_t)bits)
           : size == 8 ? __builtin_bswap64(bits)
                       : bits;
}

static inline uint64_t Py_LoadBits(const void *bytes, int size, bool little_endian) {
    uint64_t bits = 0;
    Py_CopyWord(&bits, bytes, size);
    return little_endian ? bits : Py_SwapBytes(bits, size);
}

/* Drops the bits that do not fit. */
static inline void Py_StoreBits(void *bytes, uint64_t bits, int size, bool little_endian) {
    Py_CopyWord(bytes, &(uint64_t){little_endian ? bits : Py_SwapBytes(bits, size)}, size);
}
