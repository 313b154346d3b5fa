/* Runs a program on the subject alone, as a script in a fresh process. No target, reference or py27 takes
 * part, so a crash here is one that the subject's maintainer can reproduce with the program only. */
#pragma once

#include "fuzz/triage/replay.h"
#include "oracle/executor.h"

/* The Python program that an input of the testbed's target stands for. */
GBytes *standalone_program(const Testbed *testbed, Span input);
/* The shell command that runs a program in the same way, outside the sandbox. */
char *standalone_command(const Testbed *testbed);
/* It fails only if the subject crashes. The log then has the subject's own stacks. Safe to call from several
 * threads. */
Replay standalone_run(const Testbed *testbed, Span input, double seconds);

/* A warm worker of the subject, which rules out most of a reduction's candidates far sooner than a fresh
 * process would. It is for one thread. */
typedef struct {
    Executor executor;
    Problem problem;
} Prefilter;

/* NULL unless the program crashes the worker too, since only then does the worker's answer mean anything. */
Prefilter *prefilter_new(const Testbed *testbed, Span program);
/* Whether the program is worth a standalone run. */
bool prefilter_passes(Prefilter *prefilter, Span program);
void prefilter_free(Prefilter *prefilter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prefilter, prefilter_free)
