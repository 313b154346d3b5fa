/* Classes of difference. Whether two outcomes differ is decided byte for byte. The class is then read from
 * the text, since that is all that a program shows, so it is a good guess and no more. */
#pragma once

#include "oracle/outcome.h"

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
/* Whether the language promises that there is no such difference between implementations. */
bool difference_is_promised(Difference difference);

/* Whether a line of output has the name of an exception class in it. */
bool line_names_exception(Span line);

/* Both outcomes have finished. */
Difference difference_in_compiling(const Outcome *reference, const Outcome *subject);
/* The number of the first line of the standard output that differs in what the language promises, or 0. Only
 * the first `trusted` lines count, and only while both sides have a line.
 */
size_t first_broken_promise(const Outcome *reference, const Outcome *subject, size_t trusted, Span messages,
                            Difference *difference);
/* `messages` may hold the reference's error messages, one a line, to know them where no type is printed. */
Difference difference_in_running(const Outcome *reference, const Outcome *subject, Span source,
                                 Span messages);
