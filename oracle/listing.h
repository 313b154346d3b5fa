/* Shows and compares marshalled code. This is done without the runtime, whose own reader may be at fault. */
#pragma once

#include "oracle/bytes.h"

/* Adds the code as text, with each field, instruction and constant on a line of its own. */
void listing_add(Bytes *listing, Span marshalled);
/* Whether every field is equal. Which strings happened to be interned does not count. */
bool listing_equal(Span a, Span b);
