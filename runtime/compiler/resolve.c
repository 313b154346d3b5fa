/* Decides where each name lives, from the outermost scope inwards. */
#include "runtime/compiler/scope.h"
#include "runtime/core/errors.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/parser/parser.h"

static Scope **bucket_of(const Scopes *scopes, const PyAst *node) {
    return &scopes->buckets[((uintptr_t)node * 0x9e3779b97f4a7c15 >> 32) % scopes->count];
}

PY_UNTRACED Scope *Scopes_Find(const Scopes *scopes, const PyAst *node) {
    Scope *scope = *bucket_of(scopes, node);
    while (scope->node != node)
        scope = scope->same_bucket;
    return scope;
}

PyObject *Scope_SymbolDict(const Scope *scope) {
    Py_AUTO PyObject *dict = PyDict_New();
    for (int i = 0; dict && i < scope->symbols.count; i++) {
        Py_AUTO PyObject *flags = PyInt_FromLong(scope->symbols.entries[i].data);
        if (!flags || PyDict_SetItem(dict, scope->symbols.entries[i].object, flags) < 0)
            return NULL;
    }
    return take(dict);
}

static void set_home(RosterEntry *symbol, Home home) {
    symbol->data = (symbol->data & ~(SCOPE_MASK << SCOPE_OFF)) | home << SCOPE_OFF;
}

static bool is_global_parameter(long flags) {
    return (flags & DEF_GLOBAL) && (flags & DEF_PARAM);
}

/* Of several such names, CPython blames the first in the order of a dict. */
static int refuse_global_parameter(PyTree *tree, const Scope *scope) {
    Py_AUTO PyObject *symbols = Scope_SymbolDict(scope);
    PyObject *name, *flags;
    for (Py_ssize_t at = 0; symbols && PyDict_LendNext(symbols, &at, &name, &flags);)
        if (is_global_parameter(PyInt_AS_LONG(flags)))
            return PyTree_ScopeError(tree, scope->lineno, "name '%s' is local and global",
                                     PyString_AS_STRING(name));
    return -1;
}

/* The nearest scope around this one that binds the name for inner scopes or declares it global, or NULL. */
static Scope *find_owner(const Scope *scope, PyObject *name) {
    for (Scope *outer = scope->parent; outer; outer = outer->parent) {
        int decisive = outer->type == TYPE_FUNCTION ? DEF_GLOBAL | DEF_BOUND : DEF_GLOBAL;
        if (outer->type != TYPE_CLASS && (Scope_Flags(outer, name) & decisive))
            return outer;
    }
    return NULL;
}

/* Makes the name a cell of `owner`, which each scope on the way to `user` hands on. */
static int share_cell(PyTree *tree, Scope *owner, const Scope *user, PyObject *name) {
    set_home(&owner->symbols.entries[Roster_FindName(&owner->symbols, name)], CELL);
    for (Scope *between = user->parent; between != owner; between = between->parent) {
        int number = Roster_AddName(&between->symbols, tree, name);
        if (number < 0)
            return -1;
        RosterEntry *symbol = &between->symbols.entries[number];
        if (symbol->data & (DEF_BOUND | DEF_GLOBAL))
            symbol->data |= DEF_FREE_CLASS;
        else
            set_home(symbol, FREE);
    }
    return 0;
}

static int resolve_symbol(PyTree *tree, Scope *scope, RosterEntry *symbol) {
    if (is_global_parameter(symbol->data))
        return refuse_global_parameter(tree, scope);
    if (symbol->data & (DEF_GLOBAL | DEF_BOUND)) {
        set_home(symbol, symbol->data & DEF_GLOBAL ? GLOBAL_EXPLICIT : LOCAL);
        return 0;
    }
    Scope *owner = scope->nested ? find_owner(scope, symbol->object) : NULL;
    bool is_free = owner && !(Scope_Flags(owner, symbol->object) & DEF_GLOBAL);
    /* A name that nothing declares might be bound by an `exec` in an outer function. */
    scope->has_free |= is_free || (scope->nested && !owner);
    set_home(symbol, is_free ? FREE : GLOBAL_IMPLICIT);
    return is_free ? share_cell(tree, owner, scope, symbol->object) : 0;
}

/* Names that appear only at run time cannot take part in closures. */
static int check_unoptimized(PyTree *tree, const Scope *scope) {
    if (scope->type != TYPE_FUNCTION || !(scope->unoptimized & ~OPT_EXEC) ||
        !(scope->has_free || scope->child_has_free))
        return 0;
    const char *name = PyString_AS_STRING(scope->name);
    const char *why =
        scope->child_has_free ? "contains a nested function with free variables" : "is a nested function";
    if (scope->unoptimized == OPT_IMPORT_STAR || scope->unoptimized == OPT_BARE_EXEC)
        return PyTree_ScopeError(
            tree, scope->unoptimized_lineno, "%s is not allowed in function '%.100s' because it %s",
            scope->unoptimized == OPT_IMPORT_STAR ? "import *" : "unqualified exec", name, why);
    return PyTree_ScopeError(tree, scope->unoptimized_lineno,
                             "function '%.100s' uses import * and bare exec, which are illegal because it %s",
                             name, why);
}

static int resolve_scope(Scopes *scopes, PyTree *tree, Scope *scope, long depth) {
    if (Py_CheckStack() < 0 || Py_Charge(depth * scope->symbols.count / 16) < 0)
        return -1;
    scope->same_bucket = Py_Exchange(bucket_of(scopes, scope->node), scope);
    for (int i = 0; i < scope->symbols.count; i++)
        if (resolve_symbol(tree, scope, &scope->symbols.entries[i]) < 0)
            return -1;
    for (Scope *child = scope->first_child; child; child = child->sibling) {
        if (resolve_scope(scopes, tree, child, depth + 1) < 0)
            return -1;
        scope->child_has_free |= child->has_free || child->child_has_free;
    }
    return check_unoptimized(tree, scope);
}

int Scopes_Resolve(Scopes *scopes, PyTree *tree) {
    scopes->buckets = PyTree_Alloc(tree, scopes->count * sizeof(Scope *));
    return scopes->buckets ? resolve_scope(scopes, tree, scopes->top, 0) : -1;
}
