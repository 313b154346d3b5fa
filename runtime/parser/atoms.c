/* Atoms, displays and comprehensions, and the calls, subscripts and attributes that follow them. */
#include "runtime/objects/str.h"
#include "runtime/parser/grammar.h"

enum { MAX_ARGUMENTS = 255 };

/* After the "in" of a list comprehension: a tuple needs no parentheses there, but two items. */
static PyAst *parse_list_source(Parser *p, int level) {
    Place place = p->token.place;
    PyAst *first = parse_old_test(p, level + 1);
    if (!at(p, ','))
        return first;
    PyAstList *items = parse_more_items(p, level, first, parse_old_test);
    return items->count < 2 ? parser_reject(p) : NODE(p, Tuple, place, items, AST_Load);
}

/* In CPython's grammar each clause nests inside the one before. */
static PyAstList *parse_generators(Parser *p, int level, Rule source) {
    Py_ssize_t start = p->gathered_count;
    while (accept(p, KEYWORD_for)) {
        PyAst *target = parse_loop_target(p, level + 1);
        expect(p, KEYWORD_in);
        PyAst *iterable = source(p, level + 1);
        Py_ssize_t conditions = p->gathered_count;
        for (level += 2; accept(p, KEYWORD_if); level += 2)
            parser_gather(p, parse_old_test(p, level + 1));
        parser_gather(p, NODE(p, comprehension, (Place){0}, target, iterable, parser_collect(p, conditions)));
    }
    return parser_collect(p, start);
}

/* Each of these three is given the atom's level, and stops before the closing bracket. */
static PyAst *parse_parenthesized(Parser *p, int level, Place opening) {
    if (at(p, ')'))
        return NODE(p, Tuple, opening, parser_collect(p, p->gathered_count), AST_Load);
    if (at(p, KEYWORD_yield))
        return parse_yield(p, level + 1);
    Place place = p->token.place;
    PyAst *first = parse_test(p, level + 2);
    if (at(p, KEYWORD_for))
        return NODE(p, GeneratorExp, place, first, parse_generators(p, level + 2, parse_or_test));
    return at(p, ',') ? NODE(p, Tuple, place, parse_more_items(p, level + 1, first, parse_test), AST_Load)
                      : first;
}

static PyAst *parse_list_display(Parser *p, int level, Place opening) {
    if (at(p, ']'))
        return NODE(p, List, opening, parser_collect(p, p->gathered_count), AST_Load);
    Place place = p->token.place;
    PyAst *first = parse_test(p, level + 2);
    if (at(p, KEYWORD_for))
        return NODE(p, ListComp, place, first, parse_generators(p, level + 2, parse_list_source));
    return NODE(p, List, opening, parse_more_items(p, level + 1, first, parse_test), AST_Load);
}

static PyAst *parse_braces(Parser *p, int level, Place opening) {
    if (at(p, '}'))
        return parser_node(p, AST_Dict, opening);
    Place place = p->token.place;
    PyAst *first = parse_test(p, level + 2);
    if (at(p, KEYWORD_for))
        return NODE(p, SetComp, place, first, parse_generators(p, level + 2, parse_or_test));
    if (!accept(p, ':'))
        return NODE(p, Set, opening, parse_more_items(p, level + 1, first, parse_test));
    PyAst *value = parse_test(p, level + 2);
    if (at(p, KEYWORD_for))
        return NODE(p, DictComp, place, first, value, parse_generators(p, level + 2, parse_or_test));
    Py_ssize_t start = p->gathered_count;
    parser_gather(p, first);
    parser_gather(p, value);
    while (accept(p, ',') && !at(p, '}')) {
        parser_gather(p, parse_test(p, level + 2));
        expect(p, ':');
        parser_gather(p, parse_test(p, level + 2));
    }
    PyAst *node = parser_node(p, AST_Dict, opening);
    parser_collect_pairs(p, start, &node->Dict.keys, &node->Dict.values);
    return node;
}

static PyAst *parse_backquoted(Parser *p, int level, Place opening) {
    Place place = p->token.place;
    Py_ssize_t start = p->gathered_count;
    do
        parser_gather(p, parse_test(p, level + 2));
    while (accept(p, ','));
    PyAstList *items = parser_collect(p, start);
    return NODE(p, Repr, opening,
                items->count == 1 ? items->items[0] : NODE(p, Tuple, place, items, AST_Load));
}

static PyAst *parse_enclosed(Parser *p, int level, PyAst *(*inside)(Parser *, int, Place), int closing) {
    Place opening = p->token.place;
    parser_advance(p);
    PyAst *node = inside(p, level, opening);
    expect(p, closing);
    return node;
}

static PyAst *parse_atom(Parser *p, int level) {
    Place place = p->token.place;
    parser_reach(p, level);
    switch (p->token.kind) {
    case TOKEN_NUMBER: {
        PyAst *node = NODE(p, Num, place, lend_number(p, &p->token, false));
        parser_advance(p);
        return node;
    }
    case TOKEN_STRING:
        return parse_strings(p);
    case '(':
        return parse_enclosed(p, level, parse_parenthesized, ')');
    case '[':
        return parse_enclosed(p, level, parse_list_display, ']');
    case '{':
        return parse_enclosed(p, level, parse_braces, '}');
    case '`':
        return parse_enclosed(p, level, parse_backquoted, '`');
    default:
        return NODE(p, Name, place, parser_lend_name(p), AST_Load);
    }
}

typedef struct {
    PyAst *node;
    Py_ssize_t start;
    int count, keywords, generators;
} CallState;

static void check_keyword(Parser *p, const CallState *call, const PyAst *name, Place place) {
    if (name->kind != AST_Name) {
        parser_fault(p, place,
                     name->kind == AST_Lambda ? "lambda cannot contain assignment"
                                              : "keyword can't be an expression");
        return;
    }
    check_bindable(p, name->Name.id, place);
    for (Py_ssize_t i = call->start; call->count <= MAX_ARGUMENTS && i < p->gathered_count; i++) {
        const PyAst *earlier = p->gathered[i];
        if (earlier->kind == AST_keyword && earlier->keyword.arg == name->Name.id)
            parser_fault(p, place, "keyword argument repeated");
    }
}

static PyAst *parse_argument(Parser *p, int level, CallState *call) {
    Place place = p->token.place;
    Fault before = hold_fault(p);
    PyAst *value = parse_test(p, level + 1);
    call->count++;
    if (accept(p, '=')) {
        check_keyword(p, call, value, place);
        call->keywords++;
        PyObject *name = value->kind == AST_Name ? value->Name.id : NULL;
        value = NODE(p, keyword, (Place){0}, name, parse_test(p, level + 1));
    } else if (at(p, KEYWORD_for)) {
        call->generators++;
        value = NODE(p, GeneratorExp, place, value, parse_generators(p, level + 1, parse_or_test));
    } else if (call->keywords || call->node->Call.starargs) {
        hold_fault(p);
        parser_fault(p, place,
                     call->keywords ? "non-keyword arg after keyword arg"
                                    : "only named arguments may follow *expression");
    }
    prefer_fault(p, before);
    return value;
}

static void gather_arguments(Parser *p, int level, CallState *call) {
    PyAst *node = call->node;
    for (bool starred = false; starred || !at(p, ')');) {
        if (at(p, TOKEN_POWER) || (at(p, '*') && !starred)) {
            bool last = at(p, TOKEN_POWER);
            parser_reach(p, level);
            parser_advance(p);
            *(last ? &node->Call.kwargs : &node->Call.starargs) = parse_test(p, level + 1);
            starred = true;
            if (last)
                return;
        } else {
            parser_gather(p, parse_argument(p, level + 1, call));
        }
        if (!accept(p, ','))
            return;
    }
}

PyAst *parse_call(Parser *p, int level, PyAst *function) {
    parser_advance(p);
    Place place = p->token.place;
    CallState call = {NODE(p, Call, place_of(function), function), p->gathered_count};
    Fault before = hold_fault(p);
    gather_arguments(p, level, &call);
    expect(p, ')');
    Fault inside = hold_fault(p);
    if (call.generators && call.count > 1)
        parser_fault(p, place, "Generator expression must be parenthesized if not sole argument");
    if (call.count > MAX_ARGUMENTS)
        parser_fault(p, place, "more than 255 arguments");
    fall_back_on_fault(p, inside);
    prefer_fault(p, before);
    /* Unless there is a fault, the keywords come last. */
    call.node->Call.keywords = parser_collect(p, p->failed ? call.start : p->gathered_count - call.keywords);
    call.node->Call.args = parser_collect(p, call.start);
    return call.node;
}

static PyAst *parse_optional_test(Parser *p, int level) {
    return at_expression(p) ? parse_test(p, level) : NULL;
}

static PyAst *parse_slice(Parser *p, int level) {
    if (at(p, '.') || at(p, ':'))
        parser_reach(p, level);
    if (accept(p, '.')) {
        expect(p, '.');
        expect(p, '.');
        return parser_node(p, AST_Ellipsis, (Place){0});
    }
    PyAst *lower = at(p, ':') ? NULL : parse_test(p, level + 1);
    if (!accept(p, ':'))
        return NODE(p, Index, (Place){0}, lower);
    PyAst *upper = parse_optional_test(p, level + 1), *step = NULL;
    if (at(p, ':')) {
        Place place = p->token.place;
        parser_reach(p, level + 1);
        parser_advance(p);
        if (!(step = parse_optional_test(p, level + 2)))
            step = NODE(p, Name, place, PY_ID(None), AST_Load);
    }
    return NODE(p, Slice, (Place){0}, lower, upper, step);
}

static PyAst *parse_slices(Parser *p, int level) {
    Place place = p->token.place;
    PyAst *first = parse_slice(p, level + 1);
    if (!at(p, ','))
        return first;
    Py_ssize_t start = p->gathered_count;
    parser_gather(p, first);
    while (accept(p, ',') && !at(p, ']'))
        parser_gather(p, parse_slice(p, level + 1));
    PyAstList *slices = parser_collect(p, start);
    for (Py_ssize_t i = 0; i < slices->count; i++)
        if (slices->items[i]->kind != AST_Index)
            return NODE(p, ExtSlice, (Place){0}, slices);
    for (Py_ssize_t i = 0; i < slices->count; i++)
        slices->items[i] = slices->items[i]->Index.value;
    return NODE(p, Index, (Place){0}, NODE(p, Tuple, place, slices, AST_Load));
}

PyAst *parse_primary(Parser *p, int level) {
    for (PyAst *node = parse_atom(p, level);;) {
        if (at(p, '(')) {
            node = parse_call(p, level + 1, node);
        } else if (accept(p, '[')) {
            node = NODE(p, Subscript, place_of(node), node, parse_slices(p, level + 1), AST_Load);
            expect(p, ']');
        } else if (accept(p, '.')) {
            node = NODE(p, Attribute, place_of(node), node, parser_lend_name(p), AST_Load);
        } else {
            return node;
        }
    }
}
