/* Private to the oracle: its state, the state of judging one program, and what every stage uses. */
#pragma once

#include "oracle/oracle.h"

struct Oracle {
    OracleConfig config;
    Problem problem;
    Executor reference, subject;
    Executor witness;      /* py27, where that is not the subject */
    Problem control;       /* how the subject failed on a trivial program, if it did */
    bool has_control;      /* whether that has been run */
    Bytes subject_modules; /* a line "+NAME" or "-NAME" for each that the subject was asked to import */
};

typedef struct {
    Oracle *oracle;
    Program program;
    Judgement *judgement;
    Action action;      /* for the stages that only compile */
    bool needs_host;    /* it uses the library, files or the clock, so only fresh processes run it truly */
    bool is_fresh;      /* the judgement's outcomes are no longer those of the warm workers */
    bool is_recorded;   /* the reference's is read from a file */
    bool differed_warm; /* in a way that counts */
    /* NULL, or the judgement on the workers' runs, if py27's perturbed runs did not explain their difference.
     */
    const Judgement *workers;
    bool has_py27_spoken; /* those runs have fixed the place and the class of the difference */
    const char *hook;     /* NULL, or words of hook.py for every run of the reference and the witness */
    /* An unperturbed run of py27 that logs its events: see trial_witness. */
    Outcome witness;
    bool has_witness;
    /* What the perturbed runs of py27, and of the reference, allow. Zero until those are made. */
    Expectation by_py27, by_reference;
} Trial;

#define AUTO_TRIAL __attribute__((cleanup(trial_free))) Trial
/* Clears the judgement's verdict, but not its outcomes. */
Trial trial_new(Oracle *oracle, const Program *program, Judgement *judgement);
void trial_free(Trial *trial);

typedef struct {
    const char *name;
    Verdict (*run)(Trial *trial);
} Stage;

/* Runs the stages, up to one without a name, until one decides. Sets the judgement's verdict and stage. */
Verdict trial_run(Trial *trial, const Stage *stages);

/* These fill in the rest of the judgement for a stage that returns their result. */
Verdict trial_explain(Trial *trial, Verdict verdict, Obstacle obstacle, const char *format, ...)
    PY_PRINTF(4, 5);
Verdict trial_differs(Trial *trial, Difference difference);
/* Inconclusive, for the reason that this side did not finish. */
Verdict trial_unfinished(Trial *trial, const char *who, const Outcome *outcome);

bool oracle_has_other_release(const Oracle *oracle);
/* Whether the subject must not differ in this way. */
bool oracle_holds_subject_to(const Oracle *oracle, Difference difference);
/* Whether the subject's warm runs are py27's own: in its worker, or in this process. */
bool oracle_subject_is_witness(const Oracle *oracle);
void oracle_retire_workers(Oracle *oracle);

Request trial_request(const Trial *trial, Action action);
Script trial_script(const Trial *trial);
/* In a fresh process, as the script says. */
void trial_run_reference(Trial *trial, const Script *script, Outcome *outcome);
/* In a fresh process, or in this one, where a reset is as good as a new start. */
void trial_run_subject(Trial *trial, const Script *script, Outcome *outcome);
/* Runs py27 in the way that the judgement's outcomes were made. A warm run heeds only the perturbation. */
void trial_run_witness(Trial *trial, const Script *script, Outcome *outcome);
/* Such a run with nothing perturbed, which is made once. NULL if there is no py27 to ask. */
const Outcome *trial_witness(Trial *trial);
/* How often the reference must do the same before a difference from it counts. */
int trial_repeats(const Trial *trial);
/* Whether it does again what the judgement holds, or crashes again. */
bool trial_reference_repeats(Trial *trial);
