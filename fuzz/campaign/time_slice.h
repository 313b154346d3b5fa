/* A time slice: one run of an engine, in work/TARGET-ENGINE-JOB. What it gains goes to the corpus, and what
 * fails in it goes to pending/. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Keeps the instance's figures up to date as it goes. Returns whether the instance gained edges. */
gboolean time_slice_run(Campaign *campaign, Instance *instance, int job, double seconds);
/* Gives the folder a coverage map that starts from `seen`, with no inputs saved. */
GMappedFile *time_slice_share_map(const char *folder, const TargetInfo *target, const guint8 *seen,
                                  guint seeds_to_check, guint room_for_counts);
/* Adds what tells a target of that map, and of the campaign's subject. */
void time_slice_add_settings(GStrvBuilder *environment, const Campaign *campaign, const char *folder);
/* The folders of the instance's time slices that are running, or were when they were killed. */
GPtrArray *time_slice_folders(const char *campaign, const Instance *instance);
/* What one has found. It changes nothing. */
Harvest time_slice_harvest(const Instance *instance, const char *folder);
/* How many failing inputs the folders of all time slices hold. */
guint time_slice_count_failures(const char *campaign);
/* Takes in what the instance's time slices had found when an earlier campaign was killed. */
void time_slice_salvage(Campaign *campaign, const Instance *instance);
