/* The rules that programs are made from. docs/generator.md has their notation.
 *
 * A *sort* is a kind of text: an expression that is likely to give an int, a statement, a format string. The
 * rules in grammar/ are written by hand. Those for native functions, methods and attributes are derived from
 * the runtime's own tables when the generator is built (tools/natives.c). */
#pragma once

#include "oracle/bytes.h"

/* X(enumerator, spelling): what holds at a place in a program. */
#define CONDITIONS(X)                                                                                        \
    X(LOOP, "loop")           /* `break` is allowed */                                                       \
    X(FINALLY, "finally")     /* but `continue` is not */                                                    \
    X(FUNCTION, "function")   /* the innermost scope is a function's */                                      \
    X(GENERATOR, "generator") /* and it yields */                                                            \
    X(CLASS, "class")         /* the innermost scope is a class's */                                         \
    X(HANDLER, "handler")     /* an exception is being handled */                                            \
    X(REPEATED, "repeated")   /* it may run many times, so nothing here should double in size */             \
    X(DEEP, "deep")           /* it is time to stop nesting blocks */

#define CONDITION_BIT(name, spelling) CONDITION_##name,
#define CONDITION_MASK(name, spelling) IN_##name = 1 << CONDITION_##name,
enum { CONDITIONS(CONDITION_BIT) };
enum { CONDITIONS(CONDITION_MASK) };

typedef struct Sort Sort;

typedef enum {
    PIECE_TEXT,
    PIECE_NEWLINE,
    PIECE_SORT,     /* $sort */
    PIECE_LINES,    /* $*sort */
    PIECE_CAPTURE,  /* $&sort */
    PIECE_VARIABLE, /* $?sort */
    PIECE_OWN,      /* $=sort */
    PIECE_FRESH,    /* $+sort */
    PIECE_AGAIN,    /* $1 */
    PIECE_HOLE,     /* $0 */
} PieceKind;

enum { RULE_CAPTURES = 9 };

typedef struct {
    PieceKind kind;
    Span text;
    const Sort *sort;
    /* Which capture it fills or repeats; for a newline, the indentation that follows. */
    int number;
    bool is_line; /* whether it stands alone on its line, as a statement does */
} Piece;

typedef struct {
    Piece *pieces;
    int piece_count, weight;
    unsigned required, forbidden; /* conditions */
    /* How deep its shallowest expression nests. A rule that only names another sort adds nothing. */
    int height;
    bool nests;
} Rule;

struct Sort {
    Span name;
    Rule *rules;
    int rule_count, weight, height;
    bool has_variables; /* whether any rule makes or asks for one */
};

/* For a sort that must be there. The first look-up reads the rules, and aborts on a faulty one. */
const Sort *grammar_sort(const char *name);
/* The sort that a variable is named for, as in `list3` or `md5_3`, or NULL. */
const Sort *grammar_sort_of_variable(Span name);
