/* A change: how the working tree differs from a base commit, as git tells it. */
#pragma once

#include "fuzz/base/cli.h"

typedef enum { LINE_KEPT, LINE_BESIDE_DELETION, LINE_CHANGED } LineState;

typedef struct {
    const char *file; /* from the root; the lines of one file share the pointer */
    int number;
    LineState state;
    const char *function; /* NULL, or the name of the last one that starts at or before it */
    bool has_statement;   /* by its looks */
} SourceLine;

typedef struct {
    char *root; /* of the sources */
    char *commit, *subject;
    char *choice;     /* why that commit is the base */
    GPtrArray *files; /* the runtime's sources that are new or differ */
    GArray *lines;    /* of SourceLine: every line of those files, in order */
} Change;

/* `base` is what the user named, or NULL. Fails if there is no git, no repository or no such commit. */
Change change_read(const char *root, const char *base);

static inline const SourceLine *change_line(const Change *change, guint index) {
    return &g_array_index(change->lines, SourceLine, index);
}
/* The words in the names of the changed files and functions, in lower case and with spaces between. */
char *change_words(const Change *change);
/* Where a line is in `lines`, or -1. */
int change_find(const Change *change, const char *file, gint64 number);
/* The nearest line of the same file whose entry in `counts` is positive, or -1. */
int change_nearest(const Change *change, guint index, const gint64 *counts);
