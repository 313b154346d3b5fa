/* Takes what one campaign's folder holds into another. The source is only read, and may be running.
 *
 * Every step can be repeated, in any order, to the same end: inputs go by their content, findings by their
 * signature, and counts by the stint that made them. So a merge that is cut short is completed by the next.
 *
 * Whatever is dropped is named on standard error. */
#pragma once

#include "fuzz/base/cli.h"

/* Of two records of one finding, the better evidence and the later decision hold. Returns how many
 * findings and failing inputs were dropped. */
guint merge_findings(const char *from, const char *into);
/* Once all the findings are in, settles what no folder could see alone. */
void merge_reconcile(const char *folder);

/* The corpus, the failing inputs that wait, and what killed time slices had found. If the source `stays`, a
 * failing input is taken only once, since it may have been triaged here by the next merge. Returns how many
 * failing inputs were dropped. */
guint merge_inputs(const char *from, const char *into, gboolean stays);

/* Works out the summary and the history again, from the folder's stints. */
void merge_totals(const char *folder, json_t *summary);
