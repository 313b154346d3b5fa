/* Reduces a failing input without letting it drift to another fault. */
#pragma once

#include "fuzz/triage/diagnosis.h"

/* `diagnosis` is a sure one of the input, and becomes one of the result. Its cause stays the same, except
 * that a vague one may come to name an operation. The deadline is as g_get_monotonic_time() counts. */
GBytes *shrink(const Testbed *testbed, Span input, Diagnosis *diagnosis, gint64 deadline);
