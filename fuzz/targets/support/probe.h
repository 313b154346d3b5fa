/* Finds the first operation of a program whose effect differs between the reference and py27.
 *
 * The program's code is rewritten so that every op that computes prints its operands before it runs, and its
 * operands and results after. Both sides run that same code, and the first line that differs names the op. */
#pragma once

#include "oracle/oracle.h"

typedef struct {
    Bytes operation; /* as operation.h names it */
    Bytes types;     /* of its operands */
    bool by_value;   /* its results differ, or what it left in its operands */
    bool wording;    /* both sides raised the same type of exception */
} Culprit;

/* Fails if no operation is to blame. If the reference crashes, it is the one that was running. No run may be
 * in progress. */
bool probe_blame(Oracle *oracle, Span source, Culprit *culprit);
