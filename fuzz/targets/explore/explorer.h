/* The source of scenarios: explorer.py, in a sandboxed process of the subject or of py27. */
#pragma once

#include "oracle/bytes.h"

/* A Target's `mutate`. Now and then it gives another turn to the operation that `input` came from, since the
 * engine keeps the inputs that added coverage. Gives nothing if this copy of py27fuzz has no py27. */
Span explorer_next_scenario(uint64_t seed, size_t limit, Span input);

/* The name of the operation that a scenario came from. Empty for any other program. */
Span explorer_operation_of(Span scenario);
/* Its first word: the module or the type. */
Span explorer_owner_of(Span scenario);
