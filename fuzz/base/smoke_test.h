/* Runs one of our own small programs on an interpreter, to check a set-up. */
#pragma once

#include "oracle/interpreter.h"

/* Fails unless the program exits with 0 in a fresh process. `has_coverage`, which may be NULL, gets whether a
 * worker that runs it reports edges. */
bool smoke_test(const Interpreter *interpreter, const char *program, bool *has_coverage, Problem *problem);
