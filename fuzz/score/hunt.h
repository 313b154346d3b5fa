/* Builds one mutant and tries to catch it: by replaying the corpus under ASan and UBSan, then under MSan, and
 * then by fuzzing. The first failure that the sound build does not share is the catch. */
#pragma once

#include "fuzz/score/reach.h"

typedef struct {
    const Tree *sound; /* with every build made */
    const GArray *batches;
    const Interpreter *reference; /* NULL to do without the oracle */
    int fuzzing_seconds;
    guint32 seed;
} Hunt;

/* The mutant's entry in the "results" of the JSON, or NULL if it does not compile. Safe to call from several
 * threads. */
json_t *hunt_mutant(const Hunt *hunt, const Site *site);
/* What made a replay with that log fail. Sets the line that says so, which the caller frees. */
const char *hunt_detector(const char *log, char **evidence);
