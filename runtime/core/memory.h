/* The one allocation path. Objects, pooled or not, and plain memory all pass PyMem_Admit, which charges the
 * memory budget and can be told to fail. Every function here sets MemoryError itself when it fails. */
#pragma once

#include "runtime/core/budget.h"

/* Makes the Nth allocation from now fail (1 is the next), and all later ones too if `from_then_on`.
 * 0 turns it off. Checked builds only. */
void PyMem_FailAt(long nth, bool from_then_on);
/* The allocations asked for since PyMem_FailAt or the start of the run. Checked builds only. */
long PyMem_AllocationCount(void);

/* How many blocks are live beyond the baseline, objects aside, which the ledger sees. Checked builds only. */
extern long py_plain_blocks;

/* Whether a block this large can be had depends on the limit, and on what else the interpreter holds. */
enum { PY_LARGE_BLOCK = 128 << 20 };

bool PyMem_AdmitSlowly(size_t size);

/* Whether `size` more bytes may be allocated. */
static inline bool PyMem_Admit(size_t size) {
    if (PY_IS_CHECKED || Py_UNLIKELY(size > py_budget.memory || size >= PY_LARGE_BLOCK))
        return PyMem_AdmitSlowly(size);
    py_budget.memory -= size;
    return true;
}

void *PyMem_Malloc(size_t size);
void *PyMem_Calloc(size_t count, size_t size);
/* On failure the old block stays valid. */
void *PyMem_Realloc(void *block, size_t size);
void *PyMem_ReallocArray(void *block, size_t count, size_t size);
void PyMem_Free(void *block);

/* Fails if so many items could not be had, and keeps nothing. For where CPython makes room for all that a
 * length hint promises, and py27 grows as the items come. */
int PyMem_RequireRoom(Py_ssize_t count, size_t item_size);

/* `count` uninitialised values. A negative or huge count is a MemoryError. */
#define PyMem_New(type, count) ((type *)PyMem_ReallocArray(NULL, (size_t)(count), sizeof(type)))

/* Few insertions make their container grow, so few would ever fail. The fault injector may fail any, which
 * raises MemoryError. */
bool PyMem_AskToFailGrowth(void);
static inline bool PyMem_GrowthFails(void) {
    return PY_IS_CHECKED && py_saboteur && PyMem_AskToFailGrowth();
}

/* Makes room for `needed` items in a growing array: PyMem_Reserve(list->items, list->capacity, n + 1). */
#define PyMem_Reserve(items, capacity, needed)                                                               \
    (PyMem_GrowthFails()      ? -1                                                                           \
     : (needed) <= (capacity) ? 0                                                                            \
                              : PyMem_Grow(&(items), &(capacity), (needed), sizeof *(items)))
int PyMem_Grow(void *items_variable, Py_ssize_t *capacity, Py_ssize_t needed, size_t item_size);

static inline void PyMem_FreeLocal(void *variable) {
    PyMem_Free(*(void **)variable);
}

/* A local that owns a block, or is NULL. Hand it on with take(). */
#define Py_AUTO_MEM __attribute__((cleanup(PyMem_FreeLocal), unused))
