/* Fills in what a finding's record says of one failing input. */
#pragma once

#include "fuzz/triage/diagnosis.h"
#include "fuzz/triage/records.h"

/* The cause, the stacks and both outputs. */
void evidence_of_failure(Finding *record, const Diagnosis *diagnosis);

/* What it ran on. */
void evidence_of_subject(Finding *record, const Testbed *testbed);

/* What came of running an input again, several times and under each sanitizer. */
typedef struct {
    int runs, reproduced;
    bool is_tried[SANITIZER_COUNT], fails[SANITIZER_COUNT];
    const char
        *reporters[SANITIZER_COUNT]; /* in the builds other than the one that found it; each may be NULL */
    char *operation;                 /* may be NULL */
} Repeats;

Repeats evidence_repeat(const Testbed *testbed, const Diagnosis *diagnosis, Span input);
/* `passes` is how many earlier replays did not fail. */
void evidence_of_repeats(Finding *record, const Repeats *repeats, int passes);
