#include "runtime/core/memory.h"

#include "runtime/core/attention.h"
#include "runtime/core/errors.h"
#include "runtime/core/heap.h"
#include "runtime/core/hostility.h"

#include <stdlib.h>

/* A sanitizer would print a warning for a block that it cannot give, or spend minutes on its shadow. Under a
 * budget too this is a MemoryError, as on CPython, so the run can go on and be compared. */
#define LARGEST_CHECKED ((size_t)16 << 30)

long py_plain_blocks;
static long allocations, fail_at;
static bool fail_from_then_on;

void PyMem_FailAt(long nth, bool from_then_on) {
    allocations = 0;
    fail_at = nth;
    fail_from_then_on = from_then_on;
}

long PyMem_AllocationCount(void) {
    return allocations;
}

static bool refuses_large_block(size_t size) {
    return size >= PY_LARGE_BLOCK && size <= LARGEST_CHECKED && Py_FlagAndPerturb(PY_FLAG_MEMORY);
}

PY_UNTRACED bool PyMem_AdmitSlowly(size_t size) {
    allocations++;
    if (Py_IS_HOSTILE(PY_HOSTILE_COLLECT))
        py_attention = true;
    bool planned = fail_at && (fail_from_then_on ? allocations >= fail_at : allocations == fail_at);
    size_t largest = PY_IS_CHECKED || py_budget.limited ? LARGEST_CHECKED : PY_SSIZE_T_MAX;
    if (planned || size > largest || Py_IsSabotaged(true) || refuses_large_block(size)) {
        PyErr_NoMemory();
        return false;
    }
    if (size > py_budget.memory) {
        if (py_budget.limited) {
            Py_Stop(PY_STOP_MEMORY);
            return false;
        }
        py_budget.memory = SIZE_MAX;
    }
    py_budget.memory -= size;
    return true;
}

static void *or_no_memory(void *block, bool is_new) {
    py_plain_blocks += PY_IS_CHECKED && block && is_new;
    return block ? block : PyErr_NoMemory();
}

PY_OUTLINED static void *allocate(size_t size) {
    return PyMem_Admit(size) ? or_no_memory(PyHeap_Alloc(size), true) : NULL;
}

PY_INLINED void *PyMem_Malloc(size_t size) {
    size_t left = py_budget.memory;
    void *block = !PY_IS_CHECKED && Py_LIKELY(size <= left) ? PyPages_AllocAtHand(size) : NULL;
    if (Py_UNLIKELY(!block))
        return allocate(size);
    py_budget.memory = left - size;
    return block;
}

void *PyMem_Calloc(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        return PyErr_NoMemory();
    return PyMem_Admit(total) ? or_no_memory(calloc(1, total), true) : NULL;
}

PY_OUTLINED void *PyMem_Realloc(void *block, size_t size) {
    if (!block)
        return PyMem_Malloc(size);
    return PyMem_Admit(size) ? or_no_memory(PyHeap_Realloc(block, Py_MAX(size, 1)), false) : NULL;
}

void *PyMem_ReallocArray(void *block, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        return PyErr_NoMemory();
    return block ? PyMem_Realloc(block, total) : PyMem_Malloc(total);
}

void PyMem_Free(void *block) {
    py_plain_blocks -= PY_IS_CHECKED && block;
    PyHeap_Free(block);
}

int PyMem_RequireRoom(Py_ssize_t count, size_t item_size) {
    if (count < PY_LARGE_BLOCK / (Py_ssize_t)item_size)
        return 0;
    /* Or the compiler takes a block that is never used for granted. */
    void *volatile block = PyMem_ReallocArray(NULL, (size_t)count, item_size);
    if (!block)
        return -1;
    PyMem_Free(block);
    return 0;
}

bool PyMem_AskToFailGrowth(void) {
    return Py_IsSabotaged(true) && !PyErr_NoMemory();
}

int PyMem_Grow(void *items_variable, Py_ssize_t *capacity, Py_ssize_t needed, size_t item_size) {
    size_t count = Py_MAX((size_t)needed, (size_t)*capacity * 2 + 8);
    void *items = PyMem_ReallocArray(*(void **)items_variable, count, item_size);
    if (!items)
        return -1;
    *(void **)items_variable = items;
    *capacity = (Py_ssize_t)count;
    return 0;
}
