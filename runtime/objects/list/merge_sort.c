#include "runtime/objects/list/merge_sort.h"

#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"

#include <string.h>

/* The lengths of pending runs grow at least as the Fibonacci numbers do, which bounds their number. */
enum { MIN_GALLOP = 7, LONGEST_MIN_RUN = 64, MAX_PENDING = 85 };

typedef struct {
    PySortItem *items;
    Py_ssize_t count;
} Run;

typedef struct {
    PySortOrder order;
    PyObject *const *keys;
    PyObject *compare;
    Py_ssize_t min_gallop; /* how many wins in a row start a gallop; it adapts */
    PySortItem *spare;
    Py_ssize_t spare_capacity;
    int pending_count;
    Run pending[MAX_PENDING];
} Sorter;

static int key_is_less(const Sorter *sorter, PyObject *left, PyObject *right) {
    if (!sorter->compare)
        return PyObject_RichCompareBool(left, right, Py_LT);
    Py_AUTO PyObject *order = PyObject_Call(sorter->compare, PY_ARGS(left, right));
    if (order && !PyInt_Check(order))
        return PyErr_Fail(PyExc_TypeError, "comparison function must return int, not %.200s",
                          Py_TYPE_NAME(order));
    return order ? PyInt_AS_LONG(order) < 0 : -1;
}

static inline int is_less(const Sorter *sorter, const PySortItem *left, const PySortItem *right) {
    if (sorter->order == PY_SORT_BY_REAL)
        return left->real < right->real;
    if (left->rank != right->rank || sorter->order == PY_SORT_BY_RANK)
        return left->rank < right->rank;
    return key_is_less(sorter, sorter->keys[left->origin], sorter->keys[right->origin]);
}

/* The length of the run at the start. A strictly descending one is turned round, which keeps stability. */
static Py_ssize_t find_run(const Sorter *sorter, PySortItem *items, Py_ssize_t count) {
    Py_ssize_t length = 1;
    int descending = 0;
    for (; length < count; length++) {
        int less = is_less(sorter, &items[length], &items[length - 1]);
        if (less < 0)
            return -1;
        if (length == 1)
            descending = less;
        else if (less != descending)
            break;
    }
    for (Py_ssize_t low = 0, high = length - 1; descending && low < high; low++, high--) {
        PySortItem item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
    return length;
}

typedef enum { BEFORE_EQUALS, AFTER_EQUALS } Side;

/* Whether `key` belongs somewhere after `item`. */
static inline int follows(const Sorter *sorter, const PySortItem *key, const PySortItem *item, Side side) {
    if (side == BEFORE_EQUALS)
        return is_less(sorter, item, key);
    int less = is_less(sorter, key, item);
    return less < 0 ? -1 : !less;
}

/* The place of `key`, known to be in [low, high]. */
static inline Py_ssize_t bisect(const Sorter *sorter, const PySortItem *key, const PySortItem *items,
                                Py_ssize_t low, Py_ssize_t high, Side side) {
    while (low < high) {
        Py_ssize_t middle = low + ((high - low) >> 1);
        int after = follows(sorter, key, &items[middle], side);
        if (after < 0)
            return -1;
        low = after ? middle + 1 : low;
        high = after ? high : middle;
    }
    return low;
}

static int insert_rest(const Sorter *sorter, PySortItem *items, Py_ssize_t sorted, Py_ssize_t count) {
    for (; sorted < count; sorted++) {
        PySortItem item = items[sorted];
        Py_ssize_t place = bisect(sorter, &item, items, 0, sorted, AFTER_EQUALS);
        if (place < 0)
            return -1;
        memmove(items + place + 1, items + place, (sorted - place) * sizeof item);
        items[place] = item;
    }
    return 0;
}

/* The place of `key` in the run, looking 1, 3, 7, ... away from `hint` before it bisects. */
static Py_ssize_t gallop(const Sorter *sorter, const PySortItem *key, Run run, Py_ssize_t hint, Side side) {
    int upward = follows(sorter, key, &run.items[hint], side);
    if (upward < 0)
        return -1;
    Py_ssize_t passed = 0, reach = 1, limit = upward ? run.count - hint : hint + 1;
    for (; reach < limit; passed = reach, reach = 2 * reach + 1) {
        int after = follows(sorter, key, &run.items[upward ? hint + reach : hint - reach], side);
        if (after < 0)
            return -1;
        if (after != upward)
            break;
    }
    reach = Py_MIN(reach, limit);
    return upward ? bisect(sorter, key, run.items, hint + passed + 1, hint + reach, side)
                  : bisect(sorter, key, run.items, hint - reach + 1, hint - passed, side);
}

/* A merge of what is left of two runs into what is left of their place. The shorter run has been copied
 * aside, and the merge starts from the end that this frees: forward for the left one, backward for the right.
 */
typedef struct {
    Run left, right, target;
    bool forward;
} Merge;

#define HOT static inline __attribute__((always_inline))

/* Splits off `count` items at the end where the merge works. */
HOT PySortItem *consume(Run *run, Py_ssize_t count, bool forward) {
    run->count -= count;
    if (!forward)
        return run->items + run->count;
    run->items += count;
    return run->items - count;
}

HOT void emit(Merge *merge, Run *from, Py_ssize_t count) {
    memmove(consume(&merge->target, count, merge->forward), consume(from, count, merge->forward),
            count * sizeof(PySortItem));
}

HOT const PySortItem *head(const Merge *merge, const Run *run) {
    return merge->forward ? run->items : run->items + run->count - 1;
}

/* The last item of the run that was copied aside is known to go last, so it needs no comparison. */
HOT bool is_settled(const Merge *merge) {
    return merge->left.count <= merge->forward || merge->right.count <= !merge->forward;
}

/* Merges item by item, until it is settled or one run has won often enough in a row. */
HOT int merge_singly(const Sorter *sorter, Merge *merge) {
    Py_ssize_t left_wins = 0, right_wins = 0;
    while (!is_settled(merge) && left_wins + right_wins < sorter->min_gallop) {
        int less = is_less(sorter, head(merge, &merge->right), head(merge, &merge->left));
        if (less < 0)
            return -1;
        if (less == merge->forward) {
            emit(merge, &merge->right, 1);
            right_wins++;
            left_wins = 0;
        } else {
            emit(merge, &merge->left, 1);
            left_wins++;
            right_wins = 0;
        }
    }
    return 0;
}

/* Emits all of `run` that goes before the head of `other`, and then that head. Returns how many of `run`. */
HOT Py_ssize_t leap(const Sorter *sorter, Merge *merge, Run *run, Run *other, Side side) {
    Py_ssize_t place = gallop(sorter, head(merge, other), *run, merge->forward ? 0 : run->count - 1, side);
    if (place < 0)
        return -1;
    Py_ssize_t count = merge->forward ? place : run->count - place;
    emit(merge, run, count);
    if (!is_settled(merge))
        emit(merge, other, 1);
    return count;
}

/* Gallops for as long as it pays, which makes the next gallop start sooner. */
HOT int merge_galloping(Sorter *sorter, Merge *merge) {
    sorter->min_gallop++;
    for (bool pays = true; pays;) {
        sorter->min_gallop -= sorter->min_gallop > 1;
        Py_ssize_t from_left = leap(sorter, merge, &merge->left, &merge->right, AFTER_EQUALS);
        if (from_left < 0 || is_settled(merge))
            return from_left < 0 ? -1 : 0;
        Py_ssize_t from_right = leap(sorter, merge, &merge->right, &merge->left, BEFORE_EQUALS);
        if (from_right < 0 || is_settled(merge))
            return from_right < 0 ? -1 : 0;
        pays = from_left >= MIN_GALLOP || from_right >= MIN_GALLOP;
    }
    sorter->min_gallop++;
    return 0;
}

HOT int merge_runs(Sorter *sorter, Run left, Run right, bool forward) {
    Merge merge = {left, right, {left.items, left.count + right.count}, forward};
    Run *aside = forward ? &merge.left : &merge.right, *standing = forward ? &merge.right : &merge.left;
    if (PyMem_Reserve(sorter->spare, sorter->spare_capacity, aside->count) < 0)
        return -1;
    aside->items = memcpy(sorter->spare, aside->items, aside->count * sizeof(PySortItem));
    emit(&merge, standing, 1);
    int status = 0;
    while (status == 0 && !is_settled(&merge)) {
        status = merge_singly(sorter, &merge);
        if (status == 0 && !is_settled(&merge))
            status = merge_galloping(sorter, &merge);
    }
    if (status == 0)
        emit(&merge, standing, standing->count);
    emit(&merge, aside, aside->count);
    return status;
}

/* Merges the pending runs `at` and `at + 1`, leaving out what is in place at either end. */
static int merge_at(Sorter *sorter, int at) {
    Run left = sorter->pending[at], right = sorter->pending[at + 1];
    sorter->pending[at].count += right.count;
    if (at + 2 < sorter->pending_count--)
        sorter->pending[at + 1] = sorter->pending[at + 2];
    Py_ssize_t placed = gallop(sorter, right.items, left, 0, AFTER_EQUALS);
    if (placed < 0 || Py_Charge((left.count - placed + right.count) / 2) < 0)
        return -1;
    consume(&left, placed, true);
    if (left.count == 0)
        return 0;
    right.count = gallop(sorter, &left.items[left.count - 1], right, right.count - 1, BEFORE_EQUALS);
    if (right.count <= 0)
        return (int)right.count;
    return left.count <= right.count ? merge_runs(sorter, left, right, true)
                                     : merge_runs(sorter, left, right, false);
}

static bool is_outgrown(const Run *runs, int at) {
    return at >= 0 && runs[at].count <= runs[at + 1].count + runs[at + 2].count;
}

/* Merges until each pending run is longer than the next two together, or with `all` until one is left. */
static int collapse(Sorter *sorter, bool all) {
    const Run *runs = sorter->pending;
    while (sorter->pending_count > 1) {
        int at = sorter->pending_count - 2;
        if (all || is_outgrown(runs, at - 1) || is_outgrown(runs, at - 2))
            at -= at > 0 && runs[at - 1].count < runs[at + 1].count;
        else if (runs[at].count > runs[at + 1].count)
            break;
        if (merge_at(sorter, at) < 0)
            return -1;
    }
    return 0;
}

/* A length that splits `count` into a power of two of runs, or a few less, so that merges are balanced. */
static Py_ssize_t minimum_run(Py_ssize_t count) {
    int halvings = 0;
    while (count >> halvings >= LONGEST_MIN_RUN)
        halvings++;
    return ((count - 1) >> halvings) + 1;
}

static int sort_runs(Sorter *sorter, Run rest) {
    Py_ssize_t wanted = minimum_run(rest.count);
    while (rest.count > 0) {
        Py_ssize_t natural = find_run(sorter, rest.items, rest.count);
        Py_ssize_t length = Py_MAX(natural, Py_MIN(wanted, rest.count));
        if (natural < 0 || Py_Charge(length) < 0 || insert_rest(sorter, rest.items, natural, length) < 0)
            return -1;
        Py_ASSERT(sorter->pending_count < MAX_PENDING);
        sorter->pending[sorter->pending_count++] = (Run){consume(&rest, length, true), length};
        if (collapse(sorter, false) < 0)
            return -1;
    }
    return collapse(sorter, true);
}

int PySortItems_Sort(PySortItem *items, Py_ssize_t count, PySortOrder order, PyObject *const *keys,
                     PyObject *compare) {
    Sorter sorter = {order, keys, compare, MIN_GALLOP};
    int status = sort_runs(&sorter, (Run){items, count});
    PyMem_Free(sorter.spare);
    return status;
}
