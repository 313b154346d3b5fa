/* A regular expression as the library's sre_compile emits it: a row of 32-bit words.
 *
 *     BRANCH (skip body JUMP skip)... 0             ASSERT, ASSERT_NOT skip behind body SUCCESS
 *     REPEAT skip min max body MAX_UNTIL|MIN_UNTIL   REPEAT_ONE, MIN_REPEAT_ONE skip min max item SUCCESS
 *     IN, IN_IGNORE skip member... FAILURE           GROUPREF_EXISTS group skip yes [JUMP skip no]
 *     INFO skip flags min max [size skip prefix overlaps | member... FAILURE]
 *
 * A skip counts from its own word. Loading checks all of this structure, so the engine checks none. It also
 * works out each set's answers for the first 256 characters, and notes where in the word that opens the set.
 */
#pragma once

#include "runtime/core/object.h"

typedef uint32_t SreCode;

typedef enum {
    SRE_FAILURE,
    SRE_SUCCESS,
    SRE_ANY,
    SRE_ANY_ALL,
    SRE_ASSERT,
    SRE_ASSERT_NOT,
    SRE_AT,
    SRE_BRANCH,
    SRE_CALL,
    SRE_CATEGORY,
    SRE_CHARSET,
    SRE_BIGCHARSET,
    SRE_GROUPREF,
    SRE_GROUPREF_EXISTS,
    SRE_GROUPREF_IGNORE,
    SRE_IN,
    SRE_IN_IGNORE,
    SRE_INFO,
    SRE_JUMP,
    SRE_LITERAL,
    SRE_LITERAL_IGNORE,
    SRE_MARK,
    SRE_MAX_UNTIL,
    SRE_MIN_UNTIL,
    SRE_NOT_LITERAL,
    SRE_NOT_LITERAL_IGNORE,
    SRE_NEGATE,
    SRE_RANGE,
    SRE_REPEAT,
    SRE_REPEAT_ONE,
    SRE_SUBPATTERN,
    SRE_MIN_REPEAT_ONE,
} SreOpcode;

typedef enum {
    SRE_AT_BEGINNING,
    SRE_AT_BEGINNING_LINE,
    SRE_AT_BEGINNING_STRING,
    SRE_AT_BOUNDARY,
    SRE_AT_NON_BOUNDARY,
    SRE_AT_END,
    SRE_AT_END_LINE,
    SRE_AT_END_STRING,
    SRE_AT_LOC_BOUNDARY,
    SRE_AT_LOC_NON_BOUNDARY,
    SRE_AT_UNI_BOUNDARY,
    SRE_AT_UNI_NON_BOUNDARY,
    SRE_AT_COUNT,
} SrePlace;

/* The odd number after each is its complement. The locale is always "C". */
typedef enum {
    SRE_DIGIT = 0,
    SRE_SPACE = 2,
    SRE_WORD = 4,
    SRE_LINEBREAK = 6,
    SRE_LOC_WORD = 8,
    SRE_UNI_DIGIT = 10,
    SRE_UNI_SPACE = 12,
    SRE_UNI_WORD = 14,
    SRE_UNI_LINEBREAK = 16,
    SRE_CATEGORY_COUNT = 18,
} SreCategory;

enum { SRE_FLAG_LOCALE = 4, SRE_FLAG_UNICODE = 32 };
enum { SRE_INFO_PREFIX = 1, SRE_INFO_LITERAL = 2, SRE_INFO_CHARSET = 4 };
enum { SRE_MAGIC = 20031017, SRE_MAX_GROUPS = 100 };
#define SRE_MAXREPEAT UINT32_MAX

/* In words: a bitmap of 256 characters, and BIGCHARSET's index of one byte for each 256 characters. */
enum { SRE_BITMAP_SIZE = 8, SRE_BLOCK_INDEX_SIZE = 64 };
enum { SRE_OPCODE_BITS = 8 };

typedef struct {
    SreCode bits[SRE_BITMAP_SIZE];
} SreBitmap;

typedef struct {
    SreCode *code;
    Py_ssize_t size, groups;
    int flags;
    SreBitmap *bitmaps;
    Py_ssize_t bitmap_count, bitmap_capacity;
} SreProgram;

/* Fills in a program that has only its flags and groups, from a list of integers. */
int SreProgram_Load(SreProgram *program, PyObject *words);
void SreProgram_Free(SreProgram *program);

SreCode Sre_Lower(SreCode c, int flags);
bool Sre_InCategory(SreCode c, SreCategory category);
bool Sre_InSet(SreCode c, const SreCode *members);

static inline SreOpcode Sre_Opcode(const SreCode *instruction) {
    return *instruction & ((1 << SRE_OPCODE_BITS) - 1);
}

static inline bool Sre_InBitmap(SreCode c, const SreCode *bits) {
    return bits[c >> 5] >> (c & 31) & 1;
}

/* For an IN, an IN_IGNORE, or an INFO that has a set. */
static inline const SreCode *SreProgram_Bitmap(const SreProgram *program, const SreCode *instruction) {
    return program->bitmaps[*instruction >> SRE_OPCODE_BITS].bits;
}
