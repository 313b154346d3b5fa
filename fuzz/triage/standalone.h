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

/* A warm worker of the subject, which tries a reduction's candidates far sooner than fresh processes would.
 * It is for one thread. */
typedef struct {
    Executor executor;
    Problem problem;
} WarmSubject;

WarmSubject *warm_subject_new(const Testbed *testbed);
/* As standalone_run(). Returns false, and sets nothing, if only a fresh process can tell. */
bool warm_subject_run(WarmSubject *warm, Span program, Replay *result);
void warm_subject_free(WarmSubject *warm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WarmSubject, warm_subject_free)
