/* Makes every place of the runtime that a program passes, and that can fail, do so once.
 *
 * Each statement at the top level is compiled and run again and again. Each time, the first allocation,
 * charge or check of the stack fails that has a call above it through which no failure has come back yet. So
 * a few hundred short runs try every check of a result, and the input names no number that a change to the
 * runtime would put out of date. A statement's failed runs leave their traces, so only faults count, and no
 * output. */
#pragma once

#include "oracle/bytes.h"

void fail_each_place(Span source);
