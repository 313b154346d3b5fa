/* Replays inputs under a sanitizer, and files those that fail. */
#pragma once

#include "fuzz/campaign/batches.h"
#include "fuzz/gate/gate.h"

/* The inputs of a replay that did not pass. */
typedef struct {
    guint failed;
    GHashTable *unchecked; /* the reason, by path */
} ReplayTally;

/* Ends at the first finding that counts against the change. Returns whether there was none. */
bool inputs_pass(Gate *gate, const Inputs *inputs, Sanitizer sanitizer, ReplayTally *tally);
