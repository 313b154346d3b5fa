/* The target's side of fuzz/gauge.h. Outside a campaign, these do nothing. */
#pragma once

#include "oracle/bytes.h"

void gauge_open(void);
void gauge_begin_input(Span input);
/* The spans are the engine's counters for that input. */
void gauge_end_input(Span edges, Span feedback);
