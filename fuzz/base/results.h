/* The three counts that a command which judges inputs ends with, and the exit status that they give. */
#pragma once

#include "fuzz/base/cli.h"
#include "oracle/judgement.h"

/* Sets "passed", "failed" and "not_checked". */
void cli_add_results(json_t *object, const int counts[RESULT_COUNT]);
/* Prints a line such as "3 passed, 0 failed, 1 not checked". */
void cli_print_results(const int counts[RESULT_COUNT]);
/* If nothing was checked, it says so, with `reason`, which is that of one input and may be NULL. */
CliStatus cli_status_of(const int counts[RESULT_COUNT], bool has_findings, const char *reason);
