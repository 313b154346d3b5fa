/* A text as an array of lines, and the shortest edit between two of them. */
#pragma once

#include "oracle/bytes.h"

/* Each line points into the text, and has its newline if the text does. */
typedef struct {
    Span *at;
    size_t count;
} Lines;

#define AUTO_LINES __attribute__((cleanup(lines_free))) Lines
Lines lines_split(Span text);
void lines_free(Lines *lines);

/* `removed` lines from `old_start` on give way to `added` lines from `new_start` on. */
typedef struct {
    size_t old_start, removed, new_start, added;
} Hunk;

typedef struct {
    Hunk *at;
    size_t count;
} Hunks;

#define AUTO_HUNKS __attribute__((cleanup(hunks_free))) Hunks
/* The hunks are in order. Texts that are over a thousand edits apart get a correct but longer edit. */
Hunks lines_diff(Lines old, Lines new);
void hunks_free(Hunks *hunks);
