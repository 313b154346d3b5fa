/* How a finding stands with the present build. */
#pragma once

#include "fuzz/triage/diagnosis.h"
#include "fuzz/triage/records.h"

typedef enum {
    STANDING_FIXED,
    STANDING_FAILING,
    STANDING_HIDDEN,
    STANDING_FLAKY,
    STANDING_NOT_CHECKED
} Standing;

typedef struct {
    Standing standing;
    char *reason; /* the key of the failure that hides it, or why it was not checked; to be freed */
} Verification;

/* Replays one of the finding's inputs. A crash of a subject needs the subject alone. */
Diagnosis verdict_replay(const Finding *finding, const Testbed *testbed, Span input);
bool verdict_is_same(const char *folder, const Finding *finding, const Diagnosis *diagnosis);
/* A wrong answer is gone only if the answer was compared. Any other fault, once the input runs to its end. */
bool verdict_needs_comparison(const Finding *finding);
/* A finding is fixed only if the findings that are merged into it are too. */
Verification verify_finding(const char *folder, const Finding *finding, const Testbed *testbed);
const char *standing_name(Standing standing);
