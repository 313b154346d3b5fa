/* A regression that is no longer compared with the reference guards nothing, so it fails the check unless it
 * is listed as one that cannot be. */
#pragma once

#include "fuzz/campaign/batches.h"

/* The first word of each line is TARGET/NAME. The file may be missing. */
#define UNCHECKED_LIST "corpus/regressions/unchecked.txt"

/* A step's items, for the regressions that have a reason in `unchecked` by their path and are not listed. */
json_t *regressions_unchecked(const Inputs *regressions, GHashTable *unchecked);
