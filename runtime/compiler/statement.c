/* Code for simple statements. */
#include "runtime/compiler/unit.h"

static void compile_assignment(Compiler *c, const PyAst *node) {
    const PyAstList *targets = node->Assign.targets;
    Compile_Expression(c, node->Assign.value);
    for (Py_ssize_t i = 0; i < targets->count; i++) {
        if (i < targets->count - 1)
            Unit_Emit(c, DUP_TOP, 0);
        Compile_Expression(c, targets->items[i]);
    }
}

static void compile_print(Compiler *c, const PyAst *node) {
    bool redirected = Compile_Maybe(c, node->Print.dest);
    for (Py_ssize_t i = 0; i < node->Print.values->count; i++) {
        if (redirected)
            Unit_Emit(c, DUP_TOP, 0);
        Compile_Expression(c, node->Print.values->items[i]);
        if (redirected)
            Unit_Emit(c, ROT_TWO, 0);
        Unit_Emit(c, redirected ? PRINT_ITEM_TO : PRINT_ITEM, 0);
    }
    if (node->Print.nl)
        Unit_Emit(c, redirected ? PRINT_NEWLINE_TO : PRINT_NEWLINE, 0);
    else if (redirected)
        Unit_Emit(c, POP_TOP, 0);
}

static void compile_assert(Compiler *c, const PyAst *node) {
    PyAst *test = node->Assert.test;
    if (c->optimize)
        return;
    if (test->kind == AST_Tuple && test->Tuple.elts->count > 0)
        PyErr_WarnExplicit(PyExc_SyntaxWarning, "assertion is always true, perhaps remove parentheses?",
                           c->tree->filename, node->lineno);
    Label end = Unit_NewLabel(c);
    Compile_Expression(c, test);
    Unit_Emit(c, POP_JUMP_IF_TRUE, end);
    Unit_EmitExactName(c, LOAD_GLOBAL, PY_ID(AssertionError));
    if (Compile_Maybe(c, node->Assert.msg))
        Unit_Emit(c, CALL_FUNCTION, 1);
    Unit_Emit(c, RAISE_VARARGS, 1);
    Unit_Bind(c, end);
}

static void compile_raise(Compiler *c, const PyAst *node) {
    PyAst *parts[] = {node->Raise.type, node->Raise.inst, node->Raise.tback};
    int count = 0;
    while (count < Py_COUNT(parts) && Compile_Maybe(c, parts[count]))
        count++;
    Unit_Emit(c, RAISE_VARARGS, count);
}

static void compile_exec(Compiler *c, const PyAst *node) {
    Compile_Expression(c, node->Exec.body);
    if (!Compile_Maybe(c, node->Exec.globals))
        Unit_EmitConstant(c, Py_None);
    if (!node->Exec.globals || !Compile_Maybe(c, node->Exec.locals))
        Unit_Emit(c, DUP_TOP, 0);
    Unit_Emit(c, EXEC_STMT, 0);
}

static void compile_return(Compiler *c, const PyAst *node) {
    if (c->unit->scope->type != TYPE_FUNCTION)
        Unit_Error(c, "'return' outside function");
    if (!Compile_Maybe(c, node->Return.value))
        Unit_EmitConstant(c, Py_None);
    Unit_Emit(c, RETURN_VALUE, 0);
}

static void compile_expression_statement(Compiler *c, PyAst *value) {
    bool shown = c->interactive && !c->unit->outer;
    if (!shown && (value->kind == AST_Str || value->kind == AST_Num))
        return;
    Compile_Expression(c, value);
    Unit_Emit(c, shown ? PRINT_EXPR : POP_TOP, 0);
}

void Compile_Statement(Compiler *c, PyAst *node) {
    if (failed() || Py_CheckStack() < 0)
        return;
    Unit_StartLine(c, node->lineno);
    switch (node->kind) {
    case AST_FunctionDef:
        return Compile_Function(c, node);
    case AST_ClassDef:
        return Compile_Class(c, node);
    case AST_Return:
        return compile_return(c, node);
    case AST_Delete:
        return Compile_Expressions(c, node->Delete.targets);
    case AST_Assign:
        return compile_assignment(c, node);
    case AST_AugAssign:
        return Compile_AugmentedAssignment(c, node);
    case AST_Print:
        return compile_print(c, node);
    case AST_Raise:
        return compile_raise(c, node);
    case AST_Assert:
        return compile_assert(c, node);
    case AST_Import:
        return Compile_Import(c, node);
    case AST_ImportFrom:
        return Compile_ImportFrom(c, node);
    case AST_Exec:
        return compile_exec(c, node);
    case AST_Expr:
        return compile_expression_statement(c, node->Expr.value);
    case AST_Global:
    case AST_Pass:
        return;
    default:
        return Compile_Control(c, node);
    }
}

void Compile_Statements(Compiler *c, const PyAstList *nodes) {
    for (Py_ssize_t i = 0; i < nodes->count; i++)
        Compile_Statement(c, nodes->items[i]);
}
