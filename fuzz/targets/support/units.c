#include "fuzz/targets/support/units.h"

enum { LONGEST_RANDOM_LINE = 16, MOST_TAKEN = 3 };

/* Takes so many units off `rest`. */
static Span take_units(const TargetInfo *target, Span *rest, int count) {
    Span whole = *rest;
    if (target->operation_size)
        *rest = span_from(*rest, rest->data + Py_MIN(rest->size, (size_t)count * target->operation_size));
    while (!target->operation_size && count-- > 0)
        span_take_line(rest);
    return span_before(whole, rest->data);
}

static int count_units(const TargetInfo *target, Span input) {
    if (target->operation_size)
        return (int)(input.size / target->operation_size);
    int count = 0;
    while (span_take_line(&input).size)
        count++;
    return count;
}

static Span random_units(Random *random, const TargetInfo *target, Span input, int most) {
    take_units(target, &input, random_below(random, count_units(target, input) ?: 1));
    return take_units(target, &input, 1 + random_below(random, most));
}

static void add_random_bytes(Random *random, int count, Bytes *mutant) {
    while (count-- > 0) {
        uint8_t byte = random_below(random, random_percent(random, 50) ? 256 : 16);
        BYTES_PUSH(mutant, byte);
    }
}

/* The last line may lack its newline. */
static void add_units(const TargetInfo *target, Span units, Bytes *mutant) {
    if (target->operation_size)
        units.size -= units.size % target->operation_size;
    bytes_add(mutant, units);
    if (!target->operation_size && units.size && units.data[units.size - 1] != '\n')
        bytes_add(mutant, span_of_text("\n"));
}

static void add_random_unit(Random *random, const TargetInfo *target, Bytes *mutant) {
    uint8_t code = random_next(random);
    BYTES_PUSH(mutant, code);
    add_random_bytes(random,
                     target->operation_size ? (int)target->operation_size - 1
                                            : random_below(random, LONGEST_RANDOM_LINE),
                     mutant);
    bytes_add(mutant, span_of_text(target->operation_size ? "" : "\n"));
}

/* Keeps the start of a line, and gives it random bytes or the end of another. */
static void add_with_new_end(Random *random, const TargetInfo *target, Span unit, Span other, Bytes *mutant) {
    size_t kept = random_below(random, (int)unit.size ?: 1);
    bytes_add(mutant, (Span){unit.data, kept});
    if (target->operation_size)
        return add_random_bytes(random, (int)(target->operation_size - kept), mutant);
    if (random_percent(random, 50))
        add_random_unit(random, target, mutant);
    else
        add_units(target, span_from(other, other.data + random_below(random, (int)other.size ?: 1)), mutant);
}

typedef enum {
    KEEP_PART,
    DELETE,
    INSERT_RANDOM,
    INSERT_DONATED,
    COPY_OWN,
    NEW_END,
    OTHER_NEW_END,
    MUTATION_COUNT
} Mutation;

void units_mutate(Random *random, const TargetInfo *target, Span input, Span donor, Bytes *mutant) {
    int count = count_units(target, input);
    Mutation mutation = random_below(random, MUTATION_COUNT);
    bytes_clear(mutant);
    /* The longer an input is, the likelier it is to be cut. */
    if (mutation == KEEP_PART || random_below(random, count + 1) > 2 * MOST_TAKEN)
        return add_units(target, random_units(random, target, input, count / 2 + 1), mutant);
    Span rest = input;
    bool inserts = mutation >= INSERT_RANDOM && mutation <= COPY_OWN;
    add_units(target, take_units(target, &rest, random_below(random, (count + inserts) ?: 1)), mutant);
    Span unit = take_units(target, &rest, !inserts);
    if (mutation == INSERT_RANDOM)
        add_random_unit(random, target, mutant);
    else if (inserts)
        add_units(target, random_units(random, target, mutation == COPY_OWN ? input : donor, MOST_TAKEN),
                  mutant);
    else if (mutation != DELETE)
        add_with_new_end(random, target, unit, random_units(random, target, donor, 1), mutant);
    add_units(target, rest, mutant);
}
