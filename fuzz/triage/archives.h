/* Unpacks an archive from anywhere: tar or zip, or one file, each plain or compressed with gzip, bzip2, xz or
 * zstd. Only folders and plain files are made, and only below the given folder. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { MOST_ARCHIVE_ENTRIES = 50000, MOST_ARCHIVE_MEGABYTES = 1024 };

/* What may still be unpacked. An archive shares it with those inside it. */
typedef struct {
    long entries;
    gint64 bytes;
} ArchiveBudget;

#define ARCHIVE_BUDGET ((ArchiveBudget){MOST_ARCHIVE_ENTRIES, (gint64)MOST_ARCHIVE_MEGABYTES << 20})

/* Told of each member that is left out. `member` is NULL if that is all the rest of the archive. */
typedef void ArchiveComplaint(const char *member, const char *cause, void *context);

/* Returns false, with nothing done, if the file is no archive. A file that is only compressed is unpacked
 * under its own name, less the last suffix. */
bool archive_unpack(const char *path, const char *folder, ArchiveBudget *budget, ArchiveComplaint *complain,
                    void *context);
