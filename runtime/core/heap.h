/* What lies under PyMem_Malloc: malloc, with a faster way for small blocks, which most objects are.
 *
 * A page holds blocks of one size, with no header on each, and goes back to malloc once it is empty. Checked
 * builds use malloc alone, so that a sanitizer sees each block. */
#pragma once

#include "runtime/core/base.h"

#include <stdlib.h>

/* As malloc, realloc and free, except that a block is aligned to only 8 bytes. */
void *PyPages_Alloc(size_t size);
void *PyPages_Realloc(void *block, size_t size);
void PyPages_Free(void *block);

#define PyHeap_Alloc (PY_IS_CHECKED ? malloc : PyPages_Alloc)
#define PyHeap_Realloc (PY_IS_CHECKED ? realloc : PyPages_Realloc)
#define PyHeap_Free (PY_IS_CHECKED ? free : PyPages_Free)
