#include "runtime/core/ledger.h"

#include "runtime/core/autopsy.h"
#include "runtime/core/checkpoint.h"
#include "runtime/core/errors.h"
#include "runtime/core/frame_pointers.h"
#include "runtime/core/history.h"
#include "runtime/core/memory.h"
#include "runtime/vm/frame.h"

PyTotals py_totals;
bool py_ledger_lines, py_ledger_stacks = true;
static PyTotals baseline;
/* The objects of this run, oldest first. */
static PyRecord live = {&live, &live};
/* The baseline's records stay linked, which keeps them reachable for LeakSanitizer. */
static PyRecord *volatile lasting;
static long serial;
static struct Checkpoint {
    long serial, plain_blocks;
    PyTotals totals;
} checkpoint;

/* These run more often than anything else. ASan still checks each pointer that they follow. */
#define HOT PY_UNTRACED __attribute__((no_sanitize("undefined")))

#ifdef PY_CHECKED
HOT void Py_INCREF(void *op) {
    Py_REFCNT(op)++;
    py_totals.references++;
    PyHistory_Note(op, PY_EVENT_INCREF);
}

HOT void Py_DECREF(void *op) {
    py_totals.references--;
    Py_REFCNT(op)--;
    PyHistory_Note(op, PY_EVENT_DECREF);
    if (Py_REFCNT(op) > 0)
        return;
    if (Py_REFCNT(op) < 0)
        Py_OverReleased(op, "has a negative reference count");
    Py_Dealloc(op);
}

HOT void Py_XINCREF(void *op) {
    if (op)
        Py_INCREF(op);
}

HOT void Py_XDECREF(void *op) {
    if (op)
        Py_DECREF(op);
}
#endif

PY_UNTRACED __attribute__((no_sanitize("address", "memory", "undefined"))) static inline int
walk_frames(void **frame, void **callers, int most) {
    int depth = 0;
    for (; depth < most && frame; frame = Py_CallerFrame(frame))
        callers[depth++] = frame[1];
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

HOT void PyLedger_Add(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    record->next = &live;
    record->prev = live.prev;
    record->serial = ++serial;
    PyLedger_Moved(op);
    record->made.callers[0] = NULL;
    if (py_ledger_stacks)
        PySite_Capture(&record->made);
    /* Finding the line costs too much for every object, so only a replay does it. */
    record->made.line = py_ledger_lines && py_thread.frame ? PyFrame_GetLineNumber(py_thread.frame) : 0;
    py_totals.objects++;
    py_totals.references++;
}

HOT void PyLedger_Remove(PyObject *op) {
    PyRecord *record = PyRecord_Of(op);
    Py_ASSERT(Py_REFCNT(op) == 0);
    if (!record->serial)
        Py_OverReleased(op, "that all runs share was freed");
    record->prev->next = record->next;
    record->next->prev = record->prev;
    py_totals.objects--;
}

HOT void PyLedger_Moved(PyObject *op) {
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
    serial = checkpoint.serial = 0;
    PyTotals excess = {py_totals.objects - baseline.objects, py_totals.references - baseline.references};
    if (excess.objects || excess.references || py_plain_blocks)
        return PyAutopsy_Imbalance(excess, &live, report), false;
    PyHistory_Forget();
    return true;
}

HOT static void check_object(PyObject *op, void *unused) {
    if (Py_REFCNT(op) > 0 && Py_TYPE(op)->tp_check)
        Py_TYPE(op)->tp_check(op);
}

HOT void PyLedger_Visit(visitproc visit, void *arg) {
    for (PyRecord *record = live.next; record != &live; record = record->next)
        visit((PyObject *)(record + 1), arg);
}

PY_UNTRACED void PyLedger_CheckObjects(void) {
    PyLedger_Visit(check_object, NULL);
}

HOT void PyLedger_CheckNewObjects(void) {
    for (PyRecord *record = live.prev; record->serial > checkpoint.serial; record = record->prev)
        check_object((PyObject *)(record + 1), NULL);
}

void PyLedger_SetCheckpoint(void) {
    checkpoint = (struct Checkpoint){serial, py_plain_blocks, py_totals};
}

PY_UNTRACED bool PyLedger_IsKept(PyObject *op) {
    return PyRecord_Of(op)->serial <= checkpoint.serial;
}

bool PyLedger_IsAtCheckpoint(void) {
    return live.prev->serial <= checkpoint.serial && py_totals.objects == checkpoint.totals.objects &&
           py_totals.references == checkpoint.totals.references && py_plain_blocks == checkpoint.plain_blocks;
}
