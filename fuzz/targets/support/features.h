/* What the engine's counters say of a run, as a list. Nearly all of them are 0, so they are read only once.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* For the loops that follow every run. */
#define UNCHECKED __attribute__((no_sanitize("address", "memory", "undefined")))

/* A place in the coverage map times COUNT_CLASSES, plus the power of two that its count falls under. */
typedef uint32_t Feature;
enum { COUNT_CLASSES = 8 };

typedef struct {
    const Feature *items;
    size_t count;
} Features;

/* The result lasts until the next call. */
Features features_read(void);
