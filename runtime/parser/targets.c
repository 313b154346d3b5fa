/* What binds names: targets of assignment and deletion, and parameter lists. */
#include "runtime/objects/str.h"
#include "runtime/parser/grammar.h"

void check_bindable(Parser *p, PyObject *name, Place place) {
    if (name == PY_ID(None) || name == PY_ID(__debug__))
        parser_fault(p, place, "cannot assign to %s", PyString_AS_STRING(name));
}

static const char *const descriptions[AST_KIND_COUNT] = {
    [AST_Lambda] = "lambda",
    [AST_Call] = "function call",
    [AST_BoolOp] = "operator",
    [AST_BinOp] = "operator",
    [AST_UnaryOp] = "operator",
    [AST_GeneratorExp] = "generator expression",
    [AST_Yield] = "yield expression",
    [AST_ListComp] = "list comprehension",
    [AST_SetComp] = "set comprehension",
    [AST_DictComp] = "dict comprehension",
    [AST_Dict] = "literal",
    [AST_Set] = "literal",
    [AST_Num] = "literal",
    [AST_Str] = "literal",
    [AST_Compare] = "comparison",
    [AST_Repr] = "repr",
    [AST_IfExp] = "conditional expression",
    [AST_Tuple] = "()",
};

void make_target(Parser *p, PyAst *node, PyAstKind context, Place place) {
    if (p->failed)
        return;
    if (node->kind == AST_Name || node->kind == AST_Attribute) {
        *(node->kind == AST_Name ? &node->Name.ctx : &node->Attribute.ctx) = context;
        if (context == AST_Store)
            check_bindable(p, node->kind == AST_Name ? node->Name.id : node->Attribute.attr, place);
    } else if (node->kind == AST_Subscript) {
        node->Subscript.ctx = context;
    } else if (node->kind == AST_List || (node->kind == AST_Tuple && node->Tuple.elts->count > 0)) {
        /* The two kinds have the same fields. */
        node->List.ctx = context;
        for (Py_ssize_t i = 0; i < node->List.elts->count; i++)
            make_target(p, node->List.elts->items[i], context, place);
    } else {
        parser_fault(p, place, "can't %s %s", context == AST_Store ? "assign to" : "delete",
                     descriptions[node->kind]);
    }
}

PyAstList *parse_targets(Parser *p, int level, PyAstKind context, bool *has_comma) {
    Py_ssize_t start = p->gathered_count;
    *has_comma = false;
    do {
        Place place = p->token.place;
        PyAst *target = parse_arithmetic(p, level + 1);
        make_target(p, target, context, place);
        parser_gather(p, target);
        *has_comma |= at(p, ',');
    } while (accept(p, ',') && at_expression(p));
    return parser_collect(p, start);
}

PyAst *parse_loop_target(Parser *p, int level) {
    bool has_comma;
    PyAstList *targets = parse_targets(p, level, AST_Store, &has_comma);
    if (p->failed)
        return &p->stand_in;
    return has_comma ? NODE(p, Tuple, place_of(targets->items[0]), targets, AST_Store) : targets->items[0];
}

/* A name, or patterns in parentheses. `wrapped` tells of outer parentheses that make no tuple. */
static PyAst *parse_pattern(Parser *p, int level, bool *wrapped) {
    Place place = p->token.place;
    if (!at(p, TOKEN_NAME) && !at(p, '('))
        return parser_reject(p);
    parser_reach(p, level);
    if (!accept(p, '('))
        return NODE(p, Name, place, parser_lend_name(p), AST_Store);
    place = p->token.place;
    bool inner;
    PyAst *pattern = parse_pattern(p, level + 2, &inner);
    *wrapped = !at(p, ',');
    if (!*wrapped) {
        Py_ssize_t start = p->gathered_count;
        parser_gather(p, pattern);
        while (accept(p, ',') && !at(p, ')'))
            parser_gather(p, parse_pattern(p, level + 2, &inner));
        pattern = NODE(p, Tuple, place, parser_collect(p, start), AST_Store);
    }
    expect(p, ')');
    return pattern;
}

/* `place` is that of the list around the pattern. */
static void check_pattern(Parser *p, const PyAst *pattern, Place place) {
    if (pattern->kind == AST_Name)
        check_bindable(p, pattern->Name.id, place);
    else if (pattern->kind == AST_Tuple)
        for (Py_ssize_t i = 0; i < pattern->Tuple.elts->count; i++)
            check_pattern(p, pattern->Tuple.elts->items[i], place_of(pattern));
}

/* The name after "*" or "**", if that is what comes. */
static PyObject *lend_collector(Parser *p, int level, int stars) {
    if (!at(p, stars))
        return NULL;
    parser_reach(p, level);
    parser_advance(p);
    Place place = p->token.place;
    PyObject *name = parser_lend_name(p);
    check_bindable(p, name, place);
    return name;
}

PyAst *parse_parameters(Parser *p, int level) {
    Place place = p->token.place;
    PyAst *node = parser_node(p, AST_arguments, (Place){0});
    Py_ssize_t start = p->gathered_count, default_count = 0;
    bool more = true;
    while (more && (at(p, TOKEN_NAME) || at(p, '('))) {
        bool wrapped = false;
        PyAst *pattern = parse_pattern(p, level + 1, &wrapped);
        PyAst *value = accept(p, '=') ? parse_test(p, level + 1) : NULL;
        if (value && wrapped)
            parser_fault(p, place, "parenthesized arg with default");
        if (!value && default_count > 0)
            parser_fault(p, place, "non-default argument follows default argument");
        default_count += value != NULL;
        check_pattern(p, pattern, place);
        if (pattern->kind == AST_Name)
            pattern->Name.ctx = AST_Param;
        parser_gather(p, pattern);
        parser_gather(p, value);
        more = accept(p, ',');
    }
    parser_collect_pairs(p, start, &node->arguments.args, &node->arguments.defaults);
    if (!p->failed && node->arguments.defaults->count > 0) {
        PyAstList *defaults = node->arguments.defaults;
        for (Py_ssize_t i = 0; i < default_count; i++)
            defaults->items[i] = defaults->items[defaults->count - default_count + i];
        defaults->count = default_count;
    }
    if (more && (node->arguments.vararg = lend_collector(p, level, '*'))) {
        more = accept(p, ',');
        if (more && !at(p, TOKEN_POWER))
            parser_reject(p);
    }
    if (more)
        node->arguments.kwarg = lend_collector(p, level, TOKEN_POWER);
    return node;
}
