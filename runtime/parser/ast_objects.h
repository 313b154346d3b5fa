/* Trees as instances of the `_ast` classes, for compile(). The classes are made once in each run that needs
 * them. A tree made from objects is validated, so that it keeps every rule that a parsed tree keeps: each
 * context fits its place, paired lists are equally long, and no list that the grammar fills is empty, though
 * a block of statements may be. */
#pragma once

#include "runtime/parser/parser.h"

/* Whether the object is an instance of _ast.AST. */
bool PyAST_Check(PyObject *op);
PyObject *PyAST_FromTree(const PyTree *tree);
/* Fills in an empty tree. TypeError unless `op` is the kind of root that `mode` needs. */
int PyAST_ToTree(PyObject *op, PyParseMode mode, const char *filename, PyTree *tree);
