/* Searching, and the methods that only search. */
#include "runtime/objects/bool.h"
#include "runtime/objects/text/methods.h"
#include "runtime/objects/tuple.h"

#include <wchar.h>

/* Looking for the first character is quickest, until it has misled this often. */
enum { MISSES_ALLOWED = 16 };
/* memmem gets this much at a time, because sanitizers check all that it is given. */
enum { WINDOW = 4096 };

Py_ssize_t text_find_char(Text text, Py_UNICODE c, Py_ssize_t start) {
    if (TEXT_IS_WIDE(text)) {
        const wchar_t *chars = (wchar_t *)text.data;
        const wchar_t *found = wmemchr(chars + start, (wchar_t)c, text.size - start);
        return found ? found - chars : TEXT_ABSENT;
    }
    const char *found = memchr(text.data + start, (int)c, text.size - start);
    return found ? found - text.data : TEXT_ABSENT;
}

static bool matches_at(Text text, Py_ssize_t at, Text part) {
    enum { WORTH_A_CALL = 8 };
    const char *bytes = TEXT_POINTER(text, at);
    size_t size = TEXT_BYTES(part, part.size), same = 0;
    while (same < Py_MIN(size, WORTH_A_CALL) && bytes[same] == part.data[same])
        same++;
    return same == size || (same == WORTH_A_CALL && memcmp(bytes, part.data, size) == 0);
}

/* Linear in the text. A match that straddles wide characters is passed over. */
static Py_ssize_t find_by_bytes(Text text, Text part, Py_ssize_t start) {
    size_t size = TEXT_BYTES(text, text.size), wanted = TEXT_BYTES(part, part.size),
           width = TEXT_BYTES(text, 1);
    for (size_t at = TEXT_BYTES(text, start); at + wanted <= size;) {
        size_t window = Py_MIN(size - at, WINDOW + 4 * wanted);
        const char *found = memmem(text.data + at, window, part.data, wanted);
        at = found ? (size_t)(found - text.data) : at + window - wanted;
        if (found && at % width == 0)
            return (Py_ssize_t)(at / width);
        if (found && Py_Charge(1 + part.size / 16) < 0)
            return TEXT_FAILED;
        at++;
    }
    return TEXT_ABSENT;
}

static Py_ssize_t find_forward(Text text, Text part, Py_ssize_t start) {
    Text starts = text_range(text, 0, (Py_ssize_t)text.size - part.size + 1);
    for (int misses = 0; misses < MISSES_ALLOWED; misses++, start++) {
        start = text_find_char(starts, text_at(part, 0), start);
        if (start < 0 || matches_at(text, start, part))
            return start;
    }
    return find_by_bytes(text, part, start);
}

Py_ssize_t text_find(Text text, Text part, Py_ssize_t start) {
    if (part.size > text.size - start)
        return TEXT_ABSENT;
    Py_ssize_t found = part.size == 1 ? text_find_char(text, text_at(part, 0), start)
                       : part.size    ? find_forward(text, part, start)
                                      : start;
    return text_charge((found < 0 ? text.size : found + part.size) - start) < 0 ? TEXT_FAILED : found;
}

static Py_UNICODE from_end(Text text, Py_ssize_t distance) {
    return text_at(text, text.size - 1 - distance);
}

/* libc searches backwards only for a byte, so this is Rabin-Karp: linear but for collisions, which are
 * charged. */
Py_ssize_t text_rfind(Text text, Text part, Py_ssize_t end) {
    const uint64_t base = 0x100000001b3;
    Py_ssize_t at = end - part.size;
    if (at < 0)
        return TEXT_ABSENT;
    if (part.size == 1 && !TEXT_IS_WIDE(text)) {
        const char *found = memrchr(text.data, part.data[0], end);
        at = found ? found - text.data : TEXT_ABSENT;
        return text_charge(end - at) < 0 ? TEXT_FAILED : at;
    }
    uint64_t wanted = 0, window = 0, weight = 1;
    for (Py_ssize_t i = 0; i < part.size; i++, weight *= base) {
        wanted = wanted * base + from_end(part, i);
        window = window * base + text_at(text, end - 1 - i);
    }
    for (;; at--) {
        if (window == wanted && text_charge(part.size) < 0)
            return TEXT_FAILED;
        bool found = window == wanted && matches_at(text, at, part);
        if (found || at == 0)
            return text_charge(end - at) < 0 ? TEXT_FAILED : found ? at : TEXT_ABSENT;
        window = window * base + text_at(text, at - 1) - weight * text_at(text, at - 1 + part.size);
    }
}

Py_ssize_t text_count(Text text, Text part, Py_ssize_t limit) {
    if (part.size == 0)
        return Py_MIN((Py_ssize_t)text.size + 1, limit);
    Py_ssize_t count = 0, at = 0;
    if (part.size == 1 && !TEXT_IS_WIDE(text) && limit >= text.size) {
        for (; at < text.size; at++)
            count += text.data[at] == part.data[0];
        return text_charge(text.size) < 0 ? -1 : count;
    }
    for (; count < limit && (at = text_find(text, part, at)) >= 0; count++)
        at += part.size;
    return at == TEXT_FAILED || Py_Charge(count) < 0 ? -1 : count;
}

int text_contains(PyObject *self, PyObject *part) {
    if (PyString_Check(self) && !PyBaseString_Check(part))
        return PyErr_Fail(PyExc_TypeError, "'in <string>' requires string as left operand, not %.200s",
                          Py_TYPE_NAME(part));
    TEXT_OPERAND(subject);
    TEXT_OPERAND(wanted);
    if (text_convert_pair(&subject, self, &wanted, part) < 0)
        return -1;
    Py_ssize_t found = text_find(subject.text, wanted.text, 0);
    return found == TEXT_FAILED ? -1 : found >= 0;
}

typedef enum { FIND, RFIND, COUNT, PREFIX, SUFFIX } Search;

/* Searches between the bounds args[1] and args[2]. Gives an index, a count or a verdict, or TEXT_FAILED. */
static Py_ssize_t search(PyObject *self, PyObject *wanted, const PyArg *args, Search how) {
    TEXT_OPERAND(subject);
    TEXT_OPERAND(operand);
    if (text_convert_pair(&subject, self, &operand, wanted) < 0)
        return TEXT_FAILED;
    Text part = operand.text;
    Py_ssize_t size = subject.text.size, start = args[1].i, end = args[2].i;
    start = start < 0 ? Py_MAX(start + size, 0) : start;
    end = end < 0 ? Py_MAX(end + size, 0) : Py_MIN(end, size);
    if (end - start < part.size) /* but an empty unicode is a prefix and a suffix within any bounds */
        return how <= RFIND ? TEXT_ABSENT : how >= PREFIX && TEXT_IS_WIDE(part) && part.size == 0;
    Text text = text_range(subject.text, start, end);
    if (how >= PREFIX)
        return text_charge(part.size) < 0
                   ? TEXT_FAILED
                   : matches_at(text, how == PREFIX ? 0 : end - start - part.size, part);
    if (how == COUNT) {
        Py_ssize_t count = text_count(text, part, PY_SSIZE_T_MAX);
        return count < 0 ? TEXT_FAILED : count;
    }
    Py_ssize_t found = how == FIND ? text_find(text, part, 0) : text_rfind(text, part, text.size);
    return found < 0 ? found : start + found;
}

static PyObject *search_result(PyObject *self, const PyArg *args, Search how, bool required) {
    Py_ssize_t found = search(self, args[0].o, args, how);
    if (found == TEXT_ABSENT && required)
        return PyErr_Format(PyExc_ValueError, "%s not found",
                            PyBaseString_Check(self) ? "substring" : "subsection");
    return found == TEXT_FAILED ? NULL : PyInt_FromLong(found);
}

TEXT_METHOD(find) {
    return search_result(self, args, FIND, false);
}

TEXT_METHOD(rfind) {
    return search_result(self, args, RFIND, false);
}

TEXT_METHOD(index) {
    return search_result(self, args, FIND, true);
}

TEXT_METHOD(rindex) {
    return search_result(self, args, RFIND, true);
}

TEXT_METHOD(count) {
    return search_result(self, args, COUNT, false);
}

static PyObject *has_affix(PyObject *self, const PyArg *args, Search how) {
    PyObject *affix = args[0].o;
    Py_ssize_t verdict = 0;
    if (PyTuple_Check(affix)) {
        for (Py_ssize_t i = 0; verdict == 0 && i < Py_SIZE(affix); i++)
            verdict = Py_Charge(1) < 0 ? TEXT_FAILED : search(self, PyTuple_ITEMS(affix)[i], args, how);
    } else if ((verdict = search(self, affix, args, how)) < 0 && PyBaseString_Check(self) &&
               PyErr_Catch(PyExc_TypeError)) {
        return PyErr_Format(PyExc_TypeError, "%s first arg must be str, unicode, or tuple, not %s",
                            how == PREFIX ? "startswith" : "endswith", Py_TYPE_NAME(affix));
    }
    return PyBool_UnlessFailed((int)verdict);
}

TEXT_METHOD(startswith) {
    return has_affix(self, args, PREFIX);
}

TEXT_METHOD(endswith) {
    return has_affix(self, args, SUFFIX);
}
