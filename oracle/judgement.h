/* The oracle's verdict on one program, with the evidence. */
#pragma once

#include "oracle/difference.h"

typedef enum {
    VERDICT_UNDECIDED = -1, /* a stage passes the case on */
    VERDICT_MATCH,
    VERDICT_TOLERATED,       /* it differs only in lines that depend on what this subject is not held to */
    VERDICT_INCONCLUSIVE,    /* a side did not finish, or too little of its output could be compared */
    VERDICT_UNSUPPORTED,     /* it needs an optional module that one side lacks */
    VERDICT_DIFFERENT,       /* confirmed */
    VERDICT_REFERENCE_CRASH, /* a finding against the reference, unless it is a known one */
    VERDICT_BROKEN,          /* something could not be started; the reason names the fix */
    VERDICT_COUNT,
} Verdict;

/* What every verdict comes down to. */
typedef enum { RESULT_PASSED, RESULT_FAILED, RESULT_NOT_CHECKED, RESULT_COUNT } Result;

/* What kept a program from being checked. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_BUDGET,         /* py27 in this process ran out of one */
    OBSTACLE_HOST,           /* it would need the host, the library or an installation */
    OBSTACLE_NONDETERMINISM, /* the output that differs is not a function of the program's text */
    OBSTACLE_OTHER,
} Obstacle;

typedef enum { BLAME_UNKNOWN = 0, BLAME_COMPILER = 1, BLAME_VM = 2, BLAME_BOTH = 3 } Blame;

/* Starts as zero, and can be used again and again. */
typedef struct {
    Verdict verdict;
    const char *stage; /* the name of the one that decided */
    Bytes reason;      /* for what is neither a match nor a plain difference */
    Obstacle obstacle;
    Difference difference; /* also set if a difference was seen and suppressed */
    Place place;           /* of the first difference of a run that counts */
    bool suppressed;       /* whether the runs also differ in lines that do not count */
    Blame blame;
    Outcome reference, subject;
} Judgement;

#define AUTO_JUDGEMENT __attribute__((cleanup(judgement_free))) Judgement
void judgement_free(Judgement *judgement);

Result judgement_result(const Judgement *judgement);

const char *verdict_name(Verdict verdict);
const char *result_name(Result result);
const char *blame_name(Blame blame);

/* Adds a few words, such as "different: value, in the VM". Both functions add only printable ASCII. */
void judgement_summarise(const Judgement *judgement, Bytes *text);
/* Adds the evidence as a diff, with "-" for the reference and "+" for the subject. */
void judgement_explain(const Judgement *judgement, Bytes *text);
