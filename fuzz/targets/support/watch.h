/* Follows the VM op by op, to name the operation that a run died in, or to stop the run at a chosen op.
 *
 * A stopped run unwinds and is reset like any other. So if a run leaves its reference counts wrong, the first
 * stop that does so too comes right after the operation that is to blame. */
#pragma once

#include "fuzz/protocol/replay.h"
#include "runtime/core/object.h"

/* Call before forking: the record is shared, so that it outlasts the process that is watched. */
void watch_prepare(void);
/* 0 watches nothing. */
void watch_start(long stop_at);
void watch_report(ReplayReply *reply);

/* A target that works through the C interface calls one of these before each thing that it does, which then
 * counts as an op. They fail if the run is stopped there. The texts are static. `kind` and `self` may be
 * NULL, and a callee's name ends at any parenthesis. */
bool watch_step(const char *name, const char *kind);
bool watch_call(PyObject *self, const char *name);
