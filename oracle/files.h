/* The little file handling that the oracle needs. It is linked into fuzz targets, so it cannot use GLib. */
#pragma once

#include "oracle/bytes.h"

/* Makes a private folder under $TMPDIR and returns its absolute path. The folder is locked until
 * scratch_remove, or until this process ends. */
char *scratch_make(Problem *problem);
/* Removes the folder if it is still there, releases its lock and frees `path`, which may be NULL. */
void scratch_remove(char *path);
/* Removes this user's scratch folders whose owners have died. */
void scratch_sweep(void);

/* Adds the file's bytes. On failure errno says why. */
bool read_whole_file(const char *path, Bytes *content);
bool file_holds(const char *path, Span content);

/* Removes all that a folder holds, whatever its permissions, and follows no link. */
void folder_empty(const char *path);
void folder_remove(const char *path);
/* The folder that holds an absolute path, to be freed. */
char *parent_of(const char *path);
/* The resolved path of the file that execvp would run, to be freed, or NULL. */
char *program_resolve(const char *name);

/* Finds a program or data that ships with this executable, by its path below the build folder ("py27-asan")
 * or below the source tree ("corpus/known"). An installed copy has them in PREFIX/lib/py27fuzz and
 * PREFIX/share/py27fuzz, and looks nowhere else. Returns an absolute path, to be freed, or NULL. */
char *shipped_path(const char *name);
bool is_installed_copy(void);

/* Carries the paths of --allow-read, one a line, to fuzzers and cluster tasks. Programs never see it. */
#define ALLOW_READ_VARIABLE "PY27FUZZ_ALLOW_READ"
/* Those paths, absolute and resolved, then NULL. Every sandbox may read them. Not to be freed. */
const char *const *extra_readable_paths(void);
