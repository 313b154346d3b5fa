/* Runs one of our own small programs on an interpreter, to check a set-up. */
#pragma once

#include "oracle/executor.h"

/* Runs it in a fresh process. `failure` is left empty if it exits with 0, and otherwise says what "it" did.
 */
End control_run(Executor *executor, const char *program, Problem *failure);
