/* Decomposition, canonical ordering and composition, after Unicode Standard Annex 15. */
#include "runtime/core/memory.h"
#include "runtime/modules/unicodedata/unicodedata.h"
#include "runtime/objects/ucd/hangul.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Py_UNICODE code;
    uint16_t start; /* in decomposition_parts */
    uint8_t count;
    uint8_t tag; /* 0 for a canonical one */
} Decomposition;

typedef struct {
    Py_UNICODE first, second, composite;
} Composition;

#include "runtime/modules/unicodedata/decompositions.inc"

/* The characters for lead 0, vowel 0 and tail 0, of which the last stands for none. */
enum { LEAD_BASE = 0x1100, VOWEL_BASE = 0x1161, TAIL_BASE = 0x11a7 };

/* The main block of CJK ideographs, which no form changes. */
enum { FIRST_IDEOGRAPH = 0x4e00, IDEOGRAPHS = 0x5200 };

static int compare_codes(Py_UNICODE left, Py_UNICODE right) {
    return (left > right) - (left < right);
}

static int compare_decomposition(const void *key, const void *entry) {
    return compare_codes(*(const Py_UNICODE *)key, ((const Decomposition *)entry)->code);
}

static int compare_composition(const void *key, const void *entry) {
    const Composition *left = key, *right = entry;
    int order = compare_codes(left->first, right->first);
    return order ? order : compare_codes(left->second, right->second);
}

static const Decomposition *decomposition_of(Py_UNICODE c, bool old) {
    if (!Py_UNICODE_IS(c, PY_CHAR_NOT_NFKD) || ucd_is_too_new(c, old))
        return NULL;
    return bsearch(&c, decompositions, Py_COUNT(decompositions), sizeof *decompositions,
                   compare_decomposition);
}

PyObject *ucd_describe_decomposition(Py_UNICODE c, bool old) {
    const Decomposition *found = decomposition_of(c, old);
    PyBuilder text = {0};
    PyBuilder_AppendText(&text, found ? tags[found->tag] : "");
    for (int i = 0; found && i < found->count; i++)
        PyBuilder_AppendFormat(&text, "%s%04X", text.size ? " " : "", decomposition_parts[found->start + i]);
    return PyBuilder_Finish(&text);
}

/* The tables bound the recursion. */
static void decompose(PyBuilder *out, Py_UNICODE c, NormalForm form) {
    Hangul parts;
    if (hangul_split(c, &parts)) {
        Py_UNICODE jamo[] = {LEAD_BASE + parts.lead, VOWEL_BASE + parts.vowel, TAIL_BASE + parts.tail};
        PyUnicodeBuilder_Append(out, jamo, parts.tail ? 3 : 2);
        return;
    }
    if (form.old && ucd_old_decomposition(c))
        c = ucd_old_decomposition(c);
    const Decomposition *found = decomposition_of(c, form.old);
    if (!found || (found->tag && !form.compatible)) {
        PyUnicodeBuilder_AppendChar(out, c);
        return;
    }
    for (int i = 0; i < found->count; i++)
        decompose(out, decomposition_parts[found->start + i], form);
}

static unsigned class_of(Py_UNICODE c) {
    return c < 0x80 ? 0 : PyUCD_Record(c)->combining;
}

/* A counting sort, which is stable and stays linear on a long run of marks. */
static int sort_marks(Py_UNICODE *marks, Py_ssize_t count) {
    Py_AUTO_MEM Py_UNICODE *sorted = PyMem_New(Py_UNICODE, count);
    if (!sorted)
        return -1;
    Py_ssize_t starts[UINT8_MAX + 2] = {0};
    for (Py_ssize_t i = 0; i < count; i++)
        starts[class_of(marks[i]) + 1]++;
    for (int i = 1; i < Py_COUNT(starts); i++)
        starts[i] += starts[i - 1];
    for (Py_ssize_t i = 0; i < count; i++)
        sorted[starts[class_of(marks[i])]++] = marks[i];
    memcpy(marks, sorted, count * sizeof *marks);
    return 0;
}

static int order_marks(Py_UNICODE *chars, Py_ssize_t size) {
    for (Py_ssize_t start = 0, end = 0; start < size; start = ++end) {
        bool ordered = true;
        for (; end < size && class_of(chars[end]); end++)
            ordered &= end == start || class_of(chars[end - 1]) <= class_of(chars[end]);
        if (!ordered && sort_marks(chars + start, end - start) < 0)
            return -1;
    }
    return 0;
}

/* 0 if the two do not combine. */
static Py_UNICODE composite_of(Py_UNICODE first, Py_UNICODE second) {
    Hangul parts;
    if (!Py_UNICODE_IS(second, PY_CHAR_COMPOSES))
        return 0;
    if (first - LEAD_BASE < HANGUL_LEADS && second - VOWEL_BASE < HANGUL_VOWELS)
        return hangul_join((Hangul){first - LEAD_BASE, second - VOWEL_BASE});
    if (hangul_split(first, &parts) && parts.tail == 0 && second - (TAIL_BASE + 1) < HANGUL_TAILS - 1)
        return first + second - TAIL_BASE;
    const Composition *found = bsearch(&(Composition){first, second}, compositions, Py_COUNT(compositions),
                                       sizeof *compositions, compare_composition);
    return found ? found->composite : 0;
}

/* Works in place, and returns the new size. */
static Py_ssize_t compose(Py_UNICODE *chars, Py_ssize_t size) {
    Py_ssize_t kept = 0, starter = -1;
    for (Py_ssize_t i = 0; i < size; i++) {
        Py_UNICODE c = chars[i];
        bool reaches = starter >= 0 && (starter == kept - 1 || class_of(chars[kept - 1]) < class_of(c));
        Py_UNICODE composite = reaches ? composite_of(chars[starter], c) : 0;
        if (composite) {
            chars[starter] = composite;
            continue;
        }
        if (class_of(c) == 0)
            starter = kept;
        chars[kept++] = c;
    }
    return kept;
}

/* The annex's quick check: true only for text that the form leaves as it is. */
static bool is_surely_normal(const Py_UNICODE *chars, Py_ssize_t size, NormalForm form) {
    unsigned unstable = !form.composed
                            ? form.compatible ? PY_CHAR_NOT_NFKD : PY_CHAR_NOT_NFD
                            : PY_CHAR_COMPOSES | (form.compatible ? PY_CHAR_NOT_NFKC : PY_CHAR_NOT_NFC);
    for (Py_ssize_t i = 0; i < size; i++) {
        if (chars[i] < 0x80 || chars[i] - FIRST_IDEOGRAPH < IDEOGRAPHS)
            continue;
        const PyCharRecord *record = PyUCD_Record(chars[i]);
        if (record->flags & unstable ||
            (record->combining && i > 0 && class_of(chars[i - 1]) > record->combining))
            return false;
    }
    return true;
}

PyObject *ucd_normalize(PyObject *text, NormalForm form) {
    Py_AUTO_BUILDER out = {0};
    if (Py_Charge(Py_SIZE(text)) < 0)
        return NULL;
    const Py_UNICODE *given = PyUnicode_AS_UNICODE(text);
    if (!form.old && is_surely_normal(given, Py_SIZE(text), form))
        return Py_NewRef(text);
    for (Py_ssize_t start = 0, end = 0; start < Py_SIZE(text); start = ++end) {
        while (end < Py_SIZE(text) && (given[end] < 0x80 || !Py_UNICODE_IS(given[end], PY_CHAR_NOT_NFKD)))
            end++;
        PyUnicodeBuilder_Append(&out, given + start, end - start);
        if (end < Py_SIZE(text))
            decompose(&out, given[end], form);
    }
    Py_UNICODE *chars = (Py_UNICODE *)out.data;
    Py_ssize_t size = out.size / (Py_ssize_t)sizeof *chars;
    if (out.failed || order_marks(chars, size) < 0)
        return NULL;
    if (form.composed)
        size = compose(chars, size);
    bool same = size == Py_SIZE(text) && memcmp(chars, given, size * sizeof *chars) == 0;
    return same && !form.old ? Py_NewRef(text) : PyUnicode_FromUnicode(chars, size);
}
