/* The totals and the history of a campaign, worked out from its stints (fuzz/campaign/stint.h).
 *
 * A set of stints is a JSON object of their summaries, by name. The campaign's clock runs while any stint
 * does, so stints that ran side by side take no longer than one. */
#pragma once

#include "fuzz/base/cli.h"

/* Adds the folder's stints. Of two copies of one, that which has run longer stays. */
void stints_load(json_t *stints, const char *folder);
/* Copies those that `into` lacks, or has an earlier copy of. */
void stints_copy(const char *from, const char *into);
/* Replaces the summary's counters and times with those of the stints, and counts the folder's corpus. */
void stints_total(json_t *stints, const char *folder, json_t *summary);
/* Writes the folder's history.json from its stints' own. */
void stints_write_history(json_t *stints, const char *folder);
/* Whether its process is known to be at work. One that was killed still says so, but has long been silent. */
gboolean stint_is_running(const json_t *stint);
