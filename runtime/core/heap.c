#include "runtime/core/heap.h"

#include <malloc.h>
#include <string.h>

enum { GRAIN = 8, LARGEST = 512, PAGE_SIZE = 4096, SPARE_PAGES = 80 };
enum { WORTH_TRIMMING = 1 << 20 };
/* What malloc puts between two blocks. Pages leave room for it, and so lie side by side. */
enum { GAP = 16 };
/* Only the first 16 GB of addresses hold pages. That is where malloc starts, in a program that is not PIE. */
enum { PAGE_COUNT = 1 << 22 };

typedef struct Page {
    struct Page *next, **link; /* in the list of those with a free block; `link` is what points to this one */
    void **free;               /* linked through their first word */
    uint32_t size, used;
    char blocks[];
} Page;

static bool is_page[PAGE_COUNT];
static Page *with_room[LARGEST / GRAIN];
static Page *spares[SPARE_PAGES];
static int spare_count;
/* The bytes of the pages that went back to malloc, and have not been asked for again. */
static size_t given_back;

const PyPageSource *py_page_source;

static Page *page_of(void *block) {
    uintptr_t number = (uintptr_t)block / PAGE_SIZE;
    return number < PAGE_COUNT && is_page[number] ? (Page *)((char *)block - (uintptr_t)block % PAGE_SIZE)
                                                  : NULL;
}

static Page **list_for(size_t size) {
    return &with_room[(size - 1) / GRAIN];
}

static void enlist(Page *page) {
    page->link = list_for(page->size);
    if ((page->next = *page->link))
        page->next->link = &page->next;
    *page->link = page;
}

static void delist(Page *page) {
    if ((*page->link = page->next))
        page->next->link = page->link;
}

static inline void *take_block(Page *page) {
    void **block = page->free;
    page->used++;
    if (Py_UNLIKELY(!(page->free = *block)))
        delist(page);
    return block;
}

static Page *fresh_page(void) {
    given_back -= Py_MIN(given_back, PAGE_SIZE);
    return (PY_IS_CHECKED ? py_page_source->take_page : memalign)(PAGE_SIZE, PAGE_SIZE - GAP);
}

static void free_page(Page *page) {
    (PY_IS_CHECKED ? py_page_source->free_page : free)(page);
}

/* A block that is too large for the holes that pages have left should not come on top of them. */
__attribute__((noinline)) static void *alloc_large(size_t size) {
    if (given_back > WORTH_TRIMMING && size > given_back) {
        malloc_trim(0);
        given_back = 0;
    }
    return malloc(size);
}

__attribute__((noinline)) static void *alloc_in_new_page(size_t size) {
    Page *page = spare_count ? spares[--spare_count] : fresh_page();
    if (!page || (uintptr_t)page / PAGE_SIZE >= PAGE_COUNT) {
        free_page(page);
        return malloc(size);
    }
    is_page[(uintptr_t)page / PAGE_SIZE] = true;
    *page = (Page){.size = (size + GRAIN - 1) / GRAIN * GRAIN};
    void **last = (void **)&page->free;
    for (char *at = page->blocks; at + page->size <= (char *)page + PAGE_SIZE - GAP; at += page->size)
        last = *last = at;
    *last = NULL;
    enlist(page);
    return take_block(page);
}

PY_INLINED void *PyPages_AllocAtHand(size_t size) {
    Page *page = Py_LIKELY(size - 1 < LARGEST) ? *list_for(size) : NULL;
    return Py_LIKELY(page) ? take_block(page) : NULL;
}

void *PyPages_Alloc(size_t size) {
    return PyPages_AllocAtHand(size) ?: size - 1 < LARGEST ? alloc_in_new_page(size) : alloc_large(size);
}

static void give_back(Page *page) {
    is_page[(uintptr_t)page / PAGE_SIZE] = false;
    given_back += PAGE_SIZE;
    free_page(page);
}

/* The only page of its size stays, or a block that comes and goes would make a page each time. */
__attribute__((noinline)) static void retire(Page *page) {
    if (!page->next && *list_for(page->size) == page)
        return;
    delist(page);
    if (spare_count < SPARE_PAGES) {
        spares[spare_count++] = page;
        return;
    }
    give_back(page);
}

void PyPages_Free(void *block) {
    Page *page = page_of(block);
    if (Py_UNLIKELY(!page)) {
        if (block)
            free(block);
        return;
    }
    if (Py_UNLIKELY(!(*(void **)block = page->free)))
        enlist(page);
    page->free = block;
    if (Py_UNLIKELY(--page->used == 0))
        retire(page);
}

void *PyPages_Realloc(void *block, size_t size) {
    Page *page = page_of(block);
    if (!page)
        return realloc(block, size);
    if (size <= page->size && size > page->size / 2)
        return block;
    void *moved = PyPages_Alloc(size);
    if (moved) {
        memcpy(moved, block, Py_MIN(size, page->size));
        PyPages_Free(block);
    }
    return moved;
}

void PyPages_Reset(void) {
    for (int i = 0; i < Py_COUNT(with_room); i++) {
        if (with_room[i] && !with_room[i]->used)
            give_back(with_room[i]);
        with_room[i] = NULL;
    }
    while (spare_count)
        give_back(spares[--spare_count]);
    given_back = 0;
}
