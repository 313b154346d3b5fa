/* The statements that have blocks. Each function gets the level of its statement's own rule. */
#include "runtime/parser/grammar.h"

/* From the colon on. */
static PyAstList *parse_block(Parser *p, int level) {
    Py_ssize_t start = p->gathered_count;
    expect(p, ':');
    if (!accept(p, TOKEN_NEWLINE)) {
        gather_simple_statements(p, level + 2);
    } else if (at(p, TOKEN_STRAY)) {
        parser_reject(p);
    } else if (!accept(p, TOKEN_INDENT)) {
        parser_fail(p, PyExc_IndentationError, "expected an indented block");
    } else {
        do
            gather_statement(p, level + 2);
        while (!at(p, TOKEN_DEDENT) && !p->failed);
    }
    parser_advance(p);
    return parser_collect(p, start);
}

static PyAstList *parse_optional_block(Parser *p, int level, int keyword) {
    return accept(p, keyword) ? parse_block(p, level) : parser_collect(p, p->gathered_count);
}

/* CPython builds the branches from the last to the first, each "else" with the branch before it. */
static PyAst *parse_if(Parser *p, int level, Place place) {
    PyAst *first = NULL, *last = NULL;
    Fault before = hold_fault(p), earlier = {0};
    do {
        fall_back_on_fault(p, earlier);
        earlier = hold_fault(p);
        PyAst *branch = parser_node(p, AST_If, last ? p->token.place : place);
        branch->If.test = parse_test(p, level + 1);
        branch->If.body = parse_block(p, level);
        if (last)
            last->If.orelse = parser_list_of(p, branch);
        else
            first = branch;
        last = branch;
    } while (accept(p, KEYWORD_elif));
    last->If.orelse = parse_optional_block(p, level, KEYWORD_else);
    fall_back_on_fault(p, earlier);
    prefer_fault(p, before);
    return first;
}

static PyAst *parse_while(Parser *p, int level, Place place) {
    PyAst *test = parse_test(p, level + 1);
    PyAstList *body = parse_block(p, level);
    return NODE(p, While, place, test, body, parse_optional_block(p, level, KEYWORD_else));
}

/* CPython builds the "else" block first. */
static PyAst *parse_for(Parser *p, int level, Place place) {
    Fault before = hold_fault(p);
    PyAst *target = parse_loop_target(p, level + 1);
    expect(p, KEYWORD_in);
    PyAst *iterable = parse_testlist(p, level + 1);
    PyAstList *body = parse_block(p, level);
    Fault in_loop = hold_fault(p);
    PyAstList *otherwise = parse_optional_block(p, level, KEYWORD_else);
    fall_back_on_fault(p, in_loop);
    prefer_fault(p, before);
    return NODE(p, For, place, target, iterable, body, otherwise);
}

/* CPython builds the target before the type. */
static PyAst *parse_handler(Parser *p, int level) {
    Place place = p->token.place;
    parser_advance(p);
    Fault before = hold_fault(p);
    PyAst *type = at_expression(p) ? parse_test(p, level + 2) : NULL, *target = NULL;
    Fault in_type = hold_fault(p);
    if (type && (accept(p, KEYWORD_as) || accept(p, ','))) {
        Place target_place = p->token.place;
        target = parse_test(p, level + 2);
        make_target(p, target, AST_Store, target_place);
    }
    fall_back_on_fault(p, in_type);
    prefer_fault(p, before);
    return NODE(p, ExceptHandler, place, type, target, parse_block(p, level));
}

/* CPython builds the handlers last. */
static PyAst *parse_try(Parser *p, int level, Place place) {
    PyAstList *body = parse_block(p, level);
    Fault before = hold_fault(p), in_handlers = {0};
    PyAst *node = NULL;
    if (at(p, KEYWORD_except)) {
        Py_ssize_t start = p->gathered_count;
        while (at(p, KEYWORD_except))
            parser_gather(p, parse_handler(p, level));
        PyAstList *handlers = parser_collect(p, start);
        in_handlers = hold_fault(p);
        node = NODE(p, TryExcept, place, body, handlers, parse_optional_block(p, level, KEYWORD_else));
    }
    if (!node || at(p, KEYWORD_finally)) {
        expect(p, KEYWORD_finally);
        body = node ? parser_list_of(p, node) : body;
        node = NODE(p, TryFinally, place, body, parse_block(p, level));
    }
    fall_back_on_fault(p, in_handlers);
    prefer_fault(p, before);
    return node;
}

/* Each item is a statement inside the one before. CPython builds them from the block outwards. */
static PyAst *parse_with(Parser *p, int level) {
    PyAst *first = NULL, *last = NULL;
    Fault before = hold_fault(p), earlier = {0};
    do {
        Place place = p->token.place;
        PyAst *item = parser_node(p, AST_With, place);
        item->With.context_expr = parse_test(p, level + 2);
        if (accept(p, KEYWORD_as)) {
            item->With.optional_vars = parse_arithmetic(p, level + 2);
            make_target(p, item->With.optional_vars, AST_Store, place);
        }
        if (last)
            last->With.body = parser_list_of(p, item);
        else
            first = item;
        last = item;
        fall_back_on_fault(p, earlier);
        earlier = hold_fault(p);
    } while (accept(p, ','));
    last->With.body = parse_block(p, level);
    fall_back_on_fault(p, earlier);
    prefer_fault(p, before);
    return first;
}

static PyAst *parse_function(Parser *p, int level, Place place, PyAstList *decorators) {
    Place name_place = p->token.place;
    PyObject *name = parser_lend_name(p);
    check_bindable(p, name, name_place);
    expect(p, '(');
    PyAst *parameters = parse_parameters(p, level + 2);
    expect(p, ')');
    return NODE(p, FunctionDef, place, name, parameters, parse_block(p, level), decorators);
}

static PyAst *parse_class(Parser *p, int level, Place place, PyAstList *decorators) {
    Place keyword_place = p->token.place;
    expect(p, KEYWORD_class);
    PyObject *name = parser_lend_name(p);
    check_bindable(p, name, keyword_place);
    PyAstList *bases = parser_collect(p, p->gathered_count);
    if (accept(p, '(')) {
        if (!at(p, ')'))
            bases = parse_more_items(p, level + 1, parse_test(p, level + 2), parse_test);
        expect(p, ')');
    }
    return NODE(p, ClassDef, place, name, bases, parse_block(p, level), decorators);
}

static PyAst *parse_decorator(Parser *p, int level) {
    parser_advance(p);
    Place place = p->token.place;
    PyAst *node = NODE(p, Name, place, parser_lend_name(p), AST_Load);
    while (accept(p, '.'))
        node = NODE(p, Attribute, place, node, parser_lend_name(p), AST_Load);
    if (at(p, '('))
        node = parse_call(p, level + 1, node);
    expect(p, TOKEN_NEWLINE);
    return node;
}

static PyAst *parse_definition(Parser *p, int level, Place place) {
    Py_ssize_t start = p->gathered_count;
    level += at(p, '@');
    while (at(p, '@'))
        parser_gather(p, parse_decorator(p, level + 1));
    PyAstList *decorators = parser_collect(p, start);
    return accept(p, KEYWORD_def) ? parse_function(p, level, place, decorators)
                                  : parse_class(p, level, place, decorators);
}

PyAst *parse_compound_statement(Parser *p, int level) {
    Place place = p->token.place;
    parser_reach(p, level);
    if (at(p, '@') || at(p, KEYWORD_def) || at(p, KEYWORD_class))
        return parse_definition(p, level + 1, place);
    return accept(p, KEYWORD_if)      ? parse_if(p, level + 1, place)
           : accept(p, KEYWORD_while) ? parse_while(p, level + 1, place)
           : accept(p, KEYWORD_for)   ? parse_for(p, level + 1, place)
           : accept(p, KEYWORD_try)   ? parse_try(p, level + 1, place)
           : accept(p, KEYWORD_with)  ? parse_with(p, level + 1)
                                      : NULL;
}

void gather_statement(Parser *p, int level) {
    PyAst *compound = parse_compound_statement(p, level + 1);
    if (compound) {
        parser_gather(p, compound);
    } else {
        gather_simple_statements(p, level + 1);
        parser_advance(p);
    }
}
