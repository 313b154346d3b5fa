/* Finds the guards that py27 lacks: trials in which the reference raises RuntimeError or ValueError, as for a
 * container that has changed or an object that is not initialised, and py27 does not. Nothing else that the
 * reference does in a trial can be held against py27, since it may be reading freed memory. */
#pragma once

#include "oracle/outcome.h"

/* Adds those of a run of trials to `refusals`. */
void refusals_collect(const Outcome *run, Bytes *refusals);
/* Runs the scenario's trials on the reference. `ours` has all of py27's refusals, and `skipped` the numbers
 * of the trials that it did not finish, each with a comma. A missing refusal is a finding if the oracle
 * confirms it in a plain program, and otherwise leaves the input not checked. */
void refusals_compare(Span scenario, Span ours, Span skipped);
