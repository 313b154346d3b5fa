/* A campaign's folder: plain files, each written atomically. A failure to write is fatal. */
#pragma once

#include "fuzz/cli/cli.h"

#define DEFAULT_CAMPAIGN_FOLDER "reports/out"

/* Makes the folder if need be, and locks it for the life of this process. Returns its absolute path. */
char *store_claim(const char *folder);
/* Makes a folder and its parents, and empties it. */
void store_make_empty(const char *folder);

/* NULL if it cannot be read. */
GBytes *store_read(const char *path);
/* These make the folder too. */
void store_write(const char *folder, const char *name, GBytes *content);
void store_write_json(const char *folder, const char *name, const json_t *value);
/* The paths of a folder's entries in order, hidden ones aside. None if it does not exist. */
GPtrArray *store_list(const char *folder);
