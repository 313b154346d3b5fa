/* How often some inputs run each line of the changed files. */
#pragma once

#include "fuzz/campaign/batches.h"
#include "fuzz/gate/gate.h"

enum { NO_CODE = -1 };

/* A count for each of the change's lines, or NO_CODE. Those of an input that fails are kept up to its
 * failure. Threads that probe at once each need a `job` of their own. */
gint64 *probe_lines(const Gate *gate, InputBatch batch, int job);
/* The counts of a program that the interpreter runs in the sandbox, with the host. It probes as job 0. */
gint64 *probe_script(const Gate *gate, char *script);
/* The counts that a target has with an empty input. It probes as job 0. */
gint64 *probe_start_up(const Gate *gate, const TargetInfo *target);
