/* Characters' properties, through two levels of tables: most blocks of characters are alike. */
#include "runtime/objects/ucd.h"

#include "runtime/objects/ucd/records.inc"

const PyCharRecord *PyUCD_Record(Py_UNICODE c) {
    c = Py_MIN(c, PY_UNICODE_MAX); /* which is unassigned */
    return &records[record_of[block_of[c >> BLOCK_BITS] << BLOCK_BITS | (c & ((1 << BLOCK_BITS) - 1))]];
}
