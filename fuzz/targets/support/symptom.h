/* Says how another implementation's outcome differs from the reference's, for a finding's title. */
#pragma once

#include "oracle/judgement.h"

/* Prints the lines SYMPTOM_MARK and VALUES_MARK (fuzz/protocol/replay.h), where there is something to say. */
void symptom_print(const Judgement *judgement);
