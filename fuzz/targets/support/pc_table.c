/* Keeps the table of the edges' addresses from libFuzzer, if asked to. It serves only the "cov:" figure and
 * the -print options, and going through it for each input that is kept takes a sixth of a program's time. The
 * linker puts this function in place of libFuzzer's own. */
#include "fuzz/protocol/catalog.h"

#include <stdlib.h>

void __real___sanitizer_cov_pcs_init(const uintptr_t *start, const uintptr_t *end);

void __wrap___sanitizer_cov_pcs_init(const uintptr_t *start, const uintptr_t *end) {
    if (!getenv(NO_PC_TABLE_VARIABLE))
        __real___sanitizer_cov_pcs_init(start, end);
}
