/* The life of an object: allocation, references, and release. */
#include "runtime/core/errors.h"
#include "runtime/core/gc.h"
#include "runtime/core/heap.h"
#include "runtime/core/history.h"
#include "runtime/core/hostility.h"
#include "runtime/core/memory.h"
#include "runtime/core/quarantine.h"
#include "runtime/core/threads.h"
#include "runtime/objects/weakref.h"

#include <string.h>

static size_t prefix_size(PyTypeObject *type) {
    return PY_RECORD_SIZE + (PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC) ? sizeof(PyGC_Head) : 0);
}

/* Such as str and long. The object is its whole block, and holds no reference to its type. */
static inline bool is_atomic(PyTypeObject *type) {
    return !PY_IS_CHECKED && !PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_HEAPTYPE);
}

/* The size of the whole block, or SIZE_MAX. An instance dict after the items needs an aligned end. */
static inline size_t block_size(PyTypeObject *type, Py_ssize_t items) {
    Py_ssize_t size;
    if (!type->tp_itemsize && items == 0)
        return (size_t)type->tp_basicsize + prefix_size(type);
    if (items < 0 || __builtin_mul_overflow(items, type->tp_itemsize, &size))
        return SIZE_MAX;
    size_t total = (size_t)size + (size_t)type->tp_basicsize + prefix_size(type);
    return type->tp_dictoffset < 0 ? (total + sizeof(void *) - 1) & -sizeof(void *) : total;
}

static inline PyObject *object_in_block(char *block, PyTypeObject *type, Py_ssize_t items) {
    unsigned long flags = type->tp_flags;
    PyObject *op = PyObject_Init(block + prefix_size(type), type);
    py_plain_blocks -= PY_IS_CHECKED;
    if (type->tp_itemsize)
        Py_SIZE(op) = items;
    if (flags & Py_TPFLAGS_HEAPTYPE)
        Py_INCREF(type);
    if (flags & Py_TPFLAGS_HAVE_GC) {
        PyGC_HeadOf(op)->gc_refs = PY_GC_UNTRACKED;
        PyGC_CountAllocation();
    }
    return op;
}

PY_OUTLINED static void *alloc_raw(PyTypeObject *type, Py_ssize_t items) {
    char *block = PyMem_Malloc(block_size(type, items));
    return block ? object_in_block(block, type, items) : NULL;
}

PY_INLINED void *PyType_AllocRaw(PyTypeObject *type, Py_ssize_t items) {
    if (!is_atomic(type) || (size_t)items > UINT32_MAX || !type->tp_itemsize)
        return alloc_raw(type, items);
    PyObject *op = PyMem_Malloc(type->tp_basicsize + items * type->tp_itemsize);
    if (Py_LIKELY(op))
        Py_SIZE(PyObject_Init(op, type)) = items;
    return op;
}

PY_INLINED void *PyType_AllocWithTail(PyTypeObject *type, size_t tail) {
    char *block = PyMem_Malloc(block_size(type, 0) + tail);
    return block ? object_in_block(block, type, 0) : NULL;
}

/* Most objects have a few fields, and two stores that overlap clear those with no call. */
static inline void clear(char *fields, size_t size) {
    enum { STORE = 16 };
    if (size < STORE || size > 2 * STORE) {
        memset(fields, 0, size);
        return;
    }
    memset(fields, 0, STORE);
    memset(fields + size - STORE, 0, STORE);
}

void *PyType_Alloc(PyTypeObject *type, Py_ssize_t items) {
    size_t size = block_size(type, items);
    char *block = PyMem_Malloc(size);
    if (!block)
        return NULL;
    size_t head = prefix_size(type) + sizeof(PyObject);
    clear(block + head, size - head);
    PyObject *op = object_in_block(block, type, items);
    if (PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC))
        PyGC_Track(op);
    return op;
}

void *PyObject_Resize(PyObject *op, Py_ssize_t items) {
    PyTypeObject *type = Py_TYPE(op);
    Py_ASSERT(Py_REFCNT(op) == 1 && !PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC));
    char *block = PyMem_Realloc((char *)op - PY_RECORD_SIZE, block_size(type, items));
    if (!block)
        return NULL;
    op = (PyObject *)(block + PY_RECORD_SIZE);
    if (PY_IS_CHECKED)
        PyLedger_Moved(op);
    Py_SIZE(op) = items;
    return op;
}

PY_OUTLINED static void free_object(PyObject *op) {
    PyTypeObject *type = Py_TYPE(op);
    if (PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC)) {
        Py_ASSERT(!PyGC_IsTracked(op));
        PyGC_CountRelease();
    }
    if (PY_IS_CHECKED)
        PyLedger_Remove(op);
    if (PyQuarantine_IsOn() && (!type->tp_itemsize || (size_t)Py_SIZE(op) <= PY_QUARANTINE_MOST_ITEMS))
        PyQuarantine_Add((char *)op - prefix_size(type));
    else
        PyHeap_Free((char *)op - prefix_size(type));
    if (PyType_HasFlag(type, Py_TPFLAGS_HEAPTYPE))
        Py_DECREF(type);
}

void PyObject_Free(PyObject *op) {
    if (is_atomic(Py_TYPE(op)) && !PyQuarantine_IsOn())
        PyMem_Free(op);
    else
        free_object(op);
}

/* Containers whose release was put off, linked through gc_prev, and how deeply releases are nested. The depth
 * is CPython's, since it decides the order of finalisers in a long chain. */
enum { DEALLOC_DEPTH_LIMIT = 50, TINY_DEALLOC_DEPTH_LIMIT = 2 };
static PyGC_Head *put_off;
static int dealloc_depth, finalizer_depth;
PY_PER_THREAD(put_off);
PY_PER_THREAD(dealloc_depth);
PY_PER_THREAD(finalizer_depth);

static inline int depth_limit(void) {
    return Py_IS_HOSTILE(PY_HOSTILE_TINY) ? TINY_DEALLOC_DEPTH_LIMIT : DEALLOC_DEPTH_LIMIT;
}

/* A finaliser's frame and temporaries may go deeper. If they waited, their references would pass for a
 * resurrection, and it would run twice. */
static bool must_wait(PyObject *op) {
    return dealloc_depth >= depth_limit() &&
           (!finalizer_depth || dealloc_depth >= depth_limit() + DEALLOC_DEPTH_LIMIT ||
            (Py_TYPE(op)->tp_has_finalizer && Py_TYPE(op)->tp_has_finalizer(op)));
}

__attribute__((noinline)) static void dealloc_put_off(void) {
    while (put_off && dealloc_depth == 1) {
        PyObject *next = PyGC_ObjectOf(put_off);
        put_off = put_off->gc_prev;
        Py_TYPE(next)->tp_dealloc(next);
    }
}

static inline void dealloc_nested(PyObject *op, void (*dealloc)(PyObject *)) {
    PyGC_Untrack(op);
    dealloc_depth++;
    dealloc(op);
    if (Py_UNLIKELY(put_off))
        dealloc_put_off();
    dealloc_depth--;
}

/* Kept apart, so that other releases save no register. */
PY_OUTLINED static void dealloc_container(PyObject *op) {
    if (!PyObject_IsGC(op)) {
        Py_TYPE(op)->tp_dealloc(op);
    } else if (must_wait(op)) {
        PyGC_Untrack(op);
        PyGC_HeadOf(op)->gc_prev = put_off;
        put_off = PyGC_HeadOf(op);
    } else {
        dealloc_nested(op, Py_TYPE(op)->tp_dealloc);
    }
}

__attribute__((noinline)) void Py_Dealloc(PyObject *op) {
    PyTypeObject *type = Py_TYPE(op);
    if (!PyType_HasFlag(type, Py_TPFLAGS_HAVE_GC))
        type->tp_dealloc(op);
    else if (Py_UNLIKELY(type->tp_is_gc || dealloc_depth >= depth_limit()))
        dealloc_container(op);
    else
        dealloc_nested(op, type->tp_dealloc);
}

void PyObject_BeginFinalizer(PyObject *op) {
    finalizer_depth++;
    Py_INCREF(op);
    if (PyObject_IsGC(op))
        PyGC_Track(op);
}

bool PyObject_EndFinalizer(PyObject *op) {
    finalizer_depth--;
    py_totals.references -= PY_IS_CHECKED;
    op->ob_refcnt--;
    PyHistory_Note(op, PY_EVENT_DECREF);
    if (op->ob_refcnt > 0)
        return true;
    if (PyObject_IsGC(op))
        PyGC_Untrack(op);
    return false;
}

#define FOR_EACH_FIELD(field, op)                                                                            \
    for (PyTypeObject *type = Py_TYPE(op); type; type = type->tp_base)                                       \
        for (const uint16_t *at = type->tp_fields; at && *at && (field = (PyObject **)((char *)op + *at));   \
             at++)

void PyObject_TraverseFields(PyObject *op, visitproc visit, void *arg) {
    PyObject **field;
    FOR_EACH_FIELD(field, op) {
        Py_VISIT(*field);
    }
}

void PyObject_ClearFields(PyObject *op) {
    PyObject **field;
    FOR_EACH_FIELD(field, op) {
        Py_CLEAR(*field);
    }
}

void PyObject_GenericDealloc(PyObject *op) {
    if (Py_TYPE(op)->tp_weaklistoffset && *PyWeakref_ListOf(op))
        PyObject_ClearWeakRefs(op);
    PyObject_ClearFields(op);
    PyObject_Free(op);
}
