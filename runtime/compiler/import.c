/* Code for the two import statements. */
#include "runtime/compiler/unit.h"
#include "runtime/objects/int.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

#include <string.h>

/* A level of -1 tries the package first and then the top. */
static void emit_level(Compiler *c, int level) {
    if (!failed())
        Unit_EmitConstantStealing(
            c, PyInt_FromLong(level || c->future.features & PyCF_ABSOLUTE_IMPORT ? level : -1));
}

static void emit_binding(Compiler *c, const PyAst *alias) {
    if (!failed())
        Unit_EmitVariable(c, Name_LendImported(c->tree, alias), AST_Store);
}

/* Goes from the package on the stack to its innermost module. */
static void emit_descent(Compiler *c, const char *dotted_name) {
    for (const char *dot = strchrnul(dotted_name, '.'); *dot && !failed();) {
        const char *part = dot + 1;
        dot = strchrnul(part, '.');
        Unit_EmitExactName(c, LOAD_ATTR, Name_LendPart(c->tree, part, dot - part));
    }
}

void Compile_Import(Compiler *c, const PyAst *node) {
    for (Py_ssize_t i = 0; i < node->Import.names->count; i++) {
        const PyAst *alias = node->Import.names->items[i];
        emit_level(c, 0);
        Unit_EmitConstant(c, Py_None);
        Unit_EmitName(c, IMPORT_NAME, alias->alias.name);
        if (alias->alias.asname)
            emit_descent(c, PyString_AS_STRING(alias->alias.name));
        emit_binding(c, alias);
    }
}

void Compile_ImportFrom(Compiler *c, const PyAst *node) {
    const PyAstList *aliases = node->ImportFrom.names;
    PyObject *module = node->ImportFrom.module;
    if (module == PY_ID(__future__) && node->lineno > c->future.lineno)
        return Unit_Error(c, "from __future__ imports must occur at the beginning of the file");
    emit_level(c, node->ImportFrom.level);
    PyObject *names = failed() ? NULL : PyTuple_New(aliases->count);
    for (Py_ssize_t i = 0; names && i < aliases->count; i++)
        PyTuple_ITEMS(names)[i] = Py_NewRef(aliases->items[i]->alias.name);
    Unit_EmitConstantStealing(c, names);
    Unit_EmitName(c, IMPORT_NAME, module ? module : PY_STR(""));
    if (aliases->count > 0 && aliases->items[0]->alias.name == PY_STR("*"))
        return Unit_Emit(c, IMPORT_STAR, 0);
    for (Py_ssize_t i = 0; i < aliases->count; i++) {
        Unit_EmitName(c, IMPORT_FROM, aliases->items[i]->alias.name);
        emit_binding(c, aliases->items[i]);
    }
    Unit_Emit(c, POP_TOP, 0);
}
