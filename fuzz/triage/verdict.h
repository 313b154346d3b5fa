/* How a finding stands with the present build. */
#pragma once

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

/* A finding is fixed only if the findings that are merged into it are too. */
Verification verify_finding(const char *folder, const Record *finding, const Testbed *testbed);
const char *standing_name(Standing standing);
