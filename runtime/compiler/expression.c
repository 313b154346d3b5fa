/* Code for expressions, whether they are read, assigned to or deleted. */
#include "runtime/compiler/unit.h"

/* An operator's opcode and its in-place form, or a comparison's operand. */
static const struct {
    uint8_t plain, in_place;
} operators[AST_KIND_COUNT] = {
    [AST_Add] = {BINARY_ADD, INPLACE_ADD},
    [AST_Sub] = {BINARY_SUBTRACT, INPLACE_SUBTRACT},
    [AST_Mult] = {BINARY_MULTIPLY, INPLACE_MULTIPLY},
    [AST_Div] = {BINARY_DIVIDE, INPLACE_DIVIDE},
    [AST_Mod] = {BINARY_MODULO, INPLACE_MODULO},
    [AST_Pow] = {BINARY_POWER, INPLACE_POWER},
    [AST_LShift] = {BINARY_LSHIFT, INPLACE_LSHIFT},
    [AST_RShift] = {BINARY_RSHIFT, INPLACE_RSHIFT},
    [AST_BitOr] = {BINARY_OR, INPLACE_OR},
    [AST_BitXor] = {BINARY_XOR, INPLACE_XOR},
    [AST_BitAnd] = {BINARY_AND, INPLACE_AND},
    [AST_FloorDiv] = {BINARY_FLOOR_DIVIDE, INPLACE_FLOOR_DIVIDE},
    [AST_Invert] = {UNARY_INVERT},
    [AST_Not] = {UNARY_NOT},
    [AST_UAdd] = {UNARY_POSITIVE},
    [AST_USub] = {UNARY_NEGATIVE},
    [AST_And] = {JUMP_IF_FALSE_OR_POP},
    [AST_Or] = {JUMP_IF_TRUE_OR_POP},
    [AST_Eq] = {Py_EQ},
    [AST_NotEq] = {Py_NE},
    [AST_Lt] = {Py_LT},
    [AST_LtE] = {Py_LE},
    [AST_Gt] = {Py_GT},
    [AST_GtE] = {Py_GE},
    [AST_Is] = {PyCmp_IS},
    [AST_IsNot] = {PyCmp_IS_NOT},
    [AST_In] = {PyCmp_IN},
    [AST_NotIn] = {PyCmp_NOT_IN},
};

static void emit_arithmetic(Compiler *c, PyAstKind op, bool in_place) {
    if (op == AST_Div && c->future.features & PyCF_DIVISION)
        Unit_Emit(c, in_place ? INPLACE_TRUE_DIVIDE : BINARY_TRUE_DIVIDE, 0);
    else
        Unit_Emit(c, in_place ? operators[op].in_place : operators[op].plain, 0);
}

static void compile_subscript_key(Compiler *c, const PyAst *key) {
    if (key->kind == AST_Index) {
        Compile_Expression(c, key->Index.value);
    } else if (key->kind == AST_Ellipsis) {
        Unit_EmitConstant(c, Py_Ellipsis);
    } else if (key->kind == AST_Slice) {
        if (!Compile_Maybe(c, key->Slice.lower))
            Unit_EmitConstant(c, Py_None);
        if (!Compile_Maybe(c, key->Slice.upper))
            Unit_EmitConstant(c, Py_None);
        Unit_Emit(c, BUILD_SLICE, 2 + Compile_Maybe(c, key->Slice.step));
    } else {
        for (Py_ssize_t i = 0; i < key->ExtSlice.dims->count; i++)
            compile_subscript_key(c, key->ExtSlice.dims->items[i]);
        Unit_Emit(c, BUILD_TUPLE, key->ExtSlice.dims->count);
    }
}

/* An attribute, item or slice whose operands are on the stack. */
typedef struct {
    int operands;
    uint8_t opcodes[3]; /* in the order of AST_Load, AST_Store and AST_Del */
    PyObject *attribute;
} Place;

/* The object is on the stack already. */
static Place compile_place(Compiler *c, const PyAst *node) {
    if (node->kind == AST_Attribute)
        return (Place){1, {LOAD_ATTR, STORE_ATTR, DELETE_ATTR}, node->Attribute.attr};
    const PyAst *key = node->Subscript.slice;
    if (key->kind != AST_Slice || key->Slice.step) {
        compile_subscript_key(c, key);
        return (Place){2, {BINARY_SUBSCR, STORE_SUBSCR, DELETE_SUBSCR}};
    }
    bool lower = Compile_Maybe(c, key->Slice.lower), upper = Compile_Maybe(c, key->Slice.upper);
    int form = lower + 2 * upper;
    return (Place){1 + lower + upper, {SLICE_0 + form, STORE_SLICE_0 + form, DELETE_SLICE_0 + form}};
}

static void emit_access(Compiler *c, Place place, PyAstKind context) {
    if (place.attribute)
        Unit_EmitName(c, place.opcodes[context - AST_Load], place.attribute);
    else
        Unit_Emit(c, place.opcodes[context - AST_Load], 0);
}

void Compile_AugmentedAssignment(Compiler *c, const PyAst *node) {
    static const uint8_t bury[] = {[1] = ROT_TWO, ROT_THREE, ROT_FOUR};
    const PyAst *target = node->AugAssign.target;
    if (target->kind == AST_Name) {
        Unit_EmitVariable(c, target->Name.id, AST_Load);
        Compile_Expression(c, node->AugAssign.value);
        emit_arithmetic(c, node->AugAssign.op, true);
        return Unit_EmitVariable(c, target->Name.id, AST_Store);
    }
    Unit_ReachLine(c, target->lineno);
    Compile_Expression(c, Chain_Next(target));
    Place place = compile_place(c, target);
    Unit_Emit(c, place.operands == 1 ? DUP_TOP : DUP_TOPX, place.operands);
    emit_access(c, place, AST_Load);
    Compile_Expression(c, node->AugAssign.value);
    emit_arithmetic(c, node->AugAssign.op, true);
    Unit_Emit(c, bury[place.operands], 0);
    emit_access(c, place, AST_Store);
}

static void compile_call(Compiler *c, const PyAst *node) {
    static const uint8_t calls[2][2] = {{CALL_FUNCTION, CALL_FUNCTION_KW},
                                        {CALL_FUNCTION_VAR, CALL_FUNCTION_VAR_KW}};
    const PyAstList *arguments = node->Call.args, *keywords = node->Call.keywords;
    Compile_Expressions(c, arguments);
    for (Py_ssize_t i = 0; i < keywords->count; i++) {
        Unit_EmitConstant(c, keywords->items[i]->keyword.arg);
        Compile_Expression(c, keywords->items[i]->keyword.value);
    }
    bool star = Compile_Maybe(c, node->Call.starargs), double_star = Compile_Maybe(c, node->Call.kwargs);
    Unit_Emit(c, calls[star][double_star], arguments->count | keywords->count << 8);
}

/* Its first operand is on the stack already. */
static void compile_rest_of_link(Compiler *c, const PyAst *link) {
    if (link->kind == AST_BinOp) {
        Compile_Expression(c, link->BinOp.right);
        emit_arithmetic(c, link->BinOp.op, false);
    } else if (link->kind == AST_Call) {
        compile_call(c, link);
    } else {
        emit_access(c, compile_place(c, link),
                    link->kind == AST_Attribute ? link->Attribute.ctx : link->Subscript.ctx);
    }
}

static void compile_chain(Compiler *c, PyAst *node) {
    Py_ssize_t base = c->chain.count;
    for (PyAst *next; (next = Chain_Next(node)) && Chain_Push(&c->chain, node) == 0; node = next)
        Unit_ReachLine(c, node->lineno);
    Compile_Expression(c, node);
    while (c->chain.count > base)
        compile_rest_of_link(c, c->chain.items[--c->chain.count]);
}

static void compile_boolean(Compiler *c, const PyAst *node) {
    const PyAstList *values = node->BoolOp.values;
    Label end = Unit_NewLabel(c);
    for (Py_ssize_t i = 0; i < values->count; i++) {
        if (i > 0)
            Unit_Emit(c, operators[node->BoolOp.op].plain, end);
        Compile_Expression(c, values->items[i]);
    }
    Unit_Bind(c, end);
}

static void compile_comparison(Compiler *c, const PyAst *node) {
    const PyAstTags *ops = node->Compare.ops;
    Py_ssize_t last = ops->count - 1;
    Label refuted = last > 0 ? Unit_NewLabel(c) : 0;
    Compile_Expression(c, node->Compare.left);
    for (Py_ssize_t i = 0; i < last; i++) {
        Compile_Expression(c, node->Compare.comparators->items[i]);
        Unit_Emit(c, DUP_TOP, 0);
        Unit_Emit(c, ROT_THREE, 0);
        Unit_Emit(c, COMPARE_OP, operators[ops->items[i]].plain);
        Unit_Emit(c, JUMP_IF_FALSE_OR_POP, refuted);
    }
    Compile_Expression(c, node->Compare.comparators->items[last]);
    Unit_Emit(c, COMPARE_OP, operators[ops->items[last]].plain);
    if (last == 0)
        return;
    Label end = Unit_NewLabel(c);
    Unit_Emit(c, JUMP_FORWARD, end);
    Unit_Bind(c, refuted);
    Unit_Emit(c, ROT_TWO, 0);
    Unit_Emit(c, POP_TOP, 0);
    Unit_Bind(c, end);
}

static void compile_conditional(Compiler *c, const PyAst *node) {
    Label otherwise = Unit_NewLabel(c), end = Unit_NewLabel(c);
    Compile_Expression(c, node->IfExp.test);
    Unit_Emit(c, POP_JUMP_IF_FALSE, otherwise);
    Compile_Expression(c, node->IfExp.body);
    Unit_Emit(c, JUMP_FORWARD, end);
    Unit_Bind(c, otherwise);
    Compile_Expression(c, node->IfExp.orelse);
    Unit_Bind(c, end);
}

static void compile_dict(Compiler *c, const PyAst *node) {
    const PyAstList *values = node->Dict.values;
    Unit_Emit(c, BUILD_MAP, Py_MIN(values->count, UINT16_MAX));
    for (Py_ssize_t i = 0; i < values->count; i++) {
        Compile_Expression(c, values->items[i]);
        Compile_Expression(c, node->Dict.keys->items[i]);
        Unit_Emit(c, STORE_MAP, 0);
    }
}

static void compile_display(Compiler *c, PyOpcode build, const PyAstList *items, PyAstKind context) {
    if (context == AST_Store)
        Unit_Emit(c, UNPACK_SEQUENCE, items->count);
    Compile_Expressions(c, items);
    if (context == AST_Load)
        Unit_Emit(c, build, items->count);
}

static void compile_unary(Compiler *c, PyOpcode opcode, PyAst *operand) {
    if (opcode == YIELD_VALUE && c->unit->scope->type != TYPE_FUNCTION)
        Unit_Error(c, "'yield' outside function");
    if (!Compile_Maybe(c, operand))
        Unit_EmitConstant(c, Py_None);
    Unit_Emit(c, opcode, 0);
}

void Compile_Expression(Compiler *c, PyAst *node) {
    if (failed() || Py_CheckStack() < 0)
        return;
    Unit_ReachLine(c, node->lineno);
    switch (node->kind) {
    case AST_Name:
        return Unit_EmitVariable(c, node->Name.id, node->Name.ctx);
    case AST_Num:
        return Unit_EmitConstant(c, node->Num.n);
    case AST_Str:
        return Unit_EmitConstant(c, node->Str.s);
    case AST_BoolOp:
        return compile_boolean(c, node);
    case AST_Compare:
        return compile_comparison(c, node);
    case AST_IfExp:
        return compile_conditional(c, node);
    case AST_UnaryOp:
        return compile_unary(c, operators[node->UnaryOp.op].plain, node->UnaryOp.operand);
    case AST_Repr:
        return compile_unary(c, UNARY_CONVERT, node->Repr.value);
    case AST_Yield:
        return compile_unary(c, YIELD_VALUE, node->Yield.value);
    case AST_Dict:
        return compile_dict(c, node);
    case AST_Set:
        return compile_display(c, BUILD_SET, node->Set.elts, AST_Load);
    case AST_List:
        return compile_display(c, BUILD_LIST, node->List.elts, node->List.ctx);
    case AST_Tuple:
        return compile_display(c, BUILD_TUPLE, node->Tuple.elts, node->Tuple.ctx);
    case AST_Lambda:
        return Compile_Lambda(c, node);
    case AST_ListComp:
    case AST_SetComp:
    case AST_DictComp:
    case AST_GeneratorExp:
        return Compile_Comprehension(c, node);
    default:
        Py_ASSERT(Chain_Next(node));
        return compile_chain(c, node);
    }
}

bool Compile_Maybe(Compiler *c, PyAst *node) {
    if (node)
        Compile_Expression(c, node);
    return node;
}

void Compile_Expressions(Compiler *c, const PyAstList *nodes) {
    for (Py_ssize_t i = 0; i < nodes->count; i++)
        Compile_Expression(c, nodes->items[i]);
}
