/* Calls on strs keep their invariants, agree with plain loops over an array, and give the reference's
 * results, hashes included. */
#include "fuzz/targets/calls/sequence.h"
#include "runtime/core/errors.h"

#include <limits.h>

static bool stands_at(const Contents *text, const Contents *part, long at) {
    if (at < 0 || at + part->count > text->count)
        return false;
    int same = 0;
    while (same < part->count && item_equal(text->entries[at + same].key, part->entries[same].key))
        same++;
    return same == part->count;
}

/* The first place from `from` on where the second operand stands and ends by `to`, or -1. */
static int search(Model *model, long from, int to) {
    for (long at = from; at <= to - OTHER->count; at++) {
        if (stands_at(SELF, OTHER, at))
            return (int)at;
    }
    return -1;
}

/* A start beyond the end finds not even an empty str. */
static long start_of(Model *model) {
    return NUMBER(2) > SELF->count ? NUMBER(2) : sequence_bound(SELF, NUMBER(2));
}

static int end_of(Model *model) {
    return sequence_bound(SELF, NUMBER(3));
}

static void find(Model *model) {
    model->answer = entry_of_int(search(model, start_of(model), end_of(model)));
}

static void find_last(Model *model) {
    int last = -1;
    for (int at = search(model, start_of(model), end_of(model)); at >= 0;
         at = search(model, at + 1, end_of(model)))
        last = at;
    model->answer = entry_of_int(last);
}

static void count(Model *model) {
    int found = 0;
    for (int at = search(model, start_of(model), end_of(model)); at >= 0;
         at = search(model, at + Py_MAX(OTHER->count, 1), end_of(model)))
        found++;
    model->answer = entry_of_int(found);
}

static void contains(Model *model) {
    model->answer = entry_of_bool(search(model, 0, SELF->count) >= 0);
}

static void starts(Model *model) {
    model->answer = entry_of_bool(stands_at(SELF, OTHER, 0));
}

static void ends(Model *model) {
    model->answer = entry_of_bool(stands_at(SELF, OTHER, SELF->count - OTHER->count));
}

static void equal(Model *model) {
    model->answer = entry_of_bool(SELF->count == OTHER->count && stands_at(SELF, OTHER, 0));
}

static void compare(Model *model) {
    long order = 0;
    for (int i = 0; !order && i < Py_MIN(SELF->count, OTHER->count); i++)
        order = SELF->entries[i].key.number - OTHER->entries[i].key.number;
    order = order ? order : SELF->count - OTHER->count;
    model->answer = entry_of_int((order > 0) - (order < 0));
}

static void same_text(Model *model) {
    contents_add_all(&model->parts, SELF);
}

static void grow(Model *model) {
    model_concatenate(model);
    contents_add_all(&model->parts, OTHER);
    contents_add_all(&model->parts, OTHER);
}

static long limit_of(long number) {
    return number < 0 ? LONG_MAX : number;
}

static void split(Model *model) {
    model->error = OTHER->count ? NULL : PyExc_ValueError;
    int from = 0;
    for (int at; !model->error && model->parts.count < limit_of(NUMBER(2)) &&
                 (at = search(model, from, SELF->count)) >= 0;
         from = at + OTHER->count)
        contents_add(&model->parts, entry_of_text(SELF->entries + from, at - from));
    contents_add(&model->parts, entry_of_text(SELF->entries + from, SELF->count - from));
}

/* An empty str has a rule of its own: a count stops it from being replaced. */
static void replace(Model *model) {
    long left = SELF->count || NUMBER(3) < 0 ? limit_of(NUMBER(3)) : 0;
    for (int at = 0; at <= SELF->count;) {
        bool replaces = left > 0 && stands_at(SELF, OTHER, at);
        left -= replaces;
        if (replaces)
            contents_add_all(&model->parts, &model->operands[2]);
        if (replaces && OTHER->count)
            at += OTHER->count;
        else if (at++ < SELF->count)
            contents_add(&model->parts, SELF->entries[at - 1]);
    }
}

static void strip(Model *model) {
    int from = 0, to = SELF->count;
    while (from < to && contents_find(OTHER, SELF->entries[from].key, 0, OTHER->count) >= 0)
        from++;
    while (from < to && contents_find(OTHER, SELF->entries[to - 1].key, 0, OTHER->count) >= 0)
        to--;
    contents_splice(&model->parts, 0, 0, SELF->entries + from, to - from);
}

static void join_characters(Model *model) {
    for (int i = 0; i < OTHER->count; i++) {
        if (i > 0)
            contents_add_all(&model->parts, SELF);
        contents_add(&model->parts, OTHER->entries[i]);
    }
}

static const Call calls[] = {
    {"T = T.__add__(w)", model_concatenate},
    {"T = T.__add__(t)", model_concatenate},
    {"T = str(w)", same_text},
    {"t = T.__mul__(x)", model_repeat},
    {"T = grow(T, t)", grow},
    {"t = T.__getitem__(x)", model_get_item},
    {"t = T.__getitem__(:)", model_get_slice},
    {"t = T.__getslice__(x, y)"},
    {"T.__len__()", model_length},
    {"T.__hash__()"},
    {"t = intern(T)", same_text},
    {"twins(T, t)", equal},
    {"T.__eq__(t)", equal},
    {"cmp(T, t)", compare},
    {"T.__contains__(t)", contains},
    {"T.find(t, x, y)", find},
    {"T.rfind(t, x, y)", find_last},
    {"T.count(t, x, y)", count},
    {"T.startswith(t)", starts},
    {"T.endswith(t)", ends},
    {"T.endswith(t, x, y)"},
    {"L = T.split(t, x)", split},
    {"T.rsplit(t, x)"},
    {"L = T.split(N, x)"},
    {"T.rsplit(N, x)"},
    {"L = T.splitlines(x)"},
    {"T.partition(t)"},
    {"T.rpartition(t)"},
    {"T = t.join(L)"},
    {"T = T.join(t)", join_characters},
    {"T.join(K)"},
    {"T = T.replace(t, w, c)", replace},
    {"T = T.strip(t)", strip},
    {"T = T.lstrip()"},
    {"T = T.rstrip(t)"},
    {"T = T.center(x)"},
    {"T = T.zfill(x)"},
    {"T = T.expandtabs(x)"},
    {"T = T.title()"},
    {"T = T.swapcase()"},
    {"T = T.translate(N, t)"},
    {"T = T.__repr__()"},
    {"T.istitle()"},
    {"T.__mod__(k)"},
    {"T.format(k, t)"},
};

CALLS_TARGET("str", calls);
