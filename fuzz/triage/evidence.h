/* Fills in what a finding's record says of one failing input. */
#pragma once

#include "fuzz/triage/diagnosis.h"
#include "fuzz/triage/records.h"

/* The cause, the stacks and both outputs. */
void evidence_of_failure(Record *record, const Diagnosis *diagnosis);
/* Runs the input again, several times and under each sanitizer. */
void evidence_of_repeats(Record *record, const Testbed *testbed, const Diagnosis *diagnosis, Span input);
