/* The replay server. fuzz/protocol/replay.h says how it is used. */
#pragma once

#include "fuzz/targets/target.h"

/* Returns when the requests end. */
void server_run(const Target *target);
/* Runs an input in this process, or prints what it stands for. */
void replay_input(const Target *target, Span input, const ReplayRequest *request);
