/* The native codecs. Each is a pair of loops over a PyCoder, which holds the input, the output and what error
 * handling needs. A loop that meets bad input calls the handler, which appends a replacement and moves
 * `position` anywhere it likes, so loops keep no pointer into the input across that call. */
#pragma once

#include "runtime/codecs/codecs.h"
#include "runtime/objects/native.h"
#include "runtime/objects/text/block.h"

enum { PY_LITTLE_ENDIAN = -1, PY_MARKED_ORDER = 0, PY_BIG_ENDIAN = 1 };

/* The built-in error handlers. A coder does the work of all but the first itself, with no exception. */
typedef enum {
    PY_STRICT,
    PY_IGNORE,
    PY_REPLACE,
    PY_XMLCHARREF,
    PY_BACKSLASH,
    PY_OTHER_HANDLER
} PyHandlerKind;

typedef struct PyCoder PyCoder;

typedef struct {
    const char *name;         /* as errors show it */
    int (*encode)(PyCoder *); /* NULL for the two that PyCoder_Encode knows to need no builder */
    int (*decode)(PyCoder *);
    int byte_order;
} PyNativeCodec;

struct PyCoder {
    const PyNativeCodec *codec;
    const char *errors;
    bool partial;      /* more input may follow, so decoding stops before an unfinished character */
    int byte_order;    /* decoding sets it from a mark */
    PyObject *mapping; /* borrowed, for charmap */

    const unsigned char *bytes; /* the input when decoding */
    const Py_UNICODE *chars;    /* and when encoding */
    Py_ssize_t size, position;
    PyBuilder out;
    PyObject *input, *handler, *exception; /* owned, and made at the first error */
    PyHandlerKind handler_kind;            /* once there is a handler */
};

extern const PyNativeCodec py_ascii, py_latin_1, py_charmap, py_utf_7, py_utf_8;
extern const PyNativeCodec py_utf_16, py_utf_16_le, py_utf_16_be, py_utf_32, py_utf_32_le, py_utf_32_be;
extern const PyNativeCodec py_unicode_escape, py_raw_unicode_escape, py_unicode_internal;

static inline PyCoder PyCoder_For(const PyNativeCodec *codec, const char *errors) {
    return (PyCoder){codec, errors, .byte_order = codec->byte_order};
}

/* Each runs a coder once. Afterwards `position` says how much input was consumed. */
PyObject *PyCoder_Decode(PyCoder *coder, const char *bytes, Py_ssize_t size);
PyObject *PyCoder_Encode(PyCoder *coder, PyObject *unicode);
PyObject *PyNativeCodec_Decode(const PyNativeCodec *codec, const char *bytes, Py_ssize_t size,
                               const char *errors);

/* Goes on in a copy of the input. Call it before running Python code, which could free a buffer's memory. */
int PyCoder_OwnInput(PyCoder *coder);
/* Handles the bad bytes from `start` to `end`. */
int PyCoder_Undecodable(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason);
/* The kind of the handler, or -1. An encoder asks before it calls either of the next two. */
int PyCoder_FindHandler(PyCoder *coder);
/* Asks the handler about the characters from `position` to `end`, and gives the replacement, yet to be
 * encoded. */
PyObject *PyCoder_Unencodable(PyCoder *coder, Py_ssize_t end, const char *reason);
/* The same for a built-in handler other than the strict one, whose replacement it appends. */
int PyCoder_Substitute(PyCoder *coder, Py_ssize_t end, PyBuilder *ascii);
/* Raises UnicodeEncodeError, whatever the handler. */
int PyCoder_RefuseChars(PyCoder *coder, Py_ssize_t start, Py_ssize_t end, const char *reason);

/* For a decoder's inner loop: room for one character from each `width` bytes that are left, or NULL. */
static inline Py_UNICODE *PyCoder_Reserve(PyCoder *coder, int width) {
    return PyUnicodeBuilder_Extend(&coder->out, (coder->size - coder->position) / width);
}

/* Ends that loop, which has read up to `at` and written up to `out`. */
static inline void PyCoder_Commit(PyCoder *coder, const unsigned char *at, const Py_UNICODE *out) {
    coder->position = at - coder->bytes;
    PyBuilder_EndAt(&coder->out, out);
}

/* Appends one character to the decoded text and consumes `size` bytes. */
static inline int PyCoder_Emit(PyCoder *coder, Py_UNICODE c, Py_ssize_t size) {
    coder->position += size;
    return PyUnicodeBuilder_AppendChar(&coder->out, c);
}

static inline bool Py_IsHighSurrogate(Py_UNICODE c) {
    return c >> 10 == 0xd800 >> 10;
}

static inline bool Py_IsLowSurrogate(Py_UNICODE c) {
    return c >> 10 == 0xdc00 >> 10;
}

static inline Py_UNICODE Py_JoinSurrogates(Py_UNICODE high, Py_UNICODE low) {
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

/* The UTF-16 form of a character, and how many units that is. */
static inline int Py_SplitSurrogates(Py_UNICODE c, Py_UNICODE units[2]) {
    units[0] = c < 0x10000 ? c : 0xd800 | ((c - 0x10000) >> 10 & 0x3ff);
    units[1] = 0xdc00 | (c & 0x3ff);
    return c < 0x10000 ? 1 : 2;
}

PyObject *PyUTF8_Encode(Text text);
PyHandlerKind PyCodec_KindOfHandler(PyObject *handler);
/* Appends the ASCII that a built-in handler, other than the strict one, puts in the place of characters. */
int PyCodec_AppendSubstitute(PyBuilder *builder, PyHandlerKind kind, const Py_UNICODE *chars,
                             Py_ssize_t count);
/* What charmap encodes with, from the 256 characters that it decodes to. */
PyObject *PyCharmap_Build(PyObject *table);
/* The built-in handler of that name if encoders use it even when another is registered, or else NULL with no
 * exception set. */
PyObject *PyCodec_FixedErrorHandler(const char *name);
/* Whether `encoding`, spelt in any way that the `encodings` package takes, is among the names, each of
 * which has a space on both sides. */
bool PyCodec_IsNamed(const char *encoding, const char *names);
/* The functions of the _codecs module. */
extern PyMethodDef py_codec_functions[];
