/* history.json: samples of each target's figures over all runs in a folder, for the plots. There are never
 * more than a few hundred: as a campaign grows older, they are thinned. */
#pragma once

#include "fuzz/base/cli.h"

enum { HISTORY_SAMPLES = 150 };

/* An array of {"seconds": S, "targets": {NAME: {"execs": N, "seconds": S, "edges": N}}}. It is empty if the
 * file is missing or damaged. */
json_t *history_load(const char *folder);
/* Adds a sample and saves the file, if one is due or this is the `last`. */
void history_note(const char *folder, json_t *history, const json_t *summary, gboolean last);
