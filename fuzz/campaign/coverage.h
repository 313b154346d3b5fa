/* The lines and branches of the runtime that a campaign's corpus reaches. */
#pragma once

#include "fuzz/base/tools.h"

/* About how long llvm-cov and genhtml take. */
enum { COVERAGE_TOOL_SECONDS = 4 };

/* Does the tool's step of a measurement on a small scale, in a folder where the steps before it were tried.
 * They go from TOOL_PROFDATA to TOOL_GENHTML. Returns NULL, or what is wrong and its fix. */
char *coverage_try_tool(Tool tool, const char *folder);
/* Fails unless each of them works. */
void coverage_require_tools(void);
/* Replays the corpus of every target in the folder. Writes coverage.info, the pages in coverage/, and the
 * summary's "coverage". An input that fails goes to pending/, unless the caller `has_judged` the corpus. */
void coverage_measure(const char *folder, bool has_judged);

typedef struct {
    const char *folder;     /* holds the profiles that replays left */
    const char *program;    /* the coverage build that wrote them */
    const char *root;       /* of the sources; NULL if their paths may stay relative */
    const GPtrArray *files; /* the sources to export, as paths from `root`; NULL for all */
    bool has_job_folders;   /* the profiles are one level down */
    bool is_for_report;     /* with functions, and without included tables */
} CoverageExport;

/* Merges the profiles, removes them, and writes their counts in lcov's format to the file `name` in the
 * folder. Returns its path. */
char *coverage_export(const CoverageExport *export, const char *name);
