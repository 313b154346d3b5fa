/* How a finding stands with the present build. */
#pragma once

#include "fuzz/triage/records.h"

typedef enum { STANDING_FIXED, STANDING_FAILING, STANDING_HIDDEN, STANDING_FLAKY } Standing;

typedef struct {
    Standing standing;
    char *other_cause; /* for one that is hidden, the key of what hides it; to be freed */
} Verification;

/* A finding is fixed only if the findings that are merged into it are too. */
Verification verify_finding(const char *folder, const Record *finding, const Bench *bench);
const char *standing_name(Standing standing);
