/* Changing case, and the predicates. */
#include "runtime/objects/bool.h"
#include "runtime/objects/text/methods.h"

enum { CASED = PY_CHAR_LOWER | PY_CHAR_UPPER | PY_CHAR_TITLE };

typedef enum { LOWER, UPPER, TITLE, SWAP, CAPITALIZE } Casing;

/* Which of LOWER, UPPER and TITLE a character gets. */
static Casing case_at(Text text, Py_ssize_t index, Casing casing) {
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

static inline char convert_byte(char c, Casing to) {
    bool flips = (unsigned char)(c - (to == LOWER ? 'A' : 'a')) < 26;
    return (char)(flips ? c ^ ('a' - 'A') : c);
}

/* Returns whether CPython counts that as a change, which decides whether the result is a new object. */
static bool convert_wide(Text text, Text view, Casing casing) {
    bool changed = casing == TITLE && text.size > 1;
    for (Py_ssize_t i = 0; i < text.size; i++) {
        Py_UNICODE c = text_at(text, i);
        if (c < 0x80 && casing <= UPPER) {
            Py_UNICODE converted = (unsigned char)convert_byte((char)c, casing);
            text_put(view, i, converted);
            changed |= converted != c;
            continue;
        }
        const PyCharRecord *record = PyUCD_Record(c);
        Casing to = case_at(text, i, casing);
        int32_t offset = to == LOWER ? record->lower : to == UPPER ? record->upper : record->title;
        /* Some characters have another case without being of any themselves, such as the Roman numerals. */
        bool converts = casing == SWAP         ? record->flags & (PY_CHAR_LOWER | PY_CHAR_UPPER)
                        : casing == CAPITALIZE ? !(record->flags & (i ? PY_CHAR_LOWER : PY_CHAR_UPPER))
                                               : offset;
        text_put(view, i, converts ? c + (Py_UNICODE)offset : c);
        changed |= converts;
    }
    return changed;
}

static PyObject *convert_case(PyObject *self, Casing casing) {
    Text text = text_of(self), view;
    Py_ssize_t size = text.size;
    Py_AUTO PyObject *result = text_alloc(text.kind, size, &view);
    if (!result)
        return NULL;
    if (TEXT_IS_WIDE(text))
        return convert_wide(text, view, casing) || !PyUnicode_CheckExact(self) ? take(result)
                                                                               : Py_NewRef(self);
    char *bytes = view.data;
    if (casing <= UPPER) {
        for (Py_ssize_t i = 0; i < size; i++)
            bytes[i] = convert_byte(text.data[i], casing);
    } else {
        for (Py_ssize_t i = 0; i < size; i++)
            bytes[i] = convert_byte(text.data[i], case_at(text, i, casing));
    }
    return take(result);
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

static PyObject *is_all(PyObject *self, unsigned any_of) {
    Text text = text_of(self);
    Py_ssize_t i = 0;
    while (i < text.size && text_flags(text, i) & any_of)
        i++;
    return text_charge(i) < 0 ? NULL : PyBool_FromLong(i > 0 && i == text.size);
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
static PyObject *has_casing(PyObject *self, unsigned first, unsigned rest) {
    Text text = text_of(self);
    if (text_charge(text.size) < 0)
        return NULL;
    unsigned seen = 0, previous = 0;
    for (Py_ssize_t i = 0; i < text.size; i++) {
        unsigned flags = text_flags(text, i) & CASED;
        if (flags & ~(previous ? rest : first))
            return PyBool_FromLong(false);
        seen |= previous = flags;
    }
    return PyBool_FromLong(seen);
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
