/* libFuzzer's hooks for a custom mutator. Every target is in one executable, so they serve all of them. */
#include "fuzz/generator/generator.h"
#include "fuzz/generator/random.h"
#include "fuzz/protocol/catalog.h"
#include "fuzz/protocol/own_mutator.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t limit);

/* How many in a hundred mutations keep the input a program. */
static int structured_percent(void) {
    static const int by_input[] = {[INPUT_SOURCE] = 10, [INPUT_PROGRAM] = 100};
    const TargetInfo *target = target_called(program_invocation_name);
    return target->input < Py_COUNT(by_input) && !getenv(NO_MUTATOR_VARIABLE) ? by_input[target->input] : 0;
}

static bool is_structured(unsigned seed) {
    static int percent = -1;
    if (percent < 0)
        percent = structured_percent();
    return random_percent(&(Random){~(uint64_t)seed}, percent);
}

static size_t deliver(uint8_t *out, size_t limit, Span program) {
    if (program.size > limit)
        return 0;
    memcpy(out, program.data, program.size);
    return program.size;
}

static Span mutate(unsigned seed, size_t limit, Span source, Span other) {
    if (target_is_awkward(target_called(program_invocation_name)))
        return generate_awkward_program(seed, limit);
    Span own = target_mutate(seed, limit, source);
    return own.size ? own : mutate_program(seed, limit, source, other);
}

/* What a crossover takes statements from. */
static Span other_parent;

static size_t mutate_in_place(uint8_t *data, size_t size, size_t limit, unsigned seed) {
    if (!is_structured(seed))
        return LLVMFuzzerMutate(data, size, limit);
    return deliver(data, limit, mutate(seed, limit, (Span){(const char *)data, size}, other_parent));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t limit, unsigned seed) {
    return target_breed(data, size, limit, seed, mutate_in_place);
}

/* For other inputs it gives nothing, since LLVMFuzzerMutate crosses over too. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other, size_t other_size,
                                 uint8_t *out, size_t limit, unsigned seed) {
    if (!is_structured(seed))
        return 0;
    size = Py_MIN(size, limit);
    other_parent = (Span){(const char *)other, other_size};
    size = target_breed(memmove(out, data, size), size, limit, seed, mutate_in_place);
    other_parent = (Span){0};
    return size;
}
