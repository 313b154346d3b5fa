/* Calls on dicts and sets keep their invariants, agree with a list of entries that is searched from end to
 * end, and give the reference's order and table sizes. */
#include "fuzz/targets/calls/sequence.h"
#include "runtime/core/errors.h"

static int find(const Contents *table, Item key) {
    return contents_find(table, key, 0, table->count);
}

/* Of two equal keys, the first stays. */
static void put(Contents *table, Entry entry) {
    int at = find(table, entry.key);
    if (at < 0)
        contents_add(table, entry);
    else
        table->entries[at].value = entry.value;
}

/* Returns what it removed, which may be absent. */
static Entry drop(Contents *table, Item key) {
    int at = find(table, key);
    if (at < 0)
        return (Entry){0};
    Entry entry = table->entries[at];
    contents_splice(table, at, 1, NULL, 0);
    return entry;
}

static void store(Model *model) {
    put(SELF, (Entry){ITEM(1), ITEM(2)});
}

static void discard(Model *model) {
    drop(SELF, ITEM(1));
}

static void delete (Model *model) {
    if (!drop(SELF, ITEM(1)).key.family)
        model->error = PyExc_KeyError;
}

static void get(Model *model) {
    int at = find(SELF, ITEM(1));
    model->answer.key = at < 0 ? ITEM(2) : SELF->entries[at].value;
    if (!model->answer.key.family)
        model->error = PyExc_KeyError;
}

static void contains(Model *model) {
    model->answer = entry_of_bool(find(SELF, ITEM(1)) >= 0);
}

static void setdefault(Model *model) {
    get(model);
    put(SELF, (Entry){ITEM(1), model->answer.key});
}

static void pop(Model *model) {
    get(model);
    discard(model);
}

static void pop_any(Model *model) {
    if (!SELF->count)
        model->error = PyExc_KeyError;
    else if (!(model->answer = drop(SELF, model->actual->whole.key)).key.family)
        model->answer = SELF->entries[0];
}

static void update(Model *model) {
    for (int i = 0; i < OTHER->count; i++)
        put(SELF, OTHER->entries[i]);
}

static void clear(Model *model) {
    SELF->count = 0;
}

static void copy(Model *model) {
    contents_add_all(&model->parts, SELF);
    model->any_order = true;
}

static void keys(Model *model) {
    copy(model);
    for (int i = 0; i < model->parts.count; i++)
        model->parts.entries[i].value = (Item){0};
}

static void values(Model *model) {
    copy(model);
    for (int i = 0; i < model->parts.count; i++)
        model->parts.entries[i] = (Entry){model->parts.entries[i].value};
}

static int count_shared(Model *model) {
    int shared = 0;
    for (const Entry *entry = SELF->entries; entry < SELF->entries + SELF->count; entry++) {
        int at = find(OTHER, entry->key);
        shared += at >= 0 && item_equal(entry->value, OTHER->entries[at].value);
    }
    return shared;
}

static void equal(Model *model) {
    model->answer = entry_of_bool(SELF->count == OTHER->count && count_shared(model) == SELF->count);
}

static void is_subset(Model *model) {
    model->answer = entry_of_bool(count_shared(model) == SELF->count);
}

static void is_disjoint(Model *model) {
    model->answer = entry_of_bool(count_shared(model) == 0);
}

static void subtract(Model *model) {
    for (int i = 0; i < OTHER->count; i++)
        drop(SELF, OTHER->entries[i].key);
}

static void toggle(Model *model) {
    for (int i = 0; i < OTHER->count; i++) {
        if (!drop(SELF, OTHER->entries[i].key).key.family)
            contents_add(SELF, OTHER->entries[i]);
    }
}

static const Call calls[] = {
    {"D.__setitem__(k, v)", store},
    {"D.__delitem__(k)", delete},
    {"D.__getitem__(k)", get},
    {"D.get(k, v)", get},
    {"D.__contains__(k)", contains},
    {"D.setdefault(k, v)", setdefault},
    {"D.pop(k)", pop},
    {"D.pop(k, v)", pop},
    {"D.popitem()", pop_any},
    {"D.update(d)", update},
    {"D.update(P)", update},
    {"d = D.copy()", copy},
    {"D.clear()", clear},
    {"D.__len__()", model_length},
    {"D.keys()", keys},
    {"D.values()", values},
    {"D.items()", copy},
    {"D.__eq__(d)", equal},
    {"D.__cmp__(d)"},
    {"D.__sizeof__()"},
    {"i = D.iterkeys()"},
    {"i = D.itervalues()"},
    {"i = D.iteritems()"},
    {"I.next()"},
    {"list(I)"},
    {"D = D.fromkeys(d, v)"},
    {"D = D.fromkeys(s, v)"},
    {"D = D.fromkeys(K)"},
    {"D = dict(i)"},
    {"shared_items(D, d)"},
    {"S.add(k)", store},
    {"S.discard(k)", discard},
    {"S.remove(k)", delete},
    {"S.__contains__(k)", contains},
    {"S.pop()"},
    {"S.update(s)", update},
    {"S.update(K)", update},
    {"S.update(d)"},
    {"S.difference_update(s)", subtract},
    {"S.difference_update(K)", subtract},
    {"S.symmetric_difference_update(s)", toggle},
    {"S.intersection_update(s)"},
    {"S = s.intersection(K)"},
    {"S = S.union(s)"},
    {"S = S.difference(s)"},
    {"S = S.symmetric_difference(d)"},
    {"S.issubset(s)", is_subset},
    {"S.isdisjoint(s)", is_disjoint},
    {"S.__eq__(s)", equal},
    {"S.clear()", clear},
    {"S.__sizeof__()"},
    {"i = S.__iter__()"},
};

CALLS_TARGET("dict", calls);
