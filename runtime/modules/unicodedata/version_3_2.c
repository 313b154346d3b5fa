/* Unicode 3.2, as its differences from 5.2. */
#include "runtime/modules/unicodedata/unicodedata.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Py_UNICODE first, last;
    unsigned record;
} Change;

#include "runtime/modules/unicodedata/version_3_2.inc"

static int compare_change(const void *key, const void *entry) {
    Py_UNICODE c = *(const Py_UNICODE *)key;
    return (c > ((const Change *)entry)->last) - (c < ((const Change *)entry)->first);
}

const PyCharRecord *ucd_record(Py_UNICODE c, bool old) {
    const Change *change =
        old ? bsearch(&c, changes, Py_COUNT(changes), sizeof *changes, compare_change) : NULL;
    return change ? &old_records[change->record] : PyUCD_Record(c);
}

bool ucd_is_too_new(Py_UNICODE c, bool old) {
    return old && strcmp(ucd_record(c, old)->category, "Cn") == 0;
}

Py_UNICODE ucd_old_decomposition(Py_UNICODE c) {
    for (int i = 0; i < Py_COUNT(old_decompositions); i++) {
        if (old_decompositions[i][0] == c)
            return old_decompositions[i][1];
    }
    return 0;
}
