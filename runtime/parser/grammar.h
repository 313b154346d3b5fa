/* What the parts of the recursive-descent parser share.
 *
 * Failure is sticky: after it the token is TOKEN_ERROR for good, so every rule runs out by itself, and nodes
 * and lists are harmless stand-ins. No rule returns NULL, and none checks what another returned.
 *
 * CPython parses all of the source before it builds a tree. So what it finds while building, such as a bad
 * target or escape, is only noted here as a *fault*, and raised if the parse succeeds. The first fault wins,
 * except where a rule says that CPython visits its parts in another order.
 *
 * CPython's parser has a fixed stack, with an entry for each open rule of its grammar. Each function here
 * gets as `level` the height at which its own rule would sit there, so that the same sources overflow. */
#pragma once

#include "runtime/parser/scanner.h"

/* A message with its line or, if there is a type, an exception. The tree owns the objects. */
typedef struct {
    PyObject *type, *value;
    int lineno;
} Fault;

typedef struct {
    Scanner scanner;
    Token token; /* the next to be consumed */
    PyTree *tree;
    bool failed; /* the scanner's `problem` says why */
    Fault fault;
    bool made_plain_string; /* a literal that unicode_literals would have changed */
    PyAst stand_in;
    /* The items of all the lists being gathered, innermost last. */
    void **gathered;
    Py_ssize_t gathered_count, gathered_capacity;
} Parser;

void parser_fail(Parser *p, PyObject *type, const char *message);
/* Fails on the token at hand. */
PyAst *parser_reject(Parser *p);
/* Call where a token is about to be consumed by a rule at this level. */
void parser_reach(Parser *p, int level);
void parser_advance(Parser *p);

static inline bool at(const Parser *p, int kind) {
    return p->token.kind == kind;
}

static inline bool accept(Parser *p, int kind) {
    return at(p, kind) && (parser_advance(p), true);
}

static inline void expect(Parser *p, int kind) {
    if (!accept(p, kind))
        parser_reject(p);
}

/* Consumes a name. */
PyObject *parser_lend_name(Parser *p);
/* Gives the object to the tree. NULL fails the parse, and gives an empty str. */
PyObject *parser_steal_and_lend(Parser *p, PyObject *op);
PyAst *parser_node(Parser *p, PyAstKind kind, Place place);
/* Makes a node from its fields, which must include every sequence. At most one of them may parse. */
#define NODE(p, name, place, ...)                                                                            \
    ({                                                                                                       \
        PyAst *new_node = parser_node(p, AST_##name, place);                                                 \
        new_node->name = (__typeof__(new_node->name)){__VA_ARGS__};                                          \
        new_node;                                                                                            \
    })

static inline Place place_of(const PyAst *node) {
    return (Place){node->lineno, node->col_offset};
}

/* To make a list: note `gathered_count` as its start, gather each item, and collect. */
void parser_gather(Parser *p, void *item);
void *parser_collect(Parser *p, Py_ssize_t start);
/* For items that were gathered in pairs. */
void parser_collect_pairs(Parser *p, Py_ssize_t start, void *firsts_variable, void *seconds_variable);
PyAstList *parser_list_of(Parser *p, PyAst *item);

void parser_fault(Parser *p, Place place, const char *format, ...) PY_PRINTF(3, 4);
/* Turns the raised exception into a fault, unless it must end the parse. */
void parser_fault_from_exception(Parser *p, Place place);

/* Takes the fault so far out of the way. Put it back with one of the next two. */
static inline Fault hold_fault(Parser *p) {
    Fault held = p->fault;
    p->fault = (Fault){0};
    return held;
}

static inline void prefer_fault(Parser *p, Fault held) {
    if (held.value)
        p->fault = held;
}

static inline void fall_back_on_fault(Parser *p, Fault held) {
    if (!p->fault.value)
        p->fault = held;
}

/* literals.c */
PyObject *lend_number(Parser *p, const Token *token, bool negative);
PyAst *parse_strings(Parser *p);

/* targets.c */
void check_bindable(Parser *p, PyObject *name, Place place);
void make_target(Parser *p, PyAst *node, PyAstKind context, Place place);
PyAstList *parse_targets(Parser *p, int level, PyAstKind context, bool *has_comma);
PyAst *parse_loop_target(Parser *p, int level);
/* `level` is that of the parameter list, which may be empty. */
PyAst *parse_parameters(Parser *p, int level);

/* expressions.c */
typedef PyAst *(*Rule)(Parser *p, int level);
bool at_expression(const Parser *p);

PyAstKind binary_operator(int token_kind);
PyAst *parse_test(Parser *p, int level);
/* A test that is no conditional expression, as comprehensions have. */
PyAst *parse_old_test(Parser *p, int level);
PyAst *parse_or_test(Parser *p, int level);
/* What binds tighter than a comparison. */
PyAst *parse_arithmetic(Parser *p, int level);
/* The list of `first` and of the items that follow it after commas. */
PyAstList *parse_more_items(Parser *p, int level, PyAst *first, Rule item);
PyAst *parse_testlist(Parser *p, int level);
PyAst *parse_yield(Parser *p, int level);

/* atoms.c */
/* An atom with its calls, subscripts and attributes. */
PyAst *parse_primary(Parser *p, int level);
/* From the opening parenthesis on. `level` is that of the argument list. */
PyAst *parse_call(Parser *p, int level, PyAst *function);

/* simple_statements.c */
/* Gathers the statements of one line, and stops at its TOKEN_NEWLINE. */
void gather_simple_statements(Parser *p, int level);

/* compound_statements.c */
/* NULL if none starts here. */
PyAst *parse_compound_statement(Parser *p, int level);
void gather_statement(Parser *p, int level);
