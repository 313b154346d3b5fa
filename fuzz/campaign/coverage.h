/* The lines and branches of the runtime that a campaign's corpus reaches. */
#pragma once

#include "fuzz/base/cli.h"

/* About how long llvm-cov and genhtml take. */
enum { COVERAGE_TOOL_SECONDS = 4 };

/* Fails unless the tools are there. */
void coverage_require_tools(void);
/* Replays the corpus of every target in the folder. Writes coverage.info, the pages in coverage/, and the
 * summary's "coverage". An input that fails goes to pending/, unless the caller `has_judged` the corpus. */
void coverage_measure(const char *folder, bool has_judged);
