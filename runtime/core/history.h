/* The history of a run's reference counts, which lets a report on a leak or an over-release explain itself.
 *
 * It is one ring of the latest changes to all objects, so that a freed object's are still there. */
#pragma once

#include "runtime/core/ledger.h"

typedef enum { PY_EVENT_DECREF = -1, PY_EVENT_MADE, PY_EVENT_INCREF } PyEvent;

/* Whether a checked build keeps it. That takes too long for fuzzing, so only a replay does. */
extern bool py_history_on;

void PyHistory_Add(PyObject *op, PyEvent event);

/* Call it once the count has changed. */
#define PyHistory_Note(op, event) (PY_IS_CHECKED && py_history_on ? PyHistory_Add(op, event) : (void)0)

void PyHistory_Forget(void);
/* Prints what happened to the latest object at this address, which may be freed. Nothing if it is not known.
 */
void PyHistory_Print(const void *op, FILE *out);
/* Reports an object that has lost a reference too many, and aborts. `how` ends the sentence "a TYPE ...". */
_Noreturn void Py_OverReleased(PyObject *op, const char *how);
/* Names each object of the baseline whose count the run has changed, and prints its history. */
void PyHistory_PrintUnbalanced(FILE *out);
