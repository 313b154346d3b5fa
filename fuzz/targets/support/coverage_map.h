/* The target's side of fuzz/protocol/coverage_map.h. Outside a campaign, these do nothing. */
#pragma once

#include "oracle/bytes.h"

void coverage_map_open(void);
void coverage_map_begin_input(Span input);
/* Makes this the input in hand, which is the one that is saved. */
void coverage_map_replace_input(Span input);
/* The spans are the engine's counters for that input. */
void coverage_map_end_input(Span edges, Span feedback);
/* Saves the input in hand for triage, if there is room. Returns false outside a campaign. */
bool coverage_map_save_failure(void);
/* Whether one more failure can be saved. */
bool coverage_map_has_room(void);
