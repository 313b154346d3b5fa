#include "oracle/line_pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_BRACKETS = 200 };

static bool is_word_part(unsigned char byte) {
    return isalnum(byte) || byte >= 0x80 || byte == '_' || byte == '/' || byte == '-' || byte == '+';
}

static bool is_long_literal(Span word) {
    size_t first = word.size > 0 && word.data[0] == '-', end = first;
    while (end < word.size && isdigit((unsigned char)word.data[end]))
        end++;
    return end > first && end == word.size - 1 && word.data[end] == 'L';
}

/* A dot is a part of a number or of a path. The L of a long is not, so that the type can vary without the
 * value. */
static size_t end_of_token(Span line, size_t start) {
    size_t end = start;
    for (bool is_path = false; end < line.size; end++) {
        bool takes_dot = is_path || (end > start && isdigit((unsigned char)line.data[end - 1]));
        if (!is_word_part(line.data[end]) && !(takes_dot && line.data[end] == '.'))
            break;
        is_path |= line.data[end] == '/';
    }
    return Py_MAX(end - is_long_literal((Span){line.data + start, end - start}), start + 1);
}

static Bytes tokens_of(Span line) {
    Bytes tokens = {0};
    for (size_t start = 0, end; start < line.size; start = end) {
        end = end_of_token(line, start);
        uint64_t hash = span_hash((Span){line.data + start, end - start});
        BYTES_PUSH(&tokens, hash);
    }
    return tokens;
}

static size_t count_of(const Bytes *tokens) {
    return tokens->size / sizeof(uint64_t);
}

static uint64_t *array_of(const Bytes *tokens) {
    return (uint64_t *)tokens->data;
}

static int compare_tokens(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void sort_tokens(Bytes *tokens) {
    if (tokens->size)
        qsort(tokens->data, count_of(tokens), sizeof(uint64_t), compare_tokens);
}

/* Both are sorted. Leaves in `kept` only what `other` has too. */
static void intersect(Bytes *kept, const Bytes *other) {
    uint64_t *a = array_of(kept), *b = array_of(other);
    size_t count = 0;
    for (size_t i = 0, j = 0; i < count_of(kept) && j < count_of(other);) {
        int order = compare_tokens(&a[i], &b[j]);
        if (order == 0)
            a[count++] = a[i];
        i += order <= 0;
        j += order >= 0;
    }
    kept->size = count * sizeof *a;
}

static uint64_t mix(uint64_t hash, uint64_t more) {
    return span_hash((Span){(const char *)(uint64_t[]){hash, more}, 2 * sizeof hash});
}

static char take_byte(Span *rest) {
    rest->size--;
    return *rest->data++;
}

/* Takes the rest of a string literal, whose commas and brackets mean nothing. */
static uint64_t take_literal(Span *rest, char quote) {
    const char *start = rest->data;
    for (char byte; rest->size && (byte = take_byte(rest)) != quote;) {
        if (byte == '\\' && rest->size)
            take_byte(rest);
    }
    return span_hash((Span){start, rest->data - start});
}

/* Takes the items up to the closing bracket. Outside all brackets their order counts. */
static uint64_t take_items(Span *rest, int depth) {
    uint64_t sum = 0, item = 0;
    while (rest->size) {
        char byte = take_byte(rest);
        if (depth > 0 && byte && strchr(")]}", byte))
            break;
        if (depth > 0 && byte == ',') {
            sum += item;
            item = 0;
        } else if (byte == '\'' || byte == '"') {
            item = mix(item, take_literal(rest, byte));
        } else if (depth < DEEPEST_BRACKETS && byte && strchr("([{", byte)) {
            item = mix(mix(item, byte), take_items(rest, depth + 1));
        } else if (byte != ' ' || item) {
            item = mix(item, byte);
        }
    }
    return sum + item;
}

uint64_t line_hash_unordered(Span line) {
    return take_items(&line, 0);
}

/* A hash that is the same for any order of the bytes. */
static uint64_t hash_of_bytes(Span line) {
    uint64_t sum = 0;
    for (size_t i = 0; i < line.size; i++)
        sum += mix(0, (unsigned char)line.data[i]);
    return sum;
}

/* Whether each bracket closes, and each literal does and is followed by no word. */
static bool is_well_formed(Span rest) {
    long depth = 0;
    while (rest.size && depth >= 0) {
        char byte = take_byte(&rest);
        if (byte == '\'' || byte == '"') {
            take_literal(&rest, byte);
            /* One that never closes takes the line's end with it. */
            if (!rest.size || isalnum((unsigned char)*rest.data))
                return false;
        } else if (byte) {
            depth += !!strchr("([{", byte) - !!strchr(")]}", byte);
        }
    }
    return depth == 0;
}

/* Plain text is well formed only by chance. */
static bool looks_like_repr(Span line) {
    return (memchr(line.data, '(', line.size) || memchr(line.data, '[', line.size) ||
            memchr(line.data, '{', line.size)) &&
           is_well_formed(line);
}

LinePattern *line_pattern_new(Span line) {
    LinePattern *pattern = must_have(malloc(sizeof *pattern));
    *pattern = (LinePattern){.tokens = tokens_of(line),
                             .prefix = SIZE_MAX,
                             .suffix = SIZE_MAX,
                             .common = tokens_of(line),
                             .has_same_tokens = true,
                             .has_same_items = true,
                             .has_same_bytes = true,
                             .is_well_formed = looks_like_repr(line),
                             .items = line_hash_unordered(line),
                             .bytes = hash_of_bytes(line)};
    sort_tokens(&pattern->common);
    return pattern;
}

LinePattern *line_pattern_copy(const LinePattern *pattern) {
    LinePattern *copy = must_have(malloc(sizeof *copy));
    *copy = *pattern;
    copy->tokens = copy->common = (Bytes){0};
    bytes_set(&copy->tokens, span_of(&pattern->tokens));
    bytes_set(&copy->common, span_of(&pattern->common));
    return copy;
}

void line_pattern_free(LinePattern *pattern) {
    if (!pattern)
        return;
    bytes_free(&pattern->tokens);
    bytes_free(&pattern->common);
    free(pattern);
}

/* How many tokens both have at their starts, up to `most`, or else at their ends. */
static size_t count_shared(const Bytes *a, const Bytes *b, size_t most, bool from_end) {
    size_t count = 0;
    while (count < most && array_of(a)[from_end ? count_of(a) - 1 - count : count] ==
                               array_of(b)[from_end ? count_of(b) - 1 - count : count])
        count++;
    return count;
}

void line_pattern_widen(LinePattern *pattern, Span version, bool only_ends) {
    AUTO_BYTES tokens = tokens_of(version);
    size_t shortest = Py_MIN(count_of(&tokens), count_of(&pattern->tokens));
    size_t prefix = count_shared(&tokens, &pattern->tokens, shortest, false);
    size_t suffix = count_shared(&tokens, &pattern->tokens, shortest - prefix, true);
    pattern->prefix = Py_MIN(pattern->prefix, prefix);
    pattern->suffix = Py_MIN(pattern->suffix, suffix);
    sort_tokens(&tokens);
    intersect(&pattern->common, only_ends ? &(Bytes){0} : &tokens);
    pattern->has_same_tokens &= pattern->common.size == tokens.size && tokens.size == pattern->tokens.size;
    pattern->has_same_items &= pattern->has_same_tokens && pattern->items == line_hash_unordered(version);
    pattern->has_same_bytes &= pattern->bytes == hash_of_bytes(version);
    pattern->is_well_formed &= !only_ends && is_well_formed(version);
}

/* Which of the bytes the token is, or 0. */
static char byte_at(const Bytes *tokens, size_t index, const char *choices) {
    while (*choices &&
           (index >= count_of(tokens) || array_of(tokens)[index] != span_hash((Span){choices, 1})))
        choices++;
    return *choices;
}

/* The index of the quote that ends the literal which starts there, or that one if none does. */
static size_t end_of_literal(const Bytes *tokens, size_t start) {
    for (size_t i = start + 1; i < count_of(tokens); i += 1 + !!byte_at(tokens, i, "\\")) {
        if (array_of(tokens)[i] == array_of(tokens)[start])
            return i;
    }
    return start;
}

/* Whether the brackets are those of a dict or a set: {...} or ([...]). */
static bool is_table(const Bytes *tokens, size_t opening, size_t closing) {
    return byte_at(tokens, opening, "{") ||
           (opening > 0 && byte_at(tokens, opening - 1, "(") && byte_at(tokens, closing + 1, ")"));
}

/* Shortens the stable start and end to the brackets of each dict or set that they cut through, as far out as
 * one that holds all that changed. */
static void open_tables(const Bytes *tokens, size_t *prefix, size_t *suffix) {
    size_t count = count_of(tokens), start = *prefix, end = count - *suffix, open[DEEPEST_BRACKETS];
    int depth = 0;
    for (size_t i = 0; i < count && depth < DEEPEST_BRACKETS; i++) {
        if (byte_at(tokens, i, "'\"")) {
            i = end_of_literal(tokens, i);
        } else if (byte_at(tokens, i, "[{")) {
            open[depth++] = i;
        } else if (depth > 0 && byte_at(tokens, i, "]}") && is_table(tokens, open[--depth], i)) {
            bool cuts_start = open[depth] < start && start <= i, cuts_end = open[depth] < end && end <= i;
            *prefix = cuts_start ? open[depth] + 1 : *prefix;
            *suffix = cuts_end ? count - i : *suffix;
            if (cuts_start && cuts_end)
                return;
        }
    }
}

bool line_pattern_matches(const LinePattern *pattern, Span line) {
    AUTO_BYTES tokens = tokens_of(line);
    size_t prefix = pattern->prefix, suffix = pattern->suffix;
    /* Where the order varies, a collision can displace any key, even one that has not moved yet. */
    if (pattern->has_same_items && prefix < count_of(&pattern->tokens))
        open_tables(&pattern->tokens, &prefix, &suffix);
    if (count_of(&tokens) < prefix + suffix ||
        count_shared(&tokens, &pattern->tokens, prefix, false) < prefix ||
        count_shared(&tokens, &pattern->tokens, suffix, true) < suffix)
        return false;
    /* Items with nothing between them, as in marshalled data, make other tokens in each order. */
    if (pattern->has_same_bytes && !pattern->has_same_tokens && pattern->bytes == hash_of_bytes(line))
        return true;
    if (pattern->is_well_formed && !is_well_formed(line))
        return false;
    if (pattern->has_same_tokens && tokens.size != pattern->tokens.size)
        return false;
    if (pattern->has_same_items && pattern->items != line_hash_unordered(line))
        return false;
    sort_tokens(&tokens);
    intersect(&tokens, &pattern->common);
    return tokens.size == pattern->common.size;
}
