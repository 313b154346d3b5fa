/* What a checked build says of its objects once it has found a fault. No sound run gets here. */
#pragma once

#include "runtime/core/ledger.h"

void PySite_Print(const PySite *site, FILE *out);
/* Explains what a run has left behind. `live` heads the ring of its objects. */
void PyAutopsy_Imbalance(PyTotals excess, PyRecord *live, FILE *report);
