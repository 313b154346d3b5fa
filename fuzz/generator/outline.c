#include "fuzz/generator/outline.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TAB_WIDTH = 8 };

static bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool is_one_of(char byte, const char *bytes) {
    return byte && strchr(bytes, byte);
}

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static const char *after_line_end(const char *at, const char *end) {
    return at + (at + 1 < end && at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

/* An unfinished string ends with its line, or with the text. */
static const char *after_string(const char *at, const char *end) {
    const char *quote = at;
    int width = end - at >= 3 && at[1] == *at && at[2] == *at ? 3 : 1;
    for (at += width; at < end && (width == 3 || !is_line_end(*at));) {
        if (end - at >= width && memcmp(at, quote, width) == 0)
            return at + width;
        at = *at == '\\' && at + 1 < end ? after_line_end(at + 1, end) : at + 1;
    }
    return at;
}

static const char *after_number(const char *at, const char *end) {
    bool is_hexadecimal = end - at > 1 && is_one_of(at[1], "xX");
    for (at++; at < end; at++) {
        bool is_sign = !is_hexadecimal && is_one_of(*at, "+-") && is_one_of(at[-1], "eE");
        if (!is_name_byte(*at) && *at != '.' && !is_sign)
            break;
    }
    return at;
}

static const char *after_operator(const char *at, const char *end) {
    char first = *at++;
    if (at < end && ((*at == first && is_one_of(first, "*/<>")) || (first == '<' && *at == '>')))
        at++;
    return at + (at < end && *at == '=' && is_one_of(first, "+-*/%&|^<>=!"));
}

static Token scan_token(const char *start, const char *end) {
    const char *at = start;
    TokenKind kind = TOKEN_OPERATOR;
    while (at < end && at - start < 2 && is_one_of(*at, "bBrRuU"))
        at++;
    if (at < end && is_one_of(*at, "'\"")) {
        kind = TOKEN_STRING;
        at = after_string(at, end);
    } else if (isdigit((unsigned char)start[*start == '.' && start + 1 < end])) {
        kind = TOKEN_NUMBER;
        at = after_number(start, end);
    } else if (is_name_byte(*start)) {
        kind = TOKEN_NAME;
        while (at < end && is_name_byte(*at))
            at++;
    } else {
        kind = is_one_of(*start, "([{") ? TOKEN_OPEN : is_one_of(*start, ")]}") ? TOKEN_CLOSE : kind;
        at = after_operator(start, end);
    }
    return (Token){kind, {start, at - start}};
}

/* Makes room for one more. The capacity is the count rounded up to a power of two. */
static void *with_room(void *items, int count, size_t size) {
    enum { LEAST = 32 };
    bool is_full = count == 0 || (count >= LEAST && (count & (count - 1)) == 0);
    return is_full ? must_have(reallocarray(items, count ? 2 * (size_t)count : LEAST, size)) : items;
}

/* While a bracket is open, its partner is the one around it. Returns the innermost that is still open. */
static int add_token(Outline *outline, Token token, int open) {
    outline->tokens = with_room(outline->tokens, outline->token_count, sizeof token);
    int index = token.partner = outline->token_count++;
    token.depth = open < 0 ? 0 : outline->tokens[open].depth + 1;
    if (token.kind == TOKEN_OPEN) {
        token.partner = open;
        open = index;
    } else if (token.kind == TOKEN_CLOSE && open >= 0) {
        token.partner = open;
        token.depth--;
        open = outline->tokens[open].partner;
        outline->tokens[token.partner].partner = index;
    }
    outline->tokens[index] = token;
    return open;
}

/* Returns where the logical line ends. */
static const char *scan_line(Outline *outline, const char *at, const char *end) {
    int open = -1;
    while (at < end && (open >= 0 || !is_line_end(*at))) {
        if (*at == '#') {
            while (at < end && !is_line_end(*at))
                at++;
        } else if (*at == '\\' && at + 1 < end && is_line_end(at[1])) {
            at = after_line_end(at + 1, end);
        } else if (isspace((unsigned char)*at)) {
            at++;
        } else {
            Token token = scan_token(at, end);
            open = add_token(outline, token, open);
            at += token.text.size;
        }
    }
    for (int outer; open >= 0; open = outer) {
        outer = outline->tokens[open].partner;
        outline->tokens[open].partner = open;
    }
    return at < end ? after_line_end(at, end) : end;
}

static int indentation(Span text) {
    int column = 0;
    for (size_t i = 0; i < text.size && is_one_of(text.data[i], " \t\f"); i++)
        column = text.data[i] == ' '    ? column + 1
                 : text.data[i] == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH
                                        : 0;
    return column;
}

static void add_line(Outline *outline, Span text, int first_token) {
    Line *lines = outline->lines = with_room(outline->lines, outline->line_count, sizeof *lines);
    int index = outline->line_count++, sibling = -1;
    Line line = {text, indentation(text), first_token, outline->token_count, .parent = index - 1};
    for (; line.parent >= 0 && lines[line.parent].indent >= line.indent;
         line.parent = lines[sibling].parent) {
        sibling = line.parent;
        lines[sibling].block_end = index;
    }
    line.is_clause = sibling >= 0 && (outline_token_among(outline, first_token, "else elif except finally") ||
                                      outline_token_is(outline, lines[sibling].first_token, "@"));
    lines[index] = line;
}

static void close_statements(Outline *outline) {
    for (int i = outline->line_count - 1; i >= 0; i--) {
        Line *line = &outline->lines[i];
        line->block_end = line->block_end ? line->block_end : outline->line_count;
        const Line *next = line->block_end < outline->line_count ? &outline->lines[line->block_end] : NULL;
        bool goes_on = next && next->is_clause && next->parent == line->parent;
        line->statement_end = goes_on ? next->statement_end : line->block_end;
    }
}

Outline outline_read(Span source) {
    Outline outline = {source};
    for (size_t done = 0; done < source.size;) {
        int first_token = outline.token_count;
        const char *start = source.data + done;
        Span text = {start, scan_line(&outline, start, source.data + source.size) - start};
        if (outline.token_count > first_token)
            add_line(&outline, text, first_token);
        done += text.size;
    }
    close_statements(&outline);
    return outline;
}

void outline_free(Outline *outline) {
    free(outline->tokens);
    free(outline->lines);
    *outline = (Outline){0};
}

bool outline_token_is(const Outline *outline, int token, const char *text) {
    return token >= 0 && token < outline->token_count &&
           span_equal(outline->tokens[token].text, span_of_text(text));
}

bool outline_token_among(const Outline *outline, int token, const char *texts) {
    while (*texts && token >= 0 && token < outline->token_count) {
        Span text = {texts, strcspn(texts, " ")};
        if (span_equal(outline->tokens[token].text, text))
            return true;
        texts += text.size + (texts[text.size] == ' ');
    }
    return false;
}

static Span stretch(Span first, Span last) {
    return (Span){first.data, last.data + last.size - first.data};
}

Span outline_tokens_text(const Outline *outline, int first, int end) {
    return stretch(outline->tokens[first].text, outline->tokens[end - 1].text);
}

Span outline_lines_text(const Outline *outline, int first, int end) {
    return stretch(outline->lines[first].text, outline->lines[end - 1].text);
}

void outline_add_lines(Bytes *text, const Outline *outline, int first, int end, int indent) {
    for (const Line *line = outline->lines + first; line < outline->lines + end; line++) {
        bytes_format(text, "%*s", Py_MAX(indent + line->indent - outline->lines[first].indent, 0), "");
        bytes_add(text, outline_tokens_text(outline, line->first_token, line->end_token));
        bytes_add(text, span_of_text("\n"));
    }
}
