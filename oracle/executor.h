/* Runs programs on one interpreter, and neither compares nor aborts. It has two ways. Warm, it is a
 * long-lived worker, or py27 in this very process: quick, but an imitation of running a script. Fresh, it is
 * a new process that does run the script.
 *
 * Starting and finishing are separate calls, so that two executors work at once. */
#pragma once

#include "oracle/interpreter.h"
#include "oracle/outcome.h"
#include "oracle/workspace.h"

typedef void (*InProcessRunner)(const Request *request, Outcome *outcome);
typedef void (*OutcomeFilter)(void *context, Outcome *outcome);

/* How a fresh process runs a program. */
typedef struct {
    Program program;
    bool imports_site; /* as a plain `python2.7 FILE` does */
    double seconds;    /* 0 for the executor's limit */
    bool logs_events;  /* those of py27, if that is the interpreter, or else of the hook */
    PyPerturbation perturbation;
    const char *hook;   /* NULL, or words for hook.py */
    unsigned hash_seed; /* with a hook only; 0 for none */
} Script;

typedef struct {
    const Interpreter *interpreter; /* unused with `in_process` */
    InProcessRunner in_process;     /* or NULL */
    const char *native_worker;      /* the path of py27-worker, or NULL to run worker.py in the interpreter */
    double seconds;                 /* the time limit */
    int feedback_fd;                /* 0, or a SubjectFeedback for the worker to write its coverage to */
    OutcomeFilter filter;           /* NULL, or gets each outcome first */
    void *filter_context;
    /* Set once something could not be started. From then on, every outcome is END_LOST. */
    Problem *problem;

    Child worker, fresh;
    Request request;
    long serial;
    bool delivered;
    Script script;
    Workspace workspace;
    double started;
} Executor;

/* The request's source must stay valid until it is collected or abandoned. */
void executor_submit(Executor *executor, const Request *request);
void executor_collect(Executor *executor, Outcome *outcome);
void executor_ask(Executor *executor, const Request *request, Outcome *outcome);
/* Collects after a moment's wait: the outcome is END_LOST unless the worker has answered. In that case the
 * worker is kept, unless the program may have used the host. */
void executor_abandon(Executor *executor, Outcome *outcome);
/* Ends the worker, and with it any request. The next request starts another. */
void executor_retire(Executor *executor);

/* Not for py27 in this process. What the script points to must stay valid until it has finished. A process
 * that is killed from outside is run once more. */
void executor_start_fresh(Executor *executor, const Script *script);
void executor_finish_fresh(Executor *executor, Outcome *outcome);
void executor_run_fresh(Executor *executor, const Script *script, Outcome *outcome);

void executor_free(Executor *executor);
