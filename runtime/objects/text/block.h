/* Looking at sixteen characters of either width at once, with the compiler's vector types.
 *
 * A test gives a mask, whose bit i is set if it holds for the character at `at + i`. The whole block must lie
 * inside the text. */
#pragma once

#include "runtime/objects/text/text.h"

enum { TEXT_BLOCK = 16, TEXT_WHOLE_BLOCK = (1 << TEXT_BLOCK) - 1 };

typedef unsigned char TextByteBlock __attribute__((vector_size(TEXT_BLOCK), aligned(1)));
typedef Py_UNICODE TextWideBlock __attribute__((vector_size(TEXT_BLOCK * sizeof(Py_UNICODE)), aligned(1)));
typedef char TextVerdicts __attribute__((vector_size(TEXT_BLOCK)));

TEXT_SPECIALIZED unsigned text_block_mask(TextVerdicts verdicts) {
#ifdef __SSE2__
    return (unsigned)__builtin_ia32_pmovmskb128(verdicts);
#else
    unsigned mask = 0;
    for (int i = 0; i < TEXT_BLOCK; i++)
        mask |= (verdicts[i] & 1U) << i;
    return mask;
#endif
}

/* The bounds must be characters of the text's width. */
TEXT_SPECIALIZED unsigned text_block_within(Text text, Py_ssize_t at, Py_UNICODE low, Py_UNICODE high) {
    if (!TEXT_IS_WIDE(text)) {
        TextByteBlock bytes = *(const TextByteBlock *)(text.data + at);
        return text_block_mask((TextVerdicts)(bytes - (unsigned char)low <= (unsigned char)(high - low)));
    }
    TextWideBlock chars = *(const TextWideBlock *)((Py_UNICODE *)text.data + at);
    return text_block_mask(__builtin_convertvector(chars - low <= high - low, TextVerdicts));
}

TEXT_SPECIALIZED unsigned text_block_equal(Text text, Py_ssize_t at, Py_UNICODE c) {
    return text_block_within(text, at, c, c);
}

/* The letters, digits and spaces of ASCII that have any of these PyCharFlag values. */
TEXT_SPECIALIZED unsigned text_block_flagged(Text text, Py_ssize_t at, unsigned any_of) {
    return (any_of & (PY_CHAR_ALPHA | PY_CHAR_LOWER) ? text_block_within(text, at, 'a', 'z') : 0) |
           (any_of & (PY_CHAR_ALPHA | PY_CHAR_UPPER) ? text_block_within(text, at, 'A', 'Z') : 0) |
           (any_of & (PY_CHAR_DECIMAL | PY_CHAR_DIGIT | PY_CHAR_NUMERIC)
                ? text_block_within(text, at, '0', '9')
                : 0) |
           (any_of & PY_CHAR_SPACE ? text_block_equal(text, at, ' ') : 0);
}

/* Copies a block to a text of any width. A character that does not fit there loses its high bits. */
TEXT_SPECIALIZED void text_block_copy(Text to, Py_ssize_t to_at, Text from, Py_ssize_t at) {
    void *target = TEXT_POINTER(to, to_at);
    const void *source = TEXT_POINTER(from, at);
    if (TEXT_IS_WIDE(to) == TEXT_IS_WIDE(from))
        memcpy(target, source, TEXT_BYTES(to, TEXT_BLOCK));
    else if (TEXT_IS_WIDE(to))
        *(TextWideBlock *)target = __builtin_convertvector(*(const TextByteBlock *)source, TextWideBlock);
    else
        *(TextByteBlock *)target = __builtin_convertvector(*(const TextWideBlock *)source, TextByteBlock);
}

/* Copies the characters up to `high` with which `from` starts, and counts them. `to` must have room for all
 * of `from`, and what follows the copy there is garbage. */
TEXT_SPECIALIZED Py_ssize_t text_copy_run(Text to, Text from, Py_UNICODE high) {
    Py_ssize_t at = 0;
    for (; at + TEXT_BLOCK <= from.size; at += TEXT_BLOCK) {
        unsigned plain = text_block_within(from, at, 0, high);
        text_block_copy(to, at, from, at);
        if (plain != TEXT_WHOLE_BLOCK)
            return at + __builtin_ctz(~plain);
    }
    for (; at < from.size && text_at(from, at) <= high; at++)
        text_put(to, at, text_at(from, at));
    return at;
}

/* All the bits that any character has. Less than a power of two, it says that each character is. */
TEXT_SPECIALIZED Py_UNICODE text_bits_used(Text text) {
    Py_UNICODE wide = 0;
    unsigned char narrow = 0;
    for (Py_ssize_t i = 0; i < text.size; i++) {
        wide |= text_at(text, i);
        narrow |= (unsigned char)text_at(text, i);
    }
    return TEXT_IS_WIDE(text) ? wide : narrow;
}

/* The first index from `at` on of `a` or `b`, or else the size. */
TEXT_SPECIALIZED Py_ssize_t text_find_either(Text text, Py_ssize_t at, Py_UNICODE a, Py_UNICODE b) {
    for (; at + TEXT_BLOCK <= text.size; at += TEXT_BLOCK) {
        unsigned found = text_block_equal(text, at, a) | text_block_equal(text, at, b);
        if (found)
            return at + __builtin_ctz(found);
    }
    while (at < text.size && text_at(text, at) != a && text_at(text, at) != b)
        at++;
    return at;
}
