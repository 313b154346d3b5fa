#include "runtime/core/ledger.h"

#include "runtime/core/errors.h"
#include "runtime/core/sanitizer.h"
#include "runtime/vm/frame.h"

#include <string.h>

PyTotals py_totals;
bool py_ledger_lines;
static PyTotals baseline;
/* The objects of this run, oldest first. */
static PyRecord live = {&live, &live};
/* The baseline's records stay linked, which keeps them reachable for LeakSanitizer. */
static PyRecord *volatile lasting;
static long serial;

#ifdef PY_CHECKED
PY_UNTRACED void Py_INCREF(void *op) {
    Py_REFCNT(op)++;
    py_totals.references++;
}

PY_UNTRACED void Py_DECREF(void *op) {
    py_totals.references--;
    if (--Py_REFCNT(op) > 0)
        return;
    if (Py_REFCNT(op) < 0)
        Py_Fatal("over-release: a %s has a negative reference count", Py_TYPE_NAME(op));
    Py_Dealloc(op);
}

PY_UNTRACED void Py_XINCREF(void *op) {
    if (op)
        Py_INCREF(op);
}

PY_UNTRACED void Py_XDECREF(void *op) {
    if (op)
        Py_DECREF(op);
}
#endif

/* Follows frame pointers, which checked builds keep, while they lead up the stack towards its top. */
PY_UNTRACED __attribute__((noinline, no_sanitize("address", "memory", "undefined"))) void
PySite_Capture(PySite *site) {
    void **frame = *(void ***)__builtin_frame_address(0);
    int depth = 0;
    for (; depth < PY_SITE_DEPTH && (uintptr_t)(frame + 2) <= py_budget.stack_top; frame = frame[0]) {
        site->callers[depth++] = frame[1];
        if ((void **)frame[0] <= frame)
            break;
    }
    while (depth < PY_SITE_DEPTH)
        site->callers[depth++] = NULL;
}

void PySite_Print(const PySite *site, FILE *out) {
    for (int i = 0; i < PY_SITE_DEPTH && site->callers[i]; i++) {
        char *pc = (char *)site->callers[i] - 1;
        char names[2048] = "?\0";
        if (__sanitizer_symbolize_pc)
            __sanitizer_symbolize_pc((char *)site->callers[i], "%f %L", names, sizeof names - 2);
        /* One name for each inlined call. */
        for (const char *name = names; *name; name += strlen(name) + 1)
            fprintf(out, "    #%d %p in %s\n", i, pc, name);
    }
    if (site->line)
        fprintf(out, "    at Python line %ld\n", site->line);
}

PY_UNTRACED void PyLedger_Add(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    record->next = &live;
    record->prev = live.prev;
    record->serial = ++serial;
    PyLedger_Moved(op);
    PySite_Capture(&record->made);
    /* Finding the line costs too much for every object, so only a replay does it. */
    record->made.line = py_ledger_lines && py_thread.frame ? PyFrame_GetLineNumber(py_thread.frame) : 0;
    py_totals.objects++;
    py_totals.references++;
}

PY_UNTRACED void PyLedger_Remove(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    Py_ASSERT(Py_REFCNT(op) == 0);
    if (!record->serial)
        Py_Fatal("over-release: a shared %s was freed", Py_TYPE_NAME(op));
    record->prev->next = record->next;
    record->next->prev = record->prev;
    py_totals.objects--;
}

PY_UNTRACED void PyLedger_Moved(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    record->prev->next = record->next->prev = record;
}

void PyLedger_SetBaseline(void) {
    lasting = live.next;
    for (PyRecord *record = live.next; record != &live; record = record->next)
        record->serial = 0;
    live.next = live.prev = &live;
    serial = 0;
    baseline = py_totals;
}

enum { LEAKS_SHOWN = 5 };

bool PyLedger_Balance(FILE *report) {
    serial = 0;
    Py_ssize_t objects = py_totals.objects - baseline.objects;
    Py_ssize_t references = py_totals.references - baseline.references;
    if (!objects && !references)
        return true;
    fprintf(report, "py27: after the reset, objects are %+zd and references %+zd from the baseline\n",
            objects, references);
    int shown = 0;
    for (PyRecord *record = live.next; record != &live && shown < LEAKS_SHOWN;
         record = record->next, shown++) {
        PyObject *op = (PyObject *)(record + 1);
        fprintf(report, "leaked %s, object %ld of the run, with %zd references, allocated at:\n",
                Py_TYPE_NAME(op), record->serial, Py_REFCNT(op));
        PySite_Print(&record->made, report);
    }
    return false;
}

PY_UNTRACED void PyLedger_CheckObjects(void) {
    for (PyRecord *record = live.next; record != &live; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_REFCNT(op) > 0)
            PyObject_Check(op);
    }
}
