/* UTF-7: most of ASCII as it is, and the rest in "shifts" of UTF-16 in base 64, between "+" and "-". */
#include "runtime/codecs/native.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* One more than each digit's value. */
/* clang-format off */
static const int8_t values[128] = {
    ['A'] =  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    ['a'] = 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
    ['0'] = 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, ['+'] = 63, ['/'] = 64};
/* clang-format on */

/* -1 for what is no digit. */
static int digit_value(Py_UNICODE c) {
    return c < 128 ? values[c] - 1 : -1;
}

static bool is_direct(Py_UNICODE c) {
    static const bool direct[128] = {['\t' ... '\n'] = true,
                                     ['\r'] = true,
                                     [' ' ... '*'] = true,
                                     [',' ... '['] = true,
                                     [']' ... '}'] = true};
    return c < 128 && direct[c];
}

/* Moves `*at` past the characters of the shift, and returns where its bytes end. */
static char *write_shift(char *out, const Py_UNICODE **at, const Py_UNICODE *end) {
    uint64_t bits = 0;
    int count = 0;
    *out++ = '+';
    for (; *at < end && !is_direct(**at); ++*at) {
        Py_UNICODE units[2];
        bool is_pair = Py_SplitSurrogates(**at, units) == 2;
        bits = is_pair ? bits << 32 | units[0] << 16 | units[1] : bits << 16 | units[0];
        for (count += is_pair ? 32 : 16; count >= 6; count -= 6)
            *out++ = digits[bits >> (count - 6) & 63];
    }
    if (count)
        *out++ = digits[bits << (6 - count) & 63];
    if (*at == end || **at == '-' || digit_value(**at) >= 0)
        *out++ = '-';
    return out;
}

static int utf_7_encode(PyCoder *coder) {
    enum { LONGEST = sizeof "+2//f/w-" - 1 };
    const Py_UNICODE *at = coder->chars, *end = at + coder->size;
    char *out = PyBuilder_Extend(&coder->out, coder->size * LONGEST);
    if (!out)
        return -1;
    while (at < end) {
        if (is_direct(*at)) {
            *out++ = (char)*at++;
        } else if (*at == '+') {
            out = mempcpy(out, "+-", 2);
            at++;
        } else {
            out = write_shift(out, &at, end);
        }
    }
    PyBuilder_EndAt(&coder->out, out);
    return 0;
}

/* Decodes from a "+" on. 1 if it must wait for more input. */
static int decode_shift(PyCoder *coder) {
    Py_ssize_t start = coder->position, end = start + 1;
    while (end < coder->size && digit_value(coder->bytes[end]) >= 0)
        end++;
    if (end == coder->size && coder->partial)
        return 1;
    const unsigned char *bytes = coder->bytes;
    Py_UNICODE bits = 0, high = 0, *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    int count = 0;
    for (Py_ssize_t i = start + 1; i < end; i++) {
        bits = bits << 6 | digit_value(bytes[i]);
        if ((count += 6) < 16)
            continue;
        Py_UNICODE unit = bits >> (count -= 16);
        bits &= (1U << count) - 1;
        if (high && Py_IsLowSurrogate(unit))
            unit = Py_JoinSurrogates(high, unit);
        else if (high)
            *out++ = high;
        if (!(high = Py_IsHighSurrogate(unit) ? unit : 0))
            *out++ = unit;
    }
    PyCoder_Commit(coder, bytes + end, out);
    if (end == coder->size)
        return high || count >= 6 || bits
                   ? PyCoder_Undecodable(coder, start, end, "unterminated shift sequence")
                   : 0;
    if (count >= 6 || bits)
        return PyCoder_Undecodable(coder, start, end + 1,
                                   count >= 6 ? "partial character in shift sequence"
                                              : "non-zero padding bits in shift sequence");
    bool dash = coder->bytes[end] == '-';
    if (dash && end == start + 1)
        return PyCoder_Emit(coder, '+', 1);
    coder->position += dash;
    return high && coder->bytes[end] < 128 ? PyCoder_Emit(coder, high, 0) : 0;
}

static int decode_direct_run(PyCoder *coder) {
    const unsigned char *at = coder->bytes + coder->position, *end = coder->bytes + coder->size;
    Py_UNICODE *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    while (at < end && *at < 128 && *at != '+')
        *out++ = *at++;
    PyCoder_Commit(coder, at, out);
    return 0;
}

static int utf_7_decode(PyCoder *coder) {
    int status = 0;
    while (status == 0 && coder->position < coder->size) {
        unsigned char c = coder->bytes[coder->position];
        status = c == '+'  ? decode_shift(coder)
                 : c < 128 ? decode_direct_run(coder)
                           : PyCoder_Undecodable(coder, coder->position, coder->position + 1,
                                                 "unexpected special character");
    }
    return Py_MIN(status, 0);
}

const PyNativeCodec py_utf_7 = {"utf7", utf_7_encode, utf_7_decode};
