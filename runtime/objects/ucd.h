/* The Unicode 5.2 character database. Its tables are generated from the reference's data by ucd/generate.py.
 * Every function takes any 32-bit value, and treats one beyond PY_UNICODE_MAX as unassigned. */
#pragma once

#include "runtime/objects/unicode.h"

typedef enum {
    PY_CHAR_ALPHA = 1,
    PY_CHAR_DECIMAL = 2,
    PY_CHAR_DIGIT = 4,
    PY_CHAR_NUMERIC = 8,
    PY_CHAR_LOWER = 16,
    PY_CHAR_UPPER = 32,
    PY_CHAR_TITLE = 64,
    PY_CHAR_SPACE = 128,
    PY_CHAR_LINEBREAK = 256,
    PY_CHAR_MIRRORED = 512,
    /* That normal form changes the character, even when it stands alone. */
    PY_CHAR_NOT_NFD = 1 << 10,
    PY_CHAR_NOT_NFC = 1 << 11,
    PY_CHAR_NOT_NFKD = 1 << 12,
    PY_CHAR_NOT_NFKC = 1 << 13,
    PY_CHAR_COMPOSES = 1 << 14, /* with a character before it */
    PY_CHAR_ALNUM = PY_CHAR_ALPHA | PY_CHAR_DECIMAL | PY_CHAR_DIGIT | PY_CHAR_NUMERIC,
} PyCharFlag;

typedef struct {
    uint16_t flags;
    int8_t decimal, digit; /* -1 for none */
    uint8_t combining;
    char category[3], bidirectional[4], east_asian_width[3];
    int32_t upper, lower, title; /* what to add to the character */
    double numeric;              /* if it has PY_CHAR_NUMERIC */
} PyCharRecord;

const PyCharRecord *PyUCD_Record(Py_UNICODE c);

/* Whether the character has any of the flags. */
#define Py_UNICODE_IS(c, any_of) ((PyUCD_Record(c)->flags & (any_of)) != 0)

static inline Py_UNICODE Py_UNICODE_TOLOWER(Py_UNICODE c) {
    return c + (Py_UNICODE)PyUCD_Record(c)->lower;
}

enum { PY_UCD_NAME_SIZE = 96 };

/* Writes the character's name with a NUL, if it has one. */
bool PyUCD_Name(Py_UNICODE c, char name[PY_UCD_NAME_SIZE]);
/* Finds the character with this name, as \N{...} does. */
bool PyUCD_Lookup(const char *name, Py_ssize_t size, Py_UNICODE *c);
