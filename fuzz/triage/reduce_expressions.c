/* Lifts expressions out of what surrounds them, deletes their parts, and simplifies literals. */
#include "fuzz/triage/reduction.h"

#include <string.h>

enum { MOST_UNITS = 4 };

static const char keywords[] =
    "and as assert class def del elif else except exec for from global if import in is "
    "lambda not or print raise return while with yield";

static const Line *line_of(const Outline *outline, int token) {
    int low = 0;
    for (int high = outline->line_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (outline->lines[middle].first_token <= token)
            low = middle;
        else
            high = middle - 1;
    }
    return &outline->lines[low];
}

/* A unit is a token, or a pair of brackets with all between them. */
static int after_unit(const Outline *outline, int token) {
    return MAX(outline->tokens[token].partner, token) + 1;
}

static bool continues(const Outline *outline, const Line *line, int token) {
    return token < line->end_token && outline->tokens[token].kind != TOKEN_CLOSE;
}

static bool is_atom(const Outline *outline, int token) {
    return outline->tokens[token].kind != TOKEN_OPERATOR && !outline_token_among(outline, token, keywords);
}

/* Whether it goes on with an atom before it, as a call, a subscript or an attribute does. */
static bool is_trailer(const Outline *outline, const Line *line, int token) {
    return token > line->first_token &&
           (outline_token_is(outline, token - 1, ".") ||
            (outline_token_among(outline, token, "( [ .") && is_atom(outline, token - 1) &&
             outline->tokens[token - 1].kind != TOKEN_OPEN));
}

static int end_of_primary(const Outline *outline, const Line *line, int token) {
    do
        token = after_unit(outline, token);
    while (continues(outline, line, token) && is_trailer(outline, line, token));
    return token;
}

static int start_of_primary(const Outline *outline, const Line *line, int token) {
    while (is_trailer(outline, line, token))
        token = MIN(outline->tokens[token - 1].partner, token - 1);
    return token;
}

static int end_of_item(const Outline *outline, const Line *line, int token) {
    while (continues(outline, line, token) && !outline_token_among(outline, token, ", ; : for"))
        token = after_unit(outline, token);
    return token;
}

static bool replace_tokens(Reduction *reduction, const Outline *outline, int first, int end,
                           Span replacement) {
    return first < end && reduction_replace(reduction, outline_tokens_text(outline, first, end), replacement);
}

/* With the space after them, or at the end of a line the space before. */
static bool delete_tokens(Reduction *reduction, const Outline *outline, const Line *line, int first,
                          int end) {
    Span text = outline_tokens_text(outline, first, end);
    const char *start = text.data, *stop = text.data + text.size;
    bool spaced =
        first == line->first_token || start[-1] == ' ' || outline->tokens[first - 1].kind == TOKEN_OPEN;
    if (continues(outline, line, end) && spaced)
        stop = outline->tokens[end].text.data;
    else if (first > line->first_token)
        start = outline->tokens[first - 1].text.data + outline->tokens[first - 1].text.size;
    return reduction_replace(reduction, (Span){start, stop - start}, (Span){0});
}

/* Has the whole statement do nothing but show the expression. */
static bool print_alone(Reduction *reduction, const Outline *outline, const Line *line, int first, int end) {
    AUTO_BYTES text = {0};
    bytes_add(&text, span_before(line->text, outline->tokens[line->first_token].text.data));
    bytes_format(&text, "print ");
    bytes_add(&text, outline_tokens_text(outline, first, end));
    bytes_format(&text, "\n");
    int index = (int)(line - outline->lines);
    return reduction_replace(reduction, outline_lines_text(outline, index, line->statement_end),
                             span_of(&text));
}

static bool lift(Reduction *reduction, const Outline *outline, int token) {
    const Line *line = line_of(outline, token);
    if (token == line->first_token || !continues(outline, line, token) ||
        !outline_token_among(outline, token - 1, "( [ { , : = in if while return yield assert print"))
        return false;
    int end = end_of_item(outline, line, token);
    if (end == token)
        return false;
    if (print_alone(reduction, outline, line, token, end))
        return true;
    int open = token - 1;
    while (open > line->first_token && outline->tokens[open].depth >= outline->tokens[token].depth)
        open--;
    return outline->tokens[open].kind == TOKEN_OPEN && outline->tokens[open].partner >= end &&
           replace_tokens(reduction, outline, start_of_primary(outline, line, open),
                          after_unit(outline, open), outline_tokens_text(outline, token, end));
}

/* Deletes all that is in brackets, all up to the end of an item or a statement, or a few units. */
static bool delete_part(Reduction *reduction, const Outline *outline, int token) {
    const Line *line = line_of(outline, token);
    if (!continues(outline, line, token))
        return false;
    bool starts_item =
        token == line->first_token || outline_token_among(outline, token - 1, "( [ { , ; print");
    int rest = token, item = end_of_item(outline, line, token);
    while (continues(outline, line, rest))
        rest = after_unit(outline, rest);
    if (token > line->first_token && (starts_item || !is_atom(outline, token)) &&
        delete_tokens(reduction, outline, line, token, rest))
        return true;
    if (starts_item && item + 1 < rest && delete_tokens(reduction, outline, line, token, item + 1))
        return true;
    for (int units = 0, end = token; units < MOST_UNITS && end < rest; units++) {
        if (delete_tokens(reduction, outline, line, token, end = after_unit(outline, end)))
            return true;
    }
    return false;
}

static bool simplify(Reduction *reduction, const Outline *outline, int token) {
    static const char *const values[] = {"0", "1", "''", "[]", "'a'"};
    const Line *line = line_of(outline, token);
    if (!continues(outline, line, token) || !is_atom(outline, token) || is_trailer(outline, line, token))
        return false;
    int end = end_of_primary(outline, line, token);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (replace_tokens(reduction, outline, token, end, span_of_text(values[i])))
            return true;
    }
    return false;
}

/* Tries to delete halves of what a literal holds, then quarters, and so on. */
static bool shorten_literal(Reduction *reduction, const Outline *outline, int token) {
    Span text = outline->tokens[token].text;
    TokenKind kind = outline->tokens[token].kind;
    size_t opening = kind == TOKEN_STRING ? strcspn(text.data, "'\"") + 1 : 1, closing = kind == TOKEN_STRING;
    if ((kind != TOKEN_STRING && kind != TOKEN_NUMBER) || text.size <= opening + closing)
        return false;
    Span inner = {text.data + opening, text.size - opening - closing};
    for (size_t run = inner.size; run > 0; run /= 2) {
        for (size_t at = 0; at + run <= inner.size; at += run) {
            if (reduction_replace(reduction, (Span){inner.data + at, run}, (Span){0}))
                return true;
        }
    }
    return false;
}

/* Each pass is dearer than the one before, and a gain may let whole statements go. */
void reduce_expressions(Reduction *reduction) {
    static const Edit edits[] = {lift, simplify, delete_part, shorten_literal};
    guint accepted = reduction->accepted;
    for (size_t i = 0; i < G_N_ELEMENTS(edits) && accepted == reduction->accepted; i++)
        reduction_sweep(reduction, EACH_TOKEN, edits[i]);
}
