/* The lines and branches of the runtime that a campaign's corpus reaches. */
#pragma once

#include "fuzz/cli/cli.h"

/* Fails unless the tools are there. */
void coverage_require_tools(void);
/* Replays the corpus of every target in the folder, and writes coverage.info and the pages in coverage/.
 * Returns {"lines": {"hit": N, "total": N}, "branches": ..., "functions": ...}. */
json_t *coverage_measure(const char *folder);
