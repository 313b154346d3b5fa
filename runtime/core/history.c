#include "runtime/core/history.h"

#include "runtime/core/errors.h"
#include "runtime/core/sanitizer.h"
#include "runtime/vm/frame.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { KEPT = 1 << 20, FIRST_SHOWN = 10, LAST_SHOWN = 30, CALLS_SHOWN = 3 };

typedef struct {
    PyObject *object;
    const char *type; /* of the nearest built-in base, whose name outlasts the run */
    int count;
    PyEvent event;
    PySite site;
} Change;

bool py_history_on;
/* Mapped, so that LeakSanitizer finds no references in it. */
static Change *ring;
static size_t total;

#define FOR_EACH_CHANGE(change)                                                                              \
    for (size_t at = total > KEPT ? total - KEPT : 0; at < total && (change = &ring[at % KEPT]); at++)

PY_UNTRACED void PyHistory_Add(PyObject *op, PyEvent event) {
    if (!ring)
        ring = mmap(NULL, KEPT * sizeof *ring, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (ring == MAP_FAILED)
        Py_Fatal("no memory for the history of references");
    const PyTypeObject *type = Py_TYPE(op);
    while (PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE) && type->tp_base)
        type = type->tp_base;
    Change *change = &ring[total++ % KEPT];
    *change = (Change){op, type->tp_index ? type->tp_name : "object", (int)Py_REFCNT(op), event};
    PySite_Capture(&change->site);
    change->site.line = py_thread.frame ? PyFrame_GetLineNumber(py_thread.frame) : 0;
}

PY_UNTRACED void PyHistory_Forget(void) {
    total = 0;
}

/* The calls that every history has. */
static bool is_bookkeeping(const char *call) {
    static const char *const names[] = {
        "PyLedger_",  "PyObject_Init ", "Py_INCREF ",       "Py_DECREF ", "Py_XINCREF ",     "Py_XDECREF ",
        "Py_NewRef ", "Py_XNewRef ",    "Py_ReleaseLocal ", "PyPool_",    "object_in_block "};
    for (int i = 0; i < Py_COUNT(names); i++) {
        if (strncmp(call, names[i], strlen(names[i])) == 0)
            return true;
    }
    return false;
}

static void print_change(const Change *change, FILE *out) {
    fprintf(out, "    %s %d",
            change->event == PY_EVENT_MADE     ? "made with"
            : change->event == PY_EVENT_INCREF ? "    up to"
                                               : "  down to",
            change->count);
    int shown = 0;
    for (int i = 0; i < PY_SITE_DEPTH && change->site.callers[i]; i++) {
        char calls[2048] = "?\0";
        if (__sanitizer_symbolize_pc)
            __sanitizer_symbolize_pc(change->site.callers[i], "%f (%s:%l)", calls, sizeof calls - 2);
        for (const char *call = calls; *call && shown < CALLS_SHOWN; call += strlen(call) + 1) {
            if (!is_bookkeeping(call))
                fprintf(out, " %s %s", shown++ ? "<" : "by", call);
        }
    }
    if (change->site.line)
        fprintf(out, ", at Python line %ld", change->site.line);
    fputc('\n', out);
}

void PyHistory_Print(const void *op, FILE *out) {
    const Change *change;
    long all = 0, length = 0;
    FOR_EACH_CHANGE(change) {
        all += change->object == op;
        if (change->object == op)
            length = change->event == PY_EVENT_MADE ? 1 : length + 1;
    }
    /* The changes before place 0 are those of earlier objects at that address. */
    long place = length - all - 1;
    FOR_EACH_CHANGE(change) {
        if (change->object != op || ++place < 0)
            continue;
        if (place == 0)
            fprintf(out, "the history of the references to this %s%s:\n", change->type,
                    total > KEPT && change->event != PY_EVENT_MADE ? ", whose start is lost" : "");
        if (place < FIRST_SHOWN || place >= length - LAST_SHOWN)
            print_change(change, out);
        else if (place == FIRST_SHOWN)
            fprintf(out, "    ... %ld more ...\n", length - FIRST_SHOWN - LAST_SHOWN);
    }
}

static int by_address(const void *left, const void *right) {
    uintptr_t a = (uintptr_t)(*(const Change *const *)left)->object,
              b = (uintptr_t)(*(const Change *const *)right)->object;
    return (a > b) - (a < b);
}

void PyHistory_PrintUnbalanced(FILE *out) {
    const Change **sorted = total && total <= KEPT ? malloc(total * sizeof *sorted) : NULL;
    if (!sorted)
        return;
    for (size_t i = 0; i < total; i++)
        sorted[i] = &ring[i];
    qsort(sorted, total, sizeof *sorted, by_address);
    for (size_t i = 0; i < total;) {
        const Change *first = sorted[i];
        long balance = 0;
        bool shared = true;
        for (; i < total && sorted[i]->object == first->object; i++) {
            balance += sorted[i]->event;
            shared &= sorted[i]->event != PY_EVENT_MADE;
        }
        if (!shared || !balance)
            continue;
        fprintf(out, "a shared %s has %+ld references\n", first->type, balance);
        PyHistory_Print(first->object, out);
    }
    free(sorted);
}

void Py_OverReleased(PyObject *op, const char *how) {
    PyHistory_Print(op, stderr);
    Py_Fatal("over-release: a %s %s", Py_TYPE_NAME(op), how);
}
