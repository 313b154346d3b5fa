/* Private to the oracle: its state, and the steps of judging one program. */
#pragma once

#include "oracle/oracle.h"

struct Oracle {
    OracleConfig config;
    Problem problem;
    Side reference, subject;
    Side scout; /* py27's worker, where py27 is not the subject */
    Outcome spare;
};

typedef struct {
    Oracle *oracle;
    Script script;
    unsigned marks; /* py27's, with how much of its output they leave to be trusted */
    size_t trusted, sure;
    bool is_cut; /* the runs differ before any mark, and the judgement holds no more of them than that part */
    bool warm_sides_differ;
    Judgement *judgement;
} Trial;

static inline Request trial_request(const Trial *trial, Action action) {
    return (Request){action, trial->script.source, trial->oracle->config.budget};
}

/* Whether the subject is run by py27's own worker, or in this process. */
bool subject_is_native(const Oracle *oracle);
/* The side that can tell marks, or NULL. */
Side *marking_side(Oracle *oracle);
bool is_tolerated(const Oracle *oracle, Difference difference);

/* Gives the verdict. These return true, so that a step can say in one statement that it has decided. */
bool decide(Trial *trial, Verdict verdict, const char *reason);
bool decide_difference(Trial *trial, Difference difference);
/* Inconclusive, for the reason that this side did not finish. */
bool decide_unfinished(Trial *trial, const char *who, const Outcome *outcome);
/* Decides if the marks say that the difference, which has been seen, may be no fault. */
bool excuse_by_marks(Trial *trial, unsigned marks);
/* Or if the subject lacks a native module, or has another size of int. */
bool excuse_by_build(Trial *trial);

/* The class of difference between the judgement's two finished runs, which it may cut. */
Difference classify_runs(Trial *trial);
/* In a fresh process. */
void run_reference(Trial *trial, Outcome *outcome);
/* Whether fresh processes of the reference do again what the judgement holds. */
bool reference_repeats(Trial *trial);
/* Judges the run alone, by fresh processes. */
void judge_fresh(Trial *trial);
