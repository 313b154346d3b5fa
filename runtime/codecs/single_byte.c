/* ascii, latin-1 and charmap. */
#include "runtime/codecs/native.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/sequence.h"

#include <string.h>

static const char beyond_ascii[] = "ordinal not in range(128)", undefined[] = "character maps to <undefined>";

static bool substitutes(int handler_kind) {
    return handler_kind > PY_STRICT && handler_kind < PY_OTHER_HANDLER;
}

/* Appends the longest run of characters below `limit`, and gives its length. */
static Py_ssize_t append_narrow(PyBuilder *out, const Py_UNICODE *chars, Py_ssize_t size, Py_UNICODE limit) {
    char *bytes = PyBuilder_Extend(out, size);
    if (!bytes)
        return -1;
    Py_ssize_t count = text_copy_run(text_of_bytes(bytes, size), text_of_chars(chars, size), limit - 1);
    PyBuilder_EndAt(out, bytes + count);
    return count;
}

/* Encodes all the rest, in loops with no branch. */
static int narrow_lossily(PyCoder *coder, Py_UNICODE limit, bool replaces) {
    const Py_UNICODE *chars = coder->chars + coder->position;
    Py_ssize_t count = coder->size - coder->position;
    char *restrict out = PyBuilder_Extend(&coder->out, count);
    if (!out)
        return -1;
    if (replaces) {
        for (Py_ssize_t i = 0; i < count; i++)
            out[i] = (char)(chars[i] < limit ? chars[i] : '?');
        return 0;
    }
    for (Py_ssize_t i = 0; i < count; i++) {
        *out = (char)chars[i];
        out += chars[i] < limit;
    }
    PyBuilder_EndAt(&coder->out, out);
    return 0;
}

static int replace_beyond(PyCoder *coder, Py_UNICODE limit, const char *reason) {
    Py_ssize_t start = coder->position, end = start;
    while (end < coder->size && coder->chars[end] >= limit)
        end++;
    if (substitutes(coder->handler_kind))
        return PyCoder_Substitute(coder, end, &coder->out);
    Py_AUTO PyObject *other = PyCoder_Unencodable(coder, end, reason);
    Py_ssize_t count =
        other ? append_narrow(&coder->out, PyUnicode_AS_UNICODE(other), Py_SIZE(other), limit) : -1;
    return count < 0 ? -1 : count < Py_SIZE(other) ? PyCoder_RefuseChars(coder, start, start + 1, reason) : 0;
}

static int encode_below(PyCoder *coder, Py_UNICODE limit, const char *reason) {
    for (;;) {
        Py_ssize_t count =
            append_narrow(&coder->out, coder->chars + coder->position, coder->size - coder->position, limit);
        if (count < 0 || (coder->position += count) == coder->size)
            return count < 0 ? -1 : 0;
        int kind = PyCoder_FindHandler(coder);
        if (kind == PY_IGNORE || kind == PY_REPLACE)
            return narrow_lossily(coder, limit, kind == PY_REPLACE);
        if (kind < 0 || replace_beyond(coder, limit, reason) < 0)
            return -1;
    }
}

/* Decodes the longest run of bytes up to `high`, each to the character with its value. */
static int decode_plain_run(PyCoder *coder, Py_UNICODE high) {
    Text bytes = text_of_bytes(coder->bytes + coder->position, coder->size - coder->position);
    Py_UNICODE *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    Py_ssize_t count = text_copy_run(text_of_chars(out, bytes.size), bytes, high);
    PyCoder_Commit(coder, (unsigned char *)bytes.data + count, out + count);
    return 0;
}

static int ascii_encode(PyCoder *coder) {
    return encode_below(coder, 128, beyond_ascii);
}

static int ascii_decode(PyCoder *coder) {
    while (decode_plain_run(coder, 0x7f) == 0) {
        if (coder->position == coder->size)
            return 0;
        if (PyCoder_Undecodable(coder, coder->position, coder->position + 1, beyond_ascii) < 0)
            break;
    }
    return -1;
}

static int latin_1_encode(PyCoder *coder) {
    return encode_below(coder, 256, "ordinal not in range(256)");
}

static int latin_1_decode(PyCoder *coder) {
    return decode_plain_run(coder, 0xff);
}

/* Stands for no character in a decoding table. */
enum { UNMAPPED = 0xfffe };
enum { PAGE = 128, PAGES = 0x10000 / PAGE };

/* A decoding table turned round. Page 0 is empty; a byte of 0 means none, except for the character 0. */
typedef struct {
    PyObject_VAR_HEAD
    uint8_t page_of[PAGES];
    uint8_t pages[][PAGE];
} EncodingMap;

static PyObject *encoding_map_size(PyObject *self, const PyArg *args) {
    return PyInt_FromLong((long)sizeof(EncodingMap) + Py_SIZE(self) * PAGE);
}

static PyMethodDef encoding_map_methods[] = {
    {"size", encoding_map_size, PY_FIXED | PY_INTERNALS, "() -> int"},
    {0},
};

PY_TYPE(PyEncodingMap_Type) = {
    PY_TYPE_HEAD,        .tp_name = "EncodingMap",    .tp_basicsize = sizeof(EncodingMap),
    .tp_itemsize = PAGE, .tp_dealloc = PyObject_Free, .tp_methods = encoding_map_methods,
};

static PyObject *build_dict(const Py_UNICODE *chars) {
    Py_AUTO PyObject *dict = PyDict_New();
    for (int i = 0; dict && i < 256; i++) {
        Py_AUTO PyObject *key = PyInt_FromLong(chars[i]);
        Py_AUTO PyObject *value = key ? PyInt_FromLong(i) : NULL;
        if (!value || PyDict_SetItem(dict, key, value) < 0)
            return NULL;
    }
    return take(dict);
}

PyObject *PyCharmap_Build(PyObject *table) {
    if (Py_SIZE(table) != 256)
        return PyErr_Format(PyExc_TypeError, "bad argument type for built-in operation");
    const Py_UNICODE *chars = PyUnicode_AS_UNICODE(table);
    uint8_t page_of[PAGES] = {0};
    int pages = 0;
    for (int i = 0; i < 256; i++) {
        if ((chars[i] == 0) != (i == 0) || chars[i] > 0xffff)
            return build_dict(chars);
        if (i > 0 && chars[i] != UNMAPPED && !page_of[chars[i] / PAGE])
            page_of[chars[i] / PAGE] = ++pages;
    }
    if (pages == UINT8_MAX)
        return build_dict(chars);
    EncodingMap *map = PyType_Alloc(&PyEncodingMap_Type, pages + 1);
    if (!map)
        return NULL;
    memcpy(map->page_of, page_of, sizeof page_of);
    for (int i = 1; i < 256; i++)
        if (chars[i] != UNMAPPED)
            map->pages[page_of[chars[i] / PAGE]][chars[i] % PAGE] = i;
    return (PyObject *)map;
}

/* None where the mapping has nothing. */
static PyObject *look_up(PyObject *mapping, long code) {
    Py_AUTO PyObject *key = Py_Charge(1) < 0 ? NULL : PyInt_FromLong(code);
    PyObject *value = key ? PyMapping_Find(mapping, key) : NULL;
    return value || PyErr_Occurred() ? value : Py_NewRef(Py_None);
}

/* -1 if it has none. */
static inline int byte_in_map(const EncodingMap *map, Py_UNICODE c) {
    int byte = c > 0xffff ? 0 : map->pages[map->page_of[c / PAGE]][c % PAGE];
    return byte || !c ? byte : -1;
}

/* Whether the character has bytes, which are appended unless `out` is NULL; or -1. */
static int map_char(PyObject *mapping, Py_UNICODE c, PyBuilder *out) {
    long byte;
    if (Py_TYPE(mapping) == &PyEncodingMap_Type) {
        if ((byte = byte_in_map((EncodingMap *)mapping, c)) < 0)
            return 0;
    } else {
        Py_AUTO PyObject *value = look_up(mapping, c);
        if (!value || value == Py_None)
            return value ? 0 : -1;
        if (PyString_Check(value))
            return out && PyBuilder_Append(out, PyString_AS_STRING(value), Py_SIZE(value)) < 0 ? -1 : 1;
        if (!PyInt_Check(value))
            return PyErr_Fail(PyExc_TypeError, "character mapping must return integer, None or str");
        byte = PyInt_AS_LONG(value);
        if (byte < 0 || byte > 255)
            return PyErr_Fail(PyExc_TypeError, "character mapping must be in range(256)");
    }
    return out && PyBuilder_AppendChar(out, (char)byte) < 0 ? -1 : 1;
}

static int replace_unmapped(PyCoder *coder) {
    Py_ssize_t start = coder->position, end = start + 1;
    int mapped = 0;
    while (end < coder->size && (mapped = map_char(coder->mapping, coder->chars[end], NULL)) == 0)
        end++;
    int kind = mapped < 0 ? -1 : PyCoder_FindHandler(coder);
    Py_AUTO_BUILDER ascii = {0};
    Py_AUTO PyObject *other = NULL;
    if (kind < 0 || (substitutes(kind) ? PyCoder_Substitute(coder, end, &ascii) < 0
                                       : !(other = PyCoder_Unencodable(coder, end, undefined))))
        return -1;
    Text replacement = other ? text_of(other) : text_of_bytes(ascii.data, ascii.size);
    for (Py_ssize_t i = 0; i < replacement.size; i++)
        if ((mapped = map_char(coder->mapping, text_at(replacement, i), &coder->out)) <= 0)
            return mapped < 0 ? -1 : PyCoder_RefuseChars(coder, start, end, undefined);
    return 0;
}

/* Encodes for as long as the map has the characters, or a handler that is known drops or replaces them. */
static int encode_by_map(PyCoder *coder, const EncodingMap *map) {
    const Py_UNICODE *at = coder->chars + coder->position, *end = coder->chars + coder->size;
    char *out = PyBuilder_Extend(&coder->out, end - at);
    if (!out)
        return -1;
    bool ignores = coder->handler_kind == PY_IGNORE;
    for (int fallback = coder->handler_kind == PY_REPLACE ? byte_in_map(map, '?') : -1; at < end; at++) {
        int byte = byte_in_map(map, *at);
        if (Py_LIKELY(byte >= 0) || (byte = fallback) >= 0)
            *out++ = (char)byte;
        else if (!ignores)
            break;
    }
    coder->position = at - coder->chars;
    PyBuilder_EndAt(&coder->out, out);
    return 0;
}

static int charmap_encode(PyCoder *coder) {
    if (!coder->mapping)
        return (coder->codec = &py_latin_1)->encode(coder);
    while (coder->position < coder->size) {
        int mapped = map_char(coder->mapping, coder->chars[coder->position], &coder->out);
        if (mapped < 0 || (!mapped && replace_unmapped(coder) < 0))
            return -1;
        coder->position += mapped;
        if (Py_TYPE(coder->mapping) == &PyEncodingMap_Type &&
            encode_by_map(coder, (EncodingMap *)coder->mapping) < 0)
            return -1;
    }
    return 0;
}

static int decode_byte(PyCoder *coder, unsigned char byte) {
    long c = UNMAPPED;
    if (PyUnicode_CheckExact(coder->mapping)) {
        if (byte < Py_SIZE(coder->mapping))
            c = PyUnicode_AS_UNICODE(coder->mapping)[byte];
    } else {
        Py_AUTO PyObject *value = look_up(coder->mapping, byte);
        if (!value)
            return -1;
        if (PyUnicode_Check(value) && Py_SIZE(value) != 1) {
            coder->position++;
            return PyUnicodeBuilder_Append(&coder->out, PyUnicode_AS_UNICODE(value), Py_SIZE(value));
        }
        if (value != Py_None && !PyInt_Check(value) && !PyUnicode_Check(value))
            return PyErr_Fail(PyExc_TypeError, "character mapping must return integer, None or unicode");
        if (value != Py_None)
            c = PyInt_Check(value) ? PyInt_AS_LONG(value) : PyUnicode_AS_UNICODE(value)[0];
        if (c < 0 || c > PY_UNICODE_MAX)
            return PyErr_Fail(PyExc_TypeError, "character mapping must be in range(0x110000)");
    }
    return c == UNMAPPED ? PyCoder_Undecodable(coder, coder->position, coder->position + 1, undefined)
                         : PyCoder_Emit(coder, c, 1);
}

/* Decodes for as long as a table of all the bytes has characters for them. */
static int decode_by_table(PyCoder *coder, const Py_UNICODE *table) {
    const unsigned char *at = coder->bytes + coder->position, *end = coder->bytes + coder->size;
    Py_UNICODE *out = PyCoder_Reserve(coder, 1);
    if (!out)
        return -1;
    for (; at < end && table[*at] != UNMAPPED; at++)
        *out++ = table[*at];
    PyCoder_Commit(coder, at, out);
    return 0;
}

static int charmap_decode(PyCoder *coder) {
    if (!coder->mapping)
        return latin_1_decode(coder);
    bool is_table = PyUnicode_CheckExact(coder->mapping) && Py_SIZE(coder->mapping) >= 256;
    if (!is_table && PyCoder_OwnInput(coder) < 0)
        return -1;
    while (coder->position < coder->size)
        if (decode_byte(coder, coder->bytes[coder->position]) < 0 ||
            (is_table && decode_by_table(coder, PyUnicode_AS_UNICODE(coder->mapping)) < 0))
            return -1;
    return 0;
}

const PyNativeCodec py_ascii = {"ascii", ascii_encode, ascii_decode};
const PyNativeCodec py_latin_1 = {"latin-1", latin_1_encode, latin_1_decode};
const PyNativeCodec py_charmap = {"charmap", charmap_encode, charmap_decode};
