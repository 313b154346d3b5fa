/* The syntax tree. One table, ast.def, gives the kinds, their C fields, the walker and the `_ast` classes.
 *
 * Every node is a PyAst, with its fields under its kind's name: node->BinOp.left, node->BinOp.op == AST_Add.
 * All memory and objects of a tree belong to its PyTree and go with it at once. A chain such as a+b+c+... or
 * elif after elif makes a tree as deep as the source is long, so whatever recurses must call Py_CheckStack.
 */
#pragma once

#include "runtime/core/object.h"

typedef enum {
#define PY_NODE(family, name, fields) AST_##name,
#define PY_LEAF(family, name) AST_##name,
#include "runtime/parser/ast.def"
#undef PY_NODE
#undef PY_LEAF
    AST_KIND_COUNT
} PyAstKind;

/* X(family, whether its nodes have a line and a column) */
#define PY_AST_FAMILIES(X)                                                                                   \
    X(mod, false)                                                                                            \
    X(stmt, true)                                                                                            \
    X(expr, true)                                                                                            \
    X(expr_context, false)                                                                                   \
    X(slice, false)                                                                                          \
    X(boolop, false)                                                                                         \
    X(operator, false)                                                                                       \
    X(unaryop, false)                                                                                        \
    X(cmpop, false)                                                                                          \
    X(comprehension, false) X(excepthandler, true) X(arguments, false) X(keyword, false) X(alias, false)

#define PY_AST_FAMILY(name, located) AST_FAMILY_##name,
typedef enum { PY_AST_FAMILIES(PY_AST_FAMILY) AST_FAMILY_none } PyAstFamily;
#undef PY_AST_FAMILY

typedef struct PyAst PyAst;

/* A sequence is never NULL, and holds no NULL. */
typedef struct {
    Py_ssize_t count;
    PyAst *items[];
} PyAstList;

typedef struct {
    Py_ssize_t count;
    PyObject *items[];
} PyAstNames;

typedef struct {
    Py_ssize_t count;
    long items[]; /* each a PyAstKind */
} PyAstTags;

/* X(shape of a field, its C type). Only the MAYBE shapes can be NULL. A name is an exact, interned str. */
#define PY_AST_SHAPES(X)                                                                                     \
    X(NODE, PyAst *)                                                                                         \
    X(MAYBE, PyAst *)                                                                                        \
    X(LIST, PyAstList *)                                                                                     \
    X(TAG, PyAstKind)                                                                                        \
    X(TAGS, PyAstTags *)                                                                                     \
    X(NAME, PyObject *)                                                                                      \
    X(MAYBE_NAME, PyObject *)                                                                                \
    X(NAMES, PyAstNames *) X(NUMBER, PyObject *) X(STRING, PyObject *) X(INT, int) X(BOOL, bool)

#define PY_AST_SHAPE(shape, type) AST_SHAPE_##shape,
typedef enum { PY_AST_SHAPES(PY_AST_SHAPE) } PyAstShape;
#undef PY_AST_SHAPE
#define PY_AST_SHAPE(shape, type) typedef type PyAstField_##shape;
PY_AST_SHAPES(PY_AST_SHAPE)
#undef PY_AST_SHAPE

struct PyAst {
    PyAstKind kind;
    int lineno, col_offset;
    union {
#define PY_FIELD(shape, family, name) _Alignas(void *) PyAstField_##shape name;
#define PY_NODE(family, name, fields)                                                                        \
    struct {                                                                                                 \
        fields                                                                                               \
    } name;
#define PY_LEAF(family, name)
#include "runtime/parser/ast.def"
#undef PY_FIELD
#undef PY_NODE
#undef PY_LEAF
    };
};

typedef struct {
    const char *name;
    PyAstShape shape;
    PyAstFamily family;
} PyAstField;

enum { AST_MAX_FIELDS = 5 };

typedef struct {
    const char *name;
    PyAstFamily family;
    PyAstField fields[AST_MAX_FIELDS + 1]; /* ends with a NULL name */
} PyAstKindInfo;

extern const PyAstKindInfo py_ast_kinds[AST_KIND_COUNT];

/* Where a node keeps its field with this index. Each takes a pointer's room. */
static inline void *PyAst_Field(PyAst *node, Py_ssize_t index) {
    return (char *)node + offsetof(PyAst, Module) + index * sizeof(void *);
}

/* Calls `visit` on each child node, in the order of the fields, until one call fails (-1). */
int PyAst_VisitChildren(PyAst *node, int (*visit)(void *context, PyAst *child), void *context);

/* A tree and the arena that holds it: Py_AUTO_TREE tree = {0}; */
typedef struct {
    PyAst *root;
    const char *filename;  /* borrowed */
    const char *file_text; /* borrowed: the file's bytes, if the tree came from one */
    Py_ssize_t file_size;

    struct PyTreeBlock *blocks;
    char *free;
    size_t room;
    PyObject **objects;
    Py_ssize_t object_count, object_capacity;
} PyTree;

void PyTree_Release(PyTree *tree);
#define Py_AUTO_TREE __attribute__((cleanup(PyTree_Release))) PyTree

/* Zeroed memory that lasts as long as the tree. */
void *PyTree_Alloc(PyTree *tree, size_t size);
/* A node whose sequences are empty and whose other fields are zero. */
PyAst *PyTree_NewNode(PyTree *tree, PyAstKind kind, int lineno, int col_offset);
/* A PyAstList, PyAstNames or PyAstTags, for the caller to fill. */
void *PyTree_NewSequence(PyTree *tree, Py_ssize_t count);
/* Hands the object to the tree, even on failure, and lends it back. NULL passes an exception on. */
PyObject *PyTree_StealAndLend(PyTree *tree, PyObject *op);
