/* Keeps a campaign's corpus from filling up.
 *
 * Each engine adds inputs for edges that another has reached already, and for every new count of an edge. So
 * a large corpus is replayed, the seeds first and then the newest inputs, and those that reach no further
 * edge, boundary or pair of an operation and its types are removed. Seeds never are. What the instances have
 * seen stays as it is, so they do not add the like again. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Does nothing unless the instance's target is due. It uses at most half of the time that is left until
 * `deadline`, and what it has not replayed by then stays. */
void prune_if_due(Campaign *campaign, Instance *instance, gint64 deadline);
