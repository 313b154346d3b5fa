/* Makes a failing input smaller, keeping its cause. */
#pragma once

#include "fuzz/triage/cause.h"
#include "fuzz/triage/replay.h"

/* Gives the smallest input found by the time of g_get_monotonic_time() that `deadline` names. */
GBytes *reduce(const TargetInfo *target, GBytes *input, const Cause *cause, const Interpreter *reference,
               gint64 deadline);
