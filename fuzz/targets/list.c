/* Calls on lists keep their invariants, agree with a plain array, and give the reference's capacities, and
 * its order even when comparisons raise or lie. */
#include "fuzz/targets/calls/sequence.h"
#include "runtime/core/errors.h"

static int find(Model *model) {
    return contents_find(SELF, ITEM(1), 0, SELF->count);
}

static void append(Model *model) {
    contents_add(SELF, OTHER->whole);
}

static void insert(Model *model) {
    contents_splice(SELF, sequence_bound(SELF, NUMBER(1)), 0, &model->operands[2].whole, 1);
}

static void extend(Model *model) {
    contents_add_all(SELF, OTHER);
}

static void add_in_place(Model *model) {
    model_concatenate(model);
    extend(model);
}

static void repeat_in_place(Model *model) {
    model_repeat(model);
    SELF->count = 0;
    contents_add_all(SELF, &model->parts);
}

/* Replaces one item by the third operand, or by nothing. */
static void set_item(Model *model) {
    int place = sequence_place(SELF, NUMBER(1));
    if (place < 0)
        model->error = PyExc_IndexError;
    else
        contents_splice(SELF, place, 1, &model->operands[2].whole, ITEM(2).family != FAMILY_ABSENT);
}

static void pop(Model *model) {
    model_get_item(model);
    set_item(model);
}

static void remove_first(Model *model) {
    if (find(model) < 0)
        model->error = PyExc_ValueError;
    else
        contents_splice(SELF, find(model), 1, NULL, 0);
}

static void set_slice(Model *model) {
    const Selection *selection = sequence_select(SELF, OTHER);
    const Contents *items = &model->operands[2];
    if (selection->step == 1)
        contents_splice(SELF, selection->start, selection->count, items->entries, items->count);
    else if (!selection->step || selection->count != items->count)
        model->error = PyExc_ValueError;
    for (int i = 0; selection->step != 1 && !model->error && i < items->count; i++)
        SELF->entries[selection->places[i]] = items->entries[i];
}

static void delete_slice(Model *model) {
    const Selection *selection = sequence_select(SELF, OTHER);
    model->error = selection->step ? NULL : PyExc_ValueError;
    for (int i = 0; i < selection->count; i++)
        contents_splice(SELF, selection->places[selection->step < 0 ? i : selection->count - 1 - i], 1, NULL,
                        0);
}

static void contains(Model *model) {
    model->answer = entry_of_bool(find(model) >= 0);
}

static void index_between(Model *model) {
    int place =
        contents_find(SELF, ITEM(1), sequence_bound(SELF, NUMBER(2)), sequence_bound(SELF, NUMBER(3)));
    model->answer = entry_of_int(place);
    model->error = place < 0 ? PyExc_ValueError : NULL;
}

static void count(Model *model) {
    int found = 0;
    for (int i = 0; i < SELF->count; i++)
        found += item_equal(SELF->entries[i].key, ITEM(1));
    model->answer = entry_of_int(found);
}

static void equal(Model *model) {
    bool same = SELF->count == OTHER->count;
    for (int i = 0; same && i < SELF->count; i++)
        same = item_equal(SELF->entries[i].key, OTHER->entries[i].key);
    model->answer = entry_of_bool(same);
}

static void exchange(Entry *a, Entry *b) {
    Entry first = *a;
    *a = *b;
    *b = first;
}

static void reverse(Model *model) {
    for (int i = 0; i < SELF->count / 2; i++)
        exchange(&SELF->entries[i], &SELF->entries[SELF->count - 1 - i]);
}

/* For a sort by a function, which only a Key is: no item is lost or made. */
static void shuffle(Model *model) {
    bool compares = ITEM(1).family != FAMILY_NONE;
    model->any_order = true;
    if (ITEM(compares ? 1 : 2).family != FAMILY_KEY && SELF->count > compares)
        model->error = PyExc_TypeError;
}

/* Equal numbers of different types show whether it is stable. The order of other items is the reference's. */
static void sort(Model *model) {
    Entry *entries = SELF->entries;
    for (int i = 0; i < SELF->count; i++) {
        Family family = entries[i].key.family;
        model->any_order |=
            family != entries[0].key.family || (family != FAMILY_NUMBER && family != FAMILY_KEY);
    }
    bool descending = NUMBER(3);
    for (int i = 1; !model->any_order && i < SELF->count; i++) {
        for (Entry *at = entries + i; at > entries && at[-1].key.number != at->key.number &&
                                      (at[-1].key.number < at->key.number) == descending;
             at--)
            exchange(at - 1, at);
    }
}

static const Call calls[] = {
    {"L.append(k)", append},
    {"L.insert(x, v)", insert},
    {"L.extend(K)", extend},
    {"L.extend(l)", extend},
    {"L.extend(i)"},
    {"L.__iadd__(l)", add_in_place},
    {"L.__imul__(x)", repeat_in_place},
    {"L.pop(x)", pop},
    {"L.remove(k)", remove_first},
    {"L.__getitem__(x)", model_get_item},
    {"L.__setitem__(x, v)", set_item},
    {"L.__delitem__(x)", set_item},
    {"l = L.__getitem__(:)", model_get_slice},
    {"L.__setitem__(:, l)", set_slice},
    {"L.__delitem__(:)", delete_slice},
    {"l = L.__getslice__(x, y)"},
    {"L.__setslice__(x, y, l)"},
    {"L.__setslice__(x, y, i)"},
    {"L.__delslice__(x, y)"},
    {"L = L.__add__(l)", model_concatenate},
    {"l = L.__mul__(x)", model_repeat},
    {"L.__len__()", model_length},
    {"L.__contains__(k)", contains},
    {"L.index(k, y, z)", index_between},
    {"L.count(k)", count},
    {"L.__eq__(l)", equal},
    {"L.__lt__(l)"},
    {"L.reverse()", reverse},
    {"L.sort()", sort},
    {"L.sort(N, N, b)", sort},
    {"L.sort(k)", shuffle},
    {"L.sort(N, k, b)", shuffle},
    {"L.__sizeof__()"},
    {"i = L.__iter__()"},
    {"i = L.__reversed__()"},
    {"I.next()"},
    {"I.__length_hint__()"},
    {"L = list(i)"},
    {"tuple(L)"},
    {"min(L)"},
};

CALLS_TARGET("list", calls);
