/* AFL++'s hooks for a custom mutator, in a library that AFL_CUSTOM_MUTATOR_LIBRARY names. */
#include "fuzz/generator/generator.h"
#include "fuzz/generator/random.h"
#include "fuzz/protocol/catalog.h"

#include <stdlib.h>

enum { MOST_STACKED = 4 };

typedef struct {
    Random random;
    Bytes result;
} Mutator;

void *afl_custom_init(void *afl, unsigned seed) {
    Mutator *mutator = must_have(calloc(1, sizeof *mutator));
    mutator->random.state = seed;
    return mutator;
}

/* libFuzzer stacks mutations by itself, and AFL++ does not. */
size_t afl_custom_fuzz(Mutator *mutator, const char *data, size_t size, char **out, const char *other,
                       size_t other_size, size_t limit) {
    const TargetInfo *target = target_called(getenv(MUTATED_TARGET_VARIABLE) ?: "");
    bool is_awkward = target && target_is_awkward(target);
    bytes_set(&mutator->result, is_awkward ? generate_awkward_program(random_next(&mutator->random), limit)
                                           : (Span){data, size});
    for (int left = random_below(&mutator->random, MOST_STACKED); !is_awkward && left >= 0; left--)
        bytes_set(&mutator->result,
                  mutate_program(random_next(&mutator->random), limit, span_of(&mutator->result),
                                 (Span){other, other ? other_size : 0}));
    *out = mutator->result.data;
    return Py_MIN(mutator->result.size, limit);
}

void afl_custom_deinit(Mutator *mutator) {
    bytes_free(&mutator->result);
    free(mutator);
}
