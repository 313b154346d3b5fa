/* py27's side of the oracle, in this process. This folder is the only part of the oracle that links the
 * runtime. */
#pragma once

#include "oracle/outcome.h"

/* The folder of the pure-Python library, or NULL. With one, a program may import from files, and compiling
 * has the host; set it only in a sandbox. */
extern const char *native_library;
/* If it is not 0, standard output is written there at once, and so outlasts a crash. */
extern int native_output_fd;

/* Does the request in a run of its own, from PyCore_BeginRun to PyCore_Reset. `outcome` starts clear. */
void native_run(const Request *request, Outcome *outcome);
