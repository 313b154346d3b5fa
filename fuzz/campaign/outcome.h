/* The outcome of a campaign's folder: passed, failed, or not checked with a reason. It is worked out from the
 * files as they are now, so every command that reads the folder comes to the same one. */
#pragma once

#include "fuzz/base/cli.h"

#define CHECK_FILE "check.json"

/* Reads the findings and the inputs that await triage into the summary, and sets its "outcome" and "reason".
 * A campaign that `is_running` has an outcome only if it can no longer pass. Returns the findings. */
GPtrArray *outcome_settle(const char *folder, json_t *summary, gboolean is_running);
/* Of a summary that is settled. It says the reason for CLI_BROKEN, and exits at once over a damaged finding.
 */
CliStatus outcome_status(const char *folder, const json_t *summary);
/* The worse of that status and the verdict of the check that wrote the folder, if one did. */
CliStatus outcome_with_check(const char *folder, CliStatus status);

/* These give a reason for no verdict, or NULL. The first: failing inputs await triage. */
char *outcome_untriaged(const char *folder);
/* No input has passed or failed since the summary was as `before`, which may be NULL. */
char *outcome_nothing_checked(const json_t *summary, const json_t *before);
