/* Backslash escapes: unicode_escape, raw_unicode_escape and string_escape, which literals use too. */
#include "runtime/codecs/native.h"
#include "runtime/core/ignore.h"
#include "runtime/objects/text/escape.h"
#include "runtime/objects/ucd.h"
#include "runtime/vm/import.h"

#include <string.h>

static int unicode_escape_encode(PyCoder *coder) {
    return PyBuilder_AppendUnicodeEscaped(&coder->out, coder->chars, coder->size, 0);
}

TEXT_SPECIALIZED char *write_raw(char *out, Text text, Py_ssize_t at) {
    return text_write_shortest_escape(out, text_at(text, at));
}

static int raw_encode(PyCoder *coder) {
    return text_append_escaped(&coder->out, text_of_chars(coder->chars, coder->size),
                               (TextEscapes){0, 0xff, TEXT_NO_CHAR, TEXT_NO_CHAR, write_raw});
}

/* Reads up to `most` digits, and says how many there were. */
static inline int read_digits(const unsigned char *at, const unsigned char *end, int base, int most,
                              Py_UNICODE *value) {
    int count = 0;
    for (*value = 0; count < most && at + count < end; count++) {
        int digit = text_hex_digit(at[count]);
        if (digit < 0 || digit >= base)
            break;
        *value = *value * base + digit;
    }
    return count;
}

/* The escapes that str and unicode share and that cannot be wrong, from after the backslash. Gives their
 * length, or 0 for any other. */
static int read_common_escape(const unsigned char *at, const unsigned char *end, Py_UNICODE *value) {
    static const char meanings[256] = {
        ['\\'] = '\\', ['\''] = '\'', ['"'] = '"',  ['a'] = '\a', ['b'] = '\b',
        ['f'] = '\f',  ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t', ['v'] = '\v'};
    if (!meanings[*at])
        return read_digits(at, end, 8, 3, value);
    *value = (unsigned char)meanings[*at];
    return 1;
}

/* Gives how many bytes came before it. `to` has room for all. */
TEXT_SPECIALIZED Py_ssize_t copy_to_backslash(Text to, Text bytes) {
    Py_ssize_t at = 0;
    for (; at + TEXT_BLOCK <= bytes.size; at += TEXT_BLOCK) {
        unsigned found = text_block_equal(bytes, at, '\\');
        text_block_copy(to, at, bytes, at);
        if (found)
            return at + __builtin_ctz(found);
    }
    for (; at < bytes.size && bytes.data[at] != '\\'; at++)
        text_put(to, at, text_at(bytes, at));
    return at;
}

/* Decodes up to the next backslash, and says whether there is one; or -1. */
static int decode_to_backslash(PyCoder *coder) {
    const unsigned char *at = coder->bytes + coder->position, *end = coder->bytes + coder->size;
    if (at == end || *at == '\\')
        return at < end;
    Py_UNICODE *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    Text rest = text_of_bytes(at, end - at);
    Py_ssize_t count = copy_to_backslash(text_of_chars(out, rest.size), rest);
    PyCoder_Commit(coder, at + count, out + count);
    return coder->position < coder->size;
}

/* The digits start at `first`. */
TEXT_SPECIALIZED int decode_hex(PyCoder *coder, Py_ssize_t first, int wanted, const char *truncated,
                                const char *too_large) {
    Py_UNICODE c;
    int count = read_digits(coder->bytes + first, coder->bytes + coder->size, 16, wanted, &c);
    if (count < wanted || c > PY_UNICODE_MAX)
        return PyCoder_Undecodable(coder, coder->position, first + count,
                                   count < wanted ? truncated : too_large);
    return PyCoder_Emit(coder, c, first + count - coder->position);
}

static int decode_name(PyCoder *coder) {
    static const char malformed[] = "malformed \\N character escape";
    if (PyCoder_OwnInput(coder) < 0)
        return -1;
    if (PyImport_IncidentallyUnlessLoaded(PY_ID(unicodedata)) < 0)
        return PyErr_Ignore() < 0 ? -1
                                  : PyErr_Fail(PyExc_UnicodeError,
                                               "\\N escapes not supported (can't load unicodedata module)");
    Py_ssize_t start = coder->position, first = start + 3;
    if (first > coder->size || coder->bytes[first - 1] != '{')
        return PyCoder_Undecodable(coder, start, start + 2, malformed);
    const unsigned char *brace = memchr(coder->bytes + first, '}', coder->size - first);
    Py_ssize_t end = brace ? brace - coder->bytes : coder->size;
    if (!brace || end == first)
        return PyCoder_Undecodable(coder, start, end, malformed);
    Py_UNICODE c;
    if (!PyUCD_Lookup((const char *)coder->bytes + first, end - first, &c))
        return PyCoder_Undecodable(coder, start, end + 1, "unknown Unicode character name");
    return PyCoder_Emit(coder, c, end + 1 - start);
}

static int decode_escape(PyCoder *coder) {
    Py_ssize_t start = coder->position;
    if (start + 1 == coder->size)
        return PyCoder_Undecodable(coder, start, coder->size, "\\ at end of string");
    Py_UNICODE c;
    int size = read_common_escape(coder->bytes + start + 1, coder->bytes + coder->size, &c);
    if (size)
        return PyCoder_Emit(coder, c, size + 1);
    switch (coder->bytes[start + 1]) {
    case '\n':
        coder->position += 2;
        return 0;
    case 'x':
        return decode_hex(coder, start + 2, 2, "truncated \\xXX escape", NULL);
    case 'u':
        return decode_hex(coder, start + 2, 4, "truncated \\uXXXX escape", NULL);
    case 'U':
        return decode_hex(coder, start + 2, 8, "truncated \\UXXXXXXXX escape", "illegal Unicode character");
    case 'N':
        return decode_name(coder);
    default:
        return PyCoder_Emit(coder, '\\', 1);
    }
}

/* Only the last of an odd run of backslashes can start an escape. An error covers the whole run. */
static int decode_raw_escape(PyCoder *coder) {
    Py_ssize_t start = coder->position, end = start;
    while (end < coder->size && coder->bytes[end] == '\\')
        end++;
    bool escapes = (end - start) % 2 && end < coder->size && (coder->bytes[end] | 0x20) == 'u';
    if (end - start > escapes &&
        PyUnicodeBuilder_AppendLatin1(&coder->out, (const char *)coder->bytes + start,
                                      end - start - escapes) < 0)
        return -1;
    if (escapes)
        return decode_hex(coder, end + 1, coder->bytes[end] == 'u' ? 4 : 8, "truncated \\uXXXX",
                          "\\Uxxxxxxxx out of range");
    coder->position = end;
    return 0;
}

static int decode_escapes(PyCoder *coder) {
    int found;
    while ((found = decode_to_backslash(coder)) > 0)
        if ((coder->codec == &py_unicode_escape ? decode_escape(coder) : decode_raw_escape(coder)) < 0)
            return -1;
    return found;
}

const PyNativeCodec py_unicode_escape = {"unicodeescape", unicode_escape_encode, decode_escapes};
const PyNativeCodec py_raw_unicode_escape = {"rawunicodeescape", raw_encode, decode_escapes};

/* These two write at most one byte to `*out`, and move that on. */
static int handle_bad_hex(char **out, const char *errors) {
    if (!errors || strcmp(errors, "strict") == 0)
        return PyErr_Fail(PyExc_ValueError, "invalid \\x escape");
    if (strcmp(errors, "replace") == 0)
        *(*out)++ = '?';
    else if (strcmp(errors, "ignore") != 0)
        return PyErr_Fail(PyExc_ValueError, "decoding error; unknown error handling code: %.400s", errors);
    return 0;
}

/* From after the backslash. Gives how many bytes it took, or -1. */
static int decode_byte_escape(char **out, const unsigned char *at, const unsigned char *end,
                              const char *errors) {
    if (at == end)
        return PyErr_Fail(PyExc_ValueError, "Trailing \\ in string");
    if (*at == '\n')
        return 1;
    Py_UNICODE c;
    int size = *at == 'x' ? 1 + read_digits(at + 1, end, 16, 2, &c) : read_common_escape(at, end, &c);
    if (*at == 'x' && size < 3)
        return handle_bad_hex(out, errors) < 0 ? -1 : size;
    *(*out)++ = size ? (char)c : '\\';
    return size;
}

PyObject *PyString_DecodeEscape(const char *bytes, Py_ssize_t size, const char *errors) {
    if (size == 0 || !memchr(bytes, '\\', size))
        return PyString_FromStringAndSize(bytes, size);
    Py_AUTO_BUILDER text = {0};
    char *out = Py_Charge(size / 16) < 0 ? NULL : PyBuilder_Extend(&text, size);
    if (!out)
        return NULL;
    for (const unsigned char *at = (const unsigned char *)bytes, *end = at + size; at < end;) {
        Py_ssize_t taken;
        if (*at != '\\')
            out += taken = copy_to_backslash(text_of_bytes(out, end - at), text_of_bytes(at, end - at));
        else if ((taken = decode_byte_escape(&out, ++at, end, errors)) < 0)
            return NULL;
        at += taken;
    }
    PyBuilder_EndAt(&text, out);
    return PyBuilder_Finish(&text);
}
