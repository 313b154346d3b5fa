/* Finds references that a native call of the subject leaks. leaks.py says how. */
#pragma once

#include "oracle/executor.h"

/* Runs the program again, with its calls repeated, and reports a leak as a finding. */
void leaks_check(Executor *subject, Span program);
