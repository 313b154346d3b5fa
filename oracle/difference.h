/* Classes of difference. Whether two outcomes differ is decided byte for byte, and whether a difference is
 * suppressed by perturbed runs. What is read from the text here only labels a difference that counts. */
#pragma once

#include "oracle/expectation.h"

/* Mildest first. */
typedef enum {
    DIFFERENCE_NONE,
    DIFFERENCE_WORDING,   /* of an error message or a warning */
    DIFFERENCE_ORDER,     /* of a dict or a set */
    DIFFERENCE_FINALISER, /* when finalisers and weak reference callbacks ran */
    DIFFERENCE_TRACEBACK, /* its lines, or the line of a syntax error */
    DIFFERENCE_CODE,      /* a field of a code object */
    DIFFERENCE_SYNTAX,    /* whether the source is accepted, or with which type of error it is not */
    DIFFERENCE_EXCEPTION, /* which type was raised, if any */
    DIFFERENCE_VALUE,
    DIFFERENCE_HANG,
    DIFFERENCE_CRASH,
    DIFFERENCE_COUNT,
} Difference;

/* One word, for JSON and file names. */
const char *difference_name(Difference difference);

/* A place where two runs differ. The hunk's old side is the reference. */
typedef struct {
    RunPart part;
    Hunk hunk;
} Place;

/* Where the runs differ at a line of one of them, narrowed to that line if the hunk's lines pair off. If they
 * agree there, it is the next place where they do not, or else the first. */
Place place_of_mismatch(const Outcome *reference, const Outcome *subject, Mismatch mismatch,
                        bool is_in_subject);
/* The first line of that side of the place. It is empty if the side has none. */
Span place_line(Place place, const Outcome *outcome, bool is_subject);

/* The first name of an exception class in the line, or an empty span. */
Span exception_in_line(Span line);
/* The type of the exception that ended the run, without its module, or an empty span. */
Span uncaught_exception(const Outcome *outcome);

/* Both outcomes have finished. */
Difference difference_in_compiling(const Outcome *reference, const Outcome *subject);
/* An exception or a value. */
Difference difference_at(const Outcome *reference, const Outcome *subject, Place place);
/* For a subject that cannot be run again: also guesses at wording and order. */
Difference difference_guess(const Outcome *reference, const Outcome *subject, Place place);
