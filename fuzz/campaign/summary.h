/* summary.json: what a campaign's folder has seen in all its runs. */
#pragma once

#include "fuzz/campaign/campaign.h"
#include "reports/finding.h"

#define STATE_RUNNING "running"
#define STATE_FINISHED "finished"
#define STATE_INTERRUPTED "interrupted"
#define STATE_KILLED "killed" /* never saved: the file says "running", and nothing holds the folder */

json_t *summary_new(void);
/* NULL if it is missing or damaged. */
json_t *summary_read(const char *folder);
/* An empty summary if the folder has none. Fails if it is damaged. */
json_t *summary_load(const char *folder);
void summary_save(const char *folder, const json_t *summary);

/* Starts the instance's figures from the summary's. */
void summary_resume(const json_t *summary, Instance *instance);
/* The entry of one target under one engine, which is made if it is missing. */
json_t *summary_instance(json_t *summary, const char *target, const char *engine);
/* Adds one such entry's counters and time to another's, or with a `sign` of -1 takes them away. */
void summary_add_counters(json_t *instance, const json_t *other, int sign);
/* Works out each target's figures from those of its engines. */
void summary_total(json_t *summary);
/* The path of another implementation, or "" for py27. */
const char *summary_subject(const json_t *summary);
/* Brings the campaign's summary up to date, and returns a copy. Takes the lock. */
json_t *summary_snapshot(Campaign *campaign, const char *state);

/* The summary holds a few fields of each finding's record. These add or update one, and replace them all. */
void summary_put_finding(json_t *summary, const Finding *finding);
void summary_set_findings(json_t *summary, const GPtrArray *findings);
/* Whether a finding fails the campaign. */
gboolean summary_has_failure(const json_t *summary);
/* Notes why the last run or merge has no verdict, or with NULL that it has one. */
void summary_set_error(json_t *summary, const char *error);
