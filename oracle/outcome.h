/* What one side is asked to do with a program, and what came of it. */
#pragma once

#include "oracle/bytes.h"

/* Every program runs under this name. */
#define PROGRAM_NAME "program.py"

/* The values are letters of the workers' protocol. */
typedef enum {
    ACTION_PARSE = 'p',    /* compile(), for its verdict alone */
    ACTION_COMPILE = 'c',  /* and for the code */
    ACTION_RUN = 'r',      /* and run that as a script, to the end of the interpreter's exit */
    ACTION_RUN_CODE = 'm', /* the source is marshalled code */
    ACTION_MESSAGES =
        'e', /* CPython only: run, and give as `note` the message of each exception, one a line */
    ACTION_RUN_UNCOLLECTED = 'u', /* CPython only: run with no automatic collection */
    ACTION_MARKS = 'k', /* py27 only: run with the host on, for the marks that the program itself earns */
} Action;

/* py27's budgets; see PyLimits. */
typedef struct {
    long steps, memory, output;
} Budget;

typedef struct {
    Action action;
    Span source;
    Budget budget;
} Request;

/* The numbers are part of the workers' protocol. */
typedef enum {
    END_FINISHED = 0,
    END_STOPPED = 1,    /* a budget or a limit ran out */
    END_NEEDS_HOST = 2, /* py27 was asked for files, processes, the clock or the library */
    END_TIMED_OUT = 3,
    END_CRASHED = 4,
} End;

typedef struct {
    End end;
    int status;     /* the exit status; 128 + N for signal N */
    unsigned marks; /* PyMark bits, from py27 alone */
    size_t trusted; /* how much of `out` came before any of PY_MARKS_UNPROMISED */
    size_t sure;    /* and how much before any of PY_MARKS_TIMELY */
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
/* Keeps nothing of a run but the first `size` bytes of its output. */
void outcome_cut(Outcome *outcome, size_t size);
/* Takes out of `err` the lines that quote the program, as if its file had been missing. */
void outcome_hide_source(Outcome *outcome);

/* The text of a NAME.expected file: the standard output, then, unless they are empty and 0, a line "#---
 * stderr" with the standard error and a line "#--- status N". Fails if the output would be read back as
 * something else. */
bool outcome_record(const Outcome *outcome, Bytes *text);
void outcome_from_record(Outcome *outcome, Span text);
