/* Where addresses have more than 28 random bits, a sanitizer of clang 14 dies at some starts, because the
 * kernel has put something where its shadow belongs. A fuzzer loses nothing by fixed addresses, so it always
 * has them. An interpreter needs random ones, or a result that depends on an address would agree with itself.
 * So it gives them up only where it could not start otherwise. */
#include "oracle/confine/internal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <unistd.h>

enum { MOST_RANDOM_BITS = 28, SYMBOL_BYTES = 1 << 20, READ_PERSONALITY = -1 };

/* Only root may read the setting. */
static bool entropy_may_be_high(void) {
    char bits[8] = "";
    int file = open("/proc/sys/vm/mmap_rnd_bits", O_RDONLY);
    bool is_known = read(file, bits, sizeof bits - 1) > 0;
    close(file);
    return !is_known || strtol(bits, NULL, 10) > MOST_RANDOM_BITS;
}

/* The dynamic symbols are near the start of an executable. */
bool is_sanitized(const char *program) {
    int file = open(program, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    off_t length = lseek(file, 0, SEEK_END);
    size_t size = length < SYMBOL_BYTES ? length : SYMBOL_BYTES;
    char *start = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED)
        return false;
    bool found = memmem(start, size, "__asan_init", sizeof "__asan_init") ||
                 memmem(start, size, "__msan_init", sizeof "__msan_init");
    munmap(start, size);
    return found;
}

/* A container may forbid the change. The program then takes its chance, and py27fuzz doctor tells how. */
void choose_addresses(const char *program, bool is_fuzzer) {
    bool fixed = is_fuzzer || (entropy_may_be_high() && is_sanitized(program));
    int others = personality(READ_PERSONALITY) & ~ADDR_NO_RANDOMIZE;
    personality(others | (fixed ? ADDR_NO_RANDOMIZE : 0));
}
