#include "fuzz/targets/module/literals.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LITERALS = 64, LONGEST = 400, LONGEST_OPERAND = 32 };

typedef struct {
    Span place; /* in the program */
    bool is_number;
    size_t size;
    uint8_t bytes[LONGEST]; /* a number has 8, the lowest first */
} Literal;

typedef struct {
    Literal items[MOST_LITERALS];
    int count;
} Literals;

/* Reads the escapes that the generator writes for bytes. Returns false for any other. */
static bool decode_string(Literal *literal) {
    const char *at = literal->place.data + 1, *end = at + literal->place.size - 2;
    while (at < end && literal->size < LONGEST) {
        if (*at != '\\') {
            literal->bytes[literal->size++] = *at++;
        } else if (end - at >= 4 && at[1] == 'x') {
            literal->bytes[literal->size++] = strtoul((char[]){at[2], at[3], 0}, NULL, 16);
            at += 4;
        } else {
            return false;
        }
    }
    return at == end;
}

/* Reads the token at `at`, and returns its end. Sets the place only if it is a literal. */
static const char *read_token(const char *at, Literal *literal) {
    *literal = (Literal){0};
    if (*at == '\'') {
        const char *end = at + 1 + strcspn(at + 1, "'\n");
        literal->place = (Span){at, end + 1 - at};
        if (*end != '\'' || !decode_string(literal))
            literal->place.data = NULL;
        return end + (*end != 0);
    }
    const char *end = at + 1;
    while (isalnum((unsigned char)*at) && (isalnum((unsigned char)*end) || *end == '.' || *end == '_'))
        end++;
    if (strspn(at, "0123456789") == (size_t)(end - at)) {
        uint64_t value = strtoull(at, NULL, 10);
        *literal = (Literal){{at, end - at}, true, sizeof value};
        memcpy(literal->bytes, &value, sizeof value);
    }
    return end;
}

/* Leaves out the classes of values.h, which come before the first comment, and counts of repetitions. */
static void find_literals(const Bytes *program, Literals *literals) {
    literals->count = 0;
    const char *start = strchr(program->data, '#') ?: program->data;
    for (const char *at = start; *at && literals->count < MOST_LITERALS;) {
        Literal *literal = &literals->items[literals->count];
        bool is_count = at - start > 6 && (memcmp(at - 2, "* ", 2) == 0 || memcmp(at - 6, "range(", 6) == 0);
        at = read_token(at, literal);
        literals->count += literal->place.data && !is_count;
    }
}

static void replace(Bytes *program, Span place, Span text) {
    AUTO_BYTES result = {0};
    bytes_add(&result, span_before(span_of(program), place.data));
    bytes_add(&result, text);
    bytes_add(&result, span_from(span_of(program), place.data + place.size));
    bytes_set(program, span_of(&result));
}

static void store(const Literal *literal, Bytes *program) {
    AUTO_BYTES text = {0};
    if (literal->is_number) {
        int64_t value;
        memcpy(&value, literal->bytes, sizeof value);
        bytes_format(&text, "%" PRId64, value);
    } else {
        value_write_string((Span){(const char *)literal->bytes, literal->size}, &text);
    }
    replace(program, literal->place, span_of(&text));
}

static void mutate_string(Random *random, Literal *literal) {
    static const uint8_t edges[] = {0, 1, 0x7f, 0x80, 0xff, '\n', '%', '9'};
    int choice = literal->size ? random_below(random, 5) : 0;
    int place = random_below(random, (int)literal->size + !literal->size);
    if (choice <= 1) {
        for (int left = 1 << random_below(random, 9); left > 0 && literal->size < LONGEST; left--)
            literal->bytes[literal->size++] = 'a' + random_below(random, 26);
    } else if (choice == 2) {
        literal->size = place;
    } else {
        /* Headers, with their lengths and tags, are at the start. */
        place = random_percent(random, 50) ? place % 12 : place;
        literal->bytes[place] = choice == 3 ? edges[random_below(random, sizeof edges)] : random_next(random);
    }
}

bool literal_mutate(ValueSource *source, Bytes *program) {
    Literals literals;
    find_literals(program, &literals);
    if (literals.count == 0)
        return false;
    Literal *literal = &literals.items[random_below(&source->random, literals.count)];
    if (literal->is_number) {
        AUTO_BYTES number = {0};
        value_write(source, "$n|$n|$N", "", &number);
        replace(program, literal->place, span_of(&number));
    } else {
        mutate_string(&source->random, literal);
        store(literal, program);
    }
    return true;
}

/* The best replacement so far. */
typedef struct {
    Random *random;
    uint64_t score;
    Literal *literal;
    size_t offset, size;
    uint8_t bytes[LONGEST_OPERAND];
} Match;

/* A long match is seldom an accident, so it is more likely to win. */
static void offer(Match *best, Literal *literal, const uint8_t *seen, const uint8_t *wanted, size_t size) {
    size_t length = literal->is_number ? size : Py_MIN(size, literal->size);
    const uint8_t *place = memmem(
        literal->bytes, literal->is_number ? Py_MIN(size, literal->size) : literal->size, seen, length);
    if (!place || length == 0 || place - literal->bytes + size > LONGEST)
        return;
    bool is_common_number = literal->is_number && literal->place.size < 3;
    uint64_t score = 1 + random_below(best->random, 1000) * (is_common_number ? 1 : Py_MIN(length, 4));
    if (score <= best->score)
        return;
    *best = (Match){best->random, score, literal, place - literal->bytes, size};
    memcpy(best->bytes, wanted, size);
}

static void offer_both_orders(Match *best, Literal *literal, const uint8_t *seen, const uint8_t *wanted,
                              size_t size) {
    offer(best, literal, seen, wanted, size);
    if (literal->is_number || size > sizeof(uint64_t))
        return;
    /* A short field is often widened before it is compared. */
    while (size > 1 && !seen[size - 1] && !wanted[size - 1])
        size--;
    uint8_t reversed[2][sizeof(uint64_t)];
    for (size_t i = 0; i < size; i++) {
        reversed[0][i] = seen[size - 1 - i];
        reversed[1][i] = wanted[size - 1 - i];
    }
    offer(best, literal, seen, wanted, size);
    offer(best, literal, reversed[0], reversed[1], size);
}

bool literal_match_comparison(Random *random, const ComparisonLog *log, Bytes *program) {
    Literals literals;
    find_literals(program, &literals);
    Match best = {random};
    for (size_t i = 0; i < Py_MIN(log->count, (size_t)COMPARISONS_KEPT); i++) {
        const uint8_t *a = log->entries[i].a, *b = log->entries[i].b;
        size_t size = Py_MIN(log->entries[i].size, LONGEST_OPERAND);
        for (int j = 0; j < literals.count && memcmp(a, b, size) != 0; j++) {
            offer_both_orders(&best, &literals.items[j], a, b, size);
            offer_both_orders(&best, &literals.items[j], b, a, size);
        }
    }
    if (!best.literal)
        return false;
    memcpy(best.literal->bytes + best.offset, best.bytes, best.size);
    best.literal->size = Py_MAX(best.literal->size, best.offset + best.size);
    store(best.literal, program);
    return true;
}
