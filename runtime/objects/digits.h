/* Writing the digits of a machine word.
 *
 * They are counted first and written where they belong, because a wide copy of bytes that were just written
 * one by one must wait for them. Give the base as a constant where possible, which spares a division. */
#pragma once

#include "runtime/core/base.h"

static const char py_digit_names[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Zero has none. */
static inline int Py_CountDigits(uint64_t value, unsigned base) {
    if (value == 0)
        return 0;
    if ((base & (base - 1)) == 0)
        return (63 - __builtin_clzl(value)) / __builtin_ctz(base) + 1;
    int count = 1;
    for (uint64_t power = base; power <= value; count++) {
        if (__builtin_mul_overflow(power, base, &power))
            return count + 1;
    }
    return count;
}

/* Writes the last `count` digits, with zeros in front if need be, and returns where they end. */
static inline char *Py_WriteDigits(char *out, uint64_t value, unsigned base, int count) {
    for (int i = count - 1; i >= 0; i--, value /= base)
        out[i] = py_digit_names[value % base];
    return out + count;
}
