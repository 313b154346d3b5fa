#include "fuzz/targets/support/gauge.h"

#include "fuzz/gauge.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *folder;
static Gauge *gauge;

void gauge_open(void) {
    folder = getenv(GAUGE_VARIABLE);
    if (!folder)
        return;
    AUTO_FREE char *path = format_text("%s/" GAUGE_FILE, folder);
    int file = open(path, O_RDWR | O_CLOEXEC);
    gauge = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (gauge == MAP_FAILED)
        err(2, "unset " GAUGE_VARIABLE ", since %s cannot be mapped", path);
    close(file);
}

static bool write_input(const char *path) {
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written = fwrite(gauge->input, 1, gauge->input_size, file) == gauge->input_size;
    return fclose(file) == 0 && written;
}

/* The file appears whole or not at all. It is renamed within its folder, because Landlock's first ABI allows
 * no rename across folders. */
static void save_input(const char *part, uint32_t number) {
    AUTO_FREE char *partial = format_text("%s/%s/.partial", folder, part);
    AUTO_FREE char *path = format_text("%s/%s/%u", folder, part, number);
    if (write_input(partial) && rename(partial, path) == 0)
        return;
    gauge->save_error = errno ?: EIO;
    warn("cannot save an input as %s", path);
    _exit(2); /* libFuzzer would take exit() for a crash of this input */
}

void gauge_begin_input(Span input) {
    if (!gauge)
        return;
    if (gauge->in_input && gauge->deaths < GAUGE_DEATHS_KEPT)
        save_input(GAUGE_DEATHS, gauge->deaths++);
    gauge->in_input = false;
    gauge->input_size = Py_MIN(input.size, gauge->input_capacity);
    memcpy(gauge->input, input.data, gauge->input_size);
    gauge->in_input = true;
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
            uint8_t bit = 1 << (31 - __builtin_clz(count)), *seen = &gauge->seen[(place + i) % GAUGE_PLACES];
            unseen |= !(*seen & bit);
            if (mark)
                *seen |= bit;
        }
    }
    return unseen;
}

void gauge_end_input(Span edges, Span feedback) {
    if (!gauge)
        return;
    gauge->in_input = false;
    for (size_t i = 0; !gauge->has_edges && i < edges.size; i++)
        gauge->has_edges = edges.data[i] != 0;
    /* Coverage counts as seen only once an input that has it is safe. */
    if (compare(feedback, 0, false) || compare(edges, feedback.size, false)) {
        save_input(GAUGE_GAINS, gauge->gains++);
        compare(feedback, 0, true);
        compare(edges, feedback.size, true);
    }
}
