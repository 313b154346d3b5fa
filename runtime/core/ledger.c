#include "runtime/core/ledger.h"

#include "runtime/core/blocks.h"
#include "runtime/core/errors.h"
#include "runtime/core/history.h"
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

PY_WEAK void __lsan_do_leak_check(void);

/* LeakSanitizer, where it is on, can say where they were allocated, and then ends the process. */
static bool blocks_balance(FILE *report) {
    if (!py_plain_blocks)
        return true;
    fprintf(report, "py27: after the reset, blocks of plain memory are %+ld from the baseline\n",
            py_plain_blocks);
    if (__lsan_do_leak_check)
        __lsan_do_leak_check();
    return false;
}

enum { LEAKS_SHOWN = 5 };

static void add_to_count(PyObject *op, void *amount) {
    Py_REFCNT(op) += *(int *)amount;
}

static void count_inner_references(int amount) {
    for (PyRecord *record = live.next; record != &live; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_TYPE(op)->tp_traverse)
            Py_TYPE(op)->tp_traverse(op, add_to_count, &amount);
    }
}

/* Shows the oldest objects whose counts are at least `least`. Returns how many. */
static int show_objects(FILE *report, Py_ssize_t least) {
    int shown = 0;
    for (PyRecord *record = live.next; record != &live && shown < LEAKS_SHOWN; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_REFCNT(op) < least)
            continue;
        fprintf(report, "leaked %s, object %ld of the run, with %zd stray references, allocated at:\n",
                Py_TYPE_NAME(op), record->serial, Py_REFCNT(op));
        PySite_Print(&record->made, report);
        PyHistory_Print(op, report);
        shown++;
    }
    return shown;
}

/* An object that only other leaked ones hold is not to blame, unless all are such: a cycle that outlived the
 * collector. */
static void show_leaks(FILE *report) {
    count_inner_references(-1);
    if (!show_objects(report, 1))
        show_objects(report, 0);
    count_inner_references(1);
}

bool PyLedger_Balance(FILE *report) {
    serial = 0;
    Py_ssize_t objects = py_totals.objects - baseline.objects;
    Py_ssize_t references = py_totals.references - baseline.references;
    if (!objects && !references) {
        PyHistory_Forget();
        return blocks_balance(report);
    }
    fprintf(report, "py27: after the reset, objects are %+zd and references %+zd from the baseline\n",
            objects, references);
    if (objects)
        show_leaks(report);
    else
        PyHistory_PrintUnbalanced(report);
    return false;
}

PY_UNTRACED void PyLedger_CheckObjects(void) {
    for (PyRecord *record = live.next; record != &live; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_REFCNT(op) > 0)
            PyObject_Check(op);
    }
}
