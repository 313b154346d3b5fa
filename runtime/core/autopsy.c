#include "runtime/core/autopsy.h"

#include "runtime/core/history.h"
#include "runtime/core/memory.h"
#include "runtime/core/pool.h"
#include "runtime/core/sanitizer.h"

#include <string.h>

static void print_callers(void *const *callers, int most, FILE *out) {
    for (int i = 0; i < most && callers[i]; i++) {
        char *pc = (char *)callers[i] - 1;
        char names[2048] = "?\0";
        if (__sanitizer_symbolize_pc)
            __sanitizer_symbolize_pc((char *)callers[i], "%f %L", names, sizeof names - 2);
        /* One name for each inlined call. */
        for (const char *name = names; *name; name += strlen(name) + 1)
            fprintf(out, "    #%d %p in %s\n", i, pc, name);
    }
}

void PySite_Print(const PySite *site, FILE *out) {
    print_callers(site->callers, PY_SITE_DEPTH, out);
    if (site->line)
        fprintf(out, "    at Python line %ld\n", site->line);
}

enum { LEAKS_SHOWN = 5 };

static void add_to_count(PyObject *op, void *amount) {
    Py_REFCNT(op) += *(int *)amount;
}

static void count_inner_references(PyRecord *live, int amount) {
    for (PyRecord *record = live->next; record != live; record = record->next) {
        PyObject *op = (PyObject *)(record + 1);
        if (Py_TYPE(op)->tp_traverse)
            Py_TYPE(op)->tp_traverse(op, add_to_count, &amount);
    }
}

/* Shows the oldest objects whose counts are at least `least`. Returns how many. */
static int show_objects(PyRecord *live, FILE *report, Py_ssize_t least) {
    int shown = 0;
    for (PyRecord *record = live->next; record != live && shown < LEAKS_SHOWN; record = record->next) {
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
static void show_leaks(PyRecord *live, FILE *report) {
    count_inner_references(live, -1);
    if (!show_objects(live, report, 1))
        show_objects(live, report, 0);
    count_inner_references(live, 1);
}

PY_WEAK void __lsan_do_leak_check(void);

void PyAutopsy_Imbalance(PyTotals excess, PyRecord *live, FILE *report) {
    if (!excess.objects && !excess.references) {
        fprintf(report, "py27: after the reset, blocks of plain memory are %+ld from the baseline\n",
                py_plain_blocks);
        /* Where it is on, it can say where they were allocated, and then ends the process. */
        if (__lsan_do_leak_check)
            __lsan_do_leak_check();
        return;
    }
    fprintf(report, "py27: after the reset, objects are %+zd and references %+zd from the baseline\n",
            excess.objects, excess.references);
    if (excess.objects)
        show_leaks(live, report);
    else
        PyHistory_PrintUnbalanced(report);
}

/* ASan calls this before it prints a report. It knows nothing of a pooled slot's past. */
void __asan_on_error(void) {
    char *address = __asan_get_report_address ? __asan_get_report_address() : NULL;
    const PyPool *pool;
    for (Py_ssize_t index = 0; (pool = PyPool_At(index)); index++) {
        for (int i = 0; PY_IS_CHECKED && pool->queue && i < PY_POOL_QUEUE; i++) {
            char *object = (char *)pool->queue->entries[i].object;
            if (!object || address < object || address >= object + pool->size)
                continue;
            fprintf(stderr, "py27: use of a pooled %s after its release; it was freed at:\n", pool->name);
            print_callers(pool->queue->entries[i].freed, PY_POOL_FREE_DEPTH, stderr);
            fputs("and allocated at:\n", stderr);
            PySite_Print(&PyRecord_Of(object)->made, stderr);
            PyHistory_Print(object, stderr);
            return;
        }
    }
    /* A freed object is nearly always first touched at its count or its type. */
    if (address) {
        PyHistory_Print(address, stderr);
        PyHistory_Print(address - offsetof(PyObject, ob_type), stderr);
    }
}
