/* Perturbs which object gets the address of a dead one.
 *
 * The allocators hand out the last freed block first, so the objects of a loop take turns at a few addresses.
 * Scrambling those keeps the pattern, and CPython's is another. */
#pragma once

#include "runtime/core/nondeterminism.h"

/* Larger objects are freed at once, or a run could lack memory. */
enum { PY_QUARANTINE_MOST_ITEMS = 64 };

static inline bool PyQuarantine_IsOn(void) {
    return Py_IsPerturbed(PY_FLAG_ADDRESS);
}

/* Keeps the block of a dead object until the reset at most, and frees a random earlier one once it is full.
 */
void PyQuarantine_Add(void *block);
