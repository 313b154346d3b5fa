/* From a tree to `_ast` objects. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/parser/ast_classes.h"
#include "runtime/parser/ast_objects.h"

static PyObject *export_node(PyAst *node);

static PyObject *export_list(PyAstShape shape, void *sequence) {
    Py_AUTO PyObject *list = PyList_New(0);
    for (Py_ssize_t i = 0; list && i < ((PyAstList *)sequence)->count; i++) {
        PyObject *item = shape == AST_SHAPE_LIST ? export_node(((PyAstList *)sequence)->items[i])
                         : shape == AST_SHAPE_NAMES
                             ? Py_NewRef(((PyAstNames *)sequence)->items[i])
                             : Py_NewRef(PyAST_LendTag(((PyAstTags *)sequence)->items[i]));
        if (PyList_AppendStealing(list, item) < 0)
            return NULL;
    }
    return take(list);
}

static PyObject *export_field(PyAstShape shape, void *field) {
    switch (shape) {
    case AST_SHAPE_NODE:
    case AST_SHAPE_MAYBE:
        return *(PyAst **)field ? export_node(*(PyAst **)field) : Py_NewRef(Py_None);
    case AST_SHAPE_LIST:
    case AST_SHAPE_NAMES:
    case AST_SHAPE_TAGS:
        return export_list(shape, *(void **)field);
    case AST_SHAPE_TAG:
        return Py_NewRef(PyAST_LendTag(*(PyAstKind *)field));
    case AST_SHAPE_INT:
        return PyInt_FromLong(*(int *)field);
    case AST_SHAPE_BOOL:
        return PyBool_FromLong(*(bool *)field);
    default:
        return Py_NewRef(*(PyObject **)field ? *(PyObject **)field : Py_None);
    }
}

static int set_stealing(PyObject *op, PyObject *name, PyObject *value) {
    Py_AUTO PyObject *held = value;
    return value ? PyObject_SetAttr(op, name, value) : -1;
}

static PyObject *export_node(PyAst *node) {
    const PyAstKindInfo *info = &py_ast_kinds[node->kind];
    Py_AUTO PyObject *op =
        Py_CheckStack() < 0 ? NULL : PyType_Alloc((PyTypeObject *)PyAST_LendClass(node->kind), 0);
    if (!op)
        return NULL;
    for (int i = 0; info->fields[i].name; i++)
        if (set_stealing(op, PyAST_LendFieldName(node->kind, i),
                         export_field(info->fields[i].shape, PyAst_Field(node, i))) < 0)
            return NULL;
    if (py_ast_families[info->family].located &&
        (set_stealing(op, PY_ID(lineno), PyInt_FromLong(node->lineno)) < 0 ||
         set_stealing(op, PY_ID(col_offset), PyInt_FromLong(node->col_offset)) < 0))
        return NULL;
    return take(op);
}

PyObject *PyAST_FromTree(const PyTree *tree) {
    Py_Flag(PY_FLAG_RELEASE); /* the columns of some nodes */
    return PyAST_MakeClasses() < 0 ? NULL : export_node(tree->root);
}
