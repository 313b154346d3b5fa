/* The mechanical faults that can be put into the runtime, and drawing among them. */
#pragma once

#include "fuzz/base/cli.h"

/* X(enumerator, name) */
#define FAULT_KINDS(X)                                                                                       \
    X(DROP_INCREMENT, "drop-increment")                                                                      \
    X(DROP_RELEASE, "drop-release")                                                                          \
    X(SHIFT_BOUND, "shift-bound")                                                                            \
    X(FLIP_COMPARISON, "flip-comparison")                                                                    \
    X(DROP_ERROR_CHECK, "drop-error-check")                                                                  \
    X(CHANGE_CONSTANT, "change-constant")                                                                    \
    X(DROP_HOLD, "drop-hold")                                                                                \
    X(DROP_RECURSION_CHECK, "drop-recursion-check")                                                          \
    X(DROP_OVERFLOW_CHECK, "drop-overflow-check")                                                            \
    X(DROP_RECHECK, "drop-recheck") X(DROP_INIT_CHECK, "drop-init-check")

#define FAULT_ENUMERATOR(enumerator, name) enumerator,
typedef enum { FAULT_KINDS(FAULT_ENUMERATOR) FAULT_KIND_COUNT } FaultKind;
#undef FAULT_ENUMERATOR

extern const char *const fault_kind_names[]; /* ends with NULL */

/* Sets of kinds, with a bit for each. The slips are mechanical. The guards are the omissions that real
 * interpreters ship, and only they can be planted together. */
enum { KINDS_SLIPS = (1 << DROP_HOLD) - 1, KINDS_GUARDS = (1 << FAULT_KIND_COUNT) - 1 - KINDS_SLIPS };

/* The bytes of `text` from `start` to `end`, all on one line, give way to `replacement`. */
typedef struct {
    FaultKind kind;
    const char *file, *text; /* the path below the source tree, and all that it holds */
    int start, end;
    char *replacement;
    char
        *switched; /* for a guard, the replacement in terms of runtime/core/mutant.h, with @ for its number */
} Site;

/* Every site of those kinds that a target can reach by design, in the files below `root` that start with one
 * of `prefixes` (or in all, if there is none). They are in the order of drawing, which follows from the seed
 * and the sources: the kinds take turns, so that a rare one is not lost among the rest. They are never freed.
 */
GArray *sites_draw(const char *root, char **prefixes, unsigned kinds, guint32 seed);

int site_line(const Site *site);
/* A unified diff, for patch -p1. */
char *site_diff(const Site *site);
/* Its kind, file, line and diff. */
json_t *site_json(const Site *site);
