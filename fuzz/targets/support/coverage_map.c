#include "fuzz/targets/support/coverage_map.h"

#include "fuzz/protocol/coverage_map.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *folder;
static CoverageMap *coverage_map;

void coverage_map_open(void) {
    folder = getenv(COVERAGE_MAP_VARIABLE);
    if (!folder)
        return;
    AUTO_FREE char *path = format_text("%s/" COVERAGE_MAP_FILE, folder);
    int file = open(path, O_RDWR | O_CLOEXEC);
    coverage_map = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (coverage_map == MAP_FAILED)
        err(2, "unset " COVERAGE_MAP_VARIABLE ", since %s cannot be mapped", path);
    close(file);
}

static bool write_input(const char *path) {
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written = fwrite(coverage_map->input, 1, coverage_map->input_size, file) == coverage_map->input_size;
    return fclose(file) == 0 && written;
}

/* The file appears whole or not at all. It is renamed within its folder, because Landlock's first ABI allows
 * no rename across folders. */
static void save_input(const char *part, uint32_t number) {
    AUTO_FREE char *partial = format_text("%s/%s/.partial", folder, part);
    AUTO_FREE char *path = format_text("%s/%s/%u", folder, part, number);
    if (write_input(partial) && rename(partial, path) == 0)
        return;
    coverage_map->save_error = errno ?: EIO;
    warn("cannot save an input as %s", path);
    _exit(2); /* libFuzzer would take exit() for a crash of this input */
}

bool coverage_map_has_room(void) {
    return coverage_map && coverage_map->crashes < COVERAGE_MAP_CRASHES_KEPT;
}

bool coverage_map_save_failure(void) {
    if (coverage_map_has_room())
        save_input(COVERAGE_MAP_CRASHES, coverage_map->crashes++);
    return coverage_map;
}

void coverage_map_begin_input(Span input) {
    if (coverage_map && coverage_map->in_input)
        coverage_map_save_failure();
    coverage_map_replace_input(input);
}

void coverage_map_replace_input(Span input) {
    if (!coverage_map)
        return;
    coverage_map->in_input = false;
    coverage_map->input_size = Py_MIN(input.size, coverage_map->input_capacity);
    memcpy(coverage_map->input, input.data, coverage_map->input_size);
    coverage_map->in_input = true;
}

/* Returns whether the counts hold anything unseen. It runs after every input, and nearly all counts are 0. */
__attribute__((no_sanitize("address", "memory", "undefined"))) static bool compare(Span counts, size_t place,
                                                                                   bool mark) {
    typedef uint64_t __attribute__((aligned(1))) Word;
    enum { STRIDE = 4 * sizeof(Word) };
    bool unseen = false;
    for (size_t start = 0; start < counts.size; start += STRIDE) {
        const Word *words = (const Word *)(counts.data + start);
        size_t end = Py_MIN(start + STRIDE, counts.size);
        if (end == start + STRIDE && !(words[0] | words[1] | words[2] | words[3]))
            continue;
        for (size_t i = start; i < end; i++) {
            uint8_t count = counts.data[i];
            if (!count)
                continue;
            uint8_t bit = 1 << (31 - __builtin_clz(count)),
                    *seen = &coverage_map->seen[(place + i) % COVERAGE_MAP_PLACES];
            unseen |= !(*seen & bit);
            if (mark)
                *seen |= bit;
        }
    }
    return unseen;
}

void coverage_map_end_input(Span edges, Span feedback) {
    if (!coverage_map)
        return;
    coverage_map->in_input = false;
    for (size_t i = 0; !coverage_map->has_edges && i < edges.size; i++)
        coverage_map->has_edges = edges.data[i] != 0;
    /* Coverage counts as seen only once an input that has it is safe. */
    if (compare(feedback, 0, false) || compare(edges, feedback.size, false)) {
        save_input(COVERAGE_MAP_NEW_INPUTS, coverage_map->new_inputs++);
        compare(feedback, 0, true);
        compare(edges, feedback.size, true);
    }
}
