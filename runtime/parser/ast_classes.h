/* The `_ast` classes, for the conversions in both directions. */
#pragma once

#include "runtime/parser/ast.h"

typedef struct {
    const char *name;
    bool located;
} PyAstFamilyInfo;

extern const PyAstFamilyInfo py_ast_families[AST_FAMILY_none];
extern PyTypeObject PyAST_Type;

/* Makes the classes, unless this run has them. The functions after it need that. */
int PyAST_MakeClasses(void);
PyObject *PyAST_LendClass(PyAstKind kind);
PyObject *PyAST_LendFamilyClass(PyAstFamily family);
PyObject *PyAST_LendFieldName(PyAstKind kind, int index);
/* The one instance that stands for an operator or a context. */
PyObject *PyAST_LendTag(PyAstKind kind);
