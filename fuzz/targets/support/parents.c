#include "fuzz/targets/support/parents.h"

#include "fuzz/protocol/coverage_map.h"

#include <stdlib.h>

enum { MOST_PARENTS = UINT16_MAX };
/* Of so many random parents, the one that has had the least time is chosen. */
enum { CANDIDATES = 6 };
/* A cost is microseconds plus bytes. It must fall by a quarter to count, since times vary. */
enum { HIGHEST_COST = UINT16_MAX };

typedef struct {
    Bytes input;
    double seconds; /* that it and its mutants have taken */
    int features;   /* that it is the cheapest for; 0 in a free slot */
    int rank;       /* its place in `slots` */
} Parent;

/* A cost of 0 means that there is none. */
typedef struct {
    uint16_t cost, slot;
} Cheapest;

static Cheapest cheapest[COVERAGE_MAP_PLACES * COUNT_CLASSES];
static Parent parents[MOST_PARENTS], *chosen = parents;
/* The first `count` are in use, and the rest up to `made` are free. */
static uint16_t slots[MOST_PARENTS];
static int count, made;

UNCHECKED static inline bool is_cheaper(unsigned cost, Feature feature) {
    return !cheapest[feature].cost || cost * 4 < cheapest[feature].cost * 3U;
}

UNCHECKED static size_t first_cheaper(Features features, unsigned cost) {
    size_t at = 0;
    while (at < features.count && !is_cheaper(cost, features.items[at]))
        at++;
    return at;
}

static void release(Parent *parent) {
    uint16_t last = slots[--count];
    slots[count] = slots[parent->rank];
    slots[parent->rank] = last;
    parents[last].rank = parent->rank;
}

void parents_offer(Span input, Features features, double seconds) {
    unsigned cost = (unsigned)Py_MIN(seconds * 1e6 + (double)input.size + 1, HIGHEST_COST);
    size_t at = first_cheaper(features, cost);
    if (at == features.count || count == MOST_PARENTS)
        return;
    if (count == made)
        slots[made++] = count;
    uint16_t slot = slots[count];
    Parent *parent = &parents[slot];
    bytes_set(&parent->input, input);
    parent->seconds = seconds;
    parent->rank = count++;
    for (; at < features.count; at++) {
        Cheapest *best = &cheapest[features.items[at]];
        if (!is_cheaper(cost, features.items[at]))
            continue;
        if (best->cost && --parents[best->slot].features == 0)
            release(&parents[best->slot]);
        *best = (Cheapest){cost, slot};
        parent->features++;
    }
}

static Parent *any(Random *random) {
    return &parents[count ? slots[random_below(random, count)] : 0];
}

Span parents_choose(Random *random) {
    chosen = any(random);
    for (int i = 1; i < CANDIDATES; i++) {
        Parent *other = any(random);
        chosen = other->seconds < chosen->seconds ? other : chosen;
    }
    return span_of(&chosen->input);
}

void parents_charge(double seconds) {
    chosen->seconds += seconds;
}

Span parents_any(Random *random) {
    return span_of(&any(random)->input);
}
