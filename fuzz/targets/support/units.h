/* Mutations that keep to an input's units: its operations, or else its lines. A byte that is put in or taken
 * out would change the meaning of every later operation. */
#pragma once

#include "fuzz/generator/random.h"
#include "fuzz/protocol/catalog.h"
#include "oracle/bytes.h"

/* Sets `mutant`. `donor` is another input of the target. */
void units_mutate(Random *random, const TargetInfo *target, Span input, Span donor, Bytes *mutant);
