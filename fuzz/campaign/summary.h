/* summary.json: what a campaign's folder has seen in all its runs. */
#pragma once

#include "fuzz/campaign/campaign.h"

#define STATE_RUNNING "running"
#define STATE_FINISHED "finished"
#define STATE_INTERRUPTED "interrupted"
#define STATE_KILLED "killed" /* never saved: the file says "running", and nothing holds the folder */

/* An empty summary if the folder has none. Fails if it is damaged. */
json_t *summary_load(const char *folder);
void summary_save(const char *folder, const json_t *summary);

/* Starts the lane's figures from the summary's. */
void summary_resume(const json_t *summary, Lane *lane);
/* Brings the campaign's summary up to date, and returns a copy. Takes the lock. */
json_t *summary_snapshot(Campaign *campaign, const char *state);

/* The summary holds a few fields of each finding's record. These add or update one, and replace them all. */
void summary_put_finding(json_t *summary, const json_t *record);
void summary_set_findings(json_t *summary, const json_t *records);
/* CLI_FOUND if a finding fails the campaign. */
CliStatus summary_status(const json_t *summary);
