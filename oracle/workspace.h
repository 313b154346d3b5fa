/* Where a fresh process runs its script.
 *
 * A script expects its own folder around it, and to be able to write there, but the sandbox lets it write
 * only to a scratch folder. So the workspace is a scratch folder that mirrors the script's: small files are
 * copied into it, and the rest is linked. */
#pragma once

#include "oracle/bytes.h"

typedef struct {
    Span source;
    const char *folder; /* NULL, or the resolved path of the folder that it belongs in */
    const char *file;   /* NULL, or a file in that folder that holds exactly `source` */
} Program;

typedef struct {
    char *scratch;
    char *start_folder; /* holds PROGRAM_NAME */
    /* The names in the last folder that was mirrored, each ending in a NUL, since listing it may be slow. */
    char *listed_folder;
    Bytes scripts, others;
} Workspace;

/* `workspace` is zero or closed. Close it even if this fails. */
bool workspace_open(Workspace *workspace, const Program *program, Problem *problem);
/* Writes a file, by its path below the scratch folder, and the folders that lead to it. */
bool workspace_write(const Workspace *workspace, const char *name, Span content, Problem *problem);
/* Each run has its own scratch folder. This replaces its path by what it stands for. */
void workspace_hide_path(const Workspace *workspace, Bytes *text);
void workspace_close(Workspace *workspace);
void workspace_free(Workspace *workspace);

/* Whether the path, as the program would give it, leads to a file outside its folder, which the workspace
 * lacks. */
bool program_reaches_outside(const Program *program, const char *path);
/* The same for a module, whose path has no suffix. */
bool program_imports_outside(const Program *program, const char *stem);
/* Whether importing the top-level module would find it in the program's folder. */
bool program_has_sibling(const Program *program, const char *module);
