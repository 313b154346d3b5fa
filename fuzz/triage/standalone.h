/* Runs a program on the subject alone, as a script in a fresh process. No target, reference or py27 takes
 * part, so a crash here is one that the subject's maintainer can reproduce with the program only. */
#pragma once

#include "fuzz/triage/replay.h"

/* The Python program that an input of the testbed's target stands for. */
GBytes *standalone_program(const Testbed *testbed, Span input);
/* The shell command that runs a program in the same way, outside the sandbox. */
char *standalone_command(const Testbed *testbed);
/* It fails only if the subject crashes. The log then has the subject's own stacks. Safe to call from several
 * threads. */
Replay standalone_run(const Testbed *testbed, Span input, double seconds);
