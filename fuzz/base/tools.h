/* The outside programs that a campaign needs. LLVM's must be of the release that built the targets, and this
 * program with them, so `llvm-cov-19` is preferred to `llvm-cov`. */
#pragma once

#include "fuzz/base/cli.h"

typedef enum { TOOL_AFL, TOOL_SYMBOLIZER, TOOL_PROFDATA, TOOL_COV, TOOL_GENHTML, TOOL_COUNT } Tool;

/* Its usual name, and the Debian package that has it. */
const char *tool_name(Tool tool);
const char *tool_package(Tool tool);
/* Its path, or NULL if it is not there. */
char *tool_find(Tool tool);
/* Its path. Fails if it is not there. */
char *tool_require(Tool tool);
/* A line that says that it is not there, and names the fix. */
char *tool_describe_absence(Tool tool);
/* The same for one that failed, with the start of what it printed. */
char *tool_describe_failure(Tool tool, const char *output);
