/* A stint: the fuzzing that one campaign_run() does. Its own summary and history are kept in stints/NAME/,
 * beside the folder's totals, so that folders which share part of their past can be merged with nothing
 * counted twice. */
#pragma once

#include "fuzz/campaign/campaign.h"

typedef struct {
    const Campaign *campaign;
    char *folder;
    json_t *earlier; /* the campaign's summary as it began */
    json_t *history;
    gint64 started; /* in milliseconds since 1970 */
} Stint;

Stint stint_begin(const Campaign *campaign);
/* `totals` is the campaign's summary. */
void stint_save(Stint *stint, json_t *totals, gboolean last);
void stint_clear(Stint *stint);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stint, stint_clear)
