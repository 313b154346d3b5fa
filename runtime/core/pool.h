/* Pools of objects of one size and exact type: blocks of slots (int, float), or spare headers (list, dict).
 *
 * Pools hide nothing. They run in sanitized builds too, where a freed slot is poisoned and waits in a queue
 * before it is reused, and a report on it says where the object was allocated and freed. */
#pragma once

#include "runtime/core/gc.h"
#include "runtime/core/memory.h"

enum { PY_POOL_BLOCK_BYTES = 1000, PY_POOL_QUEUE = 128 };
/* Deep enough to reach from a free inside a callback to the native code that called it. */
enum { PY_POOL_FREE_DEPTH = 40 };

/* Checked builds only: a ring of the latest freed objects. */
typedef struct {
    struct {
        PyObject *object;
        void *freed[PY_POOL_FREE_DEPTH];
    } entries[PY_POOL_QUEUE];
    unsigned next;
} PyPoolQueue;

typedef struct PyPool {
    const char *name;
    size_t size; /* of the object alone */
    bool gc;     /* whether its type has Py_TPFLAGS_HAVE_GC */
    int keep;    /* how many spare objects to keep; 0 carves slots from blocks instead */

    PyObject *free;
    Py_ssize_t free_count, block_count;
    int room; /* `keep`, or 0 to send the next object through PyPool_FreeSlowly */
    struct PyPoolBlock *blocks;
    PyPoolQueue *queue;
} PyPool;

/* PY_POOL(list_pool) = {"list", sizeof(PyListObject), .gc = true, .keep = 80}; declares it static.
 * PY_POOLS(name, count) declares an array of them. */
#define PY_POOL(name) static PyPool name PY_IN_TABLE(py_pools)
#define PY_POOLS(name, count) static PyPool name[count] PY_IN_TABLE(py_pools)

/* The link to the next spare object. A poisoned object cannot hold it, so checked builds keep it in the
 * record. */
PY_UNTRACED static inline PyObject **PyPool_LinkOf(PyObject *op) {
    return PY_IS_CHECKED ? (PyObject **)&PyRecord_Of(op)->next : (PyObject **)&op->ob_type;
}

PY_UNTRACED static inline void PyPool_Push(PyPool *pool, PyObject *op) {
    *PyPool_LinkOf(op) = pool->free;
    pool->free = op;
    pool->free_count++;
}

PY_UNTRACED static inline PyObject *PyPool_Pop(PyPool *pool) {
    PyObject *op = pool->free;
    pool->free = *PyPool_LinkOf(op);
    pool->free_count--;
    return op;
}

void *PyPool_AllocSlowly(PyPool *pool, PyTypeObject *type);
void PyPool_FreeSlowly(PyPool *pool, PyObject *op);

/* Whether PyPool_Take would make no call. A checked build always does, and its path must not depend on what
 * earlier runs left in the pool. */
static inline bool PyPool_CanTake(const PyPool *pool, size_t size) {
    return Py_LIKELY(PY_IS_CHECKED || pool->free) && Py_LIKELY(size <= py_budget.memory);
}

/* The same for PyPool_Put. */
static inline bool PyPool_CanPut(const PyPool *pool) {
    return PY_IS_CHECKED || Py_LIKELY(pool->free_count < pool->room);
}

/* PyPool_Alloc for any pool, and an object that brings no collection nearer. `size` is the pool's, and may be
 * a constant.
 */
static inline void *PyPool_Take(PyPool *pool, size_t size, PyTypeObject *type) {
    if (PY_IS_CHECKED || !PyPool_CanTake(pool, size))
        return PyPool_AllocSlowly(pool, type);
    py_budget.memory -= size;
    return PyObject_Init(PyPool_Pop(pool), type);
}

/* Its opposite. A pool of blocks `has_room` always. */
static inline void PyPool_Put(PyPool *pool, PyObject *op, bool has_room) {
    if (PY_IS_CHECKED || !has_room)
        PyPool_FreeSlowly(pool, op);
    else
        PyPool_Push(pool, op);
}

/* For a pool of spare headers: an object with only its header set, which the collector does not track yet. */
static inline void *PyPool_Alloc(PyPool *pool, PyTypeObject *type) {
    Py_ASSERT(pool->gc && pool->keep);
    PyObject *op = PyPool_Take(pool, pool->size, type);
    if (Py_LIKELY(op))
        PyGC_CountAllocation();
    return op;
}

/* Its opposite, in place of PyObject_Free. It also takes an object of the pool's size from PyType_Alloc. */
static inline void PyPool_Free(PyPool *pool, PyObject *op) {
    PyGC_CountRelease();
    PyPool_Put(pool, op, PyPool_CanPut(pool));
}

/* Has the pools of spare headers look at PyQuarantine_IsOn, which their fast path does not. */
void PyPool_HeedQuarantine(void);
/* Gives spare headers and empty blocks back, as a full collection does. */
void PyPool_TrimAll(void);
/* The pools, ending with NULL. */
const PyPool *PyPool_At(Py_ssize_t index);
