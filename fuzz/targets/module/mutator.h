/* The module target's mutator. It decides what to probe and to aim at next, and mostly writes new programs.
 */
#pragma once

#include "oracle/outcome.h"

/* A Target's `mutate`. The first call starts the survey. Gives nothing if this copy of py27fuzz has no
 * interpreter to run that on. */
Span mutator_mutate(uint64_t seed, size_t limit, Span source);
/* Tells it how the run of this program has just ended. */
void mutator_note_run(Span text, End end);
