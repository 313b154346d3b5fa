/* A campaign's summary in a terminal. While it runs, standard error has a table that is redrawn on a
 * terminal, and repeated now and then elsewhere. */
#pragma once

#include "fuzz/base/cli.h"

/* A row for each target. */
GString *progress_table(const json_t *summary);
/* Off a terminal, does nothing if it is too soon after the last time, unless this is the `last`. */
void progress_show(const json_t *summary, gboolean last);
/* Prints a line above the table. */
void progress_note(const char *line);
/* Prints the findings, the totals and the report's path, or with --json the summary. */
void progress_conclude(const char *folder, json_t *summary);
