#include "fuzz/targets/support/features.h"

#include "fuzz/protocol/coverage_map.h"
#include "fuzz/targets/target.h"
#include "runtime/core/feedback.h"

#include <stdlib.h>

typedef uint64_t __attribute__((aligned(1))) Word;
enum { STRIDE = 8 * sizeof(Word) };

UNCHECKED static inline Feature feature_of(size_t place, uint8_t count) {
    return place % COVERAGE_MAP_PLACES * COUNT_CLASSES + 31 - __builtin_clz(count);
}

/* Returns the end of what it has added. */
UNCHECKED static Feature *add(Feature *next, const uint8_t *counts, size_t size, size_t first_place) {
    size_t at = 0;
    for (; at + STRIDE <= size; at += STRIDE) {
        const Word *words = (const Word *)(counts + at);
        if (!(words[0] | words[1] | words[2] | words[3] | words[4] | words[5] | words[6] | words[7]))
            continue;
        for (size_t i = 0; i < STRIDE; i += sizeof(Word)) {
            for (uint64_t word = *(const Word *)(counts + at + i); word;) {
                int byte = __builtin_ctzll(word) / 8;
                *next++ = feature_of(first_place + at + i + byte, word >> 8 * byte);
                word &= ~(0xffULL << 8 * byte);
            }
        }
    }
    for (; at < size; at++) {
        if (counts[at])
            *next++ = feature_of(first_place + at, counts[at]);
    }
    return next;
}

Features features_read(void) {
    static Feature *items;
    items = items ?: must_have(calloc(py_feedback.size + target_edges.size, sizeof *items));
    Feature *end = add(items, py_feedback.counters, py_feedback.size, 0);
    end = add(end, target_edges.counters, target_edges.size, py_feedback.size);
    return (Features){items, end - items};
}
