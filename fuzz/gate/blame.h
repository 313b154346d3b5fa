/* Which changed line to blame for a new finding. A stack shows where a fault came to light, which for wrong
 * counts, a broken invariant or a wrong answer is seldom where it lies. */
#pragma once

#include "fuzz/gate/gate.h"

/* NULL if the failing input has nothing to do with any changed line. */
BlamedLine *blame_change(const Gate *gate, const Finding *finding);
