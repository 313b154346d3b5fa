#include "runtime/core/ledger.h"

#include "runtime/core/autopsy.h"
#include "runtime/core/errors.h"
#include "runtime/core/history.h"
#include "runtime/core/memory.h"
#include "runtime/vm/frame.h"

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
    PyHistory_Note(op, PY_EVENT_INCREF);
}

PY_UNTRACED void Py_DECREF(void *op) {
    py_totals.references--;
    Py_REFCNT(op)--;
    PyHistory_Note(op, PY_EVENT_DECREF);
    if (Py_REFCNT(op) > 0)
        return;
    if (Py_REFCNT(op) < 0)
        Py_OverReleased(op, "has a negative reference count");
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
PY_UNTRACED __attribute__((no_sanitize("address", "memory", "undefined"))) static inline int
walk_frames(void **frame, void **callers, int most) {
    int depth = 0;
    for (; depth < most && (uintptr_t)(frame + 2) <= py_budget.stack_top; frame = frame[0]) {
        callers[depth++] = frame[1];
        if ((void **)frame[0] <= frame)
            break;
    }
    return depth;
}

PY_UNTRACED __attribute__((noinline, no_sanitize("address", "memory", "undefined"))) void
PySite_Capture(PySite *site) {
    int depth = walk_frames(*(void ***)__builtin_frame_address(0), site->callers, PY_SITE_DEPTH);
    while (depth < PY_SITE_DEPTH)
        site->callers[depth++] = NULL;
}

PY_UNTRACED __attribute__((noinline, no_sanitize("address", "memory", "undefined"))) void
PySite_CaptureCallers(void **callers, int most) {
    int depth = walk_frames(*(void ***)__builtin_frame_address(0), callers, most);
    if (depth < most)
        callers[depth] = NULL;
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
        Py_OverReleased(op, "that all runs share was freed");
    record->prev->next = record->next;
    record->next->prev = record->prev;
    py_totals.objects--;
}

PY_UNTRACED void PyLedger_Moved(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    record->prev->next = record->next->prev = record;
    PyHistory_Note(op, PY_EVENT_MADE);
}

void PyLedger_SetBaseline(void) {
    lasting = live.next;
    for (PyRecord *record = live.next; record != &live; record = record->next)
        record->serial = 0;
    live.next = live.prev = &live;
    serial = 0;
    baseline = py_totals;
    py_plain_blocks = 0;
}

bool PyLedger_Balance(FILE *report) {
    serial = 0;
    PyTotals excess = {py_totals.objects - baseline.objects, py_totals.references - baseline.references};
    if (excess.objects || excess.references || py_plain_blocks)
        return PyAutopsy_Imbalance(excess, &live, report), false;
    PyHistory_Forget();
    return true;
}

PY_UNTRACED void PyLedger_CheckObjects(void) {
    for (PyRecord *record = live.next; record != &live; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_REFCNT(op) > 0)
            PyObject_Check(op);
    }
}
