/* Hangul syllables are in no table: each is numbered by its leading consonant, its vowel and its tail, and
 * both its name and its decomposition follow from those. Tail 0 is no tail. */
#pragma once

#include "runtime/objects/unicode.h"

enum { HANGUL_FIRST = 0xac00, HANGUL_LEADS = 19, HANGUL_VOWELS = 21, HANGUL_TAILS = 28 };

typedef struct {
    unsigned lead, vowel, tail;
} Hangul;

static inline bool hangul_split(Py_UNICODE c, Hangul *parts) {
    unsigned index = c - HANGUL_FIRST;
    *parts = (Hangul){index / HANGUL_TAILS / HANGUL_VOWELS, index / HANGUL_TAILS % HANGUL_VOWELS,
                      index % HANGUL_TAILS};
    return parts->lead < HANGUL_LEADS;
}

static inline Py_UNICODE hangul_join(Hangul parts) {
    return HANGUL_FIRST + (parts.lead * HANGUL_VOWELS + parts.vowel) * HANGUL_TAILS + parts.tail;
}
