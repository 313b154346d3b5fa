/* The ledger of a checked build: every live object, where it was made, and the total of reference counts.
 *
 * The record sits in front of the object, not in it, so that Python sees the same sizes in every build. */
#pragma once

#include "runtime/core/object.h"

#include <stdio.h>

enum { PY_SITE_DEPTH = 7 };

/* Where something happened: return addresses, innermost first and ending early with NULL, and the Python
 * line. */
typedef struct {
    void *callers[PY_SITE_DEPTH];
    long line;
} PySite;

typedef struct PyRecord {
    struct PyRecord *next, *prev;
    long serial; /* the object's number within its run; 0 in the baseline */
    PySite made;
} PyRecord;

#define PY_RECORD_SIZE (PY_IS_CHECKED ? sizeof(PyRecord) : 0)

typedef struct {
    Py_ssize_t objects, references;
} PyTotals;

/* Both stay 0 in a release build. */
extern PyTotals py_totals;
/* Whether records note the Python line. */
extern bool py_ledger_lines;

static inline PyRecord *PyRecord_Of(void *op) {
    return (PyRecord *)op - 1;
}

void PySite_Capture(PySite *site);
/* The same for any depth. Fewer than `most` addresses are followed by one NULL. */
void PySite_CaptureCallers(void **callers, int most);

void PyLedger_Add(PyObject *op);
void PyLedger_Remove(PyObject *op);
/* Mends the links to a record that a reallocation has moved. */
void PyLedger_Moved(PyObject *op);
/* Takes the present state as the baseline. */
void PyLedger_SetBaseline(void);
/* Whether the totals equal the baseline. If not, explains how they differ. */
bool PyLedger_Balance(FILE *report);
/* Verifies the invariants of every object made since the baseline. None may be half built. */
void PyLedger_CheckObjects(void);

/* Gives fresh memory its header and first reference. */
static inline void *PyObject_Init(void *memory, PyTypeObject *type) {
    PyObject *op = memory;
    op->ob_refcnt = 1;
    op->ob_type = type;
    if (PY_IS_CHECKED)
        PyLedger_Add(op);
    return op;
}
