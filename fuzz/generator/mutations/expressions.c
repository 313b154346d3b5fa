/* Replace a literal, a variable or a display by another expression of its sort, and an operator by its like.
 */
#include "fuzz/generator/mutation.h"

enum { TRIES = 12 };

/* Whether the token stands between `opening` and `closing`, as the names after `for` or `lambda` do. */
static bool is_between(const Outline *program, const Line *line, int token, const char *opening,
                       const char *closing) {
    while (token >= line->first_token && !outline_token_is(program, token, opening) &&
           !outline_token_is(program, token, closing))
        token--;
    return token >= line->first_token && outline_token_is(program, token, opening);
}

static bool is_value(const Outline *program, int token) {
    TokenKind kind = program->tokens[token].kind;
    return kind == TOKEN_STRING || kind == TOKEN_CLOSE || kind == TOKEN_NUMBER ||
           (kind == TOKEN_NAME &&
            !outline_token_among(program, token,
                                 "print return yield in is not and or if else elif while raise assert"));
}

/* Whether an expression that is only read starts at the token. */
static bool starts_operand(const Outline *program, const Line *line, int token) {
    int after = program->tokens[token].partner + 1;
    bool goes_on = after < line->end_token && program->tokens[after].kind == TOKEN_STRING;
    return token > scope_last_assignment(program, line) && after > token && !goes_on &&
           !(token > line->first_token && is_value(program, token - 1)) &&
           !outline_token_is(program, token - 1, ".") && !outline_token_is(program, after, "=") &&
           !is_between(program, line, token, "for", "in") && !is_between(program, line, token, "lambda", ":");
}

/* A line with expressions that may raise. `*token` is any of its tokens. */
static const Line *choose_place(Edit *edit, int *token) {
    const Outline *program = edit->program;
    int index = edit_choose_statement(edit, edit_is_guarded);
    const Line *line = index < 0 ? NULL : &program->lines[index];
    if (!line ||
        outline_token_among(program, line->first_token, "def class import from global del with exec @ try") ||
        (line->statement_end == index + 1 && edit_mentions(edit, index, "break -=")))
        return NULL;
    *token = line->first_token + random_below(&edit->writer->random, line->end_token - line->first_token);
    return line;
}

static void copy_before(Edit *edit, const Line *line, Span replaced) {
    edit_open(edit, (int)(line - edit->program->lines), line->indent);
    bytes_add(&edit->writer->text, span_before(line->text, replaced.data));
}

static bool copy_after(Edit *edit, Span replaced) {
    bytes_add(&edit->writer->text, span_from(edit->program->source, replaced.data + replaced.size));
    return true;
}

/* A small int may be a count or an exponent, and a str may be a name or a format. */
static const Sort *sort_to_write(Edit *edit, int token) {
    const Token *old = &edit->program->tokens[token];
    const Sort *sort = scope_guess_sort(edit->program, token);
    bool is_small = old->kind == TOKEN_NUMBER && old->text.size <= 2 && sort == grammar_sort("int");
    if (is_small && random_percent(&edit->writer->random, 97))
        return grammar_sort("few");
    if (old->kind == TOKEN_STRING && outline_token_is(edit->program, token + 1, "%"))
        return NULL;
    return sort && sort->rule_count && !is_small && random_percent(&edit->writer->random, 4)
               ? grammar_sort("any")
               : sort;
}

static bool replace_operand(Edit *edit) {
    for (int i = 0, token; i < TRIES; i++) {
        const Line *line = choose_place(edit, &token);
        const Sort *sort =
            line && starts_operand(edit->program, line, token) ? sort_to_write(edit, token) : NULL;
        if (!sort || sort == grammar_sort("temp"))
            continue;
        Span old = outline_tokens_text(edit->program, token, edit->program->tokens[token].partner + 1);
        bool has_member = outline_token_is(edit->program, edit->program->tokens[token].partner + 1, ".");
        copy_before(edit, line, old);
        bytes_add(&edit->writer->text, span_of_text(has_member ? "(" : ""));
        if (write_expression(edit->writer, sort)) {
            bytes_add(&edit->writer->text, span_of_text(has_member ? ")" : ""));
            return copy_after(edit, old);
        }
    }
    return false;
}

static bool replace_operator(Edit *edit) {
    static const struct {
        const char *old, *sort;
    } families[] = {
        {"+ - & | ^ / // %", "any_operator"}, {"< <= == != > >=", "comparison"}, {"and or", "connective"}};
    for (int i = 0, token; i < TRIES; i++) {
        const Line *line = choose_place(edit, &token);
        for (int k = 0; line && token > line->first_token && is_value(edit->program, token - 1) &&
                        k < Py_COUNT(families);
             k++) {
            if (outline_token_among(edit->program, token, families[k].old)) {
                Span old = edit->program->tokens[token].text;
                copy_before(edit, line, old);
                return write_expression(edit->writer, grammar_sort(families[k].sort)) &&
                       copy_after(edit, old);
            }
        }
    }
    return false;
}

MUTATION(replace_operand, 25);
MUTATION(replace_operator, 4);
