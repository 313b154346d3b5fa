/* The oracle's stages. Each returns a verdict, or VERDICT_UNDECIDED to pass the case on. oracle.c has their
 * order. */
#pragma once

#include "oracle/trial.h"

/* compiling.c: both sides do the trial's action, which runs nothing. A difference must show in new workers.
 */
Verdict stage_compile(Trial *trial);
/* Whether the fault lies in the compiler or in the VM, given the verdict on compiling. */
Blame blame_difference(Trial *trial, const Judgement *compiling);

/* warm.c */
/* A subject that cannot even run a trivial program has every program unchecked. */
Verdict stage_control(Trial *trial);
/* Runs both warm workers, unless py27 shows that they could not run the program truly. */
Verdict stage_run_warm(Trial *trial);
/* Decides if they agree, or differ only in what is suppressed. */
Verdict stage_compare_warm(Trial *trial);

/* fresh.c */
Verdict stage_run_fresh(Trial *trial);
/* Crashes, hangs and limits. After it, both runs have finished. */
Verdict stage_endings(Trial *trial);
Verdict stage_equal(Trial *trial);
/* The subject must differ twice. */
Verdict stage_repeat_subject(Trial *trial);
/* The last of a row: whatever reaches it is a difference. */
Verdict stage_differ(Trial *trial);
/* Returns `verdict`, unless that is a pass which only shows that the sandbox stopped both sides alike. */
Verdict check_sandbox(Trial *trial, Verdict verdict);

/* suppression.c: these decide if perturbed runs of py27, or of the reference, account for all that differs.
 * Otherwise they note the place and class of the first difference that counts. */
Verdict stage_perturb_py27(Trial *trial);
Verdict stage_perturb_reference(Trial *trial);

/* modules.c: decides if the difference comes from an optional module that one side lacks. */
Verdict stage_missing_modules(Trial *trial);
