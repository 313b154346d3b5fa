/* What a running campaign shows on standard error: a table that is redrawn on a terminal, and plain lines
 * elsewhere. */
#pragma once

#include "fuzz/campaign/campaign.h"

/* Does nothing if it is too soon after the last time, unless this is the `last`. */
void progress_show(Campaign *campaign, gboolean last);
void progress_announce(const json_t *finding);
