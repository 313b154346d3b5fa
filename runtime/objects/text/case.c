/* Changing case, and the predicates. */
#include "runtime/objects/bool.h"
#include "runtime/objects/text/block.h"
#include "runtime/objects/text/methods.h"

enum { CASED = PY_CHAR_LOWER | PY_CHAR_UPPER | PY_CHAR_TITLE };

typedef enum { LOWER, UPPER, TITLE, SWAP, CAPITALIZE } Casing;

/* Which of LOWER, UPPER and TITLE a character gets. */
TEXT_SPECIALIZED Casing case_at(Text text, Py_ssize_t index, Casing casing) {
    switch (casing) {
    case TITLE:
        return index > 0 && text_flags(text, index - 1) & CASED ? LOWER : TITLE;
    case SWAP:
        return text_flags(text, index) & PY_CHAR_UPPER ? LOWER : UPPER;
    case CAPITALIZE:
        return index > 0 ? LOWER : UPPER;
    default:
        return casing;
    }
}

static inline bool is_ascii_letter(unsigned char c) {
    return (unsigned char)((c | ('a' - 'A')) - 'a') < 26;
}

/* Converts bytes or ASCII from `start` on, which for TITLE is not 0. It has no branch, so that it is
 * vectorised. */
TEXT_SPECIALIZED void convert_ascii(Text text, char *restrict out, Py_ssize_t start, Casing casing) {
    for (Py_ssize_t i = start; i < text.size; i++) {
        Py_UNICODE c = text_at(text, i), bit = is_ascii_letter(c) ? 'a' - 'A' : 0;
        bool lowers = casing == TITLE ? is_ascii_letter(text_at(text, i - 1)) : casing != UPPER;
        text_put((Text){out, text.size, text.kind}, i,
                 casing == SWAP ? c ^ bit
                 : lowers       ? c | bit
                                : c & ~bit);
    }
}

/* Returns whether CPython counts that as a change, which decides whether the result is a new object. */
TEXT_SPECIALIZED bool convert_wide(Text text, Text view, Py_ssize_t i, Casing casing) {
    Py_UNICODE c = text_at(text, i);
    const PyCharRecord *record = PyUCD_Record(c);
    Casing to = case_at(text, i, casing);
    int32_t offset = to == LOWER ? record->lower : to == UPPER ? record->upper : record->title;
    /* Some characters have another case without being of any themselves, such as the Roman numerals. */
    bool converts = casing == SWAP         ? record->flags & (PY_CHAR_LOWER | PY_CHAR_UPPER)
                    : casing == CAPITALIZE ? !(record->flags & (i ? PY_CHAR_LOWER : PY_CHAR_UPPER))
                                           : offset;
    text_put(view, i, converts ? c + (Py_UNICODE)offset : c);
    return converts;
}

TEXT_SPECIALIZED PyObject *convert_case(PyObject *self, Casing casing) {
    Text text = text_of(self), view;
    Py_AUTO PyObject *result = text_alloc(text.kind, text.size, &view);
    if (!result)
        return NULL;
    if (!TEXT_IS_WIDE(text)) {
        text = text_of_bytes(text.data, text.size);
        convert_ascii(text_range(text, 0, text.size > 0), view.data, 0,
                      casing == TITLE || casing == CAPITALIZE ? UPPER : casing);
        convert_ascii(text, view.data, 1, casing);
        return take(result);
    }
    text = text_of_chars(PyUnicode_AS_UNICODE(self), text.size);
    view.kind = TEXT_UNICODE;
    bool changed = casing == TITLE && text.size > 1;
    if (casing <= UPPER && text_bits_used(text) < 0x80) {
        convert_ascii(text, view.data, 0, casing);
        changed = text_compare(text, view) != 0;
    } else {
        for (Py_ssize_t i = 0; i < text.size; i++)
            changed |= convert_wide(text, view, i, casing);
    }
    return changed || !PyUnicode_CheckExact(self) ? take(result) : Py_NewRef(self);
}

TEXT_METHOD(lower) {
    return convert_case(self, LOWER);
}

TEXT_METHOD(upper) {
    return convert_case(self, UPPER);
}

TEXT_METHOD(title) {
    return convert_case(self, TITLE);
}

TEXT_METHOD(swapcase) {
    return convert_case(self, SWAP);
}

TEXT_METHOD(capitalize) {
    return convert_case(self, CAPITALIZE);
}

/* How many characters at the start have any of the flags. */
TEXT_SPECIALIZED Py_ssize_t count_flagged(Text text, unsigned any_of) {
    Py_ssize_t i = 0;
    while (i + TEXT_BLOCK <= text.size && text_block_flagged(text, i, any_of) == TEXT_WHOLE_BLOCK)
        i += TEXT_BLOCK;
    while (i < text.size && text_flags(text, i) & any_of)
        i++;
    return i;
}

static PyObject *is_all(PyObject *self, unsigned any_of) {
    Text text = text_of(self);
    Py_ssize_t count = TEXT_BY_WIDTH(count_flagged, text, any_of);
    return text_charge(count) < 0 ? NULL : PyBool_FromLong(count > 0 && count == text.size);
}

TEXT_METHOD(isalnum) {
    return is_all(self, PY_CHAR_ALNUM);
}

TEXT_METHOD(isalpha) {
    return is_all(self, PY_CHAR_ALPHA);
}

TEXT_METHOD(isdecimal) {
    return is_all(self, PY_CHAR_DECIMAL);
}

TEXT_METHOD(isdigit) {
    return is_all(self, PY_CHAR_DIGIT);
}

TEXT_METHOD(isnumeric) {
    return is_all(self, PY_CHAR_NUMERIC);
}

TEXT_METHOD(isspace) {
    return is_all(self, PY_CHAR_SPACE);
}

/* Whether there is a word, and each has one of `first` for its first letter and one of `rest` for the others.
 */
TEXT_SPECIALIZED bool words_have_casing(Text text, unsigned first, unsigned rest) {
    unsigned seen = 0, previous = 0;
    for (Py_ssize_t i = 0; i < text.size; i++) {
        unsigned flags = text_flags(text, i) & CASED;
        if (flags & ~(previous ? rest : first))
            return false;
        seen |= previous = flags;
    }
    return seen;
}

TEXT_SPECIALIZED PyObject *has_casing(PyObject *self, unsigned first, unsigned rest) {
    Text text = text_of(self);
    return text_charge(text.size) < 0 ? NULL
                                      : PyBool_FromLong(TEXT_BY_WIDTH(words_have_casing, text, first, rest));
}

TEXT_METHOD(islower) {
    return has_casing(self, PY_CHAR_LOWER, PY_CHAR_LOWER);
}

TEXT_METHOD(isupper) {
    return has_casing(self, PY_CHAR_UPPER, PY_CHAR_UPPER);
}

TEXT_METHOD(istitle) {
    return has_casing(self, PY_CHAR_UPPER | PY_CHAR_TITLE, PY_CHAR_LOWER);
}
