/* Writes Python by the grammar's rules, at the end of a text and in the scope that holds there. */
#pragma once

#include "fuzz/generator/scope.h"

typedef struct {
    Random random;
    Scope scope;
    Bytes text;
    int names; /* the highest number that a variable has */
    /* For $0: lines of another text. */
    const Outline *hole;
    int hole_first, hole_end;

    int indent;
    size_t line_start, statement_start;
    int calls;
} Writer;

/* Starts an empty text. The writer is zero, or has been used before. */
void writer_start(Writer *writer, uint64_t seed);
/* These add nothing and return false if no rule fits the place. The first adds whole lines. */
bool write_lines(Writer *writer, const char *sort, int indent);
bool write_expression(Writer *writer, const Sort *sort);
/* Adds the name of the sort's variable with that number. */
void write_name(Bytes *text, const Sort *sort, int number);
