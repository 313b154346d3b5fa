/* The oracle's word on one program, with the evidence. */
#pragma once

#include "oracle/difference.h"

typedef enum {
    VERDICT_MATCH,
    VERDICT_TOLERATED,       /* it differs only in what this subject is not held to */
    VERDICT_INCONCLUSIVE,    /* a side was stopped, or the program's result is not a function of its text */
    VERDICT_UNSUPPORTED,     /* it met a stated limit of py27 */
    VERDICT_DIFFERENT,       /* confirmed */
    VERDICT_REFERENCE_CRASH, /* a finding against the reference */
    VERDICT_BROKEN,          /* something could not be started; the reason names the fix */
    VERDICT_COUNT,
} Verdict;

typedef enum { BLAME_UNKNOWN = 0, BLAME_COMPILER = 1, BLAME_VM = 2, BLAME_BOTH = 3 } Blame;

/* Starts as zero, and can be used again and again. */
typedef struct {
    Verdict verdict;
    Difference difference; /* also set if a difference was seen and excused */
    Blame blame;
    size_t line;  /* 0, or the one line of the standard output that counts, among others that are tolerated */
    Bytes reason; /* for what is neither a match nor a difference */
    Outcome reference, subject;
} Judgement;

#define AUTO_JUDGEMENT __attribute__((cleanup(judgement_free))) Judgement
void judgement_free(Judgement *judgement);

const char *verdict_name(Verdict verdict);
const char *blame_name(Blame blame);

/* Adds a few words, such as "different: value, in the VM". Both functions add only printable ASCII. */
void judgement_summarise(const Judgement *judgement, Bytes *text);
/* Adds the evidence as a diff, with "-" for the reference and "+" for the subject. */
void judgement_explain(const Judgement *judgement, Bytes *text);
