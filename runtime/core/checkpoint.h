/* A checkpoint lets many runs share what takes long to set up, such as an open interpreter. Checked builds
 * only.
 *
 * Nothing is copied or undone. A run that ends with exactly the checkpoint's objects, references and blocks
 * has leaked nothing, and the next may follow it. After any other, PyCore_Reset drops the checkpoint too, and
 * so tells a leak from a run that only changed what it shared. */
#pragma once

#include "runtime/core/object.h"

/* Ends a run, and keeps the roots that are set, with all that they reach. Pools must be on. */
void PyCore_SetCheckpoint(void);
/* Ends a later run as PyCore_Reset does, but for what is kept. Returns whether that is all that is left. */
bool PyCore_Rewind(void);

/* Visits the live objects that were made since the baseline. */
void PyLedger_Visit(visitproc visit, void *arg);
/* Whether objects note the C stacks that make and free them, for reports. That is slow, and starts on. */
extern bool py_ledger_stacks;

/* The parts of the above. */
void PyLedger_SetCheckpoint(void);
bool PyLedger_IsKept(PyObject *op);
void PyLedger_CheckNewObjects(void);
bool PyLedger_IsAtCheckpoint(void);
/* Hides the tracked objects from collections, and gives them back. */
void PyGC_SetAside(void);
void PyGC_TakeBack(void);
