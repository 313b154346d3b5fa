/* Drops statements from a program that crashes the subject, in the warm worker. Triage reduces it further,
 * but needs a new process for each attempt, so it is far quicker when it starts from a short program. */
#pragma once

#include "oracle/bytes.h"

/* A SubjectShrinker. */
void shrink_crash(Bytes *program, uint64_t signature);
