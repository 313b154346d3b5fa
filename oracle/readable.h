/* Lists of what a sandbox may read besides the system's folders. A list is a run of entries, each a Reach
 * byte, a resolved path and a NUL. It holds no pointers, so it can be copied or sent through a pipe. */
#pragma once

#include "oracle/bytes.h"

typedef enum {
    READ_ALL = 'a',     /* a file, or a folder with everything below it */
    READ_LISTING = 'l', /* only the names in and below a folder */
    /* A folder's listing, and those of its regular files and Python packages that belong to this user and are
     * not hidden. */
    READ_MODULES = 'm',
} Reach;

typedef struct {
    Reach reach;
    const char *path;
} Readable;

/* Does nothing if the path does not exist, or if the list or the system's folders already cover it. */
void readable_add(Bytes *list, Reach reach, const char *path);
/* For a path that the user did not name with --allow-read, such as a script's folder. A shared folder gets
 * READ_MODULES, and anything else READ_ALL. */
void readable_add_guarded(Bytes *list, const char *path);
/* The same for each absolute path in "A:B:C", which may be NULL. Skips the folder `except` (resolved, or
 * NULL). */
void readable_add_search_path(Bytes *list, const char *paths, const char *except);
/* Adds the folders below an installation's prefix that hold libraries. The prefix itself may be $HOME. */
void readable_add_libraries(Bytes *list, const char *prefix);
/* Takes the first entry off `rest`. Returns false at the end. */
bool readable_take(Span *rest, Readable *entry);

/* Whether a resolved path is a folder that holds unrelated files: $HOME, a folder above it, or a sticky
 * world-writable one such as /tmp. */
bool is_shared_folder(const char *path);

/* The files and folders that every sandbox may read, then NULL. Some may not exist. */
extern const char *const system_paths[];
/* Whether every sandbox may read this entry of /etc. The others are refused, since root could read any. */
bool is_public_in_etc(const char *name);
