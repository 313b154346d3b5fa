#include "runtime/core/pool.h"

#include "runtime/core/checkpoint.h"
#include "runtime/core/errors.h"
#include "runtime/core/heap.h"
#include "runtime/core/hostility.h"
#include "runtime/core/quarantine.h"
#include "runtime/core/sanitizer.h"

#include <malloc.h>
#include <stdlib.h>

/* Blocks are aligned to their size, so that a slot's address gives its block. */
enum { BLOCK_SIZE = 1024 };

typedef struct PyPoolBlock {
    struct PyPoolBlock *next;
    size_t free_slots; /* counted while trimming */
    char slots[];
} PyPoolBlock;

_Static_assert(sizeof(PyPoolBlock) + PY_POOL_BLOCK_BYTES <= BLOCK_SIZE, "the slots fit in a block");

PY_UNTRACED static size_t prefix_size(const PyPool *pool) {
    return PY_RECORD_SIZE + (pool->gc ? sizeof(PyGC_Head) : 0);
}

PY_UNTRACED static size_t slot_size(const PyPool *pool) {
    return prefix_size(pool) + pool->size;
}

PY_UNTRACED static void poison(const PyPool *pool, PyObject *op) {
    if (__asan_poison_memory_region)
        __asan_poison_memory_region(op, pool->size);
    if (__msan_poison)
        __msan_poison(op, pool->size);
}

PY_UNTRACED static void unpoison(const PyPool *pool, PyObject *op) {
    if (__asan_unpoison_memory_region)
        __asan_unpoison_memory_region(op, pool->size);
}

PY_UNTRACED static void release_header(const PyPool *pool, PyObject *op) {
    unpoison(pool, op);
    PyHeap_Free((char *)op - prefix_size(pool));
}

PY_UNTRACED static void make_spare(PyPool *pool, PyObject *op) {
    if (pool->keep && pool->free_count >= pool->keep)
        release_header(pool, op);
    else
        PyPool_Push(pool, op);
}

PY_UNTRACED static PyObject *object_in_slot(const PyPool *pool, char *slot) {
    PyObject *op = (PyObject *)(slot + prefix_size(pool));
    if (pool->gc)
        PyGC_HeadOf(op)->gc_refs = PY_GC_UNTRACKED;
    return op;
}

PY_UNTRACED static PyObject *new_header(const PyPool *pool) {
    char *slot = PyHeap_Alloc(slot_size(pool));
    return slot ? object_in_slot(pool, slot) : NULL;
}

PY_UNTRACED static void add_spare(PyPool *pool, PyObject *op) {
    poison(pool, op);
    PyPool_Push(pool, op);
}

PY_UNTRACED static bool refill(PyPool *pool) {
    if (pool->keep) {
        PyObject *op = new_header(pool);
        if (op)
            add_spare(pool, op);
        return op;
    }
    /* No more than is needed, so that malloc's own header fits between two blocks. */
    PyPoolBlock *block = memalign(BLOCK_SIZE, sizeof *block + PY_POOL_BLOCK_BYTES);
    if (!block)
        return false;
    block->next = pool->blocks;
    pool->blocks = block;
    pool->block_count++;
    for (size_t i = PY_POOL_BLOCK_BYTES / slot_size(pool); i-- > 0;)
        add_spare(pool, object_in_slot(pool, block->slots + i * slot_size(pool)));
    return true;
}

PY_UNTRACED static PyObject *take_spare(PyPool *pool) {
    if (!pool->free && !refill(pool))
        return NULL;
    PyObject *op = PyPool_Pop(pool);
    unpoison(pool, op);
    if (__msan_allocated_memory)
        __msan_allocated_memory(op, pool->size);
    return op;
}

PY_UNTRACED __attribute__((noinline)) void *PyPool_AllocSlowly(PyPool *pool, PyTypeObject *type) {
    if (!PyMem_Admit(pool->size))
        return NULL;
    PyObject *op = Py_IS_HOSTILE(PY_HOSTILE_POOLS_OFF) ? new_header(pool) : take_spare(pool);
    return op ? PyObject_Init(op, type) : PyErr_NoMemory();
}

/* Puts `op` in the queue, and returns the object that has waited longest, if the queue was full. */
PY_UNTRACED static PyObject *enqueue(PyPool *pool, PyObject *op) {
    if (!pool->queue && !(pool->queue = calloc(1, sizeof *pool->queue)))
        return op;
    unsigned at = pool->queue->next++ % PY_POOL_QUEUE;
    pool->queue->entries[at].freed[0] = NULL;
    if (py_ledger_stacks)
        PySite_CaptureCallers(pool->queue->entries[at].freed, PY_POOL_FREE_DEPTH);
    return Py_Exchange(&pool->queue->entries[at].object, op);
}

PY_UNTRACED __attribute__((noinline)) void PyPool_FreeSlowly(PyPool *pool, PyObject *op) {
    if (PY_IS_CHECKED)
        PyLedger_Remove(op);
    if (Py_IS_HOSTILE(PY_HOSTILE_POOLS_OFF) && !PyLedger_IsKept(op)) {
        release_header(pool, op);
        return;
    }
    if (!PY_IS_CHECKED && pool->keep && PyQuarantine_IsOn())
        return PyQuarantine_Add((char *)op - prefix_size(pool));
    pool->room = pool->keep;
    if (PY_IS_CHECKED) {
        poison(pool, op);
        op = enqueue(pool, op);
    }
    if (op)
        make_spare(pool, op);
}

PY_UNTRACED void PyPool_HeedQuarantine(void) {
    PY_FOR_TABLE(PyPool, pool, py_pools)
    pool->room = 0;
}

PY_UNTRACED static PyPoolBlock *block_of(PyObject *op) {
    return (PyPoolBlock *)((char *)op - (uintptr_t)op % BLOCK_SIZE);
}

PY_UNTRACED static void release_empty_blocks(PyPool *pool) {
    size_t slots = PY_POOL_BLOCK_BYTES / slot_size(pool);
    for (PyPoolBlock *block = pool->blocks; block; block = block->next)
        block->free_slots = 0;
    for (PyObject *op = pool->free; op; op = *PyPool_LinkOf(op))
        block_of(op)->free_slots++;
    for (PyObject **link = &pool->free; *link;) {
        if (block_of(*link)->free_slots == slots)
            *link = *PyPool_LinkOf(*link);
        else
            link = PyPool_LinkOf(*link);
    }
    for (PyPoolBlock **link = &pool->blocks; *link;) {
        if ((*link)->free_slots < slots) {
            link = &(*link)->next;
            continue;
        }
        free(Py_Exchange(link, (*link)->next));
        pool->block_count--;
        pool->free_count -= (Py_ssize_t)slots;
    }
}

PY_UNTRACED void PyPool_TrimAll(void) {
    PY_FOR_TABLE(PyPool, pool, py_pools) {
        if (!pool->keep) {
            release_empty_blocks(pool);
            continue;
        }
        while (pool->free)
            release_header(pool, PyPool_Pop(pool));
    }
}

const PyPool *PyPool_At(Py_ssize_t index) {
    PY_FOR_TABLE(PyPool, pool, py_pools) {
        if (index-- == 0)
            return pool;
    }
    return NULL;
}
