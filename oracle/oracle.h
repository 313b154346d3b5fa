/* The oracle: has the reference and a subject each deal with a program, and judges.
 *
 * A program first goes to both sides' warm workers at once, and nearly always that ends in a match. Anything
 * else is settled by fresh processes: a difference counts only if they show it too, the reference agrees with
 * itself, and py27 has not marked the run as depending on addresses or on its own internals.
 *
 * In a fuzz target:
 *
 *     static Interpreter reference;
 *     if (reference_find(&reference, NULL, &problem) == REFERENCE_FOUND)
 *         oracle = oracle_new(&(OracleConfig){&reference, .in_process = native_run, .budget = ..., .seconds =
 * 5});
 *     ...
 *     oracle_judge(oracle, STAGE_RUN, source, NULL, &judgement);
 *
 * Processes start at the first judgement. An Oracle is for one thread at a time. */
#pragma once

#include "oracle/judgement.h"
#include "oracle/side.h"

/* Each stage includes those before it. */
typedef enum { STAGE_SYNTAX, STAGE_COMPILE, STAGE_RUN } Stage;

typedef struct {
    const Interpreter *reference; /* may be NULL for oracle_replay */
    /* The subject is py27 in this process, with no host: pass native_run (oracle/native/run.h). Or else: */
    InProcessRunner in_process;
    const Interpreter *subject;
    /* py27-worker, and the py27 that it was built with. If that is the subject, it is its worker. Otherwise
     * it runs each program first, to learn its marks and whether it ends. Both may be NULL. */
    const char *native_worker;
    const Interpreter *native;
    Budget budget;
    double seconds; /* for each run */
    bool strict;    /* hold another implementation to all that py27 is held to */
    /* Take the warm workers' word for a difference. For a search whose result is confirmed afterwards. */
    bool hasty;
} OracleConfig;

typedef struct Oracle Oracle;

/* What the configuration points to must outlive the oracle. */
Oracle *oracle_new(const OracleConfig *config);
void oracle_free(Oracle *oracle);
/* Whether the subject is a build of py27, and not another implementation. */
bool oracle_judges_py27(const Oracle *oracle);

/* `modules` is NULL, or a folder that the program may import from. */
void oracle_judge(Oracle *oracle, Stage stage, Span source, const char *modules, Judgement *judgement);

/* For a target that drives the runtime's C interface: judges whether `output` is what the reference prints
 * for `source`, a small program that does the same. It needs no subject, and may be called in the middle of a
 * run. */
void oracle_judge_output(Oracle *oracle, Span source, Span output, Judgement *judgement);

/* Puts the request to both warm sides, and fills in the judgement's outcomes but no verdict. */
void oracle_ask(Oracle *oracle, const Request *request, Judgement *judgement);

/* Runs the program on the reference, for the text of its NAME.expected. Fails, with a reason, unless it
 * always ends in the same way. */
bool oracle_record(Oracle *oracle, Span source, Bytes *record, Problem *reason);
/* Judges a fresh run of the subject by such a text. Marks excuse nothing here. */
void oracle_replay(Oracle *oracle, Span source, Span record, Judgement *judgement);
