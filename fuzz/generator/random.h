/* Seeded random numbers that are the same on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed will do, and neighbours give unrelated sequences */
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t value = random->state += 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

/* From 0 to `count` - 1; `count` is positive. */
static inline int random_below(Random *random, int count) {
    return (int)(random_next(random) % (uint64_t)count);
}

static inline bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

/* For choosing evenly among candidates in one pass: counts this one, and says whether to keep it. */
static inline bool random_keeps(Random *random, int *seen) {
    return random_below(random, ++*seen) == 0;
}
