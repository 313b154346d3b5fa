/* One side of a comparison. It answers in two ways. Warm, it is a long-lived worker, or py27 in this very
 * process: quick, but an imitation of running a script. Fresh, it is a new process that does run the script.
 *
 * Starting and finishing are separate calls, so that both sides work at once. */
#pragma once

#include "oracle/interpreter.h"
#include "oracle/outcome.h"

typedef void (*InProcessRunner)(const Request *request, Outcome *outcome);

typedef struct {
    const Interpreter *interpreter; /* unused with `in_process` */
    InProcessRunner in_process;     /* or NULL */
    const char *native_worker;      /* the path of py27-worker, or NULL to run worker.py in the interpreter */
    double seconds;                 /* the time limit */
    /* Set once something could not be started. From then on, every outcome is END_STOPPED. */
    Problem *problem;

    Child worker, fresh;
    Request request;
    long serial;
    bool delivered;
    char *scratch;
} Side;

/* The request's source must stay valid until it is collected or abandoned. */
void side_submit(Side *side, const Request *request);
void side_collect(Side *side, Outcome *outcome);
void side_ask(Side *side, const Request *request, Outcome *outcome);
/* Gives up on the request without waiting. A worker that has answered already is kept, unless the program
 * may have used the host. */
void side_abandon(Side *side);
/* Ends the worker, and with it any request. The next request starts another. */
void side_retire(Side *side);

typedef struct {
    Span source;
    bool host;           /* import `site` first, as a plain `python2.7 FILE` does */
    const char *modules; /* NULL, or a folder that it may import from */
} Script;

/* Not for a side that is in this process. */
void side_start_fresh(Side *side, const Script *script);
void side_finish_fresh(Side *side, Outcome *outcome);
void side_run_fresh(Side *side, const Script *script, Outcome *outcome);

void side_free(Side *side);
