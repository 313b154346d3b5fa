/* Private to the oracle: what another implementation is held to. */
#pragma once

#include "oracle/trial.h"

/* The class of difference between the judgement's two finished runs, for a subject that is held only to what
 * the language promises. Sets the judgement's `line`. `messages` are as for difference_in_running. */
Difference difference_in_promises(Trial *trial, Span messages);
/* Decides if the subject has another sys.maxint, and the program may have asked for it. */
bool excuse_word_size(Trial *trial);
