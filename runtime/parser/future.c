#include "runtime/objects/str.h"
#include "runtime/parser/parser.h"

static int read_features(const PyTree *tree, const PyAst *statement, PyFuture *future) {
    static const struct {
        const char *name;
        int flag;
    } features[] = {
        {"nested_scopes", 0},
        {"generators", 0},
        {"division", PyCF_DIVISION},
        {"absolute_import", PyCF_ABSOLUTE_IMPORT},
        {"with_statement", PyCF_WITH_STATEMENT},
        {"print_function", PyCF_PRINT_FUNCTION},
        {"unicode_literals", PyCF_UNICODE_LITERALS},
    };
    const PyAstList *names = statement->ImportFrom.names;
    for (Py_ssize_t i = 0; i < names->count; i++) {
        PyObject *name = names->items[i]->alias.name;
        int known = 0;
        while (known < Py_COUNT(features) && !PyString_EqualsText(name, features[known].name))
            known++;
        if (name == PY_ID(braces))
            return PyTree_ScopeError(tree, statement->lineno, "not a chance");
        if (known == Py_COUNT(features))
            return PyTree_ScopeError(tree, statement->lineno, "future feature %.100s is not defined",
                                     PyString_AS_STRING(name));
        future->features |= features[known].flag;
    }
    future->lineno = statement->lineno;
    return 0;
}

int PyFuture_Find(const PyTree *tree, PyFuture *future) {
    *future = (PyFuture){0, -1};
    if (tree->root->kind != AST_Module && tree->root->kind != AST_Interactive)
        return 0;
    /* The two kinds have the same fields. */
    const PyAstList *body = tree->root->Module.body;
    bool too_late = false, has_docstring = false;
    for (Py_ssize_t i = 0; i < body->count; i++) {
        const PyAst *statement = body->items[i];
        /* The compiler tells a late one by its line, so the rest of the last line is looked at here. */
        if (too_late && statement->lineno > body->items[i - 1]->lineno)
            break;
        if (statement->kind == AST_ImportFrom && statement->ImportFrom.module == PY_ID(__future__)) {
            if (too_late)
                return PyTree_ScopeError(tree, statement->lineno,
                                         "from __future__ imports must occur at the beginning of the file");
            if (read_features(tree, statement, future) < 0)
                return -1;
        } else if (statement->kind == AST_Expr && statement->Expr.value->kind == AST_Str && !has_docstring) {
            has_docstring = true;
        } else {
            too_late = true;
        }
    }
    return 0;
}
