/* How a Python input asks for hostile modes (runtime/core/hostility.h), so that they replay with it: by the
 * words of its first line that starts with MODES_MARK. Other words mean nothing.
 *
 *     # py27: collect pools-off tiny */
#pragma once

#include "fuzz/protocol/catalog.h"
#include "oracle/bytes.h"
#include "runtime/core/hostility.h"

/* That line, or an empty span. */
Span modes_line(Span source);
/* PyHostileMode bits. */
unsigned modes_read(Span source);
/* N - 1 where the line has that word and a number N, as in " fail=3". Otherwise a hash of the source. */
unsigned long modes_index(Span source, const char *word);
/* Adds the line that asks for these modes, unless there are none. */
void modes_spell(unsigned modes, Bytes *text);
