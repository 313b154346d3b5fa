/* Classes and sets of characters. */
#include "runtime/modules/sre/program.h"
#include "runtime/objects/ucd.h"

SreCode Sre_Lower(SreCode c, int flags) {
    if (c >= 128 && (flags & (SRE_FLAG_LOCALE | SRE_FLAG_UNICODE)) == SRE_FLAG_UNICODE)
        return Py_UNICODE_TOLOWER(c);
    return c - 'A' < 26 ? c | 0x20 : c;
}

static bool in_plain_category(SreCode c, SreCategory category) {
    switch (category) {
    case SRE_DIGIT:
        return c - '0' < 10;
    case SRE_SPACE:
        return c == ' ' || c - '\t' <= '\r' - '\t';
    case SRE_LINEBREAK:
        return c == '\n';
    case SRE_UNI_DIGIT:
        return Py_UNICODE_IS(c, PY_CHAR_DECIMAL);
    case SRE_UNI_SPACE:
        return Py_UNICODE_IS(c, PY_CHAR_SPACE);
    case SRE_UNI_WORD:
        return c == '_' || Py_UNICODE_IS(c, PY_CHAR_ALNUM);
    case SRE_UNI_LINEBREAK:
        return Py_UNICODE_IS(c, PY_CHAR_LINEBREAK);
    default:
        return (c | 0x20) - 'a' < 26 || c - '0' < 10 || c == '_';
    }
}

bool Sre_InCategory(SreCode c, SreCategory category) {
    return in_plain_category(c, category & ~1U) != (category & 1);
}

static bool in_big_set(SreCode c, const SreCode *index) {
    if (c > UINT16_MAX)
        return false;
    Py_ssize_t block = ((const uint8_t *)index)[c >> 8];
    return Sre_InBitmap(c & 0xff, index + SRE_BLOCK_INDEX_SIZE + block * SRE_BITMAP_SIZE);
}

bool Sre_InSet(SreCode c, const SreCode *members) {
    bool negated = false, found = false;
    for (const SreCode *at = members; !found;) {
        switch (*at++) {
        case SRE_FAILURE:
            return negated;
        case SRE_NEGATE:
            negated = !negated;
            break;
        case SRE_LITERAL:
            found = c == *at++;
            break;
        case SRE_CATEGORY:
            found = Sre_InCategory(c, *at++);
            break;
        case SRE_RANGE:
            found = at[0] <= c && c <= at[1];
            at += 2;
            break;
        case SRE_CHARSET:
            found = c < 256 && Sre_InBitmap(c, at);
            at += SRE_BITMAP_SIZE;
            break;
        default:
            found = in_big_set(c, at + 1);
            at += 1 + SRE_BLOCK_INDEX_SIZE + (size_t)at[0] * SRE_BITMAP_SIZE;
        }
    }
    return !negated;
}
