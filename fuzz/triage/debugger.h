/* Runs a failing input under gdb, which is sandboxed together with what it debugs. */
#pragma once

#include "fuzz/triage/replay.h"

/* gdb runs the target's replay program or, if the testbed has a subject, the subject itself. It has this
 * process's terminal until it ends. */
void debugger_run(const Testbed *testbed, Sanitizer sanitizer, Span input);
