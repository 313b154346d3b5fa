/* Scopes and their symbols. One pass over the tree notes how each scope uses each name (scope.c); a second,
 * over the scopes, decides where each name lives (resolve.c). All memory is the tree's. The numbers are the
 * ones that the module `_symtable` shows. */
#pragma once

#include "runtime/compiler/roster.h"

typedef enum { TYPE_FUNCTION, TYPE_CLASS, TYPE_MODULE } ScopeType;

/* A symbol's flags. */
enum {
    DEF_GLOBAL = 1,
    DEF_LOCAL = 2,
    DEF_PARAM = 4,
    USE = 8,
    DEF_FREE = 16,
    DEF_FREE_CLASS = 32, /* a class has the name itself, and also hands on an outer cell of that name */
    DEF_IMPORT = 64,
    DEF_BOUND = DEF_LOCAL | DEF_PARAM | DEF_IMPORT,
    SCOPE_OFF = 11, /* the Home lies above the flags */
    SCOPE_MASK = 7,
};

typedef enum { UNRESOLVED, LOCAL, GLOBAL_EXPLICIT, GLOBAL_IMPLICIT, FREE, CELL } Home;

/* Why a scope's names cannot all be known. */
enum { OPT_IMPORT_STAR = 1, OPT_EXEC = 2, OPT_BARE_EXEC = 4, OPT_TOPLEVEL = 8 };

typedef struct Scope Scope;
struct Scope {
    const PyAst *node;
    PyObject *name;
    ScopeType type;
    int lineno;
    int unoptimized, unoptimized_lineno;
    Roster symbols; /* by mangled name, with the flags as data */
    Roster locals;  /* the parameters; code generation adds the other fast locals */
    bool nested;    /* inside a function */
    bool generator, returns_value, varargs, varkeywords;
    bool has_free, child_has_free;
    Scope *parent, *first_child, *last_child, *sibling;
    Scope *same_bucket;
};

typedef struct {
    Scope *top;
    Scope **buckets; /* by the address of the node */
    size_t count;
} Scopes;

int Scopes_Build(Scopes *scopes, PyTree *tree);
/* The second pass, which Scopes_Build calls. */
int Scopes_Resolve(Scopes *scopes, PyTree *tree);
Scope *Scopes_Find(const Scopes *scopes, const PyAst *node);

static inline Home Symbol_Home(int flags) {
    return flags >> SCOPE_OFF & SCOPE_MASK;
}

/* 0 if the scope does not know the name. */
static inline int Scope_Flags(const Scope *scope, PyObject *name) {
    int number = Roster_FindName(&scope->symbols, name);
    return number < 0 ? 0 : scope->symbols.entries[number].data;
}

/* The symbols as a dict of their flags. */
PyObject *Scope_SymbolDict(const Scope *scope);

/* These lend interned names that the tree keeps. */
PyObject *Name_LendMangled(PyTree *tree, PyObject *class_name, PyObject *name);
PyObject *Name_LendPart(PyTree *tree, const char *text, Py_ssize_t size);
/* The variable that an import binds. */
PyObject *Name_LendImported(PyTree *tree, const PyAst *alias);
/* The hidden parameter at this position: ".0". */
PyObject *Name_LendHidden(PyTree *tree, Py_ssize_t position);
