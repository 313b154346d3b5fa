/* a+b+c and a.b(c)[d] lean to the left as far as the source is long. The passes go down such a chain in a
 * loop, keeping its links on a stack of their own, and so need no C stack for it. */
#pragma once

#include "runtime/core/memory.h"
#include "runtime/parser/ast.h"

typedef struct {
    PyAst **items;
    Py_ssize_t count, capacity;
} Chain;

/* The operand that a link evaluates first, or NULL if the node is no link. */
static inline PyAst *Chain_Next(const PyAst *node) {
    switch (node->kind) {
    case AST_BinOp:
        return node->BinOp.left;
    case AST_Attribute:
        return node->Attribute.value;
    case AST_Call:
        return node->Call.func;
    case AST_Subscript:
        return node->Subscript.value;
    default:
        return NULL;
    }
}

static inline int Chain_Push(Chain *chain, PyAst *link) {
    if (PyMem_Reserve(chain->items, chain->capacity, chain->count + 1) < 0)
        return -1;
    chain->items[chain->count++] = link;
    return 0;
}

/* The `elif` that follows an `if`, or NULL. */
static inline PyAst *Chain_Elif(const PyAst *node) {
    const PyAstList *orelse = node->If.orelse;
    return orelse->count == 1 && orelse->items[0]->kind == AST_If ? orelse->items[0] : NULL;
}
