/* Replays one input with no engine. */
#pragma once

#include "fuzz/campaign/launch.h"

/* NULL if the input passes, and otherwise what the target printed. */
GString *replay(const TargetInfo *target, GBytes *input, const Interpreter *reference);
