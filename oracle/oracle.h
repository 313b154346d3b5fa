/* The oracle: has the reference and a subject each deal with a program, and judges.
 *
 * It is a row of named stages, each of which gives a verdict or passes the case on (see oracle.c). A program
 * first goes to both sides' warm workers at once, and nearly always that ends in a match. Anything else is
 * settled by fresh processes. A line that differs is suppressed only if it also changes when the program runs
 * again with something perturbed that the subject is not held to (see stages/suppression.c).
 *
 * Processes start at the first judgement. An Oracle is for one thread at a time. */
#pragma once

#include "oracle/executor.h"
#include "oracle/judgement.h"

/* How far a program is taken. Each phase includes those before it. */
typedef enum { PHASE_SYNTAX, PHASE_COMPILE, PHASE_RUN } Phase;

typedef struct {
    const Interpreter *reference; /* may be NULL for oracle_replay */
    /* The subject is py27 in this process, with no host: pass native_run (oracle/native/run.h). Or else: */
    InProcessRunner in_process;
    const Interpreter *subject;
    /* py27-worker, and the py27 that it was built with. They are the witness, which shows what a program's
     * output depends on, and the subject's worker too if the subject is that py27. Both may be NULL. */
    const char *native_worker;
    const Interpreter *native;
    int feedback_fd; /* for the subject's executor */
    Budget budget;   /* for py27's warm runs */
    double seconds;  /* for each run */
    bool strict;     /* hold another implementation to all that py27 is held to */
    /* Take the warm workers' word for a difference. For a search whose result is confirmed afterwards. */
    bool is_unconfirmed;
    /* NULL, or whether such a search needs no class for the next difference. What py27's perturbed runs do
     * not suppress then counts at once, which takes a third of the runs. */
    const bool *skips_class;
    /* NULL, or changes each outcome of the subject's before it is judged, to measure the oracle itself. */
    OutcomeFilter alter;
    void *alter_context;
} OracleConfig;

/* A budget that py27 runs out of well before that time does. */
Budget oracle_budget(double seconds);

typedef struct Oracle Oracle;

/* What the configuration points to must outlive the oracle. */
Oracle *oracle_new(const OracleConfig *config);
void oracle_free(Oracle *oracle);
/* Whether the subject is a build of py27, and not another implementation. */
bool oracle_judges_py27(const Oracle *oracle);

void oracle_judge(Oracle *oracle, Phase phase, const Program *program, Judgement *judgement);

/* For a target that drives the runtime's C interface: judges whether `output` is what the reference prints
 * for `source`, a small program that does the same. It needs no subject, and may be called in the middle of a
 * run. */
void oracle_judge_output(Oracle *oracle, Span source, Span output, Judgement *judgement);

/* Puts the request to both warm sides, and fills in the judgement's outcomes but no verdict. */
void oracle_ask(Oracle *oracle, const Request *request, Judgement *judgement);

/* Runs the program on the reference, for the text of its NAME.expected. Fails, with a reason, unless it
 * always ends in the same way. */
bool oracle_record(Oracle *oracle, const Program *program, Bytes *record, Problem *reason);
/* Judges a fresh run of the subject by such a text. Only what the subject is not held to is suppressed. */
void oracle_replay(Oracle *oracle, const Program *program, Span record, Judgement *judgement);
