/* A long helper program would take longer to compile than most inputs take to run. */
#pragma once

#include "oracle/executor.h"

/* Adds statements that do what `source` does: its marshalled code if the executor gives that, or else the
 * source. With no executor, the code is that of py27 in this process. */
void precompile(Executor *executor, Span source, Bytes *program);
