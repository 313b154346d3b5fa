/* Private to the reducer: its state, and its passes. A pass is one file and one line in reduce.c. */
#pragma once

#include "fuzz/generator/outline.h"
#include "fuzz/triage/reduce.h"

typedef struct {
    const Property *property;
    bool is_text;
    Bytes best;
    GHashTable *refused; /* checksums */
    GHashTable *edits;   /* those that were tried while `skips_repeats` was set */
    bool skips_repeats;
    guint accepted; /* how many candidates were kept */
    int last_lines; /* if not 0, only so many of the last lines have their tokens edited */
} Reduction;

bool reduction_is_over(const Reduction *reduction);
/* Tries the best input with this part of it replaced. If that is simpler and keeps the property, it becomes
 * the best, and whatever pointed into the old one is void. */
bool reduction_replace(Reduction *reduction, Span part, Span replacement);

/* Tries edits at one line or token of the best input, up to the first that is kept. */
typedef bool (*Edit)(Reduction *reduction, const Outline *outline, int index);
typedef enum { EACH_LINE, EACH_TOKEN } Unit;
/* Goes from the last to the first, so that a name's uses are gone before its definition is tried. */
void reduction_sweep(Reduction *reduction, Unit unit, Edit edit);

/* Outside its function, a block has to show what it would have returned. */
void reduction_print_results(Bytes *block);

void reduce_statements(Reduction *reduction);
void reduce_flow(Reduction *reduction);
void reduce_expressions(Reduction *reduction);
