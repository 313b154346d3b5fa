/* The cycle collector: three generations, with CPython 2.7's thresholds and its rules for finalisers.
 *
 * An object of a HAVE_GC type is preceded by a PyGC_Head. The baseline's objects are frozen outside the
 * generations, so a collection costs only as much as the run has allocated.
 *
 * Allocating never collects, and so never runs Python code: a collection that is due waits for the VM's next
 * safe point (attention.h). */
#pragma once

#include "runtime/core/attention.h"
#include "runtime/core/ledger.h"

typedef struct PyGC_Head {
    struct PyGC_Head *gc_next, *gc_prev;
    Py_ssize_t gc_refs; /* a PY_GC_ state, or during a collection the references from outside */
} PyGC_Head;

enum { PY_GC_UNTRACKED = -2, PY_GC_REACHABLE = -3, PY_GC_UNREACHABLE = -4, PY_GC_FROZEN = -5 };
enum { PY_GC_GENERATIONS = 3 };
enum { PY_GC_DEBUG_SAVEALL = 32 };

typedef struct {
    PyGC_Head objects;
    int threshold, count;
} PyGeneration;

typedef struct {
    PyGeneration generations[PY_GC_GENERATIONS];
    bool enabled, collecting;
    int debug;
    Py_ssize_t long_lived_total, long_lived_pending;
} PyCollector;

extern PyCollector py_gc;

static inline PyGC_Head *PyGC_HeadOf(void *op) {
    return (PyGC_Head *)((char *)op - PY_RECORD_SIZE) - 1;
}

static inline PyObject *PyGC_ObjectOf(PyGC_Head *head) {
    return (PyObject *)((char *)(head + 1) + PY_RECORD_SIZE);
}

static inline bool PyObject_IsGC(PyObject *op) {
    PyTypeObject *type = Py_TYPE(op);
    return PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC) && (!type->tp_is_gc || type->tp_is_gc(op));
}

static inline bool PyGC_IsTracked(void *op) {
    return PyGC_HeadOf(op)->gc_refs != PY_GC_UNTRACKED;
}

static inline bool PyGC_IsFrozen(void *op) {
    return PyGC_HeadOf(op)->gc_refs == PY_GC_FROZEN;
}

/* Whether a container that holds `op` could be part of a cycle through it. */
static inline bool PyGC_MayBeTracked(PyObject *op) {
    return PyObject_IsGC(op) &&
           (!PyType_HasFlag(Py_TYPE(op), Py_TPFLAGS_TUPLE_SUBCLASS) || PyGC_IsTracked(op));
}

static inline void PyGC_Link(PyGC_Head *head, PyGC_Head *list) {
    PyGC_Head *last = list->gc_prev;
    head->gc_next = list;
    head->gc_prev = last;
    last->gc_next = list->gc_prev = head;
}

static inline void PyGC_Unlink(PyGC_Head *head) {
    PyGC_Head *next = head->gc_next, *prev = head->gc_prev;
    prev->gc_next = next;
    next->gc_prev = prev;
}

static inline void PyGC_Track(void *op) {
    Py_ASSERT(!PyGC_IsTracked(op));
    PyGC_HeadOf(op)->gc_refs = PY_GC_REACHABLE;
    PyGC_Link(PyGC_HeadOf(op), &py_gc.generations[0].objects);
}

/* Does nothing to an untracked object. */
static inline void PyGC_Untrack(void *op) {
    if (PyGC_IsTracked(op)) {
        PyGC_Unlink(PyGC_HeadOf(op));
        PyGC_HeadOf(op)->gc_refs = PY_GC_UNTRACKED;
    }
}

static inline void PyGC_CountAllocation(void) {
    if (Py_UNLIKELY(++py_gc.generations[0].count > py_gc.generations[0].threshold) && py_gc.enabled)
        py_attention = true;
}

static inline void PyGC_CountRelease(void) {
    if (py_gc.generations[0].count > 0)
        py_gc.generations[0].count--;
}

void PyGC_CollectIfDue(void);

/* Collects a generation and the younger ones. Returns how many unreachable objects it found. */
Py_ssize_t PyGC_Collect(int generation);
/* The list that Python sees as gc.garbage. */
PyObject *PyGC_LendGarbage(void);
/* Moves every tracked object into the baseline. */
void PyGC_Freeze(void);
/* Restores the default settings and counts. */
void PyGC_ResetSettings(void);
