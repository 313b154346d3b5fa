/* What a program may print, as learnt from several runs of it.
 *
 * An expectation starts from a baseline run, and requires exactly that. Each further run, made with something
 * perturbed that the program cannot rely on, widens it by what changed and by no more. A line that changed in
 * place gets a pattern; one that moved may stand anywhere; one that vanished may be missing; and where lines
 * appeared, any may. Every other line is still required, in order. */
#pragma once

#include "oracle/line_pattern.h"
#include "oracle/lines.h"
#include "oracle/outcome.h"

typedef struct {
    LinePattern *pattern; /* NULL while the line has not changed */
    bool moves, is_optional;
    bool follows_gap;      /* any lines may come before it */
    bool goes_with_others; /* it was only ever replaced together with its neighbours, by fewer lines */
} LineRule;

typedef struct {
    Bytes text;
    Lines lines;
    LineRule *rules; /* one for each line, and one for the end */
} StreamExpectation;

/* The parts of a run, in the order in which they are compared. */
typedef enum { PART_OUT, PART_ERR, PART_STATUS, PART_NONE } RunPart;

typedef struct {
    StreamExpectation streams[PART_STATUS];
    int status;
    bool status_varies;
} Expectation;

/* Where a run first departs from an expectation. The part is PART_NONE if it does not. */
typedef struct {
    RunPart part;
    size_t line;      /* an index into the run's lines, or their count if it ends too soon */
    size_t expected;  /* the same for the baseline's line that was not found */
    bool follows_gap; /* then `line` is only the first place where that could have stood */
} Mismatch;

#define AUTO_EXPECTATION __attribute__((cleanup(expectation_free))) Expectation
Expectation expectation_new(const Outcome *baseline);
Expectation expectation_copy(const Expectation *expectation);
void expectation_free(Expectation *expectation);

typedef enum {
    WIDEN_ONLY_ENDS = 1 << 0, /* as for line_pattern_widen */
    /* Lines that give way to fewer lines tell of one event, such as a death. A run that has all the others in
     * their places has seen that event, so the last one is required too. */
    WIDEN_BY_EVENTS = 1 << 1,
    /* Where anything changed, any lines may stand, since threads that print at once mix their pieces. */
    WIDEN_TO_ANY_LINES = 1 << 2,
} Widening;

/* `how` has any of those bits. */
void expectation_widen(Expectation *expectation, const Outcome *run, unsigned how);
/* Requires nothing beyond the whole lines that this run, which was cut short, had printed. */
void expectation_cut(Expectation *expectation, const Outcome *run);
/* Allows further lines anywhere in that stream. */
void expectation_allow_extra_lines(Expectation *expectation, RunPart part);

Mismatch expectation_check(const Expectation *expectation, const Outcome *run);
/* Whether some line has stayed the same in every run. */
bool expectation_has_stable_line(const Expectation *expectation);

Span outcome_stream(const Outcome *outcome, RunPart stream);
