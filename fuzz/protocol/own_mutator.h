/* How libFuzzer's hooks, which are the generator's, reach a target that has a mutator of its own. */
#pragma once

#include "oracle/bytes.h"

/* Changes `data` in place, and returns its new size. */
typedef size_t (*GeneralMutator)(uint8_t *data, size_t size, size_t limit, unsigned seed);
/* Makes the next input. A target may first put another parent in place of the engine's. */
size_t target_breed(uint8_t *data, size_t size, size_t limit, unsigned seed, GeneralMutator general);

/* The result lasts until the next call. It is empty if the target leaves the input to the general mutator. */
Span target_mutate(uint64_t seed, size_t limit, Span input);
