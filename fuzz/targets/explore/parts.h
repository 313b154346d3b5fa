/* Lines that read "# part" divide a program into its definitions, and parts that need nothing else. */
#pragma once

#include "oracle/bytes.h"

typedef struct {
    Span definitions, rest;
} Parts;

/* There is no `rest` unless the program has two parts or more. */
Parts parts_of(Span program);
/* Sets `program` to the definitions and the next part. Returns false if none is left. */
bool parts_take(Parts *parts, Bytes *program);
