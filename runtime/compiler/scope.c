/* Notes how each scope uses each name. The order of the visits decides which error comes first. */
#include "runtime/compiler/scope.h"

#include "runtime/compiler/chain.h"
#include "runtime/core/errors.h"
#include "runtime/objects/str.h"
#include "runtime/parser/parser.h"

typedef struct {
    PyTree *tree;
    Scopes *scopes;
    Scope *scope;
    PyObject *class_name;
    Chain chain;
} Walker;

static int visit(void *walker, PyAst *node);

static int visit_maybe(Walker *w, PyAst *node) {
    return node ? visit(w, node) : 0;
}

static int visit_all(Walker *w, const PyAstList *nodes) {
    for (Py_ssize_t i = 0; i < nodes->count; i++)
        if (visit(w, nodes->items[i]) < 0)
            return -1;
    return 0;
}

static int enter(Walker *w, const PyAst *node, ScopeType type, PyObject *name, int lineno) {
    Scope *parent = w->scope, *scope = PyTree_Alloc(w->tree, sizeof(Scope));
    if (!scope)
        return -1;
    *scope = (Scope){node, name, type, lineno, .parent = parent};
    if (parent) {
        scope->nested = parent->nested || parent->type == TYPE_FUNCTION;
        *(parent->last_child ? &parent->last_child->sibling : &parent->first_child) = scope;
        parent->last_child = scope;
    }
    w->scope = scope;
    w->scopes->count++;
    return 0;
}

static int leave(Walker *w) {
    w->scope = w->scope->parent;
    return 0;
}

/* Returns the flags that the symbol had before. */
static int add_flag(Walker *w, Scope *scope, PyObject *mangled, int flag) {
    int number = Roster_AddName(&scope->symbols, w->tree, mangled);
    if (number < 0)
        return -1;
    int before = scope->symbols.entries[number].data;
    scope->symbols.entries[number].data |= flag;
    return before;
}

/* The same for a name as it is written. NULL passes an exception on. */
static int define(Walker *w, PyObject *name, int flag) {
    PyObject *mangled = name ? Name_LendMangled(w->tree, w->class_name, name) : NULL;
    int before = mangled ? add_flag(w, w->scope, mangled, flag) : -1;
    if (before < 0)
        return -1;
    if (flag & before & DEF_PARAM)
        return PyTree_ScopeError(w->tree, w->scope->lineno, "duplicate argument '%s' in function definition",
                                 PyString_AS_STRING(name));
    if (flag == DEF_PARAM && Roster_AddName(&w->scope->locals, w->tree, mangled) < 0)
        return -1;
    if (flag == DEF_GLOBAL && add_flag(w, w->scopes->top, mangled, flag) < 0)
        return -1;
    return before;
}

/* A warning that the filters turn into an exception becomes a SyntaxError. */
static int warn(Walker *w, int lineno, const char *message) {
    if (PyErr_WarnExplicit(PyExc_SyntaxWarning, message, w->tree->filename, lineno) == 0)
        return 0;
    return PyErr_Catch(PyExc_SyntaxWarning) ? PyTree_ScopeError(w->tree, lineno, "%s", message) : -1;
}

static int define_parameters(Walker *w, const PyAstList *parameters, bool outermost) {
    for (Py_ssize_t i = 0; i < parameters->count; i++) {
        const PyAst *parameter = parameters->items[i];
        if (parameter->kind == AST_Name && define(w, parameter->Name.id, DEF_PARAM) < 0)
            return -1;
        if (parameter->kind == AST_Tuple && outermost &&
            define(w, Name_LendHidden(w->tree, i), DEF_PARAM) < 0)
            return -1;
    }
    return 0;
}

static int define_unpacked_parameters(Walker *w, const PyAstList *parameters) {
    for (Py_ssize_t i = 0; i < parameters->count; i++) {
        const PyAst *tuple = parameters->items[i];
        if (tuple->kind == AST_Tuple &&
            (Py_CheckStack() < 0 || define_parameters(w, tuple->Tuple.elts, false) < 0 ||
             define_unpacked_parameters(w, tuple->Tuple.elts) < 0))
            return -1;
    }
    return 0;
}

static int enter_function(Walker *w, const PyAst *node, PyObject *name, const PyAst *arguments) {
    PyObject *vararg = arguments->arguments.vararg, *kwarg = arguments->arguments.kwarg;
    if (enter(w, node, TYPE_FUNCTION, name, node->lineno) < 0 ||
        define_parameters(w, arguments->arguments.args, true) < 0 ||
        (vararg && define(w, vararg, DEF_PARAM) < 0) || (kwarg && define(w, kwarg, DEF_PARAM) < 0))
        return -1;
    w->scope->varargs = vararg;
    w->scope->varkeywords = kwarg;
    return define_unpacked_parameters(w, arguments->arguments.args);
}

static int visit_function(Walker *w, const PyAst *node) {
    const PyAst *arguments = node->FunctionDef.args;
    if (define(w, node->FunctionDef.name, DEF_LOCAL) < 0 || visit_all(w, arguments->arguments.defaults) < 0 ||
        visit_all(w, node->FunctionDef.decorator_list) < 0 ||
        enter_function(w, node, node->FunctionDef.name, arguments) < 0 ||
        visit_all(w, node->FunctionDef.body) < 0)
        return -1;
    return leave(w);
}

static int visit_lambda(Walker *w, const PyAst *node) {
    if (visit_all(w, node->Lambda.args->arguments.defaults) < 0 ||
        enter_function(w, node, PY_ID(lambda), node->Lambda.args) < 0 || visit(w, node->Lambda.body) < 0)
        return -1;
    return leave(w);
}

static int visit_class(Walker *w, const PyAst *node) {
    PyObject *name = node->ClassDef.name, *outer_name = w->class_name;
    if (define(w, name, DEF_LOCAL) < 0 || visit_all(w, node->ClassDef.bases) < 0 ||
        visit_all(w, node->ClassDef.decorator_list) < 0 || enter(w, node, TYPE_CLASS, name, node->lineno) < 0)
        return -1;
    w->class_name = name;
    if (visit_all(w, node->ClassDef.body) < 0)
        return -1;
    w->class_name = outer_name;
    return leave(w);
}

/* `value` is a dict comprehension's, or NULL. */
static int visit_comprehension(Walker *w, const PyAst *node, PyObject *name, const PyAstList *loops,
                               PyAst *element, PyAst *value) {
    const PyAst *first = loops->items[0];
    if (visit(w, first->comprehension.iter) < 0 || enter(w, node, TYPE_FUNCTION, name, 0) < 0 ||
        define(w, Name_LendHidden(w->tree, 0), DEF_PARAM) < 0)
        return -1;
    w->scope->generator = node->kind == AST_GeneratorExp;
    /* No instruction uses this variable, but CPython's symtable module shows it. */
    if (!w->scope->generator && define(w, PY_STR("_[1]"), DEF_LOCAL) < 0)
        return -1;
    if (visit(w, first->comprehension.target) < 0 || visit_all(w, first->comprehension.ifs) < 0)
        return -1;
    for (Py_ssize_t i = 1; i < loops->count; i++)
        if (visit(w, loops->items[i]) < 0)
            return -1;
    return visit_maybe(w, value) < 0 || visit(w, element) < 0 ? -1 : leave(w);
}

static int visit_global(Walker *w, const PyAst *node) {
    for (Py_ssize_t i = 0; i < node->Global.names->count; i++) {
        PyObject *name = node->Global.names->items[i];
        int before = define(w, name, DEF_GLOBAL);
        if (before < 0)
            return -1;
        if (!(before & (DEF_LOCAL | USE)))
            continue;
        Py_AUTO PyObject *message =
            PyString_FromFormat("name '%.400s' is %s global declaration", PyString_AS_STRING(name),
                                before & DEF_LOCAL ? "assigned to before" : "used prior to");
        if (!message || warn(w, node->lineno, PyString_AS_STRING(message)) < 0)
            return -1;
    }
    return 0;
}

static void deoptimize(Scope *scope, int reason, int lineno) {
    scope->unoptimized |= reason;
    if (!scope->unoptimized_lineno)
        scope->unoptimized_lineno = lineno;
}

static int visit_import(Walker *w, const PyAstList *aliases, int lineno) {
    for (Py_ssize_t i = 0; i < aliases->count; i++) {
        PyObject *name = Name_LendImported(w->tree, aliases->items[i]);
        if (name != PY_STR("*")) {
            if (define(w, name, DEF_IMPORT) < 0)
                return -1;
            continue;
        }
        if (w->scope->type != TYPE_MODULE &&
            warn(w, w->scope->lineno, "import * only allowed at module level") < 0)
            return -1;
        deoptimize(w->scope, OPT_IMPORT_STAR, lineno);
    }
    return 0;
}

/* `trait` is the scope's returns_value or generator. */
static int visit_result(Walker *w, PyAst *node, bool *trait) {
    if (PyAst_VisitChildren(node, visit, w) < 0)
        return -1;
    *trait = true;
    if (w->scope->generator && w->scope->returns_value)
        return PyTree_ScopeError(w->tree, node->lineno, "'return' with argument inside generator");
    return 0;
}

static int visit_if(Walker *w, const PyAst *node) {
    for (;; node = Chain_Elif(node)) {
        if (visit(w, node->If.test) < 0 || visit_all(w, node->If.body) < 0)
            return -1;
        if (!Chain_Elif(node))
            return visit_all(w, node->If.orelse);
    }
}

static int visit_rest_of_link(Walker *w, const PyAst *link) {
    if (link->kind == AST_BinOp)
        return visit(w, link->BinOp.right);
    if (link->kind == AST_Subscript)
        return visit(w, link->Subscript.slice);
    if (link->kind == AST_Call &&
        (visit_all(w, link->Call.args) < 0 || visit_all(w, link->Call.keywords) < 0 ||
         visit_maybe(w, link->Call.starargs) < 0 || visit_maybe(w, link->Call.kwargs) < 0))
        return -1;
    return 0;
}

static int visit_chain(Walker *w, PyAst *node) {
    Py_ssize_t base = w->chain.count;
    for (PyAst *next; (next = Chain_Next(node)); node = next)
        if (Chain_Push(&w->chain, node) < 0)
            return -1;
    int status = visit(w, node);
    while (status == 0 && w->chain.count > base)
        status = visit_rest_of_link(w, w->chain.items[--w->chain.count]);
    return status;
}

static int visit(void *walker, PyAst *node) {
    Walker *w = walker;
    if (Py_CheckStack() < 0)
        return -1;
    switch (node->kind) {
    case AST_Name:
        return define(w, node->Name.id, node->Name.ctx == AST_Load ? USE : DEF_LOCAL) < 0 ? -1 : 0;
    case AST_Num:
    case AST_Str:
        return 0;
    case AST_FunctionDef:
        return visit_function(w, node);
    case AST_Lambda:
        return visit_lambda(w, node);
    case AST_ClassDef:
        return visit_class(w, node);
    case AST_GeneratorExp:
        return visit_comprehension(w, node, PY_ID(genexpr), node->GeneratorExp.generators,
                                   node->GeneratorExp.elt, NULL);
    case AST_SetComp:
        return visit_comprehension(w, node, PY_ID(setcomp), node->SetComp.generators, node->SetComp.elt,
                                   NULL);
    case AST_DictComp:
        return visit_comprehension(w, node, PY_ID(dictcomp), node->DictComp.generators, node->DictComp.key,
                                   node->DictComp.value);
    case AST_Global:
        return visit_global(w, node);
    case AST_Import:
        return visit_import(w, node->Import.names, node->lineno);
    case AST_ImportFrom:
        return visit_import(w, node->ImportFrom.names, node->lineno);
    case AST_Return:
        return node->Return.value ? visit_result(w, node, &w->scope->returns_value) : 0;
    case AST_Yield:
        return visit_result(w, node, &w->scope->generator);
    case AST_If:
        return visit_if(w, node);
    case AST_TryExcept:
        if (visit_all(w, node->TryExcept.body) < 0 || visit_all(w, node->TryExcept.orelse) < 0)
            return -1;
        return visit_all(w, node->TryExcept.handlers);
    case AST_Exec:
        deoptimize(w->scope, node->Exec.globals ? OPT_EXEC : OPT_BARE_EXEC, node->lineno);
        return PyAst_VisitChildren(node, visit, w);
    default:
        return Chain_Next(node) ? visit_chain(w, node) : PyAst_VisitChildren(node, visit, w);
    }
}

int Scopes_Build(Scopes *scopes, PyTree *tree) {
    Walker w = {tree, scopes};
    if (enter(&w, tree->root, TYPE_MODULE, PY_ID(top), 0) < 0)
        return -1;
    scopes->top = w.scope;
    scopes->top->unoptimized = OPT_TOPLEVEL;
    int status = visit(&w, tree->root);
    PyMem_Free(w.chain.items);
    return status < 0 ? -1 : Scopes_Resolve(scopes, tree);
}
