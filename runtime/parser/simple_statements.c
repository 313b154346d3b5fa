/* The statements that fit on a line. Each function gets the level of its statement's own rule. */
#include "runtime/objects/str.h"
#include "runtime/parser/grammar.h"

#include <string.h>

static PyAst *parse_value(Parser *p, int level) {
    return at(p, KEYWORD_yield) ? parse_yield(p, level) : parse_testlist(p, level);
}

static PyAst *parse_augmented(Parser *p, int level, Place place, PyAst *target) {
    PyAstKind op = binary_operator(p->token.operator);
    make_target(p, target, AST_Store, place);
    if (target->kind != AST_Name && target->kind != AST_Attribute && target->kind != AST_Subscript)
        parser_fault(p, place, "illegal expression for augmented assignment");
    parser_advance(p);
    return NODE(p, AugAssign, place, target, op, parse_value(p, level + 1));
}

static PyAst *parse_expression_statement(Parser *p, int level, Place place) {
    PyAst *value = parse_testlist(p, level + 1);
    if (at(p, TOKEN_AUGMENTED))
        return parse_augmented(p, level, place, value);
    if (!at(p, '='))
        return NODE(p, Expr, place, value);
    Py_ssize_t start = p->gathered_count;
    for (Place value_place = place; accept(p, '=');) {
        make_target(p, value, AST_Store, value_place);
        parser_gather(p, value);
        value_place = p->token.place;
        bool bare_yield = at(p, KEYWORD_yield);
        Fault before = hold_fault(p);
        value = parse_value(p, level + 1);
        if (bare_yield && at(p, '=')) {
            hold_fault(p);
            parser_fault(p, value_place, "assignment to yield expression not possible");
        }
        prefer_fault(p, before);
    }
    return NODE(p, Assign, place, parser_collect(p, start), value);
}

static PyAst *parse_print(Parser *p, int level, Place place) {
    PyAst *destination = accept(p, TOKEN_RIGHT_SHIFT) ? parse_test(p, level + 1) : NULL;
    Py_ssize_t start = p->gathered_count;
    bool newline = true;
    for (bool more = destination ? accept(p, ',') : at_expression(p); more;
         more = !newline && at_expression(p)) {
        parser_gather(p, parse_test(p, level + 1));
        newline = !accept(p, ',');
    }
    return NODE(p, Print, place, destination, parser_collect(p, start), newline);
}

static PyAst *parse_after_comma(Parser *p, int level) {
    return accept(p, ',') ? parse_test(p, level) : NULL;
}

static PyAst *parse_raise(Parser *p, int level, Place place) {
    if (!at_expression(p))
        return parser_node(p, AST_Raise, place);
    PyAst *type = parse_test(p, level + 1), *instance = parse_after_comma(p, level + 1);
    return NODE(p, Raise, place, type, instance, parse_after_comma(p, level + 1));
}

static PyAst *parse_exec(Parser *p, int level, Place place) {
    PyAst *body = parse_arithmetic(p, level + 1);
    if (accept(p, KEYWORD_in)) {
        PyAst *globals = parse_test(p, level + 1);
        return NODE(p, Exec, place, body, globals, parse_after_comma(p, level + 1));
    }
    Py_ssize_t count = body->kind == AST_Tuple ? body->Tuple.elts->count : 0;
    if (count != 2 && count != 3)
        return NODE(p, Exec, place, body);
    PyAst **items = body->Tuple.elts->items;
    return NODE(p, Exec, place, items[0], items[1], count == 3 ? items[2] : NULL);
}

static PyAst *parse_global(Parser *p, Place place) {
    Py_ssize_t start = p->gathered_count;
    do
        parser_gather(p, parser_lend_name(p));
    while (accept(p, ','));
    return NODE(p, Global, place, parser_collect(p, start));
}

static PyObject *lend_dotted_name(Parser *p) {
    PyObject *part = parser_lend_name(p);
    if (!at(p, '.'))
        return part;
    Py_AUTO_BUILDER text = {0};
    PyBuilder_AppendText(&text, PyString_AS_STRING(part));
    while (!text.failed && accept(p, '.'))
        PyBuilder_AppendFormat(&text, ".%s", PyString_AS_STRING(parser_lend_name(p)));
    PyObject *name = PyBuilder_Finish(&text);
    if (name && PyString_InternInPlace(&name) < 0)
        Py_CLEAR(name);
    return parser_steal_and_lend(p, name);
}

static PyAst *parse_alias(Parser *p, bool dotted) {
    Place place = p->token.place;
    PyObject *name = dotted ? lend_dotted_name(p) : parser_lend_name(p), *alias = NULL;
    if (accept(p, KEYWORD_as)) {
        place = p->token.place;
        alias = parser_lend_name(p);
    }
    check_bindable(p, alias ? alias : name, place);
    return NODE(p, alias, (Place){0}, name, alias);
}

static PyAst *parse_import(Parser *p, Place place) {
    Py_ssize_t start = p->gathered_count;
    do
        parser_gather(p, parse_alias(p, true));
    while (accept(p, ','));
    return NODE(p, Import, place, parser_collect(p, start));
}

static PyAstList *parse_imported_names(Parser *p) {
    if (accept(p, '*'))
        return parser_list_of(p, NODE(p, alias, (Place){0}, PY_STR("*")));
    bool enclosed = accept(p, '('), comma;
    Place place = p->token.place;
    Py_ssize_t start = p->gathered_count;
    Fault before = hold_fault(p);
    do
        parser_gather(p, parse_alias(p, false));
    while ((comma = accept(p, ',')) && at(p, TOKEN_NAME));
    if (enclosed) {
        expect(p, ')');
    } else if (comma) {
        hold_fault(p);
        parser_fault(p, place, "trailing comma not allowed without surrounding parentheses");
    }
    prefer_fault(p, before);
    return parser_collect(p, start);
}

/* CPython's parser switches features on at any depth, and takes a dotted name or a lone dot for __future__.
 */
static void apply_features(Parser *p, PyObject *module, int dots, const PyAstList *names) {
    if (module ? dots > 0 || (module != PY_ID(__future__) && !strchr(PyString_AS_STRING(module), '.'))
               : dots != 1)
        return;
    for (Py_ssize_t i = 0; i < names->count; i++) {
        PyObject *name = names->items[i]->alias.name;
        p->scanner.flags |= name == PY_ID(with_statement)     ? PyCF_WITH_STATEMENT
                            : name == PY_ID(print_function)   ? PyCF_PRINT_FUNCTION
                            : name == PY_ID(unicode_literals) ? PyCF_UNICODE_LITERALS
                                                              : 0;
    }
}

static PyAst *parse_import_from(Parser *p, Place place) {
    int dots = 0;
    while (accept(p, '.'))
        dots++;
    PyObject *module = dots == 0 || at(p, TOKEN_NAME) ? lend_dotted_name(p) : NULL;
    expect(p, KEYWORD_import);
    PyAstList *names = parse_imported_names(p);
    apply_features(p, module, dots, names);
    return NODE(p, ImportFrom, place, module, names, dots);
}

/* `level` is that of the rule for any small statement. Those that steer control sit one deeper than the rest.
 */
static PyAst *parse_small_statement(Parser *p, int level) {
    Place place = p->token.place;
    if (at_expression(p))
        return parse_expression_statement(p, level + 1, place);
    if (at(p, KEYWORD_yield))
        return NODE(p, Expr, place, parse_yield(p, level + 3));
    if (accept(p, KEYWORD_return))
        return NODE(p, Return, place, at_expression(p) ? parse_testlist(p, level + 3) : NULL);
    if (accept(p, KEYWORD_raise))
        return parse_raise(p, level + 2, place);
    if (accept(p, KEYWORD_print))
        return parse_print(p, level + 1, place);
    if (accept(p, KEYWORD_pass))
        return parser_node(p, AST_Pass, place);
    if (accept(p, KEYWORD_break))
        return parser_node(p, AST_Break, place);
    if (accept(p, KEYWORD_continue))
        return parser_node(p, AST_Continue, place);
    if (accept(p, KEYWORD_import))
        return parse_import(p, place);
    if (accept(p, KEYWORD_from))
        return parse_import_from(p, place);
    if (accept(p, KEYWORD_global))
        return parse_global(p, place);
    if (accept(p, KEYWORD_exec))
        return parse_exec(p, level + 1, place);
    if (accept(p, KEYWORD_del))
        return NODE(p, Delete, place, parse_targets(p, level + 2, AST_Del, &(bool){0}));
    if (!accept(p, KEYWORD_assert))
        return parser_reject(p);
    PyAst *test = parse_test(p, level + 2);
    return NODE(p, Assert, place, test, parse_after_comma(p, level + 2));
}

void gather_simple_statements(Parser *p, int level) {
    do
        parser_gather(p, parse_small_statement(p, level + 1));
    while (accept(p, ';') && !at(p, TOKEN_NEWLINE));
    if (!at(p, TOKEN_NEWLINE))
        parser_reject(p);
}
