/* An interpreter other than py27 as a target's subject. Its public side is in target.h. */
#pragma once

#include "fuzz/targets/target.h"

/* Probes the interpreter that SUBJECT_VARIABLE names, if it is set. `reference` may be NULL. */
void subject_find(const Interpreter *reference);
/* For an oracle whose subject this is. */
int subject_feedback_fd(void);
/* Whether the subject has coverage of its own. That is known once it has loaded instrumented code. */
bool subject_has_edges(void);
/* A count for each of its edges, since the input began. Empty without its coverage. */
Span subject_edges(void);

/* These two go around each input. The second gives the subject's edges to the engine's counters, or clears
 * the counters if the input failed, so that the engine does not build on it. It returns whether the input
 * failed. */
void subject_begin_input(void);
bool subject_end_input(void);

/* Under a campaign's engine, saves the input in hand for triage unless a failure with this signature was
 * saved before, and returns true. Otherwise the caller must report the failure and abort. */
bool subject_defer_failure(uint64_t signature);
/* Whether a failure with this signature was saved before, in any time slice of the run. */
bool subject_knows_failure(uint64_t signature);
/* Counts a failure of the input in hand that needs no saving, and takes its signature as known. */
void subject_remember_failure(uint64_t signature);
/* How many failures the input in hand has had. */
int subject_failure_count(void);
/* What crashes with the same top frames share. */
uint64_t subject_crash_signature(const Outcome *crash);
uint64_t subject_frames_signature(const Outcome *crash, int frames);
/* For a crash in the warm worker. It is a finding if a fresh process has it too. */
void subject_confirm_crash(Span source, uint64_t signature, Outcome *outcome);
/* Shortens a program, and keeps its warm crash with that signature. A target whose input is the program may
 * set one. The shorter program is then saved for triage in place of the input. */
typedef void (*SubjectShrinker)(Bytes *program, uint64_t signature);
extern SubjectShrinker subject_shrinker;
/* Runs the program on the subject alone. A crash is a finding. */
const Outcome *subject_run(Action action, Span source);
