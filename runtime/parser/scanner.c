#include "runtime/parser/scanner.h"

#include "runtime/vm/interpreter.h"
#include "runtime/vm/sys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int scanner_open(Scanner *s, const PySource *source, int flags) {
    *s = (Scanner){.flags = flags, .at_line_start = true, .tab_size = 8};
    s->warns_of_tabs = py_config.tabcheck || py_config.verbose;
    int status = reader_open(&s->reader, source);
    s->cursor = s->reader.line;
    return status;
}

static int peek_in_next_line(Scanner *s) {
    while (s->cursor == s->reader.line_end)
        if (!reader_next_line(&s->reader, s->inside_token))
            return EOF;
    return (unsigned char)*s->cursor;
}

static inline int peek(Scanner *s) {
    return Py_LIKELY(s->cursor < s->reader.line_end) ? (unsigned char)*s->cursor : peek_in_next_line(s);
}

static inline int next(Scanner *s) {
    int c = peek(s);
    s->cursor += c != EOF;
    return c;
}

static inline bool skip(Scanner *s, int wanted) {
    return peek(s) == wanted && s->cursor++;
}

static inline bool skip_letter(Scanner *s, int lower_case) {
    return (peek(s) | 0x20) == lower_case && s->cursor++;
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_name_start(int c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

static int fail(Scanner *s, PyObject *type, const char *message) {
    s->problem = (Problem){type, message};
    s->refused_token = true;
    return TOKEN_ERROR;
}

static int fail_at_line_end(Scanner *s, PyObject *type, const char *message) {
    s->cursor = s->reader.line_end;
    return fail(s, type, message);
}

static Indentation measure_indentation(Scanner *s) {
    Indentation width = {0};
    for (;; s->cursor++) {
        switch (peek(s)) {
        case ' ':
            width = (Indentation){width.columns + 1, width.characters + 1};
            break;
        case '\t':
            width = (Indentation){(width.columns / s->tab_size + 1) * s->tab_size, width.characters + 1};
            break;
        case '\f':
            width = (Indentation){0};
            break;
        default:
            return width;
        }
    }
}

/* Gives TOKEN_ERROR or 0, as the next one does. */
static int report_ambiguous_tabs(Scanner *s) {
    static const char message[] = "inconsistent use of tabs and spaces in indentation";
    if (py_config.tabcheck >= 2)
        return fail_at_line_end(s, PyExc_TabError, message);
    if (s->warns_of_tabs)
        PySys_WriteStderr("%s: %s\n", s->reader.source->filename, message);
    s->warns_of_tabs = false;
    return 0;
}

static int change_indentation(Scanner *s, Indentation width) {
    if (width.columns > s->indents[s->depth].columns) {
        if (s->depth + 1 >= MAX_INDENTS)
            return fail_at_line_end(s, PyExc_IndentationError, "too many levels of indentation");
        s->pending++;
        s->indents[++s->depth] = width;
        return width.characters <= s->indents[s->depth - 1].characters ? report_ambiguous_tabs(s) : 0;
    }
    for (; width.columns < s->indents[s->depth].columns; s->depth--)
        s->pending--;
    if (width.columns != s->indents[s->depth].columns)
        return fail_at_line_end(s, PyExc_IndentationError,
                                "unindent does not match any outer indentation level");
    return width.characters != s->indents[s->depth].characters ? report_ambiguous_tabs(s) : 0;
}

/* An editor's setting near the start of a comment changes the size of a tab. */
static void skip_comment(Scanner *s) {
    static const char *const settings[] = {"tab-width:", ":tabstop=", ":ts=", "set tabsize="};
    char head[80];
    size_t size = Py_MIN((size_t)(s->reader.line_end - s->cursor - 1), sizeof head - 1);
    *(char *)mempcpy(head, s->cursor + 1, size) = 0;
    for (int i = 0; i < Py_COUNT(settings); i++) {
        const char *found = strstr(head, settings[i]);
        int tab_size = found ? (int)strtol(found + strlen(settings[i]), NULL, 10) : 0;
        if (tab_size >= 1 && tab_size <= 40)
            s->tab_size = tab_size;
    }
    s->cursor = s->reader.line_end - (s->reader.line_end[-1] == '\n');
}

static int scan_string(Scanner *s) {
    int quote = next(s), closing = 1;
    if (skip(s, quote)) {
        if (!skip(s, quote))
            return TOKEN_STRING;
        closing = 3;
    }
    for (int quotes = 0; quotes < closing;) {
        int c = next(s);
        quotes = c == quote ? quotes + 1 : 0;
        if (c == EOF && closing == 3)
            return fail_at_line_end(s, PyExc_SyntaxError, "EOF while scanning triple-quoted string literal");
        bool open_line = c == '\n' && closing == 1;
        s->cursor -= open_line;
        if (open_line || c == EOF || (c == '\\' && next(s) == EOF))
            return fail(s, PyExc_SyntaxError, "EOL while scanning string literal");
    }
    return TOKEN_STRING;
}

static int keyword_or_name(const Scanner *s, const char *text, size_t size) {
#define PY_KEYWORD(word)                                                                                     \
    if (size == sizeof #word - 1 && text[0] == #word[0] && memcmp(text, #word, sizeof #word - 1) == 0)       \
        return KEYWORD_##word;
    if (size == 5 && (s->flags & PyCF_PRINT_FUNCTION) && memcmp(text, "print", 5) == 0)
        return TOKEN_NAME;
    PY_KEYWORDS_OF_THE_LANGUAGE(PY_KEYWORD)
#undef PY_KEYWORD
    return TOKEN_NAME;
}

/* A name, a keyword, or a string with a prefix. */
static int scan_word(Scanner *s) {
    const char *start = s->cursor;
    (void)(skip_letter(s, 'b') || skip_letter(s, 'u'));
    skip_letter(s, 'r');
    int c = peek(s);
    if (c == '"' || c == '\'')
        return scan_string(s);
    for (; is_name_start(c) || is_digit(c); c = peek(s))
        s->cursor++;
    return keyword_or_name(s, start, s->cursor - start);
}

/* Whether there was any. */
static bool skip_digits(Scanner *s, int base) {
    const char *start = s->cursor;
    for (int c;
         c = peek(s), is_digit(c) ? c - '0' < base : base == 16 && (c | 0x20) >= 'a' && (c | 0x20) <= 'f';)
        s->cursor++;
    return s->cursor > start;
}

static int invalid_token(Scanner *s) {
    return fail(s, PyExc_SyntaxError, "invalid token");
}

/* CPython looks past a number, and past each of an operator's first two characters. That shows, since
 * touching the end of the source changes the error. */
static int look_past(Scanner *s, int kind) {
    peek(s);
    return kind;
}

static int skip_suffix(Scanner *s, int lower_case) {
    skip_letter(s, lower_case);
    return look_past(s, TOKEN_NUMBER);
}

/* What may follow the point, or stand in its place. */
static int scan_number_tail(Scanner *s) {
    skip_digits(s, 10);
    if (skip_letter(s, 'e')) {
        bool has_sign = skip(s, '+') || skip(s, '-');
        if (!skip_digits(s, 10)) {
            if (has_sign)
                return invalid_token(s);
            s->cursor--; /* as in "1else" */
            return TOKEN_NUMBER;
        }
    }
    return skip_suffix(s, 'j');
}

static int scan_number(Scanner *s) {
    bool bad_octal = false;
    int base = 0;
    if (skip(s, '0')) {
        base = skip_letter(s, 'x') ? 16 : skip_letter(s, 'o') ? 8 : skip_letter(s, 'b') ? 2 : 0;
        if (!skip_digits(s, base ? base : 8) && base)
            return invalid_token(s);
        bad_octal = !base && is_digit(peek(s));
    }
    if (!base) {
        skip_digits(s, 10);
        if (skip(s, '.') || (peek(s) | 0x20) == 'e' || (peek(s) | 0x20) == 'j')
            return scan_number_tail(s);
    }
    if (bad_octal)
        return invalid_token(s);
    return skip_suffix(s, 'l');
}

static int scan_operator(Scanner *s, Token *token) {
    int kind = next(s);
    switch (kind) {
    case '\0': /* only the prompt lets one through */
        return TOKEN_STRAY;
    case '(':
    case '[':
    case '{':
        s->brackets++;
        break;
    case ')':
    case ']':
    case '}':
        s->brackets--;
        break;
    case '.':
        return is_digit(peek(s)) ? scan_number_tail(s) : kind;
    case '=':
        return skip(s, '=') ? look_past(s, TOKEN_EQUAL) : kind;
    case '!':
        return skip(s, '=') ? look_past(s, TOKEN_NOT_EQUAL) : TOKEN_STRAY;
    case '<':
        kind = skip(s, '<')   ? TOKEN_LEFT_SHIFT
               : skip(s, '=') ? TOKEN_LESS_EQUAL
               : skip(s, '>') ? TOKEN_NOT_EQUAL
                              : kind;
        break;
    case '>':
        kind = skip(s, '>') ? TOKEN_RIGHT_SHIFT : skip(s, '=') ? TOKEN_GREATER_EQUAL : kind;
        break;
    case '*':
        kind = skip(s, '*') ? TOKEN_POWER : kind;
        break;
    case '/':
        kind = skip(s, '/') ? TOKEN_FLOOR_DIVIDE : kind;
        break;
    default:
        break;
    }
    if (peek(s) != '=' || kind >= TOKEN_EQUAL || (kind < TOKEN_POWER && !strchr("+-*/%&|^", kind)))
        return kind < TOKEN_ERROR && !strchr("()[]{}:,;+-*/|&<>%`^~@", kind) ? TOKEN_STRAY : kind;
    s->cursor++;
    token->operator= kind;
    return kind < TOKEN_POWER ? look_past(s, TOKEN_AUGMENTED) : TOKEN_AUGMENTED;
}

static int scan(Scanner *s, Token *token) {
    for (bool blank = false;;) {
        s->inside_token = false;
        token->text = NULL;
        if (s->at_line_start) {
            s->at_line_start = false;
            Indentation width = measure_indentation(s);
            int first = peek(s);
            /* At the prompt, an empty line ends the statement. */
            blank = first == '#' ||
                    (first == '\n' && (width.columns || s->reader.source->origin != PY_FROM_PROMPT));
            if (!blank && s->brackets == 0 && change_indentation(s, width))
                return TOKEN_ERROR;
        }
        if (s->pending)
            return s->pending < 0 ? (s->pending++, TOKEN_DEDENT) : (s->pending--, TOKEN_INDENT);
        int c;
        while ((c = peek(s)) == ' ' || c == '\t' || c == '\f')
            s->cursor++;
        token->text = s->cursor;
        s->inside_token = true;
        if (c == '#') {
            skip_comment(s);
            c = peek(s);
        }
        if (c == '\n') {
            s->cursor++;
            s->at_line_start = true;
            if (!blank && s->brackets <= 0)
                return TOKEN_NEWLINE;
        } else if (skip(s, '\\')) {
            if (!skip(s, '\n')) {
                next(s);
                return fail_at_line_end(s, PyExc_SyntaxError,
                                        "unexpected character after line continuation character");
            }
        } else {
            return is_name_start(c)        ? scan_word(s)
                   : is_digit(c)           ? scan_number(s)
                   : c == '"' || c == '\'' ? scan_string(s)
                   : c == EOF              ? TOKEN_END
                                           : scan_operator(s, token);
        }
    }
}

void scanner_next(Scanner *s, Token *token) {
    token->kind = scan(s, token);
    if (s->reader.state > READER_AT_END)
        token->kind = fail(s, NULL, NULL);
    bool has_column = token->text && token->text >= s->reader.line && token->kind != TOKEN_END;
    token->place = (Place){s->reader.lineno, has_column ? (int)(token->text - s->reader.line) : -1};
    token->size = token->text ? s->cursor - token->text : 0;
    if (token->kind != TOKEN_END || !s->needs_newline) {
        s->needs_newline = true;
        return;
    }
    token->kind = TOKEN_NEWLINE;
    s->needs_newline = false;
    if (!(s->flags & PyCF_DONT_IMPLY_DEDENT)) {
        s->pending = -s->depth;
        s->depth = 0;
    }
}
