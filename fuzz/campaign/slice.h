/* A slice: one run of an engine, in work/TARGET-ENGINE-JOB. What it gains goes to the corpus, and what fails
 * in it goes to pending/. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Keeps the lane's figures up to date as it goes. Returns whether the lane gained edges. */
gboolean slice_run(Campaign *campaign, Lane *lane, int job, double seconds);
/* The folders of the lane's slices that are running, or were when they were killed. */
GPtrArray *slice_folders(const char *campaign, const Lane *lane);
/* What one has found. It changes nothing. */
Harvest slice_harvest(const Lane *lane, const char *folder);
/* How many failing inputs the folders of all slices hold. */
guint slice_count_failures(const char *campaign);
/* Takes in what the lane's slices had found when an earlier campaign was killed. */
void slice_salvage(Campaign *campaign, const Lane *lane);
