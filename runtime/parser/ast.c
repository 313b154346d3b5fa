#include "runtime/parser/ast.h"

#include "runtime/core/errors.h"
#include "runtime/core/memory.h"

const PyAstKindInfo py_ast_kinds[AST_KIND_COUNT] = {
#define PY_FIELD(shape, family, name) {#name, AST_SHAPE_##shape, AST_FAMILY_##family},
#define PY_NODE(family, name, fields) {#name, AST_FAMILY_##family, {fields}},
#define PY_LEAF(family, name) {#name, AST_FAMILY_##family},
#include "runtime/parser/ast.def"
};

int PyAst_VisitChildren(PyAst *node, int (*visit)(void *context, PyAst *child), void *context) {
    const PyAstField *fields = py_ast_kinds[node->kind].fields;
    for (int i = 0; fields[i].name; i++) {
        if (fields[i].shape == AST_SHAPE_LIST) {
            PyAstList *list = *(PyAstList **)PyAst_Field(node, i);
            for (Py_ssize_t k = 0; k < list->count; k++)
                if (visit(context, list->items[k]) < 0)
                    return -1;
        } else if (fields[i].shape == AST_SHAPE_NODE || fields[i].shape == AST_SHAPE_MAYBE) {
            PyAst *child = *(PyAst **)PyAst_Field(node, i);
            if (child && visit(context, child) < 0)
                return -1;
        }
    }
    return 0;
}

struct PyTreeBlock {
    struct PyTreeBlock *previous;
    size_t size;
    char bytes[];
};

enum { FIRST_BLOCK = 2048, LARGEST_BLOCK = 65536 };

void PyTree_Release(PyTree *tree) {
    for (Py_ssize_t i = 0; i < tree->object_count; i++)
        Py_DECREF(tree->objects[i]);
    PyMem_Free(tree->objects);
    while (tree->blocks)
        PyMem_Free(Py_Exchange(&tree->blocks, tree->blocks->previous));
    *tree = (PyTree){0};
}

void *PyTree_Alloc(PyTree *tree, size_t size) {
    size = (size + sizeof(void *) - 1) & -sizeof(void *);
    if (size > tree->room) {
        size_t usual = tree->blocks ? Py_MIN(2 * tree->blocks->size, LARGEST_BLOCK) : FIRST_BLOCK;
        size_t room = Py_MAX(size, usual);
        struct PyTreeBlock *block = PyMem_Calloc(1, sizeof *block + room);
        if (!block)
            return NULL;
        *block = (struct PyTreeBlock){tree->blocks, room};
        tree->blocks = block;
        tree->free = block->bytes;
        tree->room = room;
    }
    tree->room -= size;
    return Py_Exchange(&tree->free, tree->free + size);
}

static PyAstList empty_sequence;

PyAst *PyTree_NewNode(PyTree *tree, PyAstKind kind, int lineno, int col_offset) {
    PyAst *node = PyTree_Alloc(tree, sizeof *node);
    if (!node)
        return NULL;
    node->kind = kind;
    node->lineno = lineno;
    node->col_offset = col_offset;
    const PyAstField *fields = py_ast_kinds[kind].fields;
    for (int i = 0; fields[i].name; i++) {
        PyAstShape shape = fields[i].shape;
        if (shape == AST_SHAPE_LIST || shape == AST_SHAPE_NAMES || shape == AST_SHAPE_TAGS)
            *(void **)PyAst_Field(node, i) = &empty_sequence;
    }
    return node;
}

void *PyTree_NewSequence(PyTree *tree, Py_ssize_t count) {
    if (count == 0)
        return &empty_sequence;
    PyAstList *list = PyTree_Alloc(tree, sizeof *list + count * sizeof list->items[0]);
    if (list)
        list->count = count;
    return list;
}

PyObject *PyTree_StealAndLend(PyTree *tree, PyObject *op) {
    Py_AUTO PyObject *held = op;
    if (!op || PyMem_Reserve(tree->objects, tree->object_capacity, tree->object_count + 1) < 0)
        return NULL;
    return tree->objects[tree->object_count++] = take(held);
}
