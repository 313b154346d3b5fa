/* UTF-7: most of ASCII as it is, and the rest in "shifts" of UTF-16 in base 64, between "+" and "-". */
#include "runtime/codecs/native.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* -1 for what is no digit. */
static int digit_value(Py_UNICODE c) {
    const char *found = c > 0 && c < 128 ? strchr(digits, (int)c) : NULL;
    return found ? (int)(found - digits) : -1;
}

static bool is_direct(Py_UNICODE c) {
    return c == '\t' || c == '\n' || c == '\r' || (c >= ' ' && c < '~' && c != '+' && c != '\\');
}

static void encode_shift(PyCoder *coder) {
    uint32_t bits = 0;
    int count = 0;
    PyBuilder_AppendChar(&coder->out, '+');
    for (; coder->position < coder->size && !is_direct(coder->chars[coder->position]); coder->position++) {
        Py_UNICODE units[2];
        for (int k = 0, size = Py_SplitSurrogates(coder->chars[coder->position], units); k < size; k++) {
            bits = bits << 16 | units[k];
            for (count += 16; count >= 6; count -= 6)
                PyBuilder_AppendChar(&coder->out, digits[bits >> (count - 6) & 63]);
        }
    }
    if (count)
        PyBuilder_AppendChar(&coder->out, digits[bits << (6 - count) & 63]);
    Py_UNICODE after = coder->position < coder->size ? coder->chars[coder->position] : '-';
    if (after == '-' || digit_value(after) >= 0)
        PyBuilder_AppendChar(&coder->out, '-');
}

static int utf_7_encode(PyCoder *coder) {
    while (coder->position < coder->size && !coder->out.failed) {
        Py_UNICODE c = coder->chars[coder->position];
        if (c != '+' && !is_direct(c)) {
            encode_shift(coder);
            continue;
        }
        PyBuilder_Append(&coder->out, (char[]){(char)c, '-'}, c == '+' ? 2 : 1);
        coder->position++;
    }
    return coder->out.failed ? -1 : 0;
}

/* Decodes from a "+" on. 1 if it must wait for more input. */
static int decode_shift(PyCoder *coder) {
    Py_ssize_t start = coder->position, end = start + 1;
    while (end < coder->size && digit_value(coder->bytes[end]) >= 0)
        end++;
    if (end == coder->size && coder->partial)
        return 1;
    Py_UNICODE bits = 0, high = 0;
    int count = 0;
    for (Py_ssize_t i = start + 1; i < end; i++) {
        bits = bits << 6 | digit_value(coder->bytes[i]);
        if ((count += 6) < 16)
            continue;
        Py_UNICODE unit = bits >> (count -= 16);
        bits &= (1U << count) - 1;
        if (high && Py_IsLowSurrogate(unit))
            unit = Py_JoinSurrogates(high, unit);
        else if (high)
            PyCoder_Emit(coder, high, 0);
        if (!(high = Py_IsHighSurrogate(unit) ? unit : 0))
            PyCoder_Emit(coder, unit, 0);
    }
    if (coder->out.failed)
        return -1;
    coder->position = end;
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

static int utf_7_decode(PyCoder *coder) {
    int status = 0;
    while (status == 0 && coder->position < coder->size) {
        unsigned char c = coder->bytes[coder->position];
        status = c == '+'  ? decode_shift(coder)
                 : c < 128 ? PyCoder_Emit(coder, c, 1)
                           : PyCoder_Undecodable(coder, coder->position, coder->position + 1,
                                                 "unexpected special character");
    }
    return Py_MIN(status, 0);
}

const PyNativeCodec py_utf_7 = {"utf7", utf_7_encode, utf_7_decode};
