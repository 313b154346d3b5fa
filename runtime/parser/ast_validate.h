/* The rules of a parsed tree that the node table cannot state. CPython checks few of them, and crashes or
 * makes unsound code where they are broken. */
#pragma once

#include "runtime/parser/ast.h"

/* ValueError for a tree that breaks one. */
int PyTree_Validate(const PyTree *tree);
/* Call on refusing a tree that CPython would compile, or crash on. Returns -1. */
int PyTree_FlagMalformed(void);
