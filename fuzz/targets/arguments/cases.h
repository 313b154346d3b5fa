/* Takes a program of the shape in fuzz/protocol/awkward.h apart, and makes smaller ones from the parts. */
#pragma once

#include "oracle/bytes.h"

enum { MOST_VALUES = 128, MOST_CASES = 64 };

typedef struct {
    Span definitions;
    Span header; /* the same, and the list of values */
    Span values[MOST_VALUES], cases[MOST_CASES];
    int value_count, case_count;
} Cases;

/* Returns false if the program has another shape. The parts point into it. */
bool cases_read(Cases *cases, Span program);
/* The name of the function or operator that a case gives its value to. */
Span cases_taker(const Cases *cases, int index);
/* Sets `program` to one case, with its loop. */
void cases_write_loop(const Cases *cases, int index, Bytes *program);
/* Sets `program` to one case, with that value written in place. */
void cases_write_call(const Cases *cases, int index, int value, Bytes *program);
/* Takes what the next call printed off an output. Its `data` is NULL after the last call. */
Span cases_take_output(Span *rest);
