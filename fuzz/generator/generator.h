/* Makes Python 2.7 programs that run, show their state, and touch no file, process or clock; and changes any
 * Python text into a related program. The same seed gives the same result.
 *
 * It links with none of the runtime and none of the targets, and serves one thread. */
#pragma once

#include "oracle/bytes.h"

/* Each result lasts until the next call, and is no longer than `limit` unless that is too short for any. */
Span generate_program(uint64_t seed, size_t limit);
/* A program of the shape in fuzz/protocol/awkward.h. */
Span generate_awkward_program(uint64_t seed, size_t limit);
/* `other_source` is a program to take statements from, and may be empty. */
Span mutate_program(uint64_t seed, size_t limit, Span source, Span other_source);
