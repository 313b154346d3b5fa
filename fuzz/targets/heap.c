/* The release build's allocator against a model: the live blocks, each filled with a pattern of its own, and
 * the pages that the allocator has been given. docs/targets.md has the operations. */
#include "runtime/core/heap.h"

#include "fuzz/targets/operations.h"
#include "fuzz/targets/target.h"
#include "runtime/core/sanitizer.h"

#include <malloc.h>
#include <string.h>

enum { OPERATION_SIZE = 4, MOST_BLOCKS = 4096, FILLED = 1024, PAGE = 4096, PAGES = 1024 };
/* The empty pages that the allocator may keep: its spares, and one for each size. */
enum { MOST_IDLE_PAGES = 80 + 64 };
enum { ALLOCATE, ALLOCATE_MANY, FREE, FREE_MANY, RESIZE, FAIL_PAGES, HIGH_PAGES, ALLOCATE_LARGE };

typedef struct {
    uint8_t *start;
    size_t size;
    uint8_t pattern;
} Block;

/* Static, and so at low addresses. */
static _Alignas(PAGE) uint8_t arena[PAGES][PAGE];

static struct {
    Block blocks[MOST_BLOCKS];
    unsigned count, made;
    struct {
        size_t size; /* 0 unless the allocator has it */
        int blocks;
    } pages[PAGES];
    int failing, high; /* how many of the next requests for a page */
} model;

static void expect(bool holds, const char *cause) {
    if (!holds)
        target_finding("wrong allocation", cause, NULL);
}

/* -1 for an address outside the arena. */
static int page_number(const void *address) {
    uintptr_t offset = (uintptr_t)address - (uintptr_t)arena;
    return offset < sizeof arena ? (int)(offset / PAGE) : -1;
}

static void *take_page(size_t alignment, size_t size) {
    if (model.failing > 0) {
        model.failing--;
        return NULL;
    }
    int number = 0;
    while (number < PAGES && model.pages[number].size)
        number++;
    if (model.high > 0 || number == PAGES) {
        model.high -= model.high > 0;
        return memalign(alignment, size);
    }
    model.pages[number].size = size;
    if (__asan_unpoison_memory_region) {
        __asan_poison_memory_region(arena[number], PAGE);
        __asan_unpoison_memory_region(arena[number], size);
    }
    if (__msan_allocated_memory)
        __msan_allocated_memory(arena[number], size);
    return arena[number];
}

static void free_page(void *page) {
    int number = page_number(page);
    if (number < 0) {
        free(page);
        return;
    }
    expect(page == arena[number] && model.pages[number].size, "a page is given back that was not taken");
    expect(!model.pages[number].blocks, "a page is given back while it is in use");
    model.pages[number].size = 0;
    if (__asan_poison_memory_region)
        __asan_poison_memory_region(page, PAGE);
}

static void expect_pattern(const Block *block, size_t size) {
    size = Py_MIN(size, FILLED);
    expect(!size || (block->start[0] == block->pattern && !memcmp(block->start, block->start + 1, size - 1)),
           "a block has lost its contents");
}

static void admit(Block *block) {
    expect(block->start && (uintptr_t)block->start % 8 == 0, "a block is missing or misaligned");
    int number = page_number(block->start);
    if (number >= 0) {
        expect(block->start + block->size <= arena[number] + model.pages[number].size,
               "a block leaves its page");
        model.pages[number].blocks++;
    }
    block->pattern = (uint8_t)(model.made++ % 251 + 1);
    memset(block->start, block->pattern, Py_MIN(block->size, FILLED));
    if (block->size)
        block->start[block->size - 1] = block->pattern;
}

static void dismiss(const Block *block) {
    expect_pattern(block, block->size);
    if (page_number(block->start) >= 0)
        model.pages[page_number(block->start)].blocks--;
}

static void allocate(size_t size) {
    if (model.count == MOST_BLOCKS)
        return;
    model.blocks[model.count] = (Block){PyPages_Alloc(size), size};
    admit(&model.blocks[model.count++]);
}

static void resize(Block *block, size_t size) {
    dismiss(block);
    block->start = PyPages_Realloc(block->start, size);
    expect(block->start, "a block is missing or misaligned");
    expect_pattern(block, Py_MIN(size, block->size));
    block->size = size;
    admit(block);
}

static void release(unsigned first, unsigned stride) {
    unsigned kept = first;
    for (unsigned i = first; i < model.count; i++) {
        if ((i - first) % stride) {
            model.blocks[kept++] = model.blocks[i];
            continue;
        }
        dismiss(&model.blocks[i]);
        PyPages_Free(model.blocks[i].start);
    }
    model.count = kept;
}

static int idle_pages(void) {
    int idle = 0;
    for (int i = 0; i < PAGES; i++)
        idle += model.pages[i].size && !model.pages[i].blocks;
    return idle;
}

typedef struct {
    int code;
    size_t size;
    unsigned number, count; /* of a block, before it wraps around; how many, or the stride */
} Operation;

static Operation decode(const uint8_t *bytes) {
    int code = operation_code(bytes);
    size_t small = bytes[1] + 256U * (bytes[2] % 4);
    unsigned number = bytes[1] + 256U * bytes[2];
    switch (code) {
    case ALLOCATE:
        return (Operation){ALLOCATE, small, .count = 1};
    case ALLOCATE_MANY:
        return (Operation){ALLOCATE, small, .count = 8 * (bytes[3] + 1)};
    case ALLOCATE_LARGE:
        return (Operation){ALLOCATE, (size_t)8192 * (bytes[1] + 1), .count = 1};
    case FREE:
        return (Operation){FREE, .number = number, .count = MOST_BLOCKS};
    case FREE_MANY:
        return (Operation){FREE, .number = number, .count = bytes[3] % 4 + 1};
    case RESIZE:
        return (Operation){RESIZE, Py_MAX(small, 1), bytes[3]};
    default:
        return (Operation){code, .count = bytes[3]};
    }
}

static void perform(Operation operation) {
    for (unsigned i = 0; operation.code == ALLOCATE && i < operation.count; i++)
        allocate(operation.size);
    if (operation.code == FREE && model.count)
        release(operation.number % model.count, operation.count);
    if (operation.code == RESIZE && model.count)
        resize(&model.blocks[operation.number % model.count], operation.size);
    if (operation.code == FAIL_PAGES || operation.code == HIGH_PAGES)
        *(operation.code == FAIL_PAGES ? &model.failing : &model.high) = (int)operation.count;
}

static void run(Span input) {
    static const PyPageSource source = {take_page, free_page};
    py_page_source = &source;
    model.made = model.failing = model.high = 0;
    for (const uint8_t *bytes; (bytes = operation_take(&input, OPERATION_SIZE));) {
        perform(decode(bytes));
        expect(idle_pages() <= MOST_IDLE_PAGES, "too many empty pages are kept");
    }
    release(0, 1);
    PyPages_Reset();
    expect(idle_pages() == 0, "an empty page is lost");
    target_counters->valid++;
}

static void describe(Span input, Bytes *text) {
    for (const uint8_t *bytes; (bytes = operation_take(&input, OPERATION_SIZE));) {
        Operation operation = decode(bytes);
        if (operation.code == ALLOCATE)
            bytes_format(text, "allocate %u of %zu bytes\n", operation.count, operation.size);
        else if (operation.code == FREE)
            bytes_format(text, "free from block %u on, by steps of %u\n", operation.number, operation.count);
        else if (operation.code == RESIZE)
            bytes_format(text, "resize block %u to %zu bytes\n", operation.number, operation.size);
        else if (operation.code == FAIL_PAGES || operation.code == HIGH_PAGES)
            bytes_format(text, "the next %u pages are %s\n", operation.count,
                         operation.code == FAIL_PAGES ? "refused" : "too high");
    }
}

FUZZ_TARGET("heap", run, describe);
