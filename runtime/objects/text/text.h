/* The algorithms that str, unicode and bytearray share, written once over a view of their characters.
 *
 * A view fits in two registers and knows its type, which gives the width of a character and the type of a
 * result. The width is tested at run time, except in the hot loops, which TEXT_BY_WIDTH compiles for each.
 * A view of a bytearray is valid until Python code runs, so a method converts its arguments first. */
#pragma once

#include "runtime/core/errors.h"
#include "runtime/objects/buffer_protocol.h"
#include "runtime/objects/ucd.h"

#include <string.h>

typedef enum { TEXT_STR, TEXT_BYTEARRAY, TEXT_UNICODE } TextKind;

typedef struct {
    char *data;           /* never NULL */
    Py_ssize_t size : 56; /* in characters */
    TextKind kind : 8;
} Text;

#define TEXT_IS_WIDE(text) ((text).kind == TEXT_UNICODE)
/* The bytes that `count` characters take. The enumerators are chosen to make this a shift. */
#define TEXT_BYTES(text, count) ((size_t)(count) << ((text).kind & TEXT_UNICODE))
#define TEXT_POINTER(text, index) ((text).data + TEXT_BYTES(text, index))

/* Sanitized builds call these, which compiles much faster than inlining their checks everywhere. */
#ifdef PY_CHECKED
#define TEXT_INLINE __attribute__((noinline, unused)) static
#define TEXT_SPECIALIZED TEXT_INLINE
#else
#define TEXT_INLINE static inline
#define TEXT_SPECIALIZED __attribute__((always_inline)) static inline
#endif

/* Calls a TEXT_SPECIALIZED function with a text whose width the compiler knows. A bytearray passes for a str.
 */
#define TEXT_BY_WIDTH(function, text, ...)                                                                   \
    (TEXT_IS_WIDE(text) ? function((Text){(text).data, (text).size, TEXT_UNICODE}, ##__VA_ARGS__)            \
                        : function((Text){(text).data, (text).size, TEXT_STR}, ##__VA_ARGS__))

TEXT_INLINE Text text_of_bytes(const void *bytes, Py_ssize_t size) {
    return (Text){(char *)bytes, size, TEXT_STR};
}

TEXT_INLINE Text text_of_chars(const Py_UNICODE *chars, Py_ssize_t size) {
    return (Text){(char *)chars, size, TEXT_UNICODE};
}

/* memcpy, with no call for the few bytes that most copies have. Two words that overlap cover them. */
TEXT_SPECIALIZED void text_copy_bytes(char *to, const char *from, size_t size) {
#define TEXT_COPY_ENDS(word) (memcpy(to, from, word), memcpy(to + size - (word), from + size - (word), word))
    if (PY_IS_CHECKED || size > 32) {
        memcpy(to, from, size);
    } else if (size >= 8) {
        size >= 16 ? TEXT_COPY_ENDS(16) : TEXT_COPY_ENDS(8);
    } else if (size >= 4) {
        TEXT_COPY_ENDS(4);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
#undef TEXT_COPY_ENDS
}

TEXT_INLINE Text text_of_str(PyObject *op) {
    return (Text){PyString_AS_STRING(op), Py_SIZE(op), TEXT_STR};
}

Text text_of_bytearray(PyObject *op);

/* `op` is a str, a unicode or a bytearray. */
TEXT_INLINE Text text_of(PyObject *op) {
    if (PyString_Check(op))
        return text_of_str(op);
    if (PyUnicode_Check(op))
        return (Text){(char *)PyUnicode_AS_UNICODE(op), Py_SIZE(op), TEXT_UNICODE};
    return text_of_bytearray(op);
}

TEXT_INLINE Py_UNICODE text_at(Text text, Py_ssize_t index) {
    return TEXT_IS_WIDE(text) ? ((Py_UNICODE *)text.data)[index] : (unsigned char)text.data[index];
}

TEXT_INLINE void text_put(Text text, Py_ssize_t index, Py_UNICODE c) {
    if (TEXT_IS_WIDE(text))
        ((Py_UNICODE *)text.data)[index] = c;
    else
        text.data[index] = (char)c;
}

TEXT_INLINE Text text_range(Text text, Py_ssize_t start, Py_ssize_t end) {
    return (Text){TEXT_POINTER(text, start), end - start, text.kind};
}

/* Copies a piece of the same width to `at`, and returns the index after it. */
TEXT_INLINE Py_ssize_t text_copy(Text text, Py_ssize_t at, Text piece) {
    text_copy_bytes(TEXT_POINTER(text, at), piece.data, TEXT_BYTES(piece, piece.size));
    return at + piece.size;
}

extern const uint16_t text_byte_flags[256];

/* The PyCharFlag values of a character. Bytes have those of the C locale. */
TEXT_INLINE unsigned text_flags(Text text, Py_ssize_t index) {
    Py_UNICODE c = text_at(text, index);
    /* The two agree on printable ASCII, but for PY_CHAR_MIRRORED. */
    return TEXT_IS_WIDE(text) && Py_UNLIKELY(c < ' ' || c > '~') ? PyUCD_Record(c)->flags
                                                                 : text_byte_flags[c];
}

/* The two hexadecimal digits of each byte. */
extern const char text_hex_pairs[256][2];
/* One more than a digit's value, and 0 for other bytes. */
extern const int8_t text_hex_values[256];

/* The value of a hexadecimal digit, or -1. */
TEXT_INLINE int text_hex_digit(unsigned char c) {
    return text_hex_values[c] - 1;
}

/* The byte that the first two of `size` characters spell in hexadecimal, or -1. */
TEXT_INLINE int text_hex_byte(const char *digits, Py_ssize_t size) {
    int high = size >= 2 ? text_hex_digit(digits[0]) : -1, low = high >= 0 ? text_hex_digit(digits[1]) : -1;
    return low < 0 ? -1 : high << 4 | low;
}

/* Charges for looking at `count` characters. */
TEXT_INLINE int text_charge(Py_ssize_t count) {
    return Py_Charge(count >> 4);
}

void text_fill(Text text, Py_ssize_t at, Py_ssize_t count, Py_UNICODE c);
/* An object of the text's type with `size` characters to fill, and the view of them. */
PyObject *text_alloc(TextKind kind, Py_ssize_t size, Text *view);
/* A copy, or a shared string. */
PyObject *text_to_object(Text text);
/* An object for a part of `self`: itself, if that is all of it and it is an exact str or unicode. */
PyObject *text_part(PyObject *self, Text part);
PyObject *text_concat(Text left, Text right);
long text_hash(Text text);
/* -1, 0 or 1. The caller has charged. */
int text_compare(Text left, Text right);
PyObject *text_richcompare(Text left, Text right, PyCompareOp op);

enum { TEXT_ABSENT = -1, TEXT_FAILED = -2 };
/* The first index of `part` from `start` on, and the last at which it ends by `end`. */
Py_ssize_t text_find(Text text, Text part, Py_ssize_t start);
Py_ssize_t text_rfind(Text text, Text part, Py_ssize_t end);
/* The first index of a character from `start` on, or TEXT_ABSENT. The caller charges. */
Py_ssize_t text_find_char(Text text, Py_UNICODE c, Py_ssize_t start);
/* Finds occurrences that do not overlap, one after another, from either end. It looks ahead for several. */
typedef struct {
    Text text, part;   /* the part is not empty */
    int step;          /* 1 or -1 */
    Py_ssize_t wanted; /* how many more may be asked for */
    Py_ssize_t at;     /* where the search goes on */
    int next, count;
    Py_ssize_t places[32];
} TextFinder;

void text_finder_start(TextFinder *finder, Text text, Text part, int step, Py_ssize_t wanted);
/* An index, TEXT_ABSENT or TEXT_FAILED. */
Py_ssize_t text_finder_next(TextFinder *finder);

/* The part must end within the text. The caller charges. */
bool text_matches_at(Text text, Py_ssize_t at, Text part);
/* Occurrences that do not overlap, up to `limit`; -1 on failure. */
Py_ssize_t text_count(Text text, Text part, Py_ssize_t limit);

/* An argument, converted as the methods of one type convert it. TEXT_OPERAND(separator); */
typedef struct {
    Text text;
    PyObject *object; /* the argument, or the unicode that it became */
    PyBuffer held;
} TextOperand;

TEXT_INLINE void text_release(TextOperand *operand) {
    if (operand->held.owner)
        PyBuffer_Release(&operand->held);
}

#define TEXT_OPERAND(name) __attribute__((cleanup(text_release))) TextOperand name = {0}

/* A str takes a character buffer, a unicode what can be decoded, and a bytearray a memory view. */
int text_convert(TextOperand *operand, TextKind kind, PyObject *op);
/* Converts a method's receiver and its argument. A unicode argument makes a unicode of a str receiver. */
int text_convert_pair(TextOperand *subject, PyObject *self, TextOperand *operand, PyObject *argument);

/* Appends to a builder of `kind`, widening bytes if need be. */
int text_append(PyBuilder *builder, TextKind kind, Text piece);
int text_append_fill(PyBuilder *builder, TextKind kind, Py_UNICODE c, Py_ssize_t count);
/* Gives back what the last PyBuilder_Extend added beyond `end`. */
TEXT_INLINE void PyBuilder_EndAt(PyBuilder *builder, const void *end) {
    builder->size = (const char *)end - builder->data;
}

/* Appends a number as printf's "%.*ld" does. */
int PyBuilder_AppendDecimal(PyBuilder *builder, long number, int least_digits);
/* Copies out all that the builder holds, which is then fit only to be discarded. */
void PyBuilder_MoveTo(PyBuilder *builder, void *place);
PyObject *PyUnicodeBuilder_FinishUnshared(PyBuilder *builder);
/* Like CPython's formatting, it gives a string of its own even for one character. */
PyObject *text_finish(PyBuilder *builder, TextKind kind);
