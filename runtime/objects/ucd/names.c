/* Characters' names. They are stored in the order of their characters, in small groups within which each name
 * gives only how it differs from the one before. A name's place in that order is its ordinal. */
#include "runtime/objects/text/block.h"
#include "runtime/objects/ucd.h"
#include "runtime/objects/ucd/hangul.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Py_UNICODE first, last;
    unsigned ordinal; /* of the first */
} Run;

#include "runtime/objects/ucd/names.inc"

_Static_assert((int)LONGEST_NAME < PY_UCD_NAME_SIZE, "a name must fit");

#define HANGUL_PREFIX "HANGUL SYLLABLE "
#define IDEOGRAPH_PREFIX "CJK UNIFIED IDEOGRAPH-"

static int compare_character(const void *key, const void *entry) {
    Py_UNICODE c = *(const Py_UNICODE *)key;
    const Run *run = entry;
    return (c > run->last) - (c < run->first);
}

static int compare_ordinal(const void *key, const void *entry) {
    const Run *run = entry;
    return compare_character(key, &(Run){run->ordinal, run->ordinal + run->last - run->first});
}

#define SEARCH(table, key, compare) bsearch(key, table, Py_COUNT(table), sizeof *(table), compare)

static void unpack_name(unsigned ordinal, char name[PY_UCD_NAME_SIZE]) {
    Text all = text_of_bytes(groups, sizeof groups);
    Py_ssize_t at = group_starts[ordinal / NAMES_PER_GROUP], size = 0;
    for (unsigned i = 0; i <= ordinal % NAMES_PER_GROUP; i++) {
        Py_ssize_t shared = (groups[at] - '0') * 10 + (groups[at + 1] - '0'),
                   end = text_find_either(all, at + 2, ';', ';');
        size = text_copy(text_of_bytes(name, PY_UCD_NAME_SIZE), shared, text_range(all, at + 2, end));
        at = end + 1;
    }
    name[size] = '\0';
}

bool PyUCD_Name(Py_UNICODE c, char name[PY_UCD_NAME_SIZE]) {
    Hangul parts;
    const Run *run = SEARCH(named_runs, &c, compare_character);
    if (run)
        unpack_name(run->ordinal + c - run->first, name);
    else if (hangul_split(c, &parts))
        stpcpy(stpcpy(stpcpy(stpcpy(name, HANGUL_PREFIX), leads[parts.lead]), vowels[parts.vowel]),
               tails[parts.tail]);
    else if (SEARCH(ideographs, &c, compare_character))
        snprintf(name, PY_UCD_NAME_SIZE, IDEOGRAPH_PREFIX "%X", c);
    else
        return false;
    return true;
}

static bool skip_prefix(const char **text, const char *prefix) {
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Skips the longest of the spellings that starts the text. */
static bool skip_jamo(const char **text, const char spellings[][4], unsigned count, unsigned *index) {
    const char *best = NULL;
    for (unsigned i = 0; i < count; i++) {
        const char *rest = *text;
        if (skip_prefix(&rest, spellings[i]) && (!best || rest > best)) {
            best = rest;
            *index = i;
        }
    }
    *text = best;
    return best;
}

static bool find_hangul(const char *text, Py_UNICODE *c) {
    Hangul parts;
    if (!skip_jamo(&text, leads, HANGUL_LEADS, &parts.lead) ||
        !skip_jamo(&text, vowels, HANGUL_VOWELS, &parts.vowel) ||
        !skip_jamo(&text, tails, HANGUL_TAILS, &parts.tail))
        return false;
    *c = hangul_join(parts);
    return !*text;
}

static bool find_ideograph(const char *digits, Py_UNICODE *c) {
    size_t count = strspn(digits, "0123456789ABCDEF");
    *c = (Py_UNICODE)strtoul(digits, NULL, 16);
    return !digits[count] && (count == 4 || count == 5) && SEARCH(ideographs, c, compare_character);
}

/* The ordinal of a name in capitals, or -1. generate.py lays out the table by the same hash. */
static long find_stored(const char *wanted, Py_ssize_t size) {
    uint32_t hash = 0;
    for (Py_ssize_t i = 0; i < size; i++)
        hash = hash * 33 + (unsigned char)wanted[i];
    for (size_t slot = hash * 2654435761U >> 17; name_slots[slot]; slot = (slot + 1) % Py_COUNT(name_slots)) {
        char name[PY_UCD_NAME_SIZE];
        unpack_name(name_slots[slot] - 1, name);
        if (strcmp(name, wanted) == 0)
            return name_slots[slot] - 1;
    }
    return -1;
}

bool PyUCD_Lookup(const char *name, Py_ssize_t size, Py_UNICODE *c) {
    char copy[PY_UCD_NAME_SIZE] = "";
    if (size > LONGEST_NAME || memchr(name, 0, size))
        return false;
    const char *rest = memcpy(copy, name, size);
    /* As in CPython, only the names that are computed must be in capitals. */
    if (skip_prefix(&rest, HANGUL_PREFIX))
        return find_hangul(rest, c);
    if (skip_prefix(&rest, IDEOGRAPH_PREFIX))
        return find_ideograph(rest, c);
    for (Py_ssize_t i = 0; i < size; i++)
        copy[i] -= copy[i] >= 'a' && copy[i] <= 'z' ? 'a' - 'A' : 0;
    long ordinal = find_stored(copy, size);
    if (ordinal >= 0) {
        const Run *run = SEARCH(named_runs, &(Py_UNICODE){(Py_UNICODE)ordinal}, compare_ordinal);
        *c = run->first + (unsigned)ordinal - run->ordinal;
    }
    return ordinal >= 0;
}
