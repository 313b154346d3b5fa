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
/* PyPages_Alloc if that takes no call. Otherwise NULL. */
void *PyPages_AllocAtHand(size_t size);

/* In a checked build only the fuzz target `heap` calls those. It supplies the pages, in place of memalign and
 * free, since a sanitizer's malloc gives addresses that are too high to hold any. */
typedef struct {
    void *(*take_page)(size_t alignment, size_t size);
    void (*free_page)(void *page);
} PyPageSource;
extern const PyPageSource *py_page_source;
/* Once every block is free, gives back the pages that are kept for later. */
void PyPages_Reset(void);

#define PyHeap_Alloc (PY_IS_CHECKED ? malloc : PyPages_Alloc)
#define PyHeap_Realloc (PY_IS_CHECKED ? realloc : PyPages_Realloc)
#define PyHeap_Free (PY_IS_CHECKED ? free : PyPages_Free)
