/* Runs all the trials of a scenario with trials.py. After one that fails, it goes on with the next, so that a
 * shallow fault hides nothing behind it. */
#pragma once

#include "oracle/bytes.h"

/* A Target's `run`. Each failure with a new signature is written as a plain program. Under a campaign's
 * engine that is saved for triage. Otherwise it is run, and fails, in this process. */
void trials_run(Span input);
