/* A campaign's folder: plain files, each written atomically. A failure to write is fatal. */
#pragma once

#include "fuzz/base/cli.h"

/* Makes the folder if need be, and locks it for the life of this process. Returns its absolute path. Refuses
 * a folder that is in use, and one that is no campaign's but holds a name that a campaign writes. */
char *store_claim(const char *folder);
gboolean store_is_claimed(const char *folder);
/* For a folder whose owner is known to be gone, though its lock may have outlived it. */
void store_break_lock(const char *folder);
gboolean store_is_campaign(const char *folder);
gboolean store_holds(const char *folder, const char *name);
/* Makes a folder and its parents, and empties it. */
void store_make_empty(const char *folder);
void store_move(const char *from, const char *to);

/* Processes that write to one folder at once must each set this to a number of their own. */
extern int store_writer;
/* A random name for this process's work. All that is counted is counted under one, so that folders can be
 * merged in any order, any number of times. */
const char *store_stint(void);
/* Says so once, however often it is called. `consequence` ends the sentence "PATH is damaged, so ...". */
void store_name_damaged(const char *path, const char *consequence);

/* NULL if it cannot be read. */
GBytes *store_read(const char *path);
/* NULL if it is missing or damaged. */
json_t *store_read_json(const char *folder, const char *name);
/* These make the folder too. JSON is also flushed to the disk. */
void store_write(const char *folder, const char *name, GBytes *content);
void store_write_json(const char *folder, const char *name, const json_t *value);
/* The paths of a folder's entries in order, hidden ones aside. None if it does not exist. */
GPtrArray *store_list(const char *folder);
