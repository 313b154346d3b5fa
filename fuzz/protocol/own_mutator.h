/* How libFuzzer's hooks, which are the generator's, reach a target that has a mutator of its own. */
#pragma once

#include "oracle/bytes.h"

/* The result lasts until the next call. It is empty if the target leaves the input to the general mutator. */
Span target_mutate(uint64_t seed, size_t limit, Span input);
