/* The target's side of fuzz/protocol/coverage_map.h. Outside a campaign, nothing is saved. */
#pragma once

#include "fuzz/targets/support/features.h"
#include "oracle/bytes.h"

void coverage_map_open(void);
/* Whether there is a campaign. */
bool coverage_map_is_shared(void);
uint32_t coverage_map_seeds_to_check(void);
void coverage_map_begin_input(Span input);
/* Makes this the input in hand, which is the one that is saved. */
void coverage_map_replace_input(Span input);
/* Returns whether any of that input's features is new. */
bool coverage_map_end_input(Features features);
/* Saves the input in hand for triage, if there is room. Returns false outside a campaign. */
bool coverage_map_save_failure(void);
/* Whether one more failure can be saved. */
bool coverage_map_has_room(void);
