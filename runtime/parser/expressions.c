/* Operators, from lambda and the conditional down to the power. */
#include "runtime/parser/grammar.h"

static bool at_factor(const Parser *p) {
    switch (p->token.kind) {
    case TOKEN_NAME:
    case TOKEN_NUMBER:
    case TOKEN_STRING:
    case '(':
    case '[':
    case '{':
    case '`':
    case '+':
    case '-':
    case '~':
        return true;
    default:
        return false;
    }
}

bool at_expression(const Parser *p) {
    return at_factor(p) || at(p, KEYWORD_not) || at(p, KEYWORD_lambda);
}

static PyAst *parse_factor(Parser *p, int level) {
    Place place = p->token.place;
    if (!at_factor(p))
        return parser_reject(p);
    if (at(p, '+') || at(p, '-') || at(p, '~')) {
        PyAstKind op = at(p, '+') ? AST_UAdd : at(p, '-') ? AST_USub : AST_Invert;
        parser_reach(p, level);
        parser_advance(p);
        Token first = p->token;
        PyAst *operand = parse_factor(p, level + 1);
        /* The sign belongs to a bare number, so that the lowest int is an int. */
        if (op == AST_USub && first.kind == TOKEN_NUMBER && operand->kind == AST_Num && !p->failed)
            return NODE(p, Num, place, lend_number(p, &first, true));
        return NODE(p, UnaryOp, place, op, operand);
    }
    PyAst *base = parse_primary(p, level + 2);
    return accept(p, TOKEN_POWER) ? NODE(p, BinOp, place, base, AST_Pow, parse_factor(p, level + 2)) : base;
}

/* Each strength is a rule of CPython's grammar, and the factor comes after the strongest. */
enum { STRONGEST = 6 };
static const struct {
    uint8_t op, strength;
} binary_operators[TOKEN_KIND_COUNT] = {
    ['|'] = {AST_BitOr, 1},
    ['^'] = {AST_BitXor, 2},
    ['&'] = {AST_BitAnd, 3},
    [TOKEN_LEFT_SHIFT] = {AST_LShift, 4},
    [TOKEN_RIGHT_SHIFT] = {AST_RShift, 4},
    ['+'] = {AST_Add, 5},
    ['-'] = {AST_Sub, 5},
    ['*'] = {AST_Mult, 6},
    ['/'] = {AST_Div, 6},
    ['%'] = {AST_Mod, 6},
    [TOKEN_FLOOR_DIVIDE] = {AST_FloorDiv, 6},
    [TOKEN_POWER] = {AST_Pow, 0},
};

PyAstKind binary_operator(int token_kind) {
    return binary_operators[token_kind].op;
}

/* In a chain of one strength, the first node starts with its left operand and each later one at its operator.
 */
static PyAst *parse_binary(Parser *p, int factor_level, int weakest) {
    Place start = p->token.place;
    PyAst *left = parse_factor(p, factor_level);
    for (int strength, previous = 0; (strength = binary_operators[p->token.kind].strength) >= weakest;
         previous = strength) {
        PyAstKind op = binary_operator(p->token.kind);
        Place place = strength == previous ? p->token.place : start;
        parser_advance(p);
        left = NODE(p, BinOp, place, left, op, parse_binary(p, factor_level, strength + 1));
    }
    return left;
}

PyAst *parse_arithmetic(Parser *p, int level) {
    return parse_binary(p, level + STRONGEST, 1);
}

/* Consumes a comparison operator, or gives 0. */
static PyAstKind accept_comparison(Parser *p) {
    static const uint8_t operators[TOKEN_KIND_COUNT] = {
        ['<'] = AST_Lt,
        ['>'] = AST_Gt,
        [TOKEN_EQUAL] = AST_Eq,
        [TOKEN_NOT_EQUAL] = AST_NotEq,
        [TOKEN_LESS_EQUAL] = AST_LtE,
        [TOKEN_GREATER_EQUAL] = AST_GtE,
        [KEYWORD_in] = AST_In,
        [KEYWORD_not] = AST_NotIn,
        [KEYWORD_is] = AST_Is,
    };
    PyAstKind op = operators[p->token.kind];
    if (op)
        parser_advance(p);
    if (op == AST_NotIn)
        expect(p, KEYWORD_in);
    return op == AST_Is && accept(p, KEYWORD_not) ? AST_IsNot : op;
}

static PyAst *parse_not_test(Parser *p, int level) {
    Place place = p->token.place;
    if (at(p, KEYWORD_not)) {
        parser_reach(p, level);
        parser_advance(p);
        return NODE(p, UnaryOp, place, AST_Not, parse_not_test(p, level + 1));
    }
    /* CPython builds the left operand of a comparison last. */
    Fault before = hold_fault(p);
    PyAst *left = parse_arithmetic(p, level + 2);
    Fault in_left = hold_fault(p);
    Py_ssize_t start = p->gathered_count;
    for (uintptr_t op; (op = accept_comparison(p));) {
        parser_gather(p, (void *)op);
        parser_gather(p, parse_arithmetic(p, level + 2));
    }
    fall_back_on_fault(p, in_left);
    prefer_fault(p, before);
    if (p->gathered_count == start)
        return left;
    PyAst *node = NODE(p, Compare, place, left);
    parser_collect_pairs(p, start, &node->Compare.ops, &node->Compare.comparators);
    return node;
}

static inline PyAst *parse_boolean(Parser *p, int level, int keyword, Rule operand) {
    Place place = p->token.place;
    PyAst *first = operand(p, level + 1);
    if (!at(p, keyword))
        return first;
    Py_ssize_t start = p->gathered_count;
    parser_gather(p, first);
    while (accept(p, keyword))
        parser_gather(p, operand(p, level + 1));
    return NODE(p, BoolOp, place, keyword == KEYWORD_and ? AST_And : AST_Or, parser_collect(p, start));
}

static PyAst *parse_and_test(Parser *p, int level) {
    return parse_boolean(p, level, KEYWORD_and, parse_not_test);
}

PyAst *parse_or_test(Parser *p, int level) {
    return parse_boolean(p, level, KEYWORD_or, parse_and_test);
}

static PyAst *parse_lambda(Parser *p, int level, Rule body) {
    Place place = p->token.place;
    parser_reach(p, level);
    parser_advance(p);
    PyAst *parameters = parse_parameters(p, level + 1);
    expect(p, ':');
    return NODE(p, Lambda, place, parameters, body(p, level + 1));
}

PyAst *parse_old_test(Parser *p, int level) {
    return at(p, KEYWORD_lambda) ? parse_lambda(p, level + 1, parse_old_test) : parse_or_test(p, level + 1);
}

PyAst *parse_test(Parser *p, int level) {
    if (at(p, KEYWORD_lambda))
        return parse_lambda(p, level + 1, parse_test);
    Place place = p->token.place;
    PyAst *body = parse_or_test(p, level + 1);
    if (!accept(p, KEYWORD_if))
        return body;
    PyAst *test = parse_or_test(p, level + 1);
    expect(p, KEYWORD_else);
    return NODE(p, IfExp, place, test, body, parse_test(p, level + 1));
}

PyAstList *parse_more_items(Parser *p, int level, PyAst *first, Rule item) {
    Py_ssize_t start = p->gathered_count;
    parser_gather(p, first);
    while (accept(p, ',') && at_expression(p))
        parser_gather(p, item(p, level + 1));
    return parser_collect(p, start);
}

PyAst *parse_testlist(Parser *p, int level) {
    Place place = p->token.place;
    PyAst *first = parse_test(p, level + 1);
    return at(p, ',') ? NODE(p, Tuple, place, parse_more_items(p, level, first, parse_test), AST_Load)
                      : first;
}

PyAst *parse_yield(Parser *p, int level) {
    Place place = p->token.place;
    parser_reach(p, level);
    parser_advance(p);
    return NODE(p, Yield, place, at_expression(p) ? parse_testlist(p, level + 1) : NULL);
}
