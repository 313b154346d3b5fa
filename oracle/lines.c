/* The search is that of Myers, "An O(ND) Difference Algorithm and Its Variations" (1986). */
#include "oracle/lines.h"

#include <stdlib.h>

enum { MOST_EDITS = 1024 };

Lines lines_split(Span text) {
    Bytes array = {0};
    for (Span line; (line = span_take_line(&text)).size;)
        BYTES_PUSH(&array, line);
    return (Lines){(Span *)array.data, array.size / sizeof(Span)};
}

void lines_free(Lines *lines) {
    free(lines->at);
}

void hunks_free(Hunks *hunks) {
    free(hunks->at);
}

/* Joins the hunk to the last one if they touch. */
static void add_hunk(Bytes *array, Hunk hunk) {
    Hunk *last = array->size ? (Hunk *)(array->data + array->size) - 1 : NULL;
    if (last && last->old_start + last->removed == hunk.old_start) {
        last->removed += hunk.removed;
        last->added += hunk.added;
    } else {
        BYTES_PUSH(array, hunk);
    }
}

/* For each number of edits and each diagonal (old index minus new index), the furthest old index reached. */
static long *furthest(long *table, long edits, long diagonal) {
    return table + edits * (edits + 1) / 2 + (diagonal + edits) / 2;
}

static bool last_edit_adds(long *table, long edits, long diagonal) {
    return diagonal == -edits || (diagonal != edits && *furthest(table, edits - 1, diagonal - 1) <
                                                           *furthest(table, edits - 1, diagonal + 1));
}

static void add_edits(Bytes *array, long *table, long edits, long diagonal, size_t offset) {
    if (edits == 0)
        return;
    bool adds = last_edit_adds(table, edits, diagonal);
    diagonal += adds ? 1 : -1;
    add_edits(array, table, edits - 1, diagonal, offset);
    long old_index = *furthest(table, edits - 1, diagonal);
    add_hunk(array, (Hunk){offset + old_index, !adds, offset + old_index - diagonal, adds});
}

static bool add_shortest_edit(Bytes *array, Lines old, Lines new, size_t offset) {
    long old_count = (long)old.count, new_count = (long)new.count;
    long most = Py_MIN(old_count + new_count, MOST_EDITS);
    AUTO_FREE long *table = must_have(malloc((most + 1) * (most + 2) / 2 * sizeof *table));
    for (long edits = 0; edits <= most; edits++) {
        for (long diagonal = -edits; diagonal <= edits; diagonal += 2) {
            long i = edits == 0                               ? 0
                     : last_edit_adds(table, edits, diagonal) ? *furthest(table, edits - 1, diagonal + 1)
                                                              : *furthest(table, edits - 1, diagonal - 1) + 1;
            while (i < old_count && i - diagonal < new_count && span_equal(old.at[i], new.at[i - diagonal]))
                i++;
            *furthest(table, edits, diagonal) = i;
            if (i == old_count && i - diagonal == new_count) {
                add_edits(array, table, edits, diagonal, offset);
                return true;
            }
        }
    }
    return false;
}

static void add_plain_edit(Bytes *array, Lines old, Lines new, size_t offset) {
    if (old.count != new.count)
        return add_hunk(array, (Hunk){offset, old.count, offset, new.count});
    for (size_t i = 0; i < old.count; i++) {
        if (!span_equal(old.at[i], new.at[i]))
            add_hunk(array, (Hunk){offset + i, 1, offset + i, 1});
    }
}

Hunks lines_diff(Lines old, Lines new) {
    size_t offset = 0;
    for (; old.count && new.count &&span_equal(*old.at, *new.at); offset++) {
        old = (Lines){old.at + 1, old.count - 1};
        new = (Lines){new.at + 1, new.count - 1};
    }
    for (; old.count && new.count &&span_equal(old.at[old.count - 1], new.at[new.count - 1]); old.count--)
        new.count--;
    Bytes array = {0};
    if (!add_shortest_edit(&array, old, new, offset))
        add_plain_edit(&array, old, new, offset);
    return (Hunks){(Hunk *)array.data, array.size / sizeof(Hunk)};
}
