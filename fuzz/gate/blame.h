/* Which changed line to blame for a new finding. A stack shows where a fault came to light, which for wrong
 * counts, a broken invariant or a wrong answer is seldom where it lies. */
#pragma once

#include "fuzz/gate/gate.h"

/* {"file", "line"}, or NULL if the failing input has nothing to do with any changed line. */
json_t *blame_change(const Gate *gate, const Record *finding);
