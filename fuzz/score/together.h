/* The score of faults that are planted together: what the shipped corpus shows, and what one campaign from no
 * seeds finds, and when.
 *
 * Many dropped guards change nothing. One is *real* once an input fails with it alone. Of the rest, one is
 * *equivalent* if it compiles to the same code, and otherwise *unproved*, with what is known about it. */
#pragma once

#include "fuzz/score/switches.h"

typedef struct {
    const char *root, *build; /* the sources, and their build folder */
    Site *sites;
    int count;
    char **targets;     /* NULL for all */
    const char *engine; /* NULL for all */
    const Interpreter *reference;
    int seconds; /* of the campaign; 0 for none */
} Together;

/* Returns the JSON of docs/score.md. */
json_t *together_score(const Together *together);
/* Prints that as text. */
void together_print(const json_t *score);
