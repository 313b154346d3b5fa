/* Leaks of plain memory, which the ledger of objects does not see. */
#pragma once

/* How many blocks from memory.h are live beyond the baseline, objects aside. Only a checked build counts. */
extern long py_plain_blocks;
