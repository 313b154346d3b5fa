/* The scanner: lines to tokens, one at a time. It never reads further than CPython's does, because an error's
 * line and offset are wherever the scanner stands when the parser gives up. */
#pragma once

#include "runtime/parser/reader.h"

#define PY_KEYWORDS_OF_THE_LANGUAGE(X)                                                                       \
    X(and) X(as) X(assert) X(break) X(class) X(continue) X(def) X(del) X(elif) X(else) X(except) X(exec) \
    X(finally) X(for) X(from) X(global) X(if) X(import) X(in) X(is) X(lambda) X(not) X(or) X(pass) X(print) \
    X(raise) X(return) X(try) X(while) X(with) X(yield)

/* A token of one character is that character. */
enum {
    TOKEN_ERROR = 256, /* see the scanner's `problem` */
    TOKEN_STRAY,       /* a character that is no part of the language */
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_INDENT,
    TOKEN_DEDENT,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_POWER,
    TOKEN_FLOOR_DIVIDE,
    TOKEN_LEFT_SHIFT,
    TOKEN_RIGHT_SHIFT,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_AUGMENTED, /* an operator and "=" */
#define PY_KEYWORD(word) KEYWORD_##word,
    PY_KEYWORDS_OF_THE_LANGUAGE(PY_KEYWORD)
#undef PY_KEYWORD
        TOKEN_KIND_COUNT
};

/* A string of several lines has its last line, and -1 for its column. */
typedef struct {
    int lineno, column;
} Place;

typedef struct {
    int kind;
    int operator; /* the kind of the operator in TOKEN_AUGMENTED */
    Place place;
    const char *text;
    Py_ssize_t size;
} Token;

/* A NULL type stands for the exception that is raised already. */
typedef struct {
    PyObject *type;
    const char *message;
} Problem;

enum { MAX_INDENTS = 100 };

/* Each indentation is measured twice, the second time with tabs of one column, to see whether it is
 * ambiguous. */
typedef struct {
    long columns, characters;
} Indentation;

typedef struct {
    Reader reader;
    const char *cursor;
    int flags;
    Problem problem;
    bool refused_token; /* whether the problem is the scanner's own */
    bool warns_of_tabs;

    bool inside_token, at_line_start;
    bool needs_newline; /* whether the end of the source must first be given as the end of a line */
    int brackets, tab_size;
    int depth;   /* of indentation */
    int pending; /* the indents or, below 0, the dedents still to give */
    Indentation indents[MAX_INDENTS];
} Scanner;

/* Close the reader afterwards, even if this fails. */
int scanner_open(Scanner *scanner, const PySource *source, int flags);
void scanner_next(Scanner *scanner, Token *token);
