/* Another implementation, that a target judges in place of py27 (see SUBJECT_VARIABLE). */
#pragma once

#include "oracle/oracle.h"

/* An oracle that holds the program at `path` to what the language promises. */
Oracle *subject_oracle(const char *path, const Interpreter *reference, Budget budget, Problem *problem);
