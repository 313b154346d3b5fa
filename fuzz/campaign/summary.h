/* summary.json: what a campaign's folder has seen in all its runs. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Reads the folder's summary, if it has one, and starts the lanes from its totals. */
void summary_resume(Campaign *campaign);
/* Hold the lock while jobs run. */
json_t *summary_make(const Campaign *campaign);
void summary_save(const Campaign *campaign);
