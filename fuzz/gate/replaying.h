/* Replays inputs under a sanitizer, and files those that fail. */
#pragma once

#include "fuzz/campaign/batches.h"
#include "fuzz/gate/gate.h"

/* Ends at the first finding that counts against the change. Returns whether there was none. */
bool inputs_pass(Gate *gate, const Inputs *inputs, Sanitizer sanitizer);
