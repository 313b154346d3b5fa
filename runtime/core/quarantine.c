#include "runtime/core/quarantine.h"

#include "runtime/core/heap.h"
#include "runtime/core/lifecycle.h"

static void *blocks[4096];
static uint64_t added;

PY_UNTRACED void PyQuarantine_Add(void *block) {
    size_t slot = added < Py_COUNT(blocks) ? added : Py_Scramble(added) % Py_COUNT(blocks);
    added++;
    PyHeap_Free(Py_Exchange(&blocks[slot], block));
}

PY_HOOK(PY_AT_RESET, empty_quarantine) {
    for (int i = 0; added && i < Py_COUNT(blocks); i++)
        PyHeap_Free(take(blocks[i]));
    added = 0;
}
