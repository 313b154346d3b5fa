/* Decides whether a program gets address randomisation (ASLR). With more than 28 random bits, clang 14's
 * sanitizers sometimes crash at start-up, because the kernel maps something over their shadow memory. Fuzzers
 * do not need ASLR, so they never have it. Interpreters do, to reveal output that depends on an address, so
 * only a sanitized one goes without, and only where it might crash. */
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

/* A container may forbid the change. The program then runs with ASLR, and py27fuzz doctor reports the risk.
 */
void choose_addresses(const char *program, bool is_fuzzer) {
    bool fixed = is_fuzzer || (entropy_may_be_high() && is_sanitized(program));
    int others = personality(READ_PERSONALITY) & ~ADDR_NO_RANDOMIZE;
    personality(others | (fixed ? ADDR_NO_RANDOMIZE : 0));
}
