/* The files that a user gives to triage: inputs and logs, loose, in folders or in archives. */
#pragma once

#include "fuzz/triage/log_reader.h"

enum { DEEPEST_ARCHIVE = 3 };

typedef struct {
    char *name; /* for the user: a member of an archive is ARCHIVE/MEMBER */
    char *path; /* where it can be read until this process ends */
    bool is_log;
    char *problem; /* NULL, or why it cannot be used, and the fix */
} GivenFile;

/* The GivenFiles that the paths name, or that lie below them. Of an AFL++ folder, only its crashes and hangs
 * count. Fails on a path that does not exist. */
GPtrArray *inputs_collect(char **paths);
/* Hands over each report of a log. Returns NULL, or a problem as above. */
char *inputs_read_log(const char *path, ReportHandler *handle, void *context);
