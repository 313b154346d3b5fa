/* Asks whether the sources of some commit have a finding's fault. */
#pragma once

#include "fuzz/triage/records.h"

/* The values are the exit statuses that `git bisect run` expects. */
typedef enum { COMMIT_GOOD = 0, COMMIT_BAD = 1, COMMIT_UNKNOWN = 125 } CommitVerdict;

/* Builds the target in `tree` with that shell command (NULL for make), and replays the reduced input there.
 * Says on standard error why a commit cannot be judged: it does not build, it fails in another way, or it
 * does not check the input. */
CommitVerdict commit_judge(const char *folder, const Finding *finding, const char *tree, const char *build);
