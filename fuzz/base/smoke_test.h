/* Checks an interpreter outside any oracle, with the oracle's control run. */
#pragma once

#include "oracle/interpreter.h"

/* Fails unless the program exits with 0 in a fresh process. `has_coverage`, which may be NULL, gets whether a
 * worker that runs it reports edges. */
bool smoke_test(const Interpreter *interpreter, const char *program, bool *has_coverage, Problem *problem);
