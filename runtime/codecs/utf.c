/* UTF-8, UTF-16, UTF-32, and the characters' own bytes. Lone surrogates pass, except into UTF-16's decoder.
 */
#include "runtime/codecs/native.h"

static int utf_8_size(Py_UNICODE c) {
    return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
}

/* The character at `*index`, or the one that a pair of surrogates there stands for. */
static inline Py_UNICODE next_joined(const PyCoder *coder, Py_ssize_t *index) {
    Py_UNICODE c = coder->chars[(*index)++];
    if (Py_IsHighSurrogate(c) && *index < coder->size && Py_IsLowSurrogate(coder->chars[*index]))
        return Py_JoinSurrogates(c, coder->chars[(*index)++]);
    return c;
}

static int utf_8_encode(PyCoder *coder) {
    static const unsigned char leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const Py_UNICODE *chars = coder->chars;
    Py_ssize_t plain = 0;
    while (plain < coder->size && chars[plain] < 0x80)
        plain++;
    Py_ssize_t total = plain;
    for (Py_ssize_t i = plain; i < coder->size;)
        total += utf_8_size(next_joined(coder, &i));
    char *out = total ? PyBuilder_Extend(&coder->out, total) : NULL;
    for (Py_ssize_t i = 0; out && i < plain; i++)
        *out++ = (char)chars[i];
    for (Py_ssize_t i = plain; out && i < coder->size;) {
        Py_UNICODE c = next_joined(coder, &i);
        int size = utf_8_size(c);
        for (int k = size - 1; k > 0; k--, c >>= 6)
            out[k] = (char)(0x80 | (c & 0x3f));
        out[0] = (char)(leads[size] | c);
        out += size;
    }
    return coder->out.failed ? -1 : 0;
}

/* Decodes a character beyond ASCII. 1 if it must wait for more input. */
static int utf_8_decode_sequence(PyCoder *coder) {
    Py_ssize_t start = coder->position, left = coder->size - start;
    const unsigned char *bytes = coder->bytes + start;
    int size = bytes[0] < 0xc2 || bytes[0] > 0xf4 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (size == 0)
        return PyCoder_Undecodable(coder, start, start + 1, "invalid start byte");
    Py_UNICODE c = bytes[0] & 0xff >> (size + 1);
    int good = 1;
    for (; good < size && good < left && (bytes[good] & 0xc0) == 0x80; good++)
        c = c << 6 | (bytes[good] & 0x3f);
    if (size > left)
        return coder->partial ? 1 : PyCoder_Undecodable(coder, start, start + good, "unexpected end of data");
    if (good < size || utf_8_size(c) != size || c > PY_UNICODE_MAX)
        return PyCoder_Undecodable(coder, start, start + Py_MIN(good, size - 1), "invalid continuation byte");
    return PyCoder_Emit(coder, c, size);
}

static int utf_8_decode(PyCoder *coder) {
    int status = 0;
    while (status == 0 && coder->position < coder->size)
        status = coder->bytes[coder->position] < 0x80 ? PyCoder_DecodePlainRun(coder, 0x80)
                                                      : utf_8_decode_sequence(coder);
    return Py_MIN(status, 0);
}

enum { BYTE_ORDER_MARK = 0xfeff };

/* Any order but big-endian is the machine's own. */
static int append_unit(PyCoder *coder, Py_UNICODE unit, int width) {
    char *out = PyBuilder_Extend(&coder->out, width);
    for (int i = 0; out && i < width; i++, unit >>= 8)
        out[coder->byte_order == PY_BIG_ENDIAN ? width - 1 - i : i] = (char)unit;
    return out ? 0 : -1;
}

static Py_UNICODE read_unit(const unsigned char *bytes, int width, int byte_order) {
    Py_UNICODE unit = 0;
    for (int i = 0; i < width; i++)
        unit = unit << 8 | bytes[byte_order == PY_BIG_ENDIAN ? i : width - 1 - i];
    return unit;
}

static int encode_units(PyCoder *coder, int width) {
    if (coder->byte_order == PY_MARKED_ORDER && append_unit(coder, BYTE_ORDER_MARK, width) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < coder->size; i++) {
        Py_UNICODE units[2] = {coder->chars[i]};
        int count = width == 2 ? Py_SplitSurrogates(coder->chars[i], units) : 1;
        for (int k = 0; k < count; k++)
            if (append_unit(coder, units[k], width) < 0)
                return -1;
    }
    return 0;
}

static void read_mark(PyCoder *coder, int width) {
    for (int order = PY_LITTLE_ENDIAN; order <= PY_BIG_ENDIAN && coder->size >= width; order += 2)
        if (coder->byte_order == PY_MARKED_ORDER &&
            read_unit(coder->bytes, width, order) == BYTE_ORDER_MARK) {
            coder->byte_order = order;
            coder->position = width;
        }
}

/* Calls `step` wherever a whole unit is left. It gives 1 to wait for more input. */
static int decode_units(PyCoder *coder, int width, int (*step)(PyCoder *, Py_UNICODE unit),
                        const char *truncated) {
    read_mark(coder, width);
    int status = 0;
    while (status == 0 && coder->position < coder->size) {
        if (coder->size - coder->position >= width)
            status = step(coder, read_unit(coder->bytes + coder->position, width, coder->byte_order));
        else
            status = coder->partial ? 1 : PyCoder_Undecodable(coder, coder->position, coder->size, truncated);
    }
    return Py_MIN(status, 0);
}

static int utf_16_step(PyCoder *coder, Py_UNICODE unit) {
    Py_ssize_t start = coder->position;
    if (!Py_IsHighSurrogate(unit) && !Py_IsLowSurrogate(unit))
        return PyCoder_Emit(coder, unit, 2);
    if (coder->size - start < 4)
        return coder->partial ? 1 : PyCoder_Undecodable(coder, start, coder->size, "unexpected end of data");
    if (Py_IsLowSurrogate(unit))
        return PyCoder_Undecodable(coder, start, start + 2, "illegal encoding");
    Py_UNICODE low = read_unit(coder->bytes + start + 2, 2, coder->byte_order);
    if (!Py_IsLowSurrogate(low))
        return PyCoder_Undecodable(coder, start, start + 2, "illegal UTF-16 surrogate");
    return PyCoder_Emit(coder, Py_JoinSurrogates(unit, low), 4);
}

static int utf_32_step(PyCoder *coder, Py_UNICODE unit) {
    if (unit <= PY_UNICODE_MAX)
        return PyCoder_Emit(coder, unit, 4);
    const char *reason = coder->codec == &py_unicode_internal ? "illegal code point (> 0x10FFFF)"
                                                              : "code point not in range(0x110000)";
    return PyCoder_Undecodable(coder, coder->position, coder->position + 4, reason);
}

static int utf_16_encode(PyCoder *coder) {
    return encode_units(coder, 2);
}

static int utf_16_decode(PyCoder *coder) {
    return decode_units(coder, 2, utf_16_step, "truncated data");
}

static int utf_32_encode(PyCoder *coder) {
    return encode_units(coder, 4);
}

static int utf_32_decode(PyCoder *coder) {
    return decode_units(coder, 4, utf_32_step, "truncated data");
}

static int internal_decode(PyCoder *coder) {
    return decode_units(coder, 4, utf_32_step, "truncated input");
}

const PyNativeCodec py_utf_8 = {"utf8", utf_8_encode, utf_8_decode};
const PyNativeCodec py_utf_16 = {"utf16", utf_16_encode, utf_16_decode, PY_MARKED_ORDER};
const PyNativeCodec py_utf_16_le = {"utf16", utf_16_encode, utf_16_decode, PY_LITTLE_ENDIAN};
const PyNativeCodec py_utf_16_be = {"utf16", utf_16_encode, utf_16_decode, PY_BIG_ENDIAN};
const PyNativeCodec py_utf_32 = {"utf32", utf_32_encode, utf_32_decode, PY_MARKED_ORDER};
const PyNativeCodec py_utf_32_le = {"utf32", utf_32_encode, utf_32_decode, PY_LITTLE_ENDIAN};
const PyNativeCodec py_utf_32_be = {"utf32", utf_32_encode, utf_32_decode, PY_BIG_ENDIAN};
const PyNativeCodec py_unicode_internal = {"unicode_internal", utf_32_encode, internal_decode,
                                           PY_LITTLE_ENDIAN};
