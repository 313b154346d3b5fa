/* Makes an input smaller for as long as it keeps some property: Python by its syntax, a sequence of
 * operations by operation, and anything else by bytes. */
#pragma once

#include "fuzz/protocol/catalog.h"
#include "oracle/bytes.h"

#include <glib.h>

typedef struct {
    bool (*holds)(void *context, Span candidate);
    void *context;
    gint64 deadline;  /* as g_get_monotonic_time() counts */
    bool has_prelude; /* the program may start with many definitions that the property does not need */
    /* An edit within a line is not tried again until that line changes. It would seldom be kept. */
    bool edits_lines_once;
} Property;

/* Whether the deadline is still ahead, and the command has not been interrupted. */
bool reduce_has_time(gint64 deadline);
/* Gives the smallest input that was found by the deadline. */
GBytes *reduce(const TargetInfo *target, Span input, const Property *property);
