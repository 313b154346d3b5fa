/* What an executor is asked to do with a program, and what came of it. */
#pragma once

#include "oracle/bytes.h"
#include "runtime/core/nondeterminism.h"

/* Every program runs under this name. */
#define PROGRAM_NAME "program.py"

/* The values are letters of the workers' protocol. */
typedef enum {
    ACTION_PARSE = 'p',    /* compile(), for its verdict alone */
    ACTION_COMPILE = 'c',  /* and for the code */
    ACTION_RUN = 'r',      /* and run that as a script, to the end of the interpreter's exit */
    ACTION_RUN_CODE = 'm', /* the source is marshalled code */
} Action;

/* py27's budgets; see PyLimits. */
typedef struct {
    long steps, memory, output;
} Budget;

typedef struct {
    Action action;
    Span source;
    Budget budget;               /* for py27 alone */
    PyPerturbation perturbation; /* likewise */
} Request;

/* The numbers are part of the workers' protocol. */
typedef enum {
    END_FINISHED = 0,
    END_STOPPED = 1,    /* a budget of py27's or a limit of the sandbox ran out */
    END_NEEDS_HOST = 2, /* only a fresh process can run it: it wants files, processes or the clock */
    END_TIMED_OUT = 3,
    END_CRASHED = 4,
    END_LOST = 5, /* it could not be started, or was abandoned or killed, which says nothing of the program */
} End;

typedef struct {
    End end;
    int status;     /* the exit status; 128 + N for signal N */
    double seconds; /* that a fresh process took */
    unsigned flags; /* PyFlag bits, from py27 alone */
    Bytes events;   /* lines, as py_event_log gets them or hook.py writes them */
    Bytes note;     /* why it did not finish */
    Bytes syntax;   /* empty, or compile()'s error as lines of type, line, offset and message */
    Bytes code;     /* marshalled */
    Bytes out, err;
} Outcome;

#define AUTO_OUTCOME __attribute__((cleanup(outcome_free))) Outcome
void outcome_free(Outcome *outcome);
void outcome_clear(Outcome *outcome);
void outcome_copy(Outcome *copy, const Outcome *outcome);
/* Whether both finished, with the same output and status. */
bool outcome_same_run(const Outcome *a, const Outcome *b);
/* Whether either stream holds the text. */
bool outcome_mentions(const Outcome *outcome, const char *text);
/* Takes out of `err` the lines that quote the program, as if its file had been missing. */
void outcome_hide_source(Outcome *outcome, Span source);

/* Takes events off `rest` up to the next of that kind, and returns its detail, to be freed, or NULL. */
char *events_take(Span *rest, const char *kind);
/* The same for the outcome's first event of that kind. */
char *outcome_event(const Outcome *outcome, const char *kind);

/* The text of a NAME.expected file: the standard output, then, unless they are empty and 0, a line "#---
 * stderr" with the standard error and a line "#--- status N". Fails if the output would be read back as
 * something else. */
bool outcome_record(const Outcome *outcome, Bytes *text);
void outcome_from_record(Outcome *outcome, Span text);
