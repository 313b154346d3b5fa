#include "fuzz/targets/support/coverage_map.h"

#include "fuzz/protocol/coverage_map.h"
#include "fuzz/targets/target.h"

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
static uint8_t private_seen[COVERAGE_MAP_PLACES], *seen = private_seen;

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
    seen = coverage_map->seen;
}

bool coverage_map_is_shared(void) {
    return coverage_map;
}

uint32_t coverage_map_seeds_to_check(void) {
    return coverage_map ? coverage_map->seeds_to_check : 0;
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

UNCHECKED static bool has_unseen(Features features) {
    bool unseen = false;
    for (const Feature *feature = features.items; feature < features.items + features.count; feature++)
        unseen |= !(seen[*feature / COUNT_CLASSES] >> *feature % COUNT_CLASSES & 1);
    return unseen;
}

static bool is_worth_saving(Features features) {
    bool is_worth_it = coverage_map->new_inputs < coverage_map->room_for_counts;
    for (size_t i = 0; !is_worth_it && i < features.count; i++)
        is_worth_it = !seen[features.items[i] / COUNT_CLASSES];
    return is_worth_it;
}

bool coverage_map_end_input(Features features) {
    if (coverage_map) {
        coverage_map->in_input = false;
        for (size_t i = 0; !coverage_map->has_edges && i < target_edges.size; i++)
            coverage_map->has_edges = target_edges.counters[i] != 0;
    }
    if (!has_unseen(features))
        return false;
    /* Coverage counts as seen only once an input that has it is safe. */
    if (coverage_map && is_worth_saving(features))
        save_input(COVERAGE_MAP_NEW_INPUTS, coverage_map->new_inputs++);
    for (size_t i = 0; i < features.count; i++)
        seen[features.items[i] / COUNT_CLASSES] |= 1 << features.items[i] % COUNT_CLASSES;
    return true;
}
