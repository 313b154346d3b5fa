#include "runtime/core/gc.h"

#include "runtime/core/checkpoint.h"
#include "runtime/core/errors.h"
#include "runtime/core/history.h"
#include "runtime/core/hostility.h"
#include "runtime/core/ignore.h"
#include "runtime/core/lifecycle.h"
#include "runtime/core/pool.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/set.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"
#include "runtime/objects/type_cache.h"
#include "runtime/objects/weakref.h"

#define EMPTY_LIST(name)                                                                                     \
    { &(name), &(name) }
#define GENERATION(n)                                                                                        \
    { EMPTY_LIST(py_gc.generations[n].objects) }
#define FOR_EACH_HEAD(head, list)                                                                            \
    for (PyGC_Head *head = (list)->gc_next; head != (list); head = head->gc_next)

enum { OLDEST = PY_GC_GENERATIONS - 1 };
/* In bytes. Objects that follow each other in a list were mostly allocated side by side. */
enum { LOOK_AHEAD = 1024 };

PyCollector py_gc = {.generations = {GENERATION(0), GENERATION(1), GENERATION(2)}};
static PyGC_Head frozen = EMPTY_LIST(frozen), kept = EMPTY_LIST(kept);
static PyObject *garbage PY_ROOT;
/* An automatic collection reorders its survivors, and so the finalisers and callbacks of any later one. */
static bool has_run_unasked;

static bool is_empty(const PyGC_Head *list) {
    return list->gc_next == list;
}

static void move(PyGC_Head *head, PyGC_Head *list, Py_ssize_t state) {
    PyGC_Unlink(head);
    PyGC_Link(head, list);
    head->gc_refs = state;
}

static void move_all(PyGC_Head *from, PyGC_Head *to) {
    if (is_empty(from))
        return;
    from->gc_next->gc_prev = to->gc_prev;
    to->gc_prev->gc_next = from->gc_next;
    from->gc_prev->gc_next = to;
    to->gc_prev = from->gc_prev;
    from->gc_next = from->gc_prev = from;
}

static Py_ssize_t length(PyGC_Head *list) {
    Py_ssize_t count = 0;
    FOR_EACH_HEAD(head, list) {
        count++;
    }
    return count;
}

/* A release build walks the commonest containers itself, so that `visit` is inlined and strs that are keys
 * are skipped. The order is that of tp_traverse. */
static inline __attribute__((always_inline)) void traverse(PyGC_Head *head, visitproc visit, void *arg) {
    PyObject *op = PyGC_ObjectOf(head);
    const PyDictObject *dict = (PyDictObject *)op;
    if (!PY_IS_CHECKED && PyDict_CheckExact(op) && !dict->ma_general) {
        for (const PyDictEntry *entry = dict->ma_table, *last = entry + dict->ma_mask; entry <= last; entry++)
            Py_VISIT(entry->me_value);
    } else if (!PY_IS_CHECKED && (PyTuple_CheckExact(op) || PyList_CheckExact(op))) {
        PyObject **items = PyTuple_CheckExact(op) ? PyTuple_ITEMS(op) : PyList_ITEMS(op);
        for (Py_ssize_t i = Py_SIZE(op) - 1; i >= 0; i--)
            Py_VISIT(items[i]);
    } else if (PY_IS_CHECKED || !PyAnySet_CheckExact(op) || ((PySetObject *)op)->general) {
        Py_TYPE(op)->tp_traverse(op, visit, arg);
    }
}

static inline void discount(PyObject *op, void *unused) {
    if (!PyObject_IsGC(op) || PyGC_HeadOf(op)->gc_refs < 0)
        return;
    if (PY_IS_CHECKED && PyGC_HeadOf(op)->gc_refs == 0)
        Py_OverReleased(op, "has more referrers than references");
    PyGC_HeadOf(op)->gc_refs--;
}

/* Leaves in gc_refs the number of references that come from outside the list. */
static void count_outside_references(PyGC_Head *list) {
    FOR_EACH_HEAD(head, list) {
        __builtin_prefetch((char *)head + LOOK_AHEAD);
        head->gc_refs = Py_REFCNT(PyGC_ObjectOf(head));
    }
    FOR_EACH_HEAD(head, list) {
        traverse(head, discount, NULL);
    }
}

static inline void reach(PyObject *op, void *list) {
    if (!PyObject_IsGC(op))
        return;
    PyGC_Head *head = PyGC_HeadOf(op);
    if (head->gc_refs == PY_GC_UNREACHABLE)
        move(head, list, 1);
    else if (head->gc_refs == 0)
        head->gc_refs = 1;
}

/* One pass is enough, since an object set aside too early goes back to the end of the list when it is
 * reached. Returns how many stay. */
static Py_ssize_t set_aside_unreachable(PyGC_Head *list, PyGC_Head *unreachable, bool full) {
    Py_ssize_t survivors = 0;
    for (PyGC_Head *head = list->gc_next, *next; head != list; head = next) {
        next = head->gc_next;
        if (head->gc_refs == 0) {
            move(head, unreachable, PY_GC_UNREACHABLE);
            continue;
        }
        head->gc_refs = PY_GC_REACHABLE;
        traverse(head, reach, list);
        next = head->gc_next;
        PyObject *op = PyGC_ObjectOf(head);
        if (PyTuple_CheckExact(op))
            PyTuple_MaybeUntrack(op);
        else if (full && PyDict_CheckExact(op))
            PyDict_MaybeUntrack(op);
        survivors += PyGC_IsTracked(op);
    }
    return survivors;
}

/* Once a run is stopped no finaliser can run, so none stands in the way. */
static bool has_finalizer(PyObject *op) {
    /* Only CPython's collector gives up on such cycles. */
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && py_perturbation.variant % 4 == 1)
        return false;
    return !Py_IsStopped() && Py_TYPE(op)->tp_has_finalizer && Py_TYPE(op)->tp_has_finalizer(op);
}

static void spare(PyObject *op, void *spared) {
    if (PyObject_IsGC(op) && PyGC_HeadOf(op)->gc_refs == PY_GC_UNREACHABLE)
        move(PyGC_HeadOf(op), spared, PY_GC_REACHABLE);
}

/* There is no safe order for finalisers in a cycle, so they and all that they reach stay whole. */
static void spare_finalizers(PyGC_Head *unreachable, PyGC_Head *spared) {
    for (PyGC_Head *head = unreachable->gc_next, *next; head != unreachable; head = next) {
        next = head->gc_next;
        if (has_finalizer(PyGC_ObjectOf(head)))
            move(head, spared, PY_GC_REACHABLE);
    }
    FOR_EACH_HEAD(head, spared) {
        traverse(head, spare, spared);
    }
}

/* CPython leaves a doomed reference alive if its referent is not doomed, and calls it back if the referent
 * dies with the garbage all the same. That takes garbage which the collector has not looked into. */
static void flag_doomed_callbacks(PyGC_Head *unreachable, bool has_unseen_garbage) {
    FOR_EACH_HEAD(head, unreachable) {
        PyWeakReference *ref = (PyWeakReference *)PyGC_ObjectOf(head);
        if (!PyWeakref_Check((PyObject *)ref) || !ref->wr_callback || ref->wr_object == Py_None)
            continue;
        if (PyObject_IsGC(ref->wr_object)
                ? has_unseen_garbage && PyGC_HeadOf(ref->wr_object)->gc_refs != PY_GC_UNREACHABLE
                : !PyType_Check(ref->wr_object))
            Py_KNOWN_DIFFERENCE(doomed_callback);
    }
}

/* Kills every weak reference to the doomed objects, and queues those whose callbacks are due: the ones that
 * are not doomed themselves. A doomed reference is killed too, so that its callback never sees a cleared
 * object. */
static void kill_weak_references(PyGC_Head *unreachable, PyGC_Head *due) {
    FOR_EACH_HEAD(head, unreachable) {
        PyObject *op = PyGC_ObjectOf(head);
        if (PyType_Check(op))
            PyType_StopCaching((PyTypeObject *)op);
        if (PyWeakref_Check(op))
            PyWeakref_Detach((PyWeakReference *)op);
        if (!Py_TYPE(op)->tp_weaklistoffset)
            continue;
        for (PyWeakReference *ref; (ref = *PyWeakref_ListOf(op));) {
            PyWeakref_Detach(ref);
            if (ref->wr_callback && PyGC_HeadOf(ref)->gc_refs == PY_GC_REACHABLE)
                move(PyGC_HeadOf(Py_NewRef(ref)), due, PY_GC_REACHABLE);
        }
    }
}

/* Returns how many of the references died by it. */
static Py_ssize_t call_back(PyGC_Head *due, PyGC_Head *old) {
    Py_ssize_t freed = 0;
    while (!is_empty(due)) {
        Py_AUTO PyObject *ref = PyGC_ObjectOf(due->gc_next);
        move(due->gc_next, old, PY_GC_REACHABLE);
        Py_AUTO PyObject *callback = Py_NewRef(((PyWeakReference *)ref)->wr_callback);
        PyObject *result = PyObject_Call(callback, PY_ARGS(ref));
        if (!result)
            PyErr_WriteUnraisable(callback);
        Py_XDECREF(result);
        freed += Py_REFCNT(ref) == 1;
    }
    return freed;
}

PyObject *PyGC_LendGarbage(void) {
    return garbage ? garbage : (garbage = PyList_New(0));
}

static void save(PyObject *op) {
    if (!PyGC_LendGarbage() || PyList_Append(garbage, op) < 0)
        PyErr_Drop();
}

/* Cleared objects wait outside the generations, where no callback can find them half gone. */
static void break_cycles(PyGC_Head *unreachable, PyGC_Head *old) {
    PyGC_Head cleared = EMPTY_LIST(cleared);
    while (!is_empty(unreachable)) {
        Py_AUTO PyObject *op = Py_NewRef(PyGC_ObjectOf(unreachable->gc_next));
        move(unreachable->gc_next, &cleared, PY_GC_REACHABLE);
        if (py_gc.debug & PY_GC_DEBUG_SAVEALL)
            save(op);
        else if (Py_TYPE(op)->tp_clear)
            Py_TYPE(op)->tp_clear(op);
    }
    move_all(&cleared, old);
}

static Py_ssize_t dispose(PyGC_Head *unreachable, PyGC_Head *old, bool full) {
    enum { CLEARS_EARLY = 3 };
    PyGC_Head spared = EMPTY_LIST(spared), due = EMPTY_LIST(due);
    /* Another collector may also clear the references to what a finaliser can still reach. */
    if (Py_IsPerturbed(PY_FLAG_FINALISER) && py_perturbation.variant == CLEARS_EARLY)
        kill_weak_references(unreachable, &due);
    spare_finalizers(unreachable, &spared);
    Py_ssize_t found = length(unreachable);
    flag_doomed_callbacks(unreachable, !is_empty(&spared) || (!full && !has_run_unasked));
    kill_weak_references(unreachable, &due);
    found += call_back(&due, old);
    break_cycles(unreachable, old);
    FOR_EACH_HEAD(head, &spared) {
        found++;
        if (py_gc.debug & PY_GC_DEBUG_SAVEALL || has_finalizer(PyGC_ObjectOf(head)))
            save(PyGC_ObjectOf(head));
    }
    move_all(&spared, old);
    return found;
}

Py_ssize_t PyGC_Collect(int generation) {
    if (py_gc.collecting)
        return 0;
    py_gc.collecting = true;
    PyErrState raised = PyErr_Fetch();
    PyGC_Head *young = &py_gc.generations[generation].objects;
    PyGC_Head *old = &py_gc.generations[Py_MIN(generation + 1, OLDEST)].objects;
    if (generation < OLDEST)
        py_gc.generations[generation + 1].count++;
    for (int i = 0; i <= generation; i++)
        py_gc.generations[i].count = 0;
    for (int i = 0; i < generation; i++)
        move_all(&py_gc.generations[i].objects, young);

    PyGC_Head unreachable = EMPTY_LIST(unreachable);
    count_outside_references(young);
    Py_ssize_t survivors = set_aside_unreachable(young, &unreachable, generation == OLDEST);
    if (generation == OLDEST) {
        py_gc.long_lived_total = survivors;
        py_gc.long_lived_pending = 0;
    } else {
        py_gc.long_lived_pending += generation == OLDEST - 1 ? survivors : 0;
        move_all(young, old);
    }
    Py_ssize_t found = dispose(&unreachable, old, generation == OLDEST);
    if (found > 0 && has_run_unasked)
        Py_Flag(PY_FLAG_COLLECTOR);
    /* With no frame left, the interpreter is closing. */
    if (generation == OLDEST && !Py_IsStopped() && (PY_IS_CHECKED || py_thread.frame))
        PyPool_TrimAll();
    /* A failed charge is raised again by the next one. */
    (void)Py_Charge(survivors);
    PyErr_RestoreStealing(&raised);
    py_gc.collecting = false;
    return found;
}

/* The hostile mode starts with full collections. A longer run could not afford them. */
enum { HOSTILE_FULL_COLLECTIONS = 64 };
static int hostile_collections;

/* The first variant never collects. The others do so at every safe point, at intervals that depend on the
 * variant, and less often as a long run goes on. */
static int perturbed_generation_due(void) {
    enum { EAGER_SAFE_POINTS = 4096 };
    static const int intervals[] = {0, 1, 7, 61};
    int interval = intervals[py_perturbation.variant % Py_COUNT(intervals)], count = ++hostile_collections;
    py_attention = interval && count < EAGER_SAFE_POINTS;
    if (!interval || (py_attention && count % interval))
        return -1;
    return count % (interval * 64) == 0 || (py_attention && py_gc.long_lived_total < 512) ? OLDEST : 0;
}

/* -1 if none is due. */
static int generation_due(void) {
    if (Py_IsPerturbed(PY_FLAG_COLLECTOR))
        return perturbed_generation_due();
    bool hostile = Py_IS_HOSTILE(PY_HOSTILE_COLLECT);
    if (!hostile && py_gc.generations[0].count <= py_gc.generations[0].threshold)
        return -1;
    if (hostile && hostile_collections++ < HOSTILE_FULL_COLLECTIONS)
        return OLDEST;
    int generation = OLDEST;
    /* A full collection also waits until the old objects have grown by a quarter, which keeps the cost
     * linear. */
    if (py_gc.long_lived_pending < py_gc.long_lived_total / 4)
        generation--;
    while (generation > 0 && py_gc.generations[generation].count <= py_gc.generations[generation].threshold)
        generation--;
    return generation;
}

void PyGC_CollectIfDue(void) {
    int generation = py_gc.enabled && py_gc.generations[0].threshold ? generation_due() : -1;
    if (generation < 0)
        return;
    has_run_unasked = true;
    PyGC_Collect(generation);
}

void PyGC_Freeze(void) {
    for (int i = 0; i < PY_GC_GENERATIONS; i++)
        move_all(&py_gc.generations[i].objects, &frozen);
    FOR_EACH_HEAD(head, &frozen) {
        head->gc_refs = PY_GC_FROZEN;
    }
}

void PyGC_SetAside(void) {
    for (int i = 0; i < PY_GC_GENERATIONS; i++)
        move_all(&py_gc.generations[i].objects, &kept);
}

void PyGC_TakeBack(void) {
    move_all(&kept, &py_gc.generations[OLDEST].objects);
}

void PyGC_ResetSettings(void) {
    for (int i = 0; i < PY_GC_GENERATIONS; i++) {
        py_gc.generations[i].threshold = i == 0 ? 700 : 10;
        py_gc.generations[i].count = 0;
    }
    py_gc.enabled = true;
    has_run_unasked = false;
    py_gc.debug = hostile_collections = 0;
    py_gc.long_lived_total = py_gc.long_lived_pending = 0;
    py_attention = Py_IsPerturbed(PY_FLAG_COLLECTOR);
}
