#include "fuzz/generator/grammar.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char generator_rules[];

enum { TABLE_SIZE = 1 << 14, DEFAULT_WEIGHT = 10, BODY_INDENT = 4, UNREACHED = 99 };

static Sort table[TABLE_SIZE];
static int sort_count;

static _Noreturn void refuse(const char *fault, Span text) {
    fprintf(stderr, "py27fuzz: the generator's rules have %s: %.*s\n", fault, (int)text.size, text.data);
    abort();
}

/* The sort's place, which has no name yet if it is new. */
static Sort *place_of(Span name) {
    size_t hash = 0;
    for (size_t i = 0; i < name.size; i++)
        hash = hash * 131 + (unsigned char)name.data[i];
    while (table[hash % TABLE_SIZE].name.data && !span_equal(table[hash % TABLE_SIZE].name, name))
        hash++;
    return &table[hash % TABLE_SIZE];
}

static Sort *declare(Span name) {
    Sort *sort = place_of(name);
    if (!sort->name.data && ++sort_count > TABLE_SIZE * 3 / 4)
        refuse("too many sorts", name);
    sort->name = name;
    return sort;
}

/* Takes the text up to `separator` off `rest`, and the separator too. */
static Span take_until(Span *rest, const char *separator) {
    const char *found = span_find(*rest, separator), *end = rest->data + rest->size;
    Span taken = span_before(*rest, found ? found : end);
    *rest = span_from(*rest, found ? found + strlen(separator) : end);
    return taken;
}

static Span take_while(Span *rest, int (*accepts)(int)) {
    size_t size = 0;
    while (size < rest->size && accepts((unsigned char)rest->data[size]))
        size++;
    *rest = span_from(*rest, rest->data + size);
    return (Span){rest->data - size, size};
}

static int is_name_byte(int byte) {
    return isalnum(byte) || byte == '_';
}

static int is_text_byte(int byte) {
    return byte != '$' && byte != '\n';
}

/* `rest` starts after the dollar sign. */
static Piece take_placeholder(Span *rest, int *captures) {
    static const char signs[] = "*&?=+";
    char first = *rest->data;
    const char *sign = strchr(signs, first);
    if (sign || isdigit(first) || first == '$')
        *rest = span_from(*rest, rest->data + 1);
    if (first == '$')
        return (Piece){PIECE_TEXT, span_of_text("$")};
    if (isdigit(first))
        return (Piece){first == '0' ? PIECE_HOLE : PIECE_AGAIN, .number = first - '1'};
    Piece piece = {sign ? PIECE_LINES + (sign - signs) : PIECE_SORT};
    if (span_starts(*rest, "{")) {
        take_until(rest, "{");
        piece.text = take_until(rest, "}");
    } else {
        piece.text = take_while(rest, is_name_byte);
    }
    if (piece.kind >= PIECE_CAPTURE && (piece.number = (*captures)++) == RULE_CAPTURES)
        refuse("too many names in one rule", piece.text);
    if (piece.kind > PIECE_CAPTURE)
        declare(piece.text)->has_variables = true;
    return piece;
}

static void read_pieces(Rule *rule, Span text) {
    int captures = 0;
    while (text.size) {
        Piece piece = {PIECE_TEXT, take_while(&text, is_text_byte)};
        if (!piece.text.size) {
            char sign = *text.data;
            text = span_from(text, text.data + 1);
            piece = sign == '$'
                        ? take_placeholder(&text, &captures)
                        : (Piece){PIECE_NEWLINE, .number = take_while(&text, isblank).size - BODY_INDENT};
        }
        rule->pieces = must_have(reallocarray(rule->pieces, rule->piece_count + 1, sizeof piece));
        rule->pieces[rule->piece_count++] = piece;
    }
    for (int i = 0; i < rule->piece_count; i++) {
        Piece *piece = &rule->pieces[i];
        piece->is_line = (i == 0 || piece[-1].kind == PIECE_NEWLINE) &&
                         (i == rule->piece_count - 1 || piece[1].kind == PIECE_NEWLINE) &&
                         rule->piece_count > 1;
        rule->nests |= (piece->kind == PIECE_SORT || piece->kind == PIECE_CAPTURE) && rule->piece_count > 1;
        if (piece->kind == PIECE_AGAIN && piece->number >= captures)
            refuse("a number that names nothing", rule->pieces->text);
    }
}

static unsigned condition_named(Span name) {
#define MATCH(enumerator, spelling)                                                                          \
    if (span_equal(name, span_of_text(spelling)))                                                            \
        return IN_##enumerator;
    CONDITIONS(MATCH)
    refuse("an unknown condition", name);
}

/* The heading is "SORT[,SORT...] [WEIGHT] [+CONDITION] [-CONDITION]". */
static void add_rule(Span heading, Span text) {
    Span names = take_until(&heading, " ");
    Rule rule = {.weight = DEFAULT_WEIGHT, .height = UNREACHED};
    for (Span word; (word = take_until(&heading, " ")).size;) {
        if (isdigit(*word.data))
            rule.weight = (int)strtol(word.data, NULL, 10);
        else
            *(*word.data == '+' ? &rule.required : &rule.forbidden) |=
                condition_named(span_from(word, word.data + 1));
    }
    read_pieces(&rule, text);
    while (names.size) {
        Sort *sort = declare(take_until(&names, ","));
        sort->rules = must_have(reallocarray(sort->rules, sort->rule_count + 1, sizeof rule));
        sort->rules[sort->rule_count++] = rule;
        sort->weight += rule.weight;
        sort->height = UNREACHED;
    }
}

static void read_rules(Span rest) {
    while (rest.size) {
        Span line = take_until(&rest, "\n");
        if (!line.size || *line.data == '#')
            continue;
        Span heading = take_until(&line, ":");
        take_while(&line, isblank);
        if (!line.size) {
            const char *start = rest.data + BODY_INDENT;
            while (span_starts(rest, " "))
                span_take_line(&rest);
            if (rest.data <= start)
                refuse("a heading with no text", heading);
            add_rule(heading, (Span){start, rest.data - 1 - start});
        }
        while (line.size) {
            Span text = take_until(&line, " || ");
            add_rule(heading, span_equal(text, span_of_text("${}")) ? (Span){text.data, 0} : text);
        }
    }
}

#define FOR_EACH_RULE(sort, rule)                                                                            \
    for (Sort *sort = table; sort < table + TABLE_SIZE; sort++)                                              \
        for (int index = 0; index < sort->rule_count; index++)                                               \
            for (Rule *rule = &sort->rules[index]; rule; rule = NULL)

/* A placeholder may name several sorts. It stands for the first that there is. */
static void resolve(Piece *piece) {
    for (Span names = piece->text; !piece->sort;) {
        if (!names.size)
            refuse("an unknown sort", piece->text);
        const Sort *sort = place_of(take_until(&names, "|"));
        piece->sort = sort->name.data ? sort : NULL;
    }
}

/* Returns whether the rule came out lower than was known. */
static bool measure(Sort *sort, Rule *rule) {
    int height = 0;
    for (int i = 0; i < rule->piece_count; i++) {
        Piece *piece = &rule->pieces[i];
        if (piece->kind >= PIECE_SORT && piece->kind <= PIECE_FRESH)
            resolve(piece);
        if ((piece->kind == PIECE_SORT || piece->kind == PIECE_CAPTURE) && !piece->is_line)
            height = Py_MAX(height, piece->sort->height + rule->nests);
    }
    if (height >= rule->height)
        return false;
    rule->height = height;
    sort->height = Py_MIN(sort->height, height);
    return true;
}

static void load(void) {
    read_rules(span_of_text(generator_rules));
    for (bool changed = true; changed;) {
        changed = false;
        FOR_EACH_RULE(sort, rule) {
            changed |= measure(sort, rule);
        }
    }
    FOR_EACH_RULE(sort, rule) {
        if (rule->height == UNREACHED)
            refuse("a sort that never ends", sort->name);
    }
}

static const Sort *find(Span name) {
    if (!sort_count)
        load();
    const Sort *sort = place_of(name);
    return sort->name.data ? sort : NULL;
}

const Sort *grammar_sort(const char *name) {
    const Sort *sort = find(span_of_text(name));
    if (!sort)
        refuse("lost a sort", span_of_text(name));
    return sort;
}

const Sort *grammar_sort_of_variable(Span name) {
    const Sort *sort = find(name);
    if (!sort) {
        while (name.size > 1 && isdigit(name.data[name.size - 1]))
            name.size--;
        name.size -= name.data[name.size - 1] == '_';
        sort = find(name);
    }
    return sort && sort->has_variables ? sort : NULL;
}
