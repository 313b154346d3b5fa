/* Memory for a C library that takes an allocator. It is charged and can fail like any other, which raises
 * MemoryError. MSan cannot see the library fill a block, so each counts as filled. */
#pragma once

#include "runtime/core/memory.h"
#include "runtime/core/sanitizer.h"

static inline void *PyLibrary_Realloc(void *block, size_t size) {
    void *resized = PyMem_Realloc(block, size);
    if (resized)
        Py_MarkInitialized(resized, size);
    return resized;
}

static inline void *PyLibrary_Malloc(size_t size) {
    return PyLibrary_Realloc(NULL, size);
}
