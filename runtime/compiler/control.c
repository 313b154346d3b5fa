/* Code for branches, loops and handlers. */
#include "runtime/compiler/unit.h"
#include "runtime/objects/abstract.h"

typedef enum { UNKNOWN = -1, NEVER, ALWAYS } Truth;

static Truth constant_truth(Compiler *c, const PyAst *test) {
    if (failed())
        return UNKNOWN;
    if (test->kind == AST_Num || test->kind == AST_Str)
        return PyObject_IsTrue(test->kind == AST_Num ? test->Num.n : test->Str.s);
    return test->kind == AST_Name && test->Name.id == PY_ID(__debug__) ? !c->optimize : UNKNOWN;
}

/* Past the limit it only counts, so that close_block stays in step. */
static void open_block(Compiler *c, BlockKind kind, Label start) {
    Unit *unit = c->unit;
    if (unit->block_count < CO_MAXBLOCKS)
        unit->blocks[unit->block_count] = (Block){kind, start};
    else if (!failed())
        PyErr_Format(PyExc_SyntaxError, "too many statically nested blocks");
    unit->block_count++;
}

static void close_block(Compiler *c, PyOpcode closer) {
    Unit_Emit(c, closer, 0);
    c->unit->block_count--;
}

static void compile_if(Compiler *c, const PyAst *node) {
    Label end = Unit_NewLabel(c);
    for (;;) {
        Truth truth = constant_truth(c, node->If.test);
        if (truth == ALWAYS) {
            Compile_Statements(c, node->If.body);
            break;
        }
        if (truth == UNKNOWN) {
            Label otherwise = Unit_NewLabel(c);
            Compile_Expression(c, node->If.test);
            Unit_Emit(c, POP_JUMP_IF_FALSE, otherwise);
            Compile_Statements(c, node->If.body);
            Unit_Emit(c, JUMP_FORWARD, end);
            Unit_Bind(c, otherwise);
        }
        if (!Chain_Elif(node)) {
            Compile_Statements(c, node->If.orelse);
            break;
        }
        node = Chain_Elif(node);
        Unit_StartLine(c, node->lineno);
    }
    Unit_Bind(c, end);
}

typedef struct {
    Label start, exhausted, end;
} Loop;

static Loop begin_loop(Compiler *c) {
    Loop loop = {Unit_NewLabel(c), Unit_NewLabel(c), Unit_NewLabel(c)};
    Unit_Emit(c, SETUP_LOOP, loop.end);
    open_block(c, BLOCK_LOOP, loop.start);
    return loop;
}

static void finish_loop(Compiler *c, Loop loop, const PyAstList *body, const PyAstList *orelse) {
    Compile_Statements(c, body);
    Unit_Emit(c, JUMP_ABSOLUTE, loop.start);
    Unit_Bind(c, loop.exhausted);
    close_block(c, POP_BLOCK);
    Compile_Statements(c, orelse);
    Unit_Bind(c, loop.end);
}

static void compile_while(Compiler *c, const PyAst *node) {
    Truth truth = constant_truth(c, node->While.test);
    if (truth == NEVER)
        return Compile_Statements(c, node->While.orelse);
    Loop loop = begin_loop(c);
    Unit_Bind(c, loop.start);
    if (truth == UNKNOWN) {
        Compile_Expression(c, node->While.test);
        Unit_Emit(c, POP_JUMP_IF_FALSE, loop.exhausted);
    }
    finish_loop(c, loop, node->While.body, node->While.orelse);
}

static void compile_for(Compiler *c, const PyAst *node) {
    Loop loop = begin_loop(c);
    Compile_Expression(c, node->For.iter);
    Unit_Emit(c, GET_ITER, 0);
    Unit_Bind(c, loop.start);
    Unit_Emit(c, FOR_ITER, loop.exhausted);
    Compile_Expression(c, node->For.target);
    finish_loop(c, loop, node->For.body, node->For.orelse);
}

static void compile_break(Compiler *c) {
    for (int i = 0; i < c->unit->block_count; i++)
        if (c->unit->blocks[i].kind == BLOCK_LOOP)
            return Unit_Emit(c, BREAK_LOOP, 0);
    Unit_Error(c, "'break' outside loop");
}

static void compile_continue(Compiler *c) {
    int innermost = c->unit->block_count - 1;
    for (int i = innermost; i >= 0; i--) {
        Block block = c->unit->blocks[i];
        if (block.kind == BLOCK_LOOP)
            return Unit_Emit(c, i == innermost ? JUMP_ABSOLUTE : CONTINUE_LOOP, block.start);
        if (block.kind == BLOCK_FINALLY)
            return Unit_Error(c, "'continue' not supported inside 'finally' clause");
    }
    Unit_Error(c, "'continue' not properly in loop");
}

/* Returns the handler's label. */
static Label begin_try(Compiler *c, PyOpcode setup) {
    Label handler = Unit_NewLabel(c);
    Unit_Emit(c, setup, handler);
    open_block(c, BLOCK_TRY, 0);
    return handler;
}

static void begin_finally(Compiler *c, Label handler) {
    close_block(c, POP_BLOCK);
    Unit_EmitConstant(c, Py_None);
    Unit_Bind(c, handler);
    open_block(c, BLOCK_FINALLY, 0);
}

static void compile_try_finally(Compiler *c, const PyAst *node) {
    Label handler = begin_try(c, SETUP_FINALLY);
    Compile_Statements(c, node->TryFinally.body);
    begin_finally(c, handler);
    Compile_Statements(c, node->TryFinally.finalbody);
    close_block(c, END_FINALLY);
}

static void store_or_drop(Compiler *c, PyAst *target) {
    if (!Compile_Maybe(c, target))
        Unit_Emit(c, POP_TOP, 0);
}

static void compile_with(Compiler *c, const PyAst *node) {
    Compile_Expression(c, node->With.context_expr);
    Label handler = begin_try(c, SETUP_WITH);
    store_or_drop(c, node->With.optional_vars);
    Compile_Statements(c, node->With.body);
    begin_finally(c, handler);
    Unit_Emit(c, WITH_CLEANUP, 0);
    close_block(c, END_FINALLY);
}

static void compile_except_clause(Compiler *c, const PyAst *clause, Label end) {
    Label next = Unit_NewLabel(c);
    Unit_StartLine(c, clause->lineno);
    if (clause->ExceptHandler.type) {
        Unit_Emit(c, DUP_TOP, 0);
        Compile_Expression(c, clause->ExceptHandler.type);
        Unit_Emit(c, COMPARE_OP, PyCmp_EXC_MATCH);
        Unit_Emit(c, POP_JUMP_IF_FALSE, next);
    }
    Unit_Emit(c, POP_TOP, 0);
    store_or_drop(c, clause->ExceptHandler.name);
    Unit_Emit(c, POP_TOP, 0);
    Compile_Statements(c, clause->ExceptHandler.body);
    Unit_Emit(c, JUMP_FORWARD, end);
    Unit_Bind(c, next);
}

static void compile_try_except(Compiler *c, const PyAst *node) {
    const PyAstList *clauses = node->TryExcept.handlers;
    Label handler = begin_try(c, SETUP_EXCEPT), otherwise = Unit_NewLabel(c), end = Unit_NewLabel(c);
    Compile_Statements(c, node->TryExcept.body);
    close_block(c, POP_BLOCK);
    Unit_Emit(c, JUMP_FORWARD, otherwise);
    Unit_Bind(c, handler);
    for (Py_ssize_t i = 0; i < clauses->count; i++) {
        if (!clauses->items[i]->ExceptHandler.type && i < clauses->count - 1)
            Unit_Error(c, "default 'except:' must be last");
        compile_except_clause(c, clauses->items[i], end);
    }
    Unit_Emit(c, END_FINALLY, 0);
    Unit_Bind(c, otherwise);
    Compile_Statements(c, node->TryExcept.orelse);
    Unit_Bind(c, end);
}

void Compile_Control(Compiler *c, PyAst *node) {
    switch (node->kind) {
    case AST_If:
        return compile_if(c, node);
    case AST_While:
        return compile_while(c, node);
    case AST_For:
        return compile_for(c, node);
    case AST_Break:
        return compile_break(c);
    case AST_Continue:
        return compile_continue(c);
    case AST_TryFinally:
        return compile_try_finally(c, node);
    case AST_With:
        return compile_with(c, node);
    default:
        Py_ASSERT(node->kind == AST_TryExcept);
        return compile_try_except(c, node);
    }
}
