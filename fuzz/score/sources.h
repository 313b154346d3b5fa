/* The runtime's code that a target can reach by design: all but the command line, the unit tests, what needs
 * the host, and the functions that only those call. */
#pragma once

#include "fuzz/base/cli.h"

typedef struct {
    const char *file; /* the path below the source tree */
    char *text;
    char *code; /* the text with spaces in place of comments, literals, directives and what is out of reach */
} Source;

/* The Sources below `root`. Their strings are never freed. */
GArray *sources_read(const char *root);
