/* Changes one string or number in the text of a program. */
#pragma once

#include "fuzz/targets/module/values.h"
#include "fuzz/targets/target.h"

/* Each returns false if it found nothing to change. */
bool literal_mutate(ValueSource *source, Bytes *program);
/* Input-to-state replacement: where a literal holds one operand of a comparison, it gets the other. The log
 * must be from a run of this program. */
bool literal_match_comparison(Random *random, const ComparisonLog *log, Bytes *program);
