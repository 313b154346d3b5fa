/* From `_ast` objects to a tree. Any attribute may run Python code, so everything is held while it is read.
 */
#include "runtime/objects/abstract.h"
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/long.h"
#include "runtime/objects/unicode.h"
#include "runtime/parser/ast_classes.h"
#include "runtime/parser/ast_objects.h"
#include "runtime/parser/ast_validate.h"

static int refuse(PyObject *type, const char *before, const char *subject, const char *after, PyObject *op) {
    Py_AUTO PyObject *shown = PyObject_Repr(op);
    return shown ? PyErr_Fail(type, "%s%s%s%.400s", before, subject, after, PyString_AS_STRING(shown)) : -1;
}

static PyObject *get_field(PyObject *op, PyObject *name, const char *owner, bool optional) {
    PyObject *value = PyObject_FindAttr(op, name);
    if (value || PyErr_Occurred() || optional)
        return value;
    return PyErr_Format(PyExc_TypeError, "required field \"%s\" missing from %s", PyString_AS_STRING(name),
                        owner);
}

static int import_int(PyObject *op, int *out) {
    if (!PyInt_Check(op) && !PyLong_Check(op))
        return refuse(PyExc_ValueError, "invalid ", "integer", " value: ", op);
    *out = (int)PyLong_AsLong(op);
    return PyErr_Occurred() ? -1 : 0;
}

static int import_coordinate(PyObject *op, PyObject *name, const char *owner, int *out) {
    Py_AUTO PyObject *value = get_field(op, name, owner, false);
    return value ? import_int(value, out) : -1;
}

/* The kind of the family that `op` is an instance of, or -1. A kind that is all of its family takes anything.
 */
static int find_kind(PyObject *op, PyAstFamily family) {
    for (PyAstKind kind = 0; kind < AST_KIND_COUNT; kind++) {
        if (py_ast_kinds[kind].family != family)
            continue;
        PyObject *class = PyAST_LendClass(kind);
        int found = class == PyAST_LendFamilyClass(family) ? 1 : PyObject_RealIsInstance(op, class);
        if (found)
            return found < 0 ? -1 : (int)kind;
    }
    return refuse(PyExc_TypeError, "expected some sort of ", py_ast_families[family].name, ", but got ", op);
}

static int import_name(PyTree *tree, PyObject *op, PyObject **out) {
    if (op == Py_None)
        return 0;
    if (!PyString_CheckExact(op))
        return PyErr_Fail(PyExc_TypeError, "AST identifier must be of type str");
    Py_AUTO PyObject *name = Py_NewRef(op);
    return PyString_InternInPlace(&name) == 0 && (*out = PyTree_StealAndLend(tree, take(name))) ? 0 : -1;
}

static int import_node(PyTree *tree, PyObject *op, PyAstFamily family, PyAst **out);

/* For the shapes that are no sequence. None leaves a pointer NULL. */
static int import_value(PyTree *tree, PyObject *op, PyAstShape shape, PyAstFamily family, void *out) {
    switch (shape) {
    case AST_SHAPE_NODE:
    case AST_SHAPE_MAYBE:
        return import_node(tree, op, family, out);
    case AST_SHAPE_TAG:
        return (*(int *)out = find_kind(op, family)) < 0 ? -1 : 0;
    case AST_SHAPE_INT:
        return import_int(op, out);
    case AST_SHAPE_BOOL:
        *(bool *)out = op == Py_True;
        return PyBool_Check(op) ? 0 : refuse(PyExc_ValueError, "invalid ", "boolean", " value: ", op);
    case AST_SHAPE_NAME:
    case AST_SHAPE_MAYBE_NAME:
        return import_name(tree, op, out);
    default:
        if (shape == AST_SHAPE_STRING && !PyString_CheckExact(op) && !PyUnicode_CheckExact(op))
            return PyErr_Fail(PyExc_TypeError, "AST string must be of type str or unicode");
        return op == Py_None || (*(PyObject **)out = PyTree_StealAndLend(tree, Py_NewRef(op))) ? 0 : -1;
    }
}

static int import_list(PyTree *tree, PyObject *op, const char *owner, const PyAstField *field,
                       PyAstList **out) {
    if (!PyList_Check(op))
        return PyErr_Fail(PyExc_TypeError, "%s field \"%s\" must be a list, not a %.200s", owner, field->name,
                          Py_TYPE_NAME(op));
    PyAstShape shape = field->shape == AST_SHAPE_LIST   ? AST_SHAPE_NODE
                       : field->shape == AST_SHAPE_TAGS ? AST_SHAPE_TAG
                                                        : AST_SHAPE_NAME;
    PyAstList *list = *out = PyTree_NewSequence(tree, Py_SIZE(op));
    if (!list)
        return -1;
    for (Py_ssize_t i = 0; i < list->count; i++) {
        Py_AUTO PyObject *item = Py_NewRef(PyList_ITEMS(op)[i]);
        if (import_value(tree, item, shape, field->family, &list->items[i]) < 0)
            return -1;
        if (Py_SIZE(op) != list->count)
            return PyErr_Fail(PyExc_RuntimeError, "%s field \"%s\" changed size during iteration", owner,
                              field->name);
        if (!list->items[i]) {
            PyErr_Format(PyExc_ValueError, "%s field \"%s\" must not hold None", owner, field->name);
            return PyTree_FlagMalformed();
        }
    }
    return 0;
}

static int import_fields(PyTree *tree, PyObject *op, PyAst *node) {
    const PyAstKindInfo *info = &py_ast_kinds[node->kind];
    for (int i = 0; info->fields[i].name; i++) {
        const PyAstField *field = &info->fields[i];
        PyAstShape shape = field->shape;
        bool optional = shape == AST_SHAPE_MAYBE || shape == AST_SHAPE_MAYBE_NAME || shape == AST_SHAPE_INT;
        bool sequence = shape == AST_SHAPE_LIST || shape == AST_SHAPE_NAMES || shape == AST_SHAPE_TAGS;
        Py_AUTO PyObject *value = get_field(op, PyAST_LendFieldName(node->kind, i), info->name, optional);
        int status = !value     ? -PyErr_Occurred()
                     : sequence ? import_list(tree, value, info->name, field, PyAst_Field(node, i))
                                : import_value(tree, value, shape, field->family, PyAst_Field(node, i));
        if (status < 0)
            return -1;
    }
    for (int i = 0; info->fields[i].name; i++) {
        PyAstShape shape = info->fields[i].shape;
        if ((shape == AST_SHAPE_NODE || shape == AST_SHAPE_NAME || shape == AST_SHAPE_NUMBER) &&
            !*(void **)PyAst_Field(node, i))
            return PyErr_Fail(PyExc_ValueError, "field %s is required for %s", info->fields[i].name,
                              info->name);
    }
    return 0;
}

static int import_node(PyTree *tree, PyObject *op, PyAstFamily family, PyAst **out) {
    const PyAstFamilyInfo *info = &py_ast_families[family];
    /* None is no node, except to a family of one kind, which finds its fields missing. */
    if (op == Py_None && family < AST_FAMILY_comprehension)
        return 0;
    int lineno = 0, column = 0;
    if (Py_CheckStack() < 0 ||
        (info->located && (import_coordinate(op, PY_ID(lineno), info->name, &lineno) < 0 ||
                           import_coordinate(op, PY_ID(col_offset), info->name, &column) < 0)))
        return -1;
    int kind = find_kind(op, family);
    return kind >= 0 && (*out = PyTree_NewNode(tree, kind, lineno, column)) ? import_fields(tree, op, *out)
                                                                            : -1;
}

int PyAST_ToTree(PyObject *op, PyParseMode mode, const char *filename, PyTree *tree) {
    static const PyAstKind roots[] = {
        [PY_MODE_EXEC] = AST_Module, [PY_MODE_EVAL] = AST_Expression, [PY_MODE_SINGLE] = AST_Interactive};
    *tree = (PyTree){.filename = filename};
    int fits = PyAST_MakeClasses() < 0 ? -1 : PyObject_RealIsInstance(op, PyAST_LendClass(roots[mode]));
    if (fits == 0)
        return PyErr_Fail(PyExc_TypeError, "expected %s node, got %.400s", py_ast_kinds[roots[mode]].name,
                          Py_TYPE_NAME(op));
    if (fits < 0 || !(tree->root = PyTree_NewNode(tree, roots[mode], 0, 0)) ||
        import_fields(tree, op, tree->root) < 0)
        return -1;
    return PyTree_Validate(tree);
}
