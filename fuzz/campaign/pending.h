/* Failing inputs that await triage, in pending/TARGET-ENGINE/SHA1. An input stays there until it is filed, so
 * neither the end of the time nor a kill loses it: the next run in the folder takes it up. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* With a log, an input is a finding even if it passes on replay. Returns whether all were taken. */
gboolean pending_add(const char *campaign, const Instance *instance, const GPtrArray *paths,
                     const GString *log);
GPtrArray *pending_list(const char *campaign, const Instance *instance);
/* Of one of those paths. NULL if it has none. */
GString *pending_log(const char *path);
/* Removes one of those paths, with its log. */
void pending_remove(const char *path);
/* Files the instance's inputs, and after the deadline only as many as take a moment. */
void pending_triage(Campaign *campaign, Instance *instance, gint64 deadline);
/* Files the inputs of all instances, in this run or not, for as long as they alone keep the campaign from
 * passing, and for half a minute at most. No other thread may be at work. */
void pending_finish(Campaign *campaign);
/* Of all instances. */
guint pending_count(const char *campaign);
