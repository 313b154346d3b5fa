/* py27 as the oracle's witness: a run that logs its events and may be perturbed (core/nondeterminism.h). */
#pragma once

/* Holds a PyPerturbation as three numbers. The events go to WITNESS_FD, and those below it are closed. */
#define WITNESS_VARIABLE "PY27_WITNESS"
enum { WITNESS_FD = 4 };

/* Call before the run begins. It leaves no trace that the program could see, and does nothing unless the
 * variable is set. */
void witness_prepare(void);
