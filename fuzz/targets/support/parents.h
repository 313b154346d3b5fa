/* The inputs that libFuzzer's mutations start from: for each feature, the cheapest that has it.
 *
 * libFuzzer's own choice ignores time, so a few slow inputs would get most of it. Here the parents share the
 * time about evenly, and give way to any mutant that does the same for less. */
#pragma once

#include "fuzz/generator/random.h"
#include "fuzz/targets/support/features.h"
#include "oracle/bytes.h"

/* Keeps the input if it is the first or the cheapest to have one of its features. */
void parents_offer(Span input, Features features, double seconds);
/* Chooses the parent that is charged from now on. It is empty if there is none, and lasts until the next
 * offer. */
Span parents_choose(Random *random);
void parents_charge(double seconds);
/* Any parent, to take a part from. */
Span parents_any(Random *random);
