/* The little file handling that the oracle needs. It is linked into fuzz targets, so it cannot use GLib. */
#pragma once

#include "oracle/problem.h"

/* Makes a private folder under $TMPDIR and returns its absolute path, to be freed. */
char *scratch_make(Problem *problem);
/* Removes all that a folder holds, whatever its permissions, and follows no link. */
void folder_empty(const char *path);
void folder_remove(const char *path);

/* Finds a program or data that ships with this executable, by its path below the build folder ("py27-asan")
 * or below the source tree ("corpus/known"). An installed copy has them in PREFIX/lib/py27fuzz and
 * PREFIX/share/py27fuzz, and looks nowhere else. Returns an absolute path, to be freed, or NULL. */
char *shipped_path(const char *name);
bool is_installed_copy(void);
