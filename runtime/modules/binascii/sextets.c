/* The encodings that spell six bits with a character: base64, uuencoding and BinHex. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/binascii/binascii.h"
#include "runtime/objects/abstract.h"

#include <string.h>

enum { SEXTETS = 64, UU_LINE_LIMIT = 45 };

typedef struct {
    const char *letters;
    short values[256]; /* -1 for a character that is not among them */
} Alphabet;

static Alphabet base64 = {"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"};
static Alphabet binhex = {"!\"#$%&'()*+,-012345689@ABCDEFGHIJKLMNPQRSTUVXYZ[`abcdefhijklmpqr"};
static const char uu_letters[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_";

static void invert(Alphabet *alphabet) {
    memset(alphabet->values, -1, sizeof alphabet->values);
    for (int value = 0; value < SEXTETS; value++)
        alphabet->values[(unsigned char)alphabet->letters[value]] = (short)value;
}

PY_HOOK(PY_AT_START_SHARED, invert_alphabets) {
    invert(&base64);
    invert(&binhex);
}

/* Three bytes in four letters. */
static inline void spell_group(char *out, const unsigned char *bytes, const char *letters) {
    unsigned bits = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    for (int i = 0; i < 4; i++)
        out[i] = letters[bits >> 6 * (3 - i) & (SEXTETS - 1)];
}

/* Spells the data. A `padding` other than 0 fills up the last group of four and asks for a line end. */
static PyObject *encode(PyBuilder *out, const PyArg *data, const char *letters, char padding) {
    Py_ssize_t count = (data->size * 4 + 2) / 3;
    char *room = PyBuilder_Extend(out, count);
    const unsigned char *bytes = (unsigned char *)data->data;
    Py_ssize_t whole = data->size / 3, rest = data->size % 3;
    for (Py_ssize_t i = 0; room && i < whole; i++)
        spell_group(room + 4 * i, bytes + 3 * i, letters);
    if (room && rest) {
        char last[4];
        spell_group(last, (unsigned char[3]){bytes[3 * whole], rest > 1 ? bytes[3 * whole + 1] : 0}, letters);
        memcpy(room + 4 * whole, last, rest + 1);
    }
    for (; padding && count % 4; count++)
        PyBuilder_AppendChar(out, padding);
    PyBuilder_AppendText(out, padding ? "\n" : "");
    return PyBuilder_Finish(out);
}

BINASCII(b2a_base64) {
    return encode(&(PyBuilder){0}, &args[0], base64.letters, '=');
}

BINASCII(b2a_hqx) {
    return encode(&(PyBuilder){0}, &args[0], binhex.letters, 0);
}

BINASCII(b2a_uu) {
    if (args[0].size > UU_LINE_LIMIT)
        return binascii_error("At most 45 bytes at once");
    PyBuilder out = {0};
    PyBuilder_AppendChar(&out, uu_letters[args[0].size]);
    return encode(&out, &args[0], uu_letters, uu_letters[0]);
}

/* Gathers sextets into a str that is large enough for them. */
typedef struct {
    PyObject *bytes;
    Py_ssize_t size;
    unsigned bits, held;
} Decoder;

#define DECODER(name, room)                                                                                  \
    __attribute__((cleanup(Py_ReleaseLocal))) Decoder name = {PyString_FromStringAndSize(NULL, room)}

static void push(Decoder *decoder, unsigned sextet) {
    decoder->bits = decoder->bits << 6 | sextet;
    if ((decoder->held += 6) >= 8)
        PyString_AS_STRING(decoder->bytes)[decoder->size++] = (char)(decoder->bits >> (decoder->held -= 8));
}

static PyObject *finish(Decoder *decoder) {
    return PyString_Resize(&decoder->bytes, decoder->size) < 0 ? NULL : take(decoder->bytes);
}

/* Takes groups of four letters for as long as there are any, and returns how many letters that was. */
static Py_ssize_t push_groups(Decoder *decoder, const Alphabet *alphabet, const char *text, Py_ssize_t size) {
    const unsigned char *letters = (const unsigned char *)text;
    char *out = PyString_AS_STRING(decoder->bytes) + decoder->size;
    Py_ssize_t at = 0;
    for (; at + 4 <= size; at += 4) {
        uint32_t bits = 0; /* a character that is no letter sets the high ones */
        for (int i = 0; i < 4; i++)
            bits |= (uint32_t)alphabet->values[letters[at + i]] << 6 * (3 - i);
        if (bits >> 24)
            break;
        for (int i = 0; i < 3; i++)
            *out++ = (char)(bits >> 8 * (2 - i));
    }
    decoder->size += at / 4 * 3;
    return at;
}

/* Characters outside the alphabet are passed over, and so is padding where it cannot end the data. */
BINASCII(a2b_base64) {
    DECODER(decoder, args[0].size);
    if (!decoder.bytes)
        return NULL;
    for (Py_ssize_t i = 0, pads = 0; i < args[0].size; i++) {
        if (!decoder.held &&
            (i += push_groups(&decoder, &base64, args[0].data + i, args[0].size - i)) == args[0].size)
            break;
        int value = base64.values[(unsigned char)args[0].data[i]];
        if (value >= 0) {
            push(&decoder, value);
            pads = 0;
        } else if (args[0].data[i] == '=' && (decoder.held == 2 || (decoder.held == 4 && ++pads == 2))) {
            return finish(&decoder);
        }
    }
    return decoder.held ? binascii_error("Incorrect padding") : finish(&decoder);
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

BINASCII(a2b_hqx) {
    DECODER(decoder, args[0].size);
    if (!decoder.bytes)
        return NULL;
    Py_ssize_t i = 0;
    for (; i < args[0].size && args[0].data[i] != ':'; i++) {
        int value = binhex.values[(unsigned char)args[0].data[i]];
        if (value >= 0)
            push(&decoder, value);
        else if (!is_line_end(args[0].data[i]))
            return binascii_error("Illegal char");
    }
    bool ended = i < args[0].size;
    if (decoder.held && !ended)
        return binascii_incomplete("String has incomplete number of bytes");
    return Py_BuildValue("(Ni)", finish(&decoder), ended);
}

/* Mail may have stripped a line's last spaces, so what is missing counts as zeros. */
BINASCII(a2b_uu) {
    const char *line = args[0].data;
    Py_ssize_t size = args[0].size, at = 1;
    DECODER(decoder, ((size ? line[0] : 0) - ' ') & (SEXTETS - 1));
    if (!decoder.bytes || Py_Charge(size / 16) < 0)
        return NULL;
    for (; decoder.size < Py_SIZE(decoder.bytes); at++) {
        char c = at >= size || is_line_end(line[at]) ? ' ' : line[at];
        if (c < ' ' || c > '`')
            return binascii_error("Illegal char");
        push(&decoder, (c - ' ') & (SEXTETS - 1));
    }
    for (; at < size; at++) {
        if (line[at] != ' ' && line[at] != '`' && !is_line_end(line[at]))
            return binascii_error("Trailing garbage");
    }
    return finish(&decoder);
}
