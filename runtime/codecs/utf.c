/* UTF-8, UTF-16, UTF-32, and the characters' own bytes. Lone surrogates pass, except into UTF-16's decoder.
 */
#include "runtime/codecs/native.h"
#include "runtime/objects/byte_order.h"
#include "runtime/objects/text/escape.h"

static int utf_8_size(Py_UNICODE c) {
    return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
}

static inline bool is_surrogate(Py_UNICODE c) {
    return c - 0xd800 < 0x800;
}

/* It overwrites four bytes, whatever the size. */
TEXT_SPECIALIZED char *write_sequence(char *out, Py_UNICODE c, int size) {
    uint32_t bytes = (0xff00 >> size | c >> 6 * (size - 1)) & 0xff;
    for (int i = 1; i < size; i++)
        bytes |= (0x80 | (c >> 6 * (size - 1 - i) & 0x3f)) << 8 * i;
    Py_StoreBits(out, bytes, sizeof bytes, true);
    return out + size;
}

/* A pair of surrogates is written at its first half. The NUL that ends the text allows a look ahead. */
TEXT_SPECIALIZED char *write_beyond_ascii(char *out, Text text, Py_ssize_t at) {
    Py_UNICODE c = text_at(text, at);
    if (utf_8_size(c) <= 2)
        return write_sequence(out, c, 2);
    if (Py_UNLIKELY(is_surrogate(c))) {
        if (Py_IsHighSurrogate(c) && Py_IsLowSurrogate(text_at(text, at + 1)))
            return write_sequence(out, Py_JoinSurrogates(c, text_at(text, at + 1)), 4);
        if (Py_IsLowSurrogate(c) && at > 0 && Py_IsHighSurrogate(text_at(text, at - 1)))
            return out;
    }
    return utf_8_size(c) <= 3 ? write_sequence(out, c, 3) : write_sequence(out, c, 4);
}

/* Long text is written straight into a str of the greatest size, which is then cut. */
PyObject *PyUTF8_Encode(Text text) {
    enum { LONGEST_SEQUENCE = 4 };
    char few[1024];
    Py_ssize_t room = (Py_ssize_t)text.size * LONGEST_SEQUENCE;
    Py_AUTO PyObject *many = NULL;
    if (room > Py_COUNT(few) && !(many = PyString_FromStringAndSize(NULL, room)))
        return NULL;
    char *start = many ? PyString_AS_STRING(many) : few;
    text.kind = TEXT_UNICODE;
    Py_ssize_t size =
        text_escape_range(text, 0, text.size, start,
                          (TextEscapes){0, 0x7f, TEXT_NO_CHAR, TEXT_NO_CHAR, write_beyond_ascii}) -
        start;
    return !many                              ? PyString_FromStringAndSize(few, size)
           : PyString_Resize(&many, size) < 0 ? NULL
                                              : take(many);
}

/* 0 for a byte that starts none. */
static inline int size_of_sequence(unsigned char lead) {
    return lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static inline bool is_continuation(unsigned char byte) {
    return (byte & 0xc0) == 0x80;
}

/* False if it is wrong or cut short. */
TEXT_SPECIALIZED bool read_sequence(const unsigned char *at, const unsigned char *end, int size,
                                    Py_UNICODE *out) {
    if (size > end - at)
        return false;
    Py_UNICODE c = at[0] & 0xff >> (size + 1);
    for (int i = 1; i < size; i++) {
        if (!is_continuation(at[i]))
            return false;
        c = c << 6 | (at[i] & 0x3f);
    }
    *out = c;
    return utf_8_size(c) == size && c <= PY_UNICODE_MAX;
}

/* Decodes up to the end, or to a sequence that is wrong or cut short. */
static int utf_8_decode_sound(PyCoder *coder) {
    const unsigned char *at = coder->bytes + coder->position, *end = coder->bytes + coder->size;
    Py_UNICODE *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    while (at < end) {
        if (*at < 0x80) {
            *out++ = *at++;
            Py_ssize_t run = at < end && *at < 0x80 ? text_copy_run(text_of_chars(out, end - at),
                                                                    text_of_bytes(at, end - at), 0x7f)
                                                    : 0;
            at += run;
            out += run;
            continue;
        }
        int size = size_of_sequence(*at);
        if (size == 2 && read_sequence(at, end, 2, out))
            at += 2;
        else if (size == 3 && read_sequence(at, end, 3, out))
            at += 3;
        else if (size == 4 && read_sequence(at, end, 4, out))
            at += 4;
        else
            break;
        out++;
    }
    PyCoder_Commit(coder, at, out);
    return 0;
}

/* Handles the sequence at which that has stopped. 1 if it must wait for more input. */
static int utf_8_refuse_sequence(PyCoder *coder) {
    Py_ssize_t start = coder->position, left = coder->size - start;
    const unsigned char *bytes = coder->bytes + start;
    int size = size_of_sequence(bytes[0]), good = 1;
    if (size == 0)
        return PyCoder_Undecodable(coder, start, start + 1, "invalid start byte");
    while (good < size && good < left && is_continuation(bytes[good]))
        good++;
    if (size > left)
        return coder->partial ? 1 : PyCoder_Undecodable(coder, start, start + good, "unexpected end of data");
    return PyCoder_Undecodable(coder, start, start + Py_MIN(good, size - 1), "invalid continuation byte");
}

static int utf_8_decode(PyCoder *coder) {
    int status = 0;
    while (status == 0 && (status = utf_8_decode_sound(coder)) == 0 && coder->position < coder->size)
        status = utf_8_refuse_sequence(coder);
    return Py_MIN(status, 0);
}

enum { BYTE_ORDER_MARK = 0xfeff };

TEXT_SPECIALIZED char *write_unit(char *out, Py_UNICODE unit, int width, bool big_endian) {
    Py_StoreBits(out, unit, width, !big_endian);
    return out + width;
}

/* Any order but big-endian is the machine's own. */
TEXT_SPECIALIZED Py_UNICODE read_unit(const unsigned char *bytes, int width, int byte_order) {
    return (Py_UNICODE)Py_LoadBits(bytes, width, byte_order != PY_BIG_ENDIAN);
}

TEXT_SPECIALIZED char *write_units(char *restrict out, Text text, int width, bool big_endian, bool splits) {
    for (Py_ssize_t i = 0; i < text.size; i++) {
        Py_UNICODE units[2] = {text_at(text, i)};
        bool is_pair = splits && Py_SplitSurrogates(units[0], units) == 2;
        out = write_unit(out, units[0], width, big_endian);
        if (is_pair)
            out = write_unit(out, units[1], width, big_endian);
    }
    return out;
}

TEXT_SPECIALIZED int encode_units(PyCoder *coder, int width) {
    Text text = text_of_chars(coder->chars, coder->size);
    bool splits = width == 2 && text_bits_used(text) > 0xffff,
         big_endian = coder->byte_order == PY_BIG_ENDIAN;
    char *out = PyBuilder_Extend(&coder->out, (1 + coder->size * (1 + splits)) * width);
    if (!out)
        return -1;
    if (coder->byte_order == PY_MARKED_ORDER)
        out = write_unit(out, BYTE_ORDER_MARK, width, false);
    /* With constants, the common loops are vectorised. */
    PyBuilder_EndAt(&coder->out, splits       ? write_units(out, text, width, big_endian, true)
                                 : big_endian ? write_units(out, text, width, true, false)
                                              : write_units(out, text, width, false, false));
    return 0;
}

/* Decodes up to the end, or to a unit that is wrong or lacks its partner. */
TEXT_SPECIALIZED int decode_sound_units(PyCoder *coder, int width, int byte_order) {
    const unsigned char *at = coder->bytes + coder->position, *end = coder->bytes + coder->size;
    Py_UNICODE *out = PyCoder_Reserve(coder, width);
    if (!out)
        return -1;
    for (; end - at >= width; at += width) {
        Py_UNICODE c = read_unit(at, width, byte_order);
        if (Py_UNLIKELY(width == 2 ? is_surrogate(c) : c > PY_UNICODE_MAX)) {
            if (!Py_IsHighSurrogate(c) || end - at < 4 ||
                !Py_IsLowSurrogate(read_unit(at + 2, 2, byte_order)))
                break;
            c = Py_JoinSurrogates(c, read_unit(at += 2, 2, byte_order));
        }
        *out++ = c;
    }
    PyCoder_Commit(coder, at, out);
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

/* `refuse` handles a whole unit that is not sound. It gives 1 to wait for more input. */
TEXT_SPECIALIZED int decode_units(PyCoder *coder, int width, int (*refuse)(PyCoder *),
                                  const char *truncated) {
    read_mark(coder, width);
    int status = 0;
    while (status == 0) {
        status = coder->byte_order == PY_BIG_ENDIAN ? decode_sound_units(coder, width, PY_BIG_ENDIAN)
                                                    : decode_sound_units(coder, width, PY_LITTLE_ENDIAN);
        if (status < 0 || coder->position == coder->size)
            break;
        if (coder->size - coder->position >= width)
            status = refuse(coder);
        else
            status = coder->partial ? 1 : PyCoder_Undecodable(coder, coder->position, coder->size, truncated);
    }
    return Py_MIN(status, 0);
}

static int utf_16_refuse_unit(PyCoder *coder) {
    Py_ssize_t start = coder->position;
    if (coder->size - start < 4)
        return coder->partial ? 1 : PyCoder_Undecodable(coder, start, coder->size, "unexpected end of data");
    bool is_low = Py_IsLowSurrogate(read_unit(coder->bytes + start, 2, coder->byte_order));
    return PyCoder_Undecodable(coder, start, start + 2,
                               is_low ? "illegal encoding" : "illegal UTF-16 surrogate");
}

static int utf_32_refuse_unit(PyCoder *coder) {
    const char *reason = coder->codec == &py_unicode_internal ? "illegal code point (> 0x10FFFF)"
                                                              : "code point not in range(0x110000)";
    return PyCoder_Undecodable(coder, coder->position, coder->position + 4, reason);
}

static int utf_16_encode(PyCoder *coder) {
    return encode_units(coder, 2);
}

static int utf_16_decode(PyCoder *coder) {
    return decode_units(coder, 2, utf_16_refuse_unit, "truncated data");
}

static int utf_32_encode(PyCoder *coder) {
    return encode_units(coder, 4);
}

static int utf_32_decode(PyCoder *coder) {
    return decode_units(coder, 4, utf_32_refuse_unit, "truncated data");
}

static int internal_decode(PyCoder *coder) {
    return decode_units(coder, 4, utf_32_refuse_unit, "truncated input");
}

const PyNativeCodec py_utf_8 = {"utf8", NULL, utf_8_decode};
const PyNativeCodec py_utf_16 = {"utf16", utf_16_encode, utf_16_decode, PY_MARKED_ORDER};
const PyNativeCodec py_utf_16_le = {"utf16", utf_16_encode, utf_16_decode, PY_LITTLE_ENDIAN};
const PyNativeCodec py_utf_16_be = {"utf16", utf_16_encode, utf_16_decode, PY_BIG_ENDIAN};
const PyNativeCodec py_utf_32 = {"utf32", utf_32_encode, utf_32_decode, PY_MARKED_ORDER};
const PyNativeCodec py_utf_32_le = {"utf32", utf_32_encode, utf_32_decode, PY_LITTLE_ENDIAN};
const PyNativeCodec py_utf_32_be = {"utf32", utf_32_encode, utf_32_decode, PY_BIG_ENDIAN};
const PyNativeCodec py_unicode_internal = {"unicode_internal", NULL, internal_decode, PY_LITTLE_ENDIAN};
