#include "runtime/parser/ast_validate.h"

#include "runtime/core/errors.h"
#include "runtime/core/nondeterminism.h"

/* The context that an expression in this field must have. `own` is the node's own. */
static PyAstKind context_in(const PyAst *node, const void *field, PyAstKind own) {
    switch (node->kind) {
    case AST_List:
    case AST_Tuple:
        return own;
    case AST_Delete:
        return AST_Del;
    case AST_arguments:
        return field == &node->arguments.args ? AST_Param : AST_Load;
    case AST_Assign:
    case AST_AugAssign:
    case AST_For:
    case AST_comprehension:
        /* Each has its target first. */
        return field == &node->Assign.targets ? AST_Store : AST_Load;
    case AST_With:
        return field == &node->With.optional_vars ? AST_Store : AST_Load;
    case AST_ExceptHandler:
        return field == &node->ExceptHandler.name ? AST_Store : AST_Load;
    default:
        return AST_Load;
    }
}

static int check_context(PyAst *node, PyAstKind wanted) {
    const PyAstKindInfo *info = &py_ast_kinds[node->kind];
    for (int i = 0; info->fields[i].name; i++) {
        if (info->fields[i].family != AST_FAMILY_expr_context)
            continue;
        PyAstKind found = *(PyAstKind *)PyAst_Field(node, i);
        return found == wanted
                   ? 0
                   : PyErr_Fail(PyExc_ValueError, "expression must have %s context but has %s instead",
                                py_ast_kinds[wanted].name, py_ast_kinds[found].name);
    }
    return wanted == AST_Load ? 0
                              : PyErr_Fail(PyExc_ValueError, "%s cannot have %s context", info->name,
                                           py_ast_kinds[wanted].name);
}

static bool is_pattern(const PyAst *node) {
    if (node->kind != AST_Tuple)
        return node->kind == AST_Name;
    for (Py_ssize_t i = 0; i < node->Tuple.elts->count; i++)
        if (!is_pattern(node->Tuple.elts->items[i]))
            return false;
    return true;
}

static const char *flaw_of_parameters(const PyAst *node) {
    for (Py_ssize_t i = 0; i < node->arguments.args->count; i++)
        if (!is_pattern(node->arguments.args->items[i]))
            return "has a parameter that is no name or tuple of them";
    return node->arguments.defaults->count > node->arguments.args->count ? "has more defaults than parameters"
                                                                         : NULL;
}

static const char *flaw_of_dimensions(const PyAstList *dimensions) {
    for (Py_ssize_t i = 0; i < dimensions->count; i++)
        if (dimensions->items[i]->kind == AST_ExtSlice)
            return "is inside another";
    return dimensions->count ? NULL : "has no dimensions";
}

static const char *flaw_of(const PyAst *node) {
    switch (node->kind) {
    case AST_Assign:
        return node->Assign.targets->count ? NULL : "has no targets";
    case AST_AugAssign: {
        PyAstKind target = node->AugAssign.target->kind;
        return target == AST_List || target == AST_Tuple ? "has a list or tuple as its target" : NULL;
    }
    case AST_Raise:
        return (node->Raise.inst && !node->Raise.type) || (node->Raise.tback && !node->Raise.inst)
                   ? "skips an operand"
                   : NULL;
    case AST_Exec:
        return node->Exec.locals && !node->Exec.globals ? "has locals but no globals" : NULL;
    case AST_TryExcept:
        return node->TryExcept.handlers->count ? NULL : "has no handlers";
    case AST_ExceptHandler:
        return node->ExceptHandler.name && !node->ExceptHandler.type ? "has a name but no type" : NULL;
    case AST_ImportFrom:
        return node->ImportFrom.names->count ? NULL : "has no names";
    case AST_BoolOp:
        return node->BoolOp.values->count ? NULL : "has no values";
    case AST_Dict:
        return node->Dict.keys->count != node->Dict.values->count ? "has unequal numbers of keys and values"
                                                                  : NULL;
    case AST_Compare:
        return node->Compare.ops->count && node->Compare.ops->count == node->Compare.comparators->count
                   ? NULL
                   : "needs one or more operators, and as many comparators";
    case AST_ListComp:
    case AST_SetComp:
    case AST_GeneratorExp:
    case AST_DictComp:
        /* The first three have the same fields. */
        return (node->kind == AST_DictComp ? node->DictComp.generators : node->ListComp.generators)->count
                   ? NULL
                   : "has no generators";
    case AST_Call:
        return node->Call.args->count > 255 || node->Call.keywords->count > 255
                   ? "has more than 255 arguments"
                   : NULL;
    case AST_ExtSlice:
        return flaw_of_dimensions(node->ExtSlice.dims);
    case AST_arguments:
        return flaw_of_parameters(node);
    default:
        return NULL;
    }
}

static int validate(PyAst *node, PyAstKind context) {
    const PyAstKindInfo *info = &py_ast_kinds[node->kind];
    if (context == AST_Param && node->kind == AST_Tuple)
        context = AST_Store;
    if (Py_CheckStack() < 0 || (info->family == AST_FAMILY_expr && check_context(node, context) < 0))
        return -1;
    for (int i = 0; info->fields[i].name; i++) {
        PyAstShape shape = info->fields[i].shape;
        if (shape != AST_SHAPE_NODE && shape != AST_SHAPE_MAYBE && shape != AST_SHAPE_LIST)
            continue;
        PyAst **field = PyAst_Field(node, i);
        PyAstList *list = shape == AST_SHAPE_LIST ? *(PyAstList **)field : NULL;
        PyAst **children = list ? list->items : field;
        for (Py_ssize_t k = 0; k < (list ? list->count : *field != NULL); k++)
            if (validate(children[k], context_in(node, field, context)) < 0)
                return -1;
    }
    const char *flaw = flaw_of(node);
    return flaw ? PyErr_Fail(PyExc_ValueError, "%s %s", info->name, flaw) : 0;
}

int PyTree_FlagMalformed(void) {
    Py_KNOWN_DIFFERENCE(malformed_trees);
    return -1;
}

int PyTree_Validate(const PyTree *tree) {
    return validate(tree->root, AST_Load) == 0 ? 0 : PyTree_FlagMalformed();
}
