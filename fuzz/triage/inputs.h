/* The files that a user gives to triage. */
#pragma once

#include <glib.h>

/* Those that the paths name, or that lie below them. Of an AFL++ folder, only its crashes and hangs count.
 * Fails on one that is too large. */
GPtrArray *inputs_collect(char **paths);
/* Whether a file is a report of a failure, and not an input. */
gboolean inputs_is_log(const char *path, GBytes *content);
